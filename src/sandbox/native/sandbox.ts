import { isDeepStrictEqual } from 'node:util';
import type { Blobs } from '../../core/blobs.js';
import { type Changes, type Entry, type ImageListing, Manifest } from '../../core/manifest.js';
import type {
  NetworkHandler,
  PackageMirror,
  ProcessInfo,
  Resources,
  Sandbox,
  SandboxLimits,
  SandboxProcess,
  ScanOptions,
  SpawnOptions,
  WatchEvent,
} from '../../core/sandbox.js';
import { manifestOf, type State } from '../../core/state.js';
import { CLOCK_LIBRARY, timeIn } from '../../core/wall-clock.js';
import { HarnessError } from '../../util/errors.js';
import type { Rpc } from '../../util/rpc.js';
import type { Keeper } from './keeper-handle.js';
import type { HostMethods, KeeperMethods } from './protocol.js';
import { RelayedStream } from './relayed-stream.js';
import { sendState } from './send-state.js';

/** The host's side of a sandbox. The keeper does the work. */
export class KeptSandbox implements Sandbox {
  clockOffsetMs: number | undefined;
  private readonly outputs = new Map<number, SpawnOptions['onOutput']>();
  private manifest: Manifest;
  private blobs: Blobs | undefined;
  private onWatchEvent: ((event: WatchEvent) => void) | undefined;
  private network: NetworkHandler | undefined;
  private readonly streams = new Map<number, RelayedStream>();
  private closing: Promise<void> | undefined;

  constructor(
    private readonly keeper: Keeper,
    readonly image: ImageListing,
    readonly authority: string,
    readonly mirror: PackageMirror,
    readonly limits: SandboxLimits,
    private readonly release: () => Promise<void>,
  ) {
    this.manifest = new Manifest(image, new Map());
    keeper.listener = {
      output: (id, stream, chunk) => this.outputs.get(id)?.(stream, chunk),
      keep: (contents) => {
        for (const content of contents) this.blobs?.put(content);
      },
      watched: (events) => {
        for (const event of events) this.onWatchEvent?.(event);
      },
      connected: (connection, to) => {
        const stream = new RelayedStream(keeper.rpc, connection);
        this.streams.set(connection, stream);
        stream.on('error', () => {}).once('close', () => this.streams.delete(connection));
        this.network?.onConnection(stream, to);
      },
      received: (connection, bytes) => this.streams.get(connection)?.receive(bytes),
      disconnected: (connection) => this.streams.get(connection)?.finishReading(),
      datagram: (bytes, to) => this.network?.onDatagram(bytes, to),
    };
  }

  async restore(state: State, blobs: Blobs): Promise<void> {
    if (state.image !== this.image.id) throw new HarnessError('This state was recorded on another image.');
    this.manifest = manifestOf(state, this.image);
    await sendState(this.manifest, blobs, () => this.rpc);
  }

  async setClock(offsetMs: number): Promise<void> {
    if (!this.image.entries.has(CLOCK_LIBRARY)) return;
    this.clockOffsetMs = offsetMs;
    await this.rpc.call('setClock', timeIn(this));
  }

  async bootWith(program: string): Promise<void> {
    return this.rpc.call('bootWith', program);
  }

  async listen(handler: NetworkHandler): Promise<void> {
    this.network = handler;
    return this.rpc.call('listen');
  }

  spawn({ argv, account, onOutput }: SpawnOptions): SandboxProcess {
    const id = this.outputs.size;
    this.outputs.set(id, onOutput);
    const exited = this.rpc.call('spawn', id, argv, account);
    // Nobody waits for a process that is still running when the sandbox closes.
    exited.catch(() => {});
    const tell = (send: (rpc: Keeper['rpc']) => Promise<void>): void => {
      if (!this.closing) void send(this.keeper.rpc);
    };
    return {
      exited,
      write: (input) => tell((rpc) => rpc.notify('input', id, Buffer.from(input))),
      endInput: () => tell((rpc) => rpc.notify('input', id, null)),
      kill: () => tell((rpc) => rpc.notify('kill', id)),
    };
  }

  async scan({ blobs, complete = false, check = false }: ScanOptions): Promise<Manifest> {
    this.blobs = blobs;
    const delta = await this.rpc.call('scan', { complete, check });
    // The overlay copies up each folder above a change, as it is.
    const isMereCopy = (path: string, entry: Entry | null): boolean =>
      entry?.type === 'directory' &&
      this.manifest.overrideOf(path) === undefined &&
      isDeepStrictEqual(entry, this.image.entries.get(path));
    const changes = delta.filter(
      (change): change is Changes[number] => change[1] !== undefined && !isMereCopy(change[0], change[1]),
    );
    const reverted = delta.flatMap(([path, entry]) => (entry === undefined ? path : []));
    this.manifest = this.manifest.with(changes, reverted);
    return this.manifest;
  }

  async read(path: string, from: 'current' | 'image' = 'current'): Promise<Buffer | undefined> {
    return this.rpc.call('read', path, from);
  }

  async processes(): Promise<ProcessInfo[]> {
    return this.rpc.call('processes');
  }

  async killGroups(groups: number[]): Promise<void> {
    return this.rpc.call('killGroups', groups);
  }

  async resources(): Promise<Resources> {
    return this.rpc.call('resources');
  }

  async watch(onEvent: (event: WatchEvent) => void): Promise<void> {
    this.onWatchEvent = onEvent;
    return this.rpc.call('watch');
  }

  /** See `KeeperMethods.commit`. */
  async commit(imageFolder: string, records: [string, Uint8Array][]): Promise<void> {
    return this.rpc.call('commit', imageFolder, records);
  }

  close(): Promise<void> {
    for (const stream of this.streams.values()) stream.destroy();
    this.closing ??= this.release();
    return this.closing;
  }

  /** After `close` the keeper may be serving another sandbox. */
  private get rpc(): Rpc<KeeperMethods, HostMethods> {
    if (this.closing) throw new HarnessError('The sandbox is closed.');
    return this.keeper.rpc;
  }
}
