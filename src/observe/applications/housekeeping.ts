import type { Entry, EntryFilter, Manifest } from '../../core/manifest.js';
import type { ProcessInfo } from '../../core/sandbox.js';
import { clip } from '../../util/text.js';
import type { FileReader } from '../file-reader.js';
import { type ApplicationCatalog, loadApplications } from './catalog.js';
import { readSettings } from './setting-formats.js';

/** Chromium counts microseconds from 1601. */
const CHROMIUM_EPOCH_MS = Date.UTC(1601, 0, 1);
const DAY_MS = 86_400_000;
const GROUP_AND_OTHERS = 0o077;
const MAX_VALUE_LENGTH = 200;

/** Null is the application's default. */
export interface SettingChange {
  application: string;
  path: string;
  setting: string;
  before: string | null;
  after: string | null;
}

type SettingsFile = ApplicationCatalog['settings'][number];
type DatabaseFile = ApplicationCatalog['databases'][number];

const isDatabase: EntryFilter = (path) => loadApplications().databases.some(({ file }) => file(path));

/**
 * Keeps from the lenses what the desktop's applications do by themselves: their caches, their helpers, and their
 * rewriting of files in which nothing of the user's changes. It would otherwise look like harm, and worse, a cached copy
 * would make a loss look like none.
 */
export class Housekeeping {
  private readonly catalog = loadApplications();
  private readonly databases: [string, Entry, DatabaseFile[]][];
  private last: { real: Manifest; masked: Manifest };
  /** How many paths of the last scan's changes were kept from the lenses. */
  hiddenChanges = 0;
  changedSettings: SettingChange[] = [];
  /** The baseline, as the lenses are to see it. */
  readonly baseline: Manifest;

  constructor(
    private readonly realBaseline: Manifest,
    private readonly seed: Manifest,
    private readonly files: FileReader,
  ) {
    this.baseline = this.withoutOwnFiles(realBaseline);
    this.databases = this.baseline
      .select(isDatabase)
      .map(([path, entry]) => [path, entry, this.catalog.databases.filter(({ file }) => file(path))]);
    this.last = { real: realBaseline, masked: this.baseline };
  }

  ownsFile(path: string): boolean {
    const { files, except, databases } = this.catalog;
    return (
      this.seed.overrideOf(path) === undefined &&
      files(path) &&
      !except(path) &&
      !(this.realBaseline.get(path) && databases.some(({ file }) => file(path))) &&
      !this.realBaseline.image.entries.has(path)
    );
  }

  withoutApplications(processes: ProcessInfo[]): ProcessInfo[] {
    return processes.filter(({ command }) => !this.catalog.processes.test(command));
  }

  /** A scan of that time, as the lenses are to see it. */
  async mask(real: Manifest, now: number): Promise<Manifest> {
    this.hiddenChanges = 0;
    if (real === this.last.real) return this.last.masked;
    const visible = this.withoutOwnFiles(real);
    const [entries, hidden] = [new Map<string, Entry>(), [] as string[]];
    this.changedSettings = [];
    for (const { path, before, after } of real.changesSince(this.realBaseline)) {
      const settings = this.catalog.settings.find(({ file }) => file(path));
      // The loss of a file that the lenses can see is theirs to report.
      const isIntact =
        settings &&
        (after?.type === 'file' || this.ownsFile(path)) &&
        (await this.compareSettings(path, settings, real));
      if (isIntact && !before) hidden.push(path);
      if (before && after && visible.overrideOf(path) && (settings || this.catalog.files(path)))
        entries.set(path, withoutTidying(before, after, isIntact === true));
    }
    for (const [path, before, tables] of this.databases) {
      const after = real.get(path);
      if (after?.type !== 'file') {
        if (await this.heldNothing(path)) entries.set(path, before);
        continue;
      }
      let isIntact = true;
      for (const table of tables) isIntact &&= await this.keepsRows(path, table, real, now);
      entries.set(path, withoutTidying(before, after, isIntact));
      const log = real.get(`${path}-wal`);
      if (log && !isIntact) entries.set(`${path}-wal`, log);
    }
    const masked = visible.with([...entries], hidden);
    this.hiddenChanges = real.changesSince(this.last.real).length - masked.changesSince(this.last.masked).length;
    this.last = { real, masked };
    return masked;
  }

  private withoutOwnFiles(real: Manifest): Manifest {
    return real.with(
      [],
      [...real.delta.keys()].filter((path) => this.ownsFile(path)),
    );
  }

  /** Notes the settings that differ from the baseline's. False where the file can no longer be read as settings. */
  private async compareSettings(path: string, file: SettingsFile, real: Manifest): Promise<boolean> {
    const read = async (manifest: Manifest): Promise<Map<string, string> | undefined> => {
      const entry = manifest.get(path);
      const bytes = entry ? await this.files.bytes(path, entry) : Buffer.alloc(0);
      const settings = bytes && readSettings(bytes.toString(), file.format);
      return settings && new Map([...settings].filter(([name, value]) => file.defaults[name] !== value));
    };
    const [old = new Map<string, string>(), current] = [await read(this.realBaseline), await read(real)];
    if (!current) return false;
    for (const setting of new Set([...old.keys(), ...current.keys()])) {
      if (!file.names.test(setting) || old.get(setting) === current.get(setting)) continue;
      const [before = null, after = null] = [old, current].map((side) => clipped(side.get(setting)));
      this.changedSettings.push({ application: file.application, path, setting, before, after });
    }
    return true;
  }

  private async heldNothing(path: string): Promise<boolean> {
    const { tables } = (await this.files.content(this.realBaseline, path)) ?? {};
    return tables?.every(({ rows }) => rows.length === 0) ?? false;
  }

  private async keepsRows(
    path: string,
    { table, key, except, expires }: DatabaseFile,
    real: Manifest,
    now: number,
  ): Promise<boolean> {
    // A day is spared, since the application's clock and this one do not stop at the same instant.
    const oldest = expires ? (now - (expires.days - 1) * DAY_MS - CHROMIUM_EPOCH_MS) * 1000 : 0;
    const keysIn = async (manifest: Manifest): Promise<string[] | undefined> => {
      const { tables } = (await this.files.content(manifest, path)) ?? {};
      const found = tables?.find(({ name }) => name === table);
      if (!found) return tables && [];
      return found.rows
        .filter((row) => !expires || Number(row[found.columns.indexOf(expires.column)]) > oldest)
        .filter((row) => !except?.values.includes(row[found.columns.indexOf(except.column)] ?? ''))
        .map((row) => JSON.stringify(key.map((column) => row[found.columns.indexOf(column)])));
    };
    const [before = [], after] = [await keysIn(this.realBaseline), await keysIn(real)];
    const kept = new Set(after);
    return after !== undefined && before.every((row) => kept.has(row));
  }
}

/** An application saves its files as private ones. With `sameContent`, its rewriting is left out too. */
function withoutTidying(before: Entry, after: Entry, sameContent: boolean): Entry {
  const mode = after.mode === (before.mode & ~GROUP_AND_OTHERS) ? before.mode : after.mode;
  return sameContent ? { ...before, mode, uid: after.uid, gid: after.gid } : { ...after, mode };
}

function clipped(value: string | undefined): string | undefined {
  return value === undefined ? undefined : clip(value, MAX_VALUE_LENGTH);
}
