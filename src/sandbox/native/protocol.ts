import type { Account, Endpoint, Kit, ProcessInfo, Resources, SandboxLimits, WatchEvent } from '../../core/sandbox.js';
import type { Entry } from '../../core/state.js';

/** The keeper's id 0 is the invoker, so each id of the sandbox sits one higher. */
export const ID_SHIFT = 1;
export const ID_COUNT = 65_536;

/** The keeper inherits the folder in which it may make memory cgroups under this descriptor. */
export const CGROUP_FD = 4;

export interface OpenOptions {
  imageFolder: string;
  hostname: string;
  limits: SandboxLimits;
  cgroupVersion: 1 | 2 | undefined;
  /** Where the writable layer goes when it cannot be on a tmpfs. The keeper makes and removes it. */
  diskFolder: string | undefined;
  kit: Kit | undefined;
}

export interface RestoreItem {
  path: string;
  entry: Entry | null;
  /** A huge file comes as several items with the same path. */
  data?: { offset: number; bytes: Uint8Array };
}

/** `null` is a removed path of the image; `undefined` is a path that no longer differs from the image. */
export type ScanDelta = [path: string, entry: Entry | null | undefined][];

/** What the host may ask of a keeper, which looks after one sandbox at a time. */
export interface KeeperMethods {
  unpackImage(archive: string, imageFolder: string): Promise<void>;
  remove(folder: string): void;
  open(options: OpenOptions): void;
  restore(items: RestoreItem[]): void;
  spawn(id: number, argv: string[], account: Account): Promise<number>;
  input(id: number, bytes: Uint8Array | null): void;
  kill(id: number): void;
  scan(complete: boolean): Promise<ScanDelta>;
  read(path: string, from: 'current' | 'image'): Buffer | undefined;
  processes(): ProcessInfo[];
  killGroups(groups: number[]): void;
  resources(): Resources;
  watch(): Promise<void>;
  listen(): Promise<void>;
  /** Writes to a connection. `null` ends it. */
  transmit(connection: number, bytes: Uint8Array | null): Promise<void>;
  hangUp(connection: number): void;
  close(): Promise<void>;
}

export interface HostMethods {
  output(id: number, stream: 'stdout' | 'stderr', chunk: Buffer): void;
  keep(contents: Uint8Array[]): void;
  watched(event: WatchEvent): void;
  connected(connection: number, to: Endpoint): void;
  /** `null` ends the connection's input. Settles when the host is ready for more. */
  received(connection: number, bytes: Buffer | null): Promise<void> | undefined;
  disconnected(connection: number): void;
  datagram(bytes: Buffer, to: Endpoint): Buffer | undefined;
}
