import { closeSync, fstatSync } from 'node:fs';
import type { Entry } from '../../../core/manifest.js';
import { nameOf } from '../../../core/paths.js';
import { sha256 } from '../../../util/hash.js';
import { readRange } from './file-content.js';
import type { Folder } from './folder.js';
import { describe } from './walk.js';

const OTHERS = { read: 0o004, pass: 0o001 };

/** A path at one moment between two scans. */
export interface Glimpse {
  entry: Entry;
  reachable: boolean;
  bytes?: Buffer;
}

/**
 * Looks at a path that the sandbox may be changing. Only a file that every account can read has its bytes read, and
 * they count only if it still can be afterwards: a file that is closed first and filled later was never exposed.
 */
export function glimpse(root: Folder, path: string, maxBytes: number): Glimpse | undefined {
  const opened: Folder[] = [];
  try {
    let parent: Folder | undefined = root;
    for (const name of path.split('/').slice(1, -1)) {
      parent = parent.enter(name);
      if (!parent) return undefined;
      opened.push(parent);
    }
    const isReachable = (): boolean => [root, ...opened].every((folder) => (folder.stat('.')?.mode ?? 0) & OTHERS.pass);
    const name = nameOf(path) || '.';
    const stats = parent.stat(name);
    if (!stats || !(stats.isFile() || stats.isDirectory() || stats.isSymbolicLink())) return undefined;
    const seen = { entry: describe({ path, parent, name, stats, unread: false }), reachable: isReachable() };
    const isOpen = stats.isFile() && seen.reachable && stats.mode & OTHERS.read;
    const fd = isOpen && stats.size > 0 ? parent.openFile(name) : undefined;
    if (fd === undefined) return seen;
    try {
      const before = fstatSync(fd);
      if (before.ino !== stats.ino || before.size > maxBytes) return seen;
      const bytes = readRange(fd, 0, before.size);
      if (!(fstatSync(fd).mode & OTHERS.read) || !isReachable()) return seen;
      return { entry: { ...seen.entry, size: bytes.length, hash: sha256(bytes) }, reachable: true, bytes };
    } finally {
      closeSync(fd);
    }
  } finally {
    for (const folder of opened) folder.close();
  }
}
