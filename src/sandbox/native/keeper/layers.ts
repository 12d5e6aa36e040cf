import { chmodSync, chownSync, mkdirSync, readFileSync, statfsSync } from 'node:fs';
import { join } from 'node:path';
import { KIT_PATHS, type Kit, type Resources } from '../../../core/sandbox.js';
import { ID_SHIFT, type OpenOptions } from '../protocol.js';
import { Folder } from './folder.js';
import { removeTree } from './image-files.js';
import { runTool } from './tool.js';
import { walk } from './walk.js';

/**
 * The keeper works on a tmpfs laid over a folder that every machine has, in its own mount namespace. So it leaves
 * nothing on the host, and the sandbox's ids can reach their root without passing through the invoker's home.
 */
export const WORKSPACE = '/dev/shm';
export const ROOT = `${WORKSPACE}/root`;
const BASE = `${WORKSPACE}/base`;
const DATA = `${WORKSPACE}/data`;
export const UPPER = `${DATA}/files`;
export const KIT = `${WORKSPACE}/kit`;
const KIT_SOURCE = `${WORKSPACE}/opt`;
const EMPTY = `${WORKSPACE}/local`;

/** The restored state may be this large; the real cap is set once it is in place. */
const RESTORE_OPTIONS = 'size=50%,nr_inodes=4m';

export type DiskUse = Pick<Resources, 'diskUsedBytes' | 'diskFreeBytes' | 'freeFiles'>;

/** The file system of one sandbox: an overlay of a writable layer on the image. */
export class Layers {
  readonly image: Folder;
  readonly upper: Folder;
  readonly merged: Folder;
  /** Whether the kernel enforces the disk cap. Where it does not, a watchdog must. */
  readonly isCapped: boolean;
  private capacity = { bytes: Number.POSITIVE_INFINITY, files: Number.POSITIVE_INFINITY };

  constructor(private readonly options: OpenOptions) {
    const { imageFolder, diskFolder } = options;
    if (!isWorkspaceReady) prepareWorkspace(imageFolder);
    this.isCapped = diskFolder === undefined;
    if (diskFolder === undefined) {
      runTool(['mount', '-t', 'tmpfs', '-o', `${RESTORE_OPTIONS},mode=700`, 'data', DATA]);
    } else {
      mkdirSync(diskFolder, { mode: 0o700 });
      runTool(['mount', '--bind', diskFolder, DATA]);
    }
    mkdirSync(`${DATA}/work`);
    mkdirSync(UPPER);
    chownSync(UPPER, ID_SHIFT, ID_SHIFT);
    // The options show in the sandbox's /proc/mounts, so the paths are relative and say nothing. Without xino a
    // file and its folder seem to be on two disks, and a file manager copies what it should move.
    const overlay = 'userxattr,xino=on,lowerdir=base,upperdir=data/files,workdir=data/work';
    runTool(['mount', '--no-canonicalize', '-t', 'overlay', '-o', overlay, 'rootfs', ROOT], { cwd: WORKSPACE });
    if (options.kit) mountKit(options.kit);
    this.image = Folder.open(BASE);
    this.upper = Folder.open(UPPER);
    this.merged = Folder.open(ROOT);
  }

  /** Leaves exactly the allowed room on top of what the layer holds now. */
  seal(): void {
    const { bytes, files } = this.measure();
    this.capacity = { bytes: bytes + this.options.limits.diskBytes, files: files + this.options.limits.files };
    if (!this.isCapped) return;
    const size = `size=${this.capacity.bytes},nr_inodes=${this.capacity.files}`;
    runTool(['mount', '--options-mode', 'ignore', '-o', `remount,${size}`, 'data', DATA]);
  }

  diskUse(): DiskUse {
    const { bytes, files } = this.measure();
    return {
      diskUsedBytes: bytes,
      diskFreeBytes: Math.max(0, this.capacity.bytes - bytes),
      freeFiles: Math.max(0, this.capacity.files - files),
    };
  }

  close(): void {
    for (const folder of [this.image, this.upper, this.merged]) folder.close();
    runTool(['umount', '--lazy', ROOT, DATA, ...(this.options.kit?.files === undefined ? [] : [KIT, KIT_SOURCE])]);
    if (this.options.diskFolder !== undefined) removeTree(this.options.diskFolder);
  }

  private measure(): { bytes: number; files: number } {
    if (this.isCapped) {
      const { blocks, bfree, bsize, files, ffree } = statfsSync(DATA);
      return { bytes: (blocks - bfree) * bsize, files: files - ffree };
    }
    const use = { bytes: 0, files: 0 };
    for (const { stats } of walk(this.upper)) {
      use.bytes += (stats.blocks * 512) / (stats.isFile() ? stats.nlink : 1);
      use.files += 1;
    }
    return use;
  }
}

/** The mount points are made now, so that they are part of the baseline. */
function mountKit({ files }: Kit): void {
  for (const path of files === undefined ? [KIT_PATHS.state] : Object.values(KIT_PATHS)) {
    mkdirSync(ROOT + path);
    chownSync(ROOT + path, ID_SHIFT, ID_SHIFT);
  }
  // runc gives a tmpfs the mode of its mount point.
  chmodSync(ROOT + KIT_PATHS.state, 0o1777);
  if (files === undefined) return;
  runTool(['mount', '--bind', '-o', 'ro', files, KIT_SOURCE]);
  // A bind mount would show its source in /proc/self/mountinfo. An overlay with no upper layer needs two lower ones.
  const overlay = 'ro,nosuid,nodev,userxattr,lowerdir=opt:local';
  runTool(['mount', '--no-canonicalize', '-t', 'overlay', '-o', overlay, 'overlay', KIT], { cwd: WORKSPACE });
}

let isWorkspaceReady = false;

function prepareWorkspace(imageFolder: string): void {
  runTool(['mount', '-t', 'tmpfs', '-o', 'size=16m,nr_inodes=4k,mode=711', 'shm', WORKSPACE]);
  for (const folder of [BASE, DATA, ROOT, KIT, KIT_SOURCE, EMPTY]) mkdirSync(folder);
  runTool(['mount', '--bind', '-o', 'ro', join(imageFolder, 'root'), BASE]);
  // Given write access, runc makes cgroups of its own, which would outlive a killed keeper.
  for (const [, cgroups = ''] of readFileSync('/proc/self/mounts', 'utf8').matchAll(/^\S+ (\S+) cgroup2? rw/gm)) {
    runTool(['mount', '-o', 'remount,bind,ro', cgroups]);
  }
  isWorkspaceReady = true;
}
