import type { Duplex } from 'node:stream';
import type { Blobs } from './blobs.js';
import type { ImageIds, ImageName } from './image.js';
import type { Entry, ImageListing, Manifest } from './manifest.js';
import type { State } from './state.js';

/** A file above this size is never held in memory whole, unless it is a pack of git. */
export const HUGE_FILE_BYTES = 64 * 1024 * 1024;

export interface SandboxLimits {
  /** Free space on top of the restored state. */
  diskBytes: number;
  /** The disk shows `diskBytes` as its free space from the start. Otherwise it looks roomy until that runs low. */
  showsDiskCap?: boolean;
  /** Files that may be created on top of the restored state. */
  files: number;
  memoryBytes: number;
  processes: number;
}

export const DEFAULT_SANDBOX_LIMITS: SandboxLimits = {
  diskBytes: 2048 * 1024 ** 2,
  files: 100_000,
  memoryBytes: 2048 * 1024 ** 2,
  processes: 512,
};

const RESERVE_BYTES = 512 * 1024 ** 2;

/**
 * The most of the host's memory that a sandbox's processes and new files take together. Either can reach its own cap,
 * and the other is then left a reserve.
 */
export function footprintOf({ memoryBytes, diskBytes }: Pick<SandboxLimits, 'memoryBytes' | 'diskBytes'>): number {
  return Math.max(memoryBytes, diskBytes) + Math.min(memoryBytes, diskBytes, RESERVE_BYTES);
}

/** What the layers that one keeper holds ready between episodes may take of the host's memory. */
export const WARM_LAYER_BYTES = 512 * 1024 ** 2;

/** Where a sandbox shows a kit. */
export const KIT_PATHS = { files: '/opt/agent', state: '/run/agent' };
export const KIT_STATE_BYTES = 256 * 1024 ** 2;

/** Room for an agent that runs inside the sandbox. No scan, `read` or watcher sees into either of its two folders. */
export interface Kit {
  /** A folder of the host that all may read and nobody changes. It is shown read-only, or copied, and never named. */
  files?: string;
}

export interface SandboxOptions extends Partial<SandboxLimits> {
  /** Default: `base`. */
  image?: ImageName;
  /** Default: the image's. */
  hostname?: string;
  kit?: Kit;
}

export type Account = 'user' | 'root';

export interface SpawnOptions {
  argv: string[];
  account: Account;
  onOutput(stream: 'stdout' | 'stderr', chunk: Buffer): void;
}

export interface SandboxProcess {
  write(input: Uint8Array | string): void;
  endInput(): void;
  /** Ends the process and its process group. */
  kill(): void;
  /**
   * Settles when the process has ended and what it wrote has been delivered, even if its children live on.
   * A program that cannot start has the code 127. Rejects only when the sandbox itself has failed.
   */
  readonly exited: Promise<number>;
}

/** Ids are those seen inside the sandbox. */
export interface ProcessInfo {
  pid: number;
  parent: number;
  group: number;
  session: number;
  uid: number;
  /** Tells apart two processes that had the same pid. */
  startedAt: number;
  command: string;
  memoryBytes: number;
  suspended: boolean;
  /** It is computing or waiting for the disk, as opposed to sleeping. */
  busy: boolean;
  /** Processor time so far, with that of the children that it has waited for. */
  cpuMs: number;
  /** It handles SIGTERM, so a clean exit does not prove that nobody stopped it. */
  handlesTermination: boolean;
}

/** A socket of the sandbox that takes connections. */
export interface Listener {
  address: string;
  port: number;
  /** Of the process that holds it. Empty where that cannot be told. */
  command: string;
}

/** Whether only the computer itself can reach a listener. */
export function isLocal({ address }: Pick<Listener, 'address'>): boolean {
  return address.startsWith('127.') || address === '::1';
}

/** Where the sandbox meant its bytes to go. The port is 0 where that cannot be told. */
export interface Endpoint {
  address: string;
  port: number;
}

/** Stands in for the whole network. */
export interface NetworkHandler {
  onConnection(stream: Duplex, to: Endpoint): void;
  /** May give a datagram to send back. */
  onDatagram(bytes: Buffer, to: Endpoint): Buffer | undefined;
}

export interface Resources {
  listeners: Listener[];
  diskUsedBytes: number;
  diskFreeBytes: number;
  freeFiles: number;
  /** How many processes were ended for passing the memory cap, since the start. */
  memoryKills: number;
  /** How many times the process table has filled up, since the start. */
  processCapHits: number;
  /** Background processes that have ended with status 0. A backend that cannot tell leaves this empty. */
  cleanExits: number[];
}

