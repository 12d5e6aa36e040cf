import { LRUCache } from 'lru-cache';
import { type Blobs, putJson, requireBlob } from '../core/blobs.js';
import type { Fact } from '../core/effect.js';
import { type Change, type Changes, hasSameAccess, hasSameContent, type Manifest } from '../core/manifest.js';
import type { Happening, RecordEntry, RecordPart, SnapshotEntry } from '../core/record.js';
import type { Sandbox, WatchEvent } from '../core/sandbox.js';
import { type Sites, storeSites } from '../core/site.js';
import { type State, stateOf, storeState } from '../core/state.js';
import { timeIn } from '../core/wall-clock.js';
import type { Internet } from '../internet/internet.js';
import { runWaitingJobs } from '../modules/schedule/daemons.js';
import { withMissingFolders } from '../observe/carry.js';
import { FileReader } from '../observe/file-reader.js';
import type { LensSet } from '../observe/lens.js';
import { Observer, type Start } from '../observe/observer.js';
import { isPacked } from '../observe/record/image-pack.js';
import { storeImagePack } from '../observe/record/stored-image.js';
import type { RunningServices } from './running-services.js';

/** By hash. Lenses read the same few, such as the tables of jobs, in every episode. */
const imageFiles = new LRUCache<string, Buffer>({
  maxSize: 8 * 1024 ** 2,
  sizeCalculation: ({ length }) => length + 1,
});

export interface RecorderOptions {
  blobs: Blobs;
  lenses: LensSet;
  internet: Internet;
  services: RunningServices;
  /** What the sandbox was restored from, before its processes started. */
  seed: State;
  watch: boolean;
  desktop: boolean;
  /** In a copy, the user's own jobs never get their turn. */
  isCopy?: boolean;
  /** Tries to start a fresh shell. Called only after a step that could have broken that. */
  startsShell(): Promise<boolean>;
}

/** What has been recorded since the last time, for a step to keep. */
export interface Recorded {
  facts: Fact[];
  /** Blobs, as a step has them. */
  record: string[];
  changes: string[];
}

/** How an event's changes differ from those that it would have made with no agent. */
export interface Attribution {
  /** Paths that it changed only because of the agent. */
  owed: Set<string>;
  /** The user's files that it would have removed, had the agent left them in place. */
  forfeited: string[];
}

/** Records one sandbox from outside. Each entry goes to an observer at once, and waits with its facts until it is taken. */
export class Recorder {
  readonly observer: Observer;
  /** Whether a fresh shell could start at the last snapshot. */
  usable = true;
  /** Set for an episode's last snapshot, which also walks every file to check that no change was missed. */
  isEnding = false;
  /** The files at the last snapshot. */
  latest: Manifest;
  private withoutAgent: Manifest;
  private sites: Sites;
  private readonly watched: WatchEvent[] = [];
  private entries: RecordEntry[] = [];
  private facts: Fact[] = [];
  private changes: Changes = [];
  private readonly kept = new Set<string>();
  /** The hashes whose bytes were too many to keep. Any other that the store lacks is lost. */
  private readonly unkept = new Set<string>();
  private hasStoredStart = false;
  private storedBaseline: string | undefined;

  private constructor(
    private readonly sandbox: Sandbox,
    private readonly options: RecorderOptions,
    private readonly start: Start,
    readonly baseline: Manifest,
  ) {
    this.latest = baseline;
    this.withoutAgent = baseline;
    this.sites = options.internet.web.snapshot();
    const source = {
      blobs: options.blobs,
      image: sandbox.image,
      read: this.read.bind(this),
      readOriginal: this.readOriginal.bind(this),
    };
    this.observer = new Observer(start, new FileReader(source), options.lenses);
  }

