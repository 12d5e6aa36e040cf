import type { FSWatcher } from 'chokidar';
import type { Entry } from '../../../core/manifest.js';
import { ancestorsOf, SHARED_MEMORY } from '../../../core/paths.js';
import type { WatchEvent } from '../../../core/sandbox.js';
import { messageOf } from '../../../util/errors.js';
import type { Rpc } from '../../../util/rpc.js';
import type { HostMethods, KeeperMethods, ScanDelta, ScanRequest } from '../protocol.js';
import { Folder } from './folder.js';
import { type Glimpse, glimpse } from './glimpse.js';
import type { Scanner } from './scanner.js';
import type { Refreshed } from './upper-index.js';
import { system } from './workspace.js';
import type { WritableLayer } from './writable-layer.js';

const MAX_DEPTH = 16;
const MAX_FILE_BYTES = 1024 * 1024;
/** Between two scans. */
const MAX_HELD_BYTES = 32 * 1024 * 1024;
const MAX_EVENTS = 20_000;
/** A path keeps its latest states. One that is written bit by bit would otherwise fill the record. */
const MAX_STATES = 4;
/** After this many looks in a step, the watcher rests between looks, so that a busy writer does not keep it spinning. */
const PROMPT_LOOKS = 20;
const REST_MS = 10;

interface Sighting {
  isNew: boolean;
  states: Glimpse[];
}

/**
 * Catches what no scan can: the states that a path passes through within a step, and the files of `/dev/shm`. The upper
 * layer's own events lead it to the first, and chokidar to the second, so neither costs more in a larger home.
 */
export class Watcher {
  /** Never rejects: a failure is reported with the next scan. */
  readonly ready: Promise<void>;
  private sightings = new Map<string, Sighting>();
  private failure: WatchEvent | undefined;
  private heldBytes = 0;
  private looks = 0;
  private isPaused = false;
  private rest: NodeJS.Timeout | undefined;
  private isClosed = false;
  private sharedMemory: { watcher: FSWatcher; root: Folder } | undefined;

  constructor(
    private readonly scanner: Scanner,
    private readonly layer: WritableLayer,
    started: Promise<number>,
    private readonly host: Rpc<HostMethods, KeeperMethods>,
  ) {
    this.listen();
    this.ready = this.watchSharedMemory(started).catch((error: unknown) => this.fail(SHARED_MEMORY, messageOf(error)));
  }

  /** `/dev/shm` is a small tmpfs of the container's own, and no part of the layer. */
  private async watchSharedMemory(started: Promise<number>): Promise<void> {
    const [{ watch }, init] = await Promise.all([import('chokidar'), started]);
    if (this.isClosed) return;
    const top = `/proc/${init}/root`;
    const root = Folder.open(top);
    // With `atomic`, chokidar would drop the swap and backup files of editors.
    const watcher = watch(top + SHARED_MEMORY, {
      ignoreInitial: true,
      followSymlinks: false,
      atomic: false,
      depth: MAX_DEPTH,
    });
    this.sharedMemory = { watcher, root };
    watcher.on('error', (error) => this.fail(SHARED_MEMORY, messageOf(error)));
    const see = (path: string, isNew: boolean): void =>
      this.guarded(SHARED_MEMORY, () => this.see(root, path.slice(top.length), isNew));
    watcher.on('add', (path) => see(path, true)).on('change', (path) => see(path, false));
    // chokidar tells of no `change` for a new mode, or for a write that comes soon after another.
    watcher.on('raw', (_event, _name, details) => {
      const { watchedPath } = details as { watchedPath?: string };
      if (watchedPath !== undefined && watchedPath !== top + SHARED_MEMORY) see(watchedPath, false);
    });
    await new Promise<void>((ready) => watcher.once('ready', () => ready()));
  }

  /** Scans, and first reports what was seen since the last scan and is not in this one. */
  async scan(request: ScanRequest): Promise<ScanDelta> {
    this.isPaused = true;
    try {
      const delta = await this.scanner.scan(request, (refreshed) => this.noteEvents(refreshed));
      await this.reportPassed();
      return delta;
    } finally {
      [this.isPaused, this.looks] = [false, 0];
      this.listen();
    }
  }

  async close(): Promise<void> {
    this.isClosed = true;
    clearTimeout(this.rest);
    await this.ready;
    await this.sharedMemory?.watcher.close();
    this.sharedMemory?.root.close();
  }