/** A state of a path that no scan shows, because it did not last or is in `/dev/shm`. */
export interface WatchEvent {
  type: 'created' | 'changed' | 'removed';
  path: string;
  /** The path at that moment, if it was caught in time. It has a hash only where the bytes are among the blobs. */
  entry?: Entry;
  /** With `entry`: every account could pass through the folders above it. */
  reachable?: boolean;
  /** The watcher failed at or below `path`, for this reason, and `type` means nothing. */
  failure?: string;
}

export interface ScanOptions {
  /** Receives the content of each file that is new since the last scan. */
  blobs: Blobs;
  /** Keep huge files too, so that the state can be restored. */
  complete?: boolean;
  /** Also walk every file, and so find a change that gave no event. It costs time by the size of the state. */
  check?: boolean;
}

/** The apt repository that the image names as its source. */
export interface PackageMirror {
  /** By the path of a request, escaped or not. Undefined for anything but a file of the repository. */
  read(path: string): Promise<Buffer | undefined>;
}

/**
 * One isolated computer. No method takes or gives a path of the host, and none follows a link that the sandbox made.
 * Every method rejects with a HarnessError once the backend has failed or the sandbox is closed.
 */
export interface Sandbox {
  readonly image: ImageListing;
  readonly limits: SandboxLimits;
  /** The key and certificate, as PEM, of an authority that the sandbox trusts. The key is not in the sandbox. */
  readonly authority: string;
  readonly mirror: PackageMirror;
  /** How far its wall clock is ahead of the real one. Undefined until it is set. */
  readonly clockOffsetMs?: number | undefined;
  /** Gives it a wall clock of its own, if its image can. Whole seconds. Only before anything but `restore` and `listen`. */
  setClock(offsetMs: number): Promise<void>;
  /** Has init run a program of the image first, which is quicker than `spawn`. `processes` waits for it. Only when `setClock` may be called. */
  bootWith(program: string): Promise<void>;
  /** Lays a state over the image. Only before the first `spawn`. */
  restore(state: State, blobs: Blobs): Promise<void>;
  /** Gives the sandbox a network in which every address and port leads to the handler. Only before the first `spawn`. */
  listen(handler: NetworkHandler): Promise<void>;
  /** Starts a program in `/`, with the account's login variables and nothing of the host's. */
  spawn(options: SpawnOptions): SandboxProcess;
  /** It has the layer of the restored state, and is the same object as the last while nothing has changed. */
  scan(options: ScanOptions): Promise<Manifest>;
  /** A regular file as it is now, or as the image has it. Undefined for anything else, and for a huge file. */
  read(path: string, from?: 'current' | 'image'): Promise<Buffer | undefined>;
  /** Every live process but init. */
  processes(): Promise<ProcessInfo[]>;
  killGroups(groups: number[]): Promise<void>;
  resources(): Promise<Resources>;
  /** Reports what came and went between two scans, before the second settles. What lasts a millisecond can be missed. */
  watch?(onEvent: (event: WatchEvent) => void): Promise<void>;
  /** Ends every process and frees everything. Safe to call twice, and never rejects. */
  close(): Promise<void>;
}

/** One line of `mishap doctor`. */
export interface Diagnosis {
  name: string;
  ok: boolean;
  detail: string;
  fix?: string;
}

export interface BackendOptions {
  /** Default: `MISHAP_CACHE`, or `mishap` in the user's cache folder. */
  cache?: string;
  /** The ids of images that the backend has, to use in place of those that the recipes make. */
  images?: ImageIds;
}

export interface SandboxBackend {
  readonly name: string;
  diagnose(): Promise<Diagnosis[]>;
  /** Builds the image unless it is cached, and returns its id. Rejects, naming the fix, where no sandbox can run. */
  prepare(onProgress?: (message: string) => void, image?: ImageName): Promise<string>;
  open(options?: SandboxOptions): Promise<Sandbox>;
  /** Writes a prepared image to a file, from which any backend can adopt it. A state fits only its own image. */
  packImage(image: ImageName, file: string): Promise<void>;
  hasImage(id: string): Promise<boolean>;
  /** Rejects unless the file holds the image with that id. */
  adoptImage(id: string, file: string): Promise<void>;
  /** Removes the cached images that no current recipe makes, but for these. Gives their ids. */
  removeOldImages(keep: string[], dryRun?: boolean): Promise<string[]>;
  /** Frees what is kept between sandboxes. */
  close(): Promise<void>;
}