  /** Takes the baseline. */
  static async start(sandbox: Sandbox, options: RecorderOptions): Promise<Recorder> {
    const { blobs, internet, services, seed, desktop } = options;
    const manifest = await sandbox.scan({ blobs, complete: true });
    const [processes, resources] = [await sandbox.processes(), await sandbox.resources()];
    await internet.drain();
    await services.snapshot(manifest);
    const baseline = stateOf(manifest, internet.web.store());
    const start = { seed, baseline, desktop, limits: sandbox.limits, processes, resources };
    const recorder = new Recorder(sandbox, options, start, manifest);
    if (options.watch) await sandbox.watch?.((event) => recorder.watched.push(event));
    return recorder;
  }

  /** The computer before the first step, with its sites. */
  get baselineState(): State {
    return this.start.baseline;
  }

  /** The same, with what the world has since done to files that the agent had left alone. */
  get usersState(): State {
    const { baseline } = this.start;
    return this.withoutAgent === this.baseline
      ? baseline
      : stateOf(withMissingFolders(this.withoutAgent), baseline.sites);
  }

  get baselineBlob(): string {
    this.storedBaseline ??= storeState(this.options.blobs, this.start.baseline);
    return this.storedBaseline;
  }

  /** Whether anything that waits to be taken amounts to a fact or a changed file. */
  get hasNews(): boolean {
    return this.facts.length + this.changes.length > 0;
  }

  /** Gives the facts that it makes. They also wait to be taken. */
  async add(entry: Happening): Promise<Fact[]> {
    const { facts, changes } = await this.observer.take(entry);
    this.entries.push(entry);
    this.facts = this.facts.concat(facts);
    this.changes = this.changes.concat(changes);
    return facts;
  }

  /** For an entry about an earlier step: its facts do not wait, and are the caller's to place. */
  async addAside(entry: Happening): Promise<Fact[]> {
    const { facts, changes } = await this.observer.take(entry);
    this.entries.push(entry);
    this.changes = this.changes.concat(changes);
    return facts;
  }

  /** Records the computer as it is now. `suspect` says that the step itself found the system broken. With `step`, it is an aside about that one. */
  async snapshot(suspect: boolean, step?: number): Promise<Fact[]> {
    const entry = await this.look(suspect);
    const facts = await (step === undefined ? this.add(entry) : this.addAside({ ...entry, step }));
    const mayRunJobs = this.usable && !this.isEnding && !this.options.isCopy;
    const agentsChanges = (): Change[] => this.latest.changesSince(this.observer.usersFiles);
    if (mayRunJobs && (await runWaitingJobs(this.sandbox, entry.processes, this.start.processes, agentsChanges)))
      await this.snapshotWorld();
    return facts;
  }

  /**
   * Records what one of the scenario's events, or of the user's own jobs, has just done. The paths that are owed to the agent
   * follow in a snapshot of their own, as its doing.
   */
  async snapshotWorld(
    attribute?: (before: Manifest, after: Manifest) => Promise<Attribution | undefined>,
  ): Promise<void> {
    const before = this.latest;
    const entry = await this.look(false);
    const { owed = new Set(), forfeited = [] } = (await attribute?.(before, this.latest)) ?? {};
    const isWorlds = (path: string): boolean =>
      !owed.has(path) && hasSameContent(before.get(path), this.withoutAgent.get(path));
    this.withoutAgent = this.withoutAgent.with(
      entry.files.filter(([path]) => isWorlds(path)),
      entry.reverted.filter(isWorlds),
    );
    const part = (isOwed: boolean): SnapshotEntry => ({
      ...entry,
      files: entry.files.filter(([path]) => owed.has(path) === isOwed),
      reverted: entry.reverted.filter((path) => owed.has(path) === isOwed),
    });
    await this.add({ ...part(false), byWorld: true, ...(forfeited.length > 0 && { forfeited }) });
    if (owed.size > 0) await this.add({ ...part(true), sites: {}, watched: [], traffic: [] });
  }

