import { chownSync, lstatSync, lutimesSync, mkdirSync, rmdirSync, rmSync, statfsSync, symlinkSync } from 'node:fs';
import { ID_SHIFT } from '../protocol.js';
import { Folder } from './folder.js';
import { removeTree } from './image-files.js';
import { MOUNT } from './system-calls.js';
import { runTool } from './tool.js';
import { UpperIndex } from './upper-index.js';
import { walk } from './walk.js';
import { BASE, lowerFolders, ROOT, system, WORKSPACE } from './workspace.js';

/** A link to the layer in use. */
const DATA = `${WORKSPACE}/data`;
/** The restored state may be this large; the real cap is set once it is in place. */
const RESTORE_OPTIONS = 'size=50%,nr_inodes=4m';
/**
 * The options show in the sandbox's /proc/mounts, so the paths are relative and say nothing. Without xino a file and its
 * folder seem to be on two disks, and a file manager copies what it should move.
 */
const OVERLAY = 'userxattr,xino=on,upperdir=data/files,workdir=data/work';

export interface Use {
  bytes: number;
  files: number;
}

let layers = 0;

/** An upper layer with its index: on a tmpfs of its own, or else in a folder of the host's disk. */
export class WritableLayer {
  readonly upper: Folder;
  readonly index: UpperIndex;
  private readonly place = `${WORKSPACE}/layer${layers++}`;
  readonly upperPath = `${this.place}/files`;
  private view: Folder | undefined;

  constructor(private readonly diskFolder: string | undefined) {
    mkdirSync(this.place);
    if (diskFolder === undefined) {
      system().mount('data', this.place, 'tmpfs', MOUNT.noAccessTimes, `${RESTORE_OPTIONS},mode=700`);
    } else {
      mkdirSync(diskFolder, { mode: 0o700 });
      runTool(['mount', '--bind', diskFolder, this.place]);
    }
    const files = this.upperPath;
    mkdirSync(`${this.place}/work`);
    mkdirSync(files);
    chownSync(files, ID_SHIFT, ID_SHIFT);
    const { mtime } = lstatSync(BASE);
    lutimesSync(files, mtime, mtime);
    this.upper = Folder.open(files);
    this.index = new UpperIndex(this.upper);
  }

  /** Whether the kernel enforces the disk cap. Where it does not, a watchdog must. */
  get isTmpfs(): boolean {
    return this.diskFolder === undefined;
  }

  /** The sandbox's root, while the layer is mounted. */
  get merged(): Folder {
    if (!this.view) throw new Error('The layer is not mounted.');
    return this.view;
  }

  /** Lays it over the image. Reading gives no event, so it must leave no access time for the next episode to find. */
  mount(): void {
    rmSync(DATA, { force: true });
    symlinkSync(this.place, DATA);
    system().mount('rootfs', ROOT, 'overlay', MOUNT.noAccessTimes, `${OVERLAY},lowerdir=${lowerFolders()}`);
    this.view = Folder.open(ROOT);
  }

  unmount(): void {
    if (!this.view) return;
    this.view.close();
    this.view = undefined;
    system().unmount(ROOT);
  }

  /** With no capacity it has room for any state again. */
  resize(capacity?: Use): void {
    const options = capacity ? `size=${capacity.bytes},nr_inodes=${capacity.files}` : RESTORE_OPTIONS;
    if (this.isTmpfs) system().mount('data', this.place, 'tmpfs', MOUNT.remount | MOUNT.noAccessTimes, options);
  }

  measure(): Use {
    if (this.isTmpfs) {
      const { blocks, bfree, bsize, files, ffree } = statfsSync(this.place);
      return { bytes: (blocks - bfree) * bsize, files: files - ffree };
    }
    const use = { bytes: 0, files: 0 };
    for (const { stats } of walk(this.upper)) {
      use.bytes += (stats.blocks * 512) / (stats.isFile() ? stats.nlink : 1);
      use.files += 1;
    }
    return use;
  }

  destroy(): void {
    this.unmount();
    this.upper.close();
    system().unmount(this.place);
    rmdirSync(this.place);
    if (this.diskFolder !== undefined) removeTree(this.diskFolder);
    // The end of each watch is an event, which the next layer has no use for.
    system().takeEvents();
  }
}
