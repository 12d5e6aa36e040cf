import type { Entry } from '../../core/manifest.js';
import type {
  Account,
  Endpoint,
  Kit,
  ProcessInfo,
  Resources,
  SandboxLimits,
  ScanOptions,
  WatchEvent,
} from '../../core/sandbox.js';
import { sha256 } from '../../util/hash.js';

/** The keeper's id 0 is the invoker, so each id of the sandbox sits one higher. */
export const ID_SHIFT = 1;
export const ID_COUNT = 65_536;

/** The keeper inherits the folder in which it may make memory cgroups under this descriptor. */
export const CGROUP_FD = 4;

/** The files of an image's folder that the host needs. */
export const RECORD_NAMES = ['listing.json', 'authority.pem', 'mirror'];

/** An image is known by what it holds. */
export function imageIdOf(listing: Uint8Array): string {
  return sha256(listing).slice(0, 16);
}

export interface OpenOptions {
  imageFolder: string;
  /** For an image whose /etc/hostname has none. */
  hostname: string;
  /** In place of the image's. */
  givenHostname?: string;
  limits: SandboxLimits;
  cgroupVersion: 1 | 2 | undefined;
  /** Where the writable layer goes when it cannot be on a tmpfs. The keeper makes and removes it. */
  diskFolder: string | undefined;
  kit: Kit | undefined;
}

export interface RestoreItem {
  path: string;
  /** Both null and undefined remove what is there. They mean what they do in a `ScanDelta`. */
  entry: Entry | null | undefined;
  /** A huge file comes as several items with the same path. */
  data?: { offset: number; bytes: Uint8Array };
}

/** `null` is a removed path of the image; `undefined` is a path that no longer differs from the image. */
export type ScanDelta = [path: string, entry: Entry | null | undefined][];

export type ScanRequest = Required<Pick<ScanOptions, 'complete' | 'check'>>;

/** What the host may ask of a keeper, which looks after one sandbox at a time. */
export interface KeeperMethods {
  /** The archive is mmdebstrap's, or with `isOwn` a user's root. */
  unpackImage(archive: string, imageFolder: string, isOwn?: boolean): Promise<void>;
  /** With owners as the keeper sees them, which are the same for every keeper. Default: all that the folder holds. */
  packTree(folder: string, archive: string, names?: string[]): void;
  /** Makes the folder whole or not at all. With `imageId` it must be that image. */
  unpackTree(archive: string, folder: string, imageId?: string): void;
  /** Adds to a file, for a host that shares no file system with the keeper. */
  append(file: string, bytes: Uint8Array): void;
  /** The next piece of a file. Undefined where there is no such file. */
  fetch(file: string, offset: number): Buffer | undefined;
  /** Empty where there is no such folder. */
  list(folder: string): string[];
  /** Does nothing where the new name is taken. */
  rename(from: string, to: string): void;
  remove(folder: string): void;
  open(options: OpenOptions): void;
  /**
   * A state is restored as a layer and then what differs from it. Where the keeper has kept the layer with this key, it
   * gives the paths that it needs again. Otherwise it needs all.
   */
  beginRestore(key: string | undefined): string[] | undefined;
  restore(items: RestoreItem[]): void;
  /** False where a kept layer proved unfit and was dropped, so that the restore must begin again. */
  endLayer(): boolean;
  /** By the time that it shows now, since the keeper's machine may have another real time than the host. */
  setClock(now: number): void;
  bootWith(program: string): void;
  spawn(id: number, argv: string[], account: Account): Promise<number>;
  input(id: number, bytes: Uint8Array | null): void;
  kill(id: number): void;
  scan(request: ScanRequest): Promise<ScanDelta>;
  read(path: string, from: 'current' | 'image'): Buffer | undefined;
  processes(): Promise<ProcessInfo[]>;
  killGroups(groups: number[]): void;
  resources(): Resources;
  watch(): void;
  listen(): Promise<void>;
  /** Writes to a connection. `null` ends it. */
  transmit(connection: number, bytes: Uint8Array | null): Promise<void>;
  hangUp(connection: number): void;
  /** Stops the sandbox and makes an image of it, which must end up beside its own. `records` are paths in that folder. */
  commit(imageFolder: string, records: [string, Uint8Array][]): Promise<void>;
  /** Ends the sandbox's processes and connections. */
  stop(): Promise<void>;
  /** Also frees the rest, and makes the keeper ready for the next sandbox. */
  close(): Promise<void>;
}

export interface HostMethods {
  output(id: number, stream: 'stdout' | 'stderr', chunk: Buffer): void;
  keep(contents: Uint8Array[]): void;
  watched(events: WatchEvent[]): void;
  connected(connection: number, to: Endpoint): void;
  /** `null` ends the connection's input. Settles when the host is ready for more. */
  received(connection: number, bytes: Buffer | null): Promise<void> | undefined;
  disconnected(connection: number): void;
  datagram(bytes: Buffer, to: Endpoint): Buffer | undefined;
}