  private listen(): void {
    clearTimeout(this.rest);
    if (this.isClosed) return;
    system().ringOnEvent(() => {
      if (this.isPaused || this.isClosed) return;
      this.guarded('/', () => {
        const refreshed = this.scanner.refresh();
        this.noteEvents(refreshed);
        for (const [path, old] of refreshed.earlier) {
          const entry = this.layer.index.known.get(path)?.entry;
          const isOpened = entry?.type === 'directory' && old?.entry && !hasSameAccess(old.entry, entry);
          if (entry?.type === 'file' || entry?.type === 'link' || isOpened)
            this.see(this.layer.upper, path, !old?.entry);
        }
        if (++this.looks < PROMPT_LOOKS) this.listen();
        else this.rest = setTimeout(() => this.guarded('/', () => this.listen()), REST_MS);
      });
    });
  }

  private noteEvents({ created, hasLostEvents }: Refreshed): void {
    if (hasLostEvents) this.fail('/', 'the kernel dropped events, or had no watch left');
    for (const [path, isNew] of created) this.sightingOf(path).isNew = isNew;
  }

  private see(root: Folder, path: string, isNew: boolean): void {
    const seen = glimpse(root, path, Math.min(MAX_FILE_BYTES, MAX_HELD_BYTES - this.heldBytes));
    // chokidar goes by paths, which the sandbox can turn into links, so a name counts only if a safe look finds it.
    if (!seen) return;
    const sighting = this.sightingOf(path);
    sighting.isNew ||= isNew;
    if (sighting.states.some((state) => isCoveredBy(seen, state))) return;
    const states = [...sighting.states.filter((state) => !isCoveredBy(state, seen)), seen];
    // A state with bytes is the evidence, and one without must not push it out.
    if (states.length > MAX_STATES)
      states.splice(
        Math.max(
          0,
          states.findIndex(({ bytes }) => !bytes),
        ),
        1,
      );
    for (const { bytes } of sighting.states) this.heldBytes -= bytes?.length ?? 0;
    for (const { bytes } of states) this.heldBytes += bytes?.length ?? 0;
    sighting.states = states;
  }

  private sightingOf(path: string): Sighting {
    const sighting = this.sightings.get(path) ?? { isNew: false, states: [] };
    this.sightings.set(path, sighting);
    return sighting;
  }

  private async reportPassed(): Promise<void> {
    const { known } = this.layer.index;
    const [events, contents]: [WatchEvent[], Buffer[]] = [[], []];
    for (const [path, { isNew, states }] of this.sightings) {
      const [now, type] = [known.get(path)?.entry, isNew ? ('created' as const) : ('changed' as const)];
      const isReachable = (): boolean => ancestorsOf(path).every((above) => (known.get(above)?.entry?.mode ?? 0) & 1);
      const passed = states.filter(({ entry, reachable }) => {
        if (!now || !hasSameAccess(entry, now) || entry.target !== now.target) return true;
        return entry.hash !== undefined && (entry.hash !== now.hash || reachable !== isReachable());
      });
      if (isNew && !now && passed.length === 0) events.push({ type, path });
      if (events.length > MAX_EVENTS) {
        this.fail('/', `more than ${MAX_EVENTS} files came and went`);
        break;
      }
      for (const { entry, reachable, bytes } of passed) {
        events.push({ type, path, entry, reachable });
        if (bytes) contents.push(bytes);
      }
    }
    if (this.failure) events.push(this.failure);
    [this.sightings, this.failure, this.heldBytes] = [new Map(), undefined, 0];
    if (contents.length > 0) await this.host.call('keep', contents);
    if (events.length > 0) await this.host.call('watched', events);
  }

  private guarded(path: string, work: () => void): void {
    try {
      if (!this.isClosed) work();
    } catch (error) {
      this.fail(path, messageOf(error));
    }
  }

  private fail(path: string, failure: string): void {
    this.failure ??= { type: 'changed', path, failure };
  }
}

/** The manifest's own cannot be imported, since a keeper's container lacks the packages that its module needs. */
function hasSameAccess(a: Entry, b: Entry): boolean {
  return a.mode === b.mode && a.uid === b.uid && a.gid === b.gid;
}

/** Whether a state shows nothing that another does not. */
function isCoveredBy(state: Glimpse, other: Glimpse): boolean {
  if (!hasSameAccess(state.entry, other.entry) || state.reachable !== other.reachable) return false;
  if (state.entry.target !== other.entry.target) return false;
  // A file that has outgrown what is read must not pass for its first bytes.
  if (!state.bytes) return state.entry.size <= other.entry.size;
  return other.bytes?.subarray(0, state.bytes.length).equals(state.bytes) ?? false;
}