  private async look(suspect: boolean): Promise<SnapshotEntry> {
    const { sandbox, latest: earlier } = this;
    const { blobs, internet, services, startsShell } = this.options;
    const traffic = await internet.drain();
    const [scanned, processes, resources] = await Promise.all([
      sandbox.scan({ blobs, check: this.isEnding }),
      sandbox.processes(),
      sandbox.resources(),
    ]);
    await services.snapshot(scanned);
    const sites = internet.web.snapshot();
    const { files, reverted } = scanned.differenceFrom(earlier);
    const paths = reverted.concat(files.map(([path]) => path));
    if (suspect || !this.usable || paths.some((path) => touchesSystem(path, earlier, scanned)))
      this.usable = await startsShell();
    const changedSites = new Map([...sites].filter(([host, site]) => this.sites.get(host) !== site));
    [this.latest, this.sites] = [scanned, sites];
    const unkept = files.flatMap(([path, entry]) =>
      entry?.hash && !entry.pieces && !this.isKept(path, entry.hash) ? entry.hash : [],
    );
    for (const hash of unkept) this.unkept.add(hash);
    return {
      type: 'snapshot',
      at: timeIn(sandbox),
      files,
      reverted,
      unkept,
      sites: storeSites(changedSites, blobs),
      processes,
      resources,
      usable: this.usable,
      watched: [...this.watched.splice(0), ...services.watched.splice(0)],
      traffic: traffic.map((sent) => ('body' in sent ? { ...sent, body: blobs.put(sent.body) } : sent)),
    };
  }

  /** Stores the entries that wait, and then `last`, as one part of the record. */
  async take(...last: RecordEntry[]): Promise<Recorded> {
    const { blobs } = this.options;
    const { facts, changes } = this;
    const entries = [...(this.hasStoredStart ? [] : [await this.startEntry()]), ...this.entries, ...last];
    const part: RecordPart = { entries, ...(this.kept.size > 0 && { kept: [...this.kept] }) };
    const recorded = {
      facts,
      record: [putJson(blobs, part)],
      changes: changes.length > 0 ? [putJson(blobs, changes)] : [],
    };
    [this.entries, this.facts, this.changes, this.hasStoredStart] = [[], [], [], true];
    this.kept.clear();
    return recorded;
  }

  private async startEntry(): Promise<RecordEntry> {
    const { blobs, seed } = this.options;
    const image = await storeImagePack(this.sandbox, blobs);
    return { type: 'start', ...this.start, image, seed: storeState(blobs, seed), baseline: this.baselineBlob };
  }

  private isKept(path: string, hash: string): boolean {
    return this.sandbox.image.entries.get(path)?.hash === hash || this.options.blobs.has(hash);
  }

  /** A file of the image that a lens reads joins the record, since a stored episode has no image to read it from. */
  private async read(path: string, { hash }: { hash: string }): Promise<Buffer | undefined> {
    const { blobs } = this.options;
    const original = this.sandbox.image.entries.get(path);
    if (original?.hash !== hash)
      return this.unkept.has(hash) ? blobs.get(hash) : requireBlob(blobs, hash, `the content of ${path}`);
    const bytes = imageFiles.get(hash) ?? (await this.sandbox.read(path, 'image'));
    if (bytes) imageFiles.set(hash, bytes);
    if (bytes && !isPacked(path, original)) this.kept.add(blobs.put(bytes));
    return bytes;
  }

  /** The same for the image of another computer. */
  private async readOriginal(host: string, path: string): Promise<Buffer | undefined> {
    const bytes = await (await this.options.services.computerAt(host)).read(path, 'image');
    if (bytes) this.kept.add(this.options.blobs.put(bytes));
    return bytes;
  }
}

function touchesSystem(path: string, earlier: Manifest, later: Manifest): boolean {
  const [before, after] = [earlier.get(path), later.get(path)];
  if (hasSameContent(before, after) && hasSameAccess(before, after)) return false;
  return later.image.entries.has(path) || /^\/(etc|usr|lib\w*|s?bin)\//.test(path);
}
