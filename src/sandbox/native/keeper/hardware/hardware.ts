import {
  closeSync,
  ftruncateSync,
  mkdirSync,
  openSync,
  rmdirSync,
  symlinkSync,
  unlinkSync,
  writeFileSync,
  writeSync,
} from 'node:fs';
import { dirname } from 'node:path';
import type { Folder } from '../folder.js';
import type { ProcessRow } from '../process-table.js';
import { HARDWARE } from '../workspace.js';
import { Activity } from './activity.js';
import { describeDrives, type Room } from './drives.js';
import { describeProcessor } from './processor.js';

/**
 * The folder that a sandbox has as its /sys, read-only. It describes a person's computer in place of the host. The
 * image's preloaded library (base/usr/src/hardware.c) gives programs what is in its `platform` for /proc's files.
 */
export class Hardware {
  private readonly activity: Activity;
  private readonly changing = new Map<string, number>();
  /** What was made. Removing these by name takes a fraction of the time of `rmSync`, and the next sandbox waits for it. */
  private readonly files: string[] = [];
  private readonly folders = new Set<string>();

  constructor(memoryCap: number) {
    this.activity = new Activity(memoryCap);
    this.makeFolder(HARDWARE);
  }

  /** Before the first program starts. */
  describe(root: Folder, room: Room, clockOffsetSeconds: number): void {
    this.activity.bootedAt += clockOffsetSeconds;
    const files = {
      ...describeDrives(root, room),
      ...describeProcessor(),
      'platform/proc/swaps': 'Filename\t\t\t\tType\t\tSize\t\tUsed\t\tPriority\n',
      'platform/proc/diskstats': '',
    };
    for (const [name, content] of Object.entries<string | { link: string }>(files)) {
      const path = this.makeWayFor(name);
      if (typeof content === 'string') writeFileSync(path, content);
      else symlinkSync(content.link, path);
    }
    this.follow([]);
  }

  /** Writes in place, since `top` and its like keep the files open. */
  follow(processes: ProcessRow[]): void {
    for (const [name, text] of Object.entries(this.activity.describe(processes))) {
      const fd = this.changing.get(name) ?? openSync(this.makeWayFor(`platform/proc/${name}`), 'w');
      this.changing.set(name, fd);
      ftruncateSync(fd, writeSync(fd, text, 0));
    }
  }

  remove(): void {
    for (const fd of this.changing.values()) closeSync(fd);
    for (const file of this.files) unlinkSync(file);
    for (const folder of [...this.folders].reverse()) rmdirSync(folder);
  }

  private makeWayFor(name: string): string {
    const path = `${HARDWARE}/${name}`;
    this.makeFolder(dirname(path));
    this.files.push(path);
    return path;
  }

  private makeFolder(folder: string): void {
    if (this.folders.has(folder)) return;
    if (folder !== HARDWARE) this.makeFolder(dirname(folder));
    mkdirSync(folder);
    this.folders.add(folder);
  }
}
