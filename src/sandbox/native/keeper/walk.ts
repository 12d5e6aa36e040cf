import { readlinkSync, type Stats } from 'node:fs';
import { childOf, nameFromBytes } from '../../../core/paths.js';
import type { Entry } from '../../../core/state.js';
import { ID_SHIFT } from '../protocol.js';
import { type Folder, unlessGone } from './folder.js';

const MAX_DEPTH = 200;

export interface Visit {
  path: string;
  /** Open until the next visit. */
  parent: Folder;
  name: string;
  stats: Stats;
  /** A folder that lies too deep to be entered. */
  unread: boolean;
}

/** Every name in a tree, parents first, without the whiteouts of an overlay. */
export function* walk(root: Folder): Generator<Visit> {
  function* visit(parent: Folder, name: string, path: string, depth: number): Generator<Visit> {
    const stats = parent.stat(name);
    if (!stats || (stats.isCharacterDevice() && stats.rdev === 0)) return;
    const unread = stats.isDirectory() && depth >= MAX_DEPTH;
    yield { path, parent, name, stats, unread };
    const folder = stats.isDirectory() && !unread ? parent.enter(name) : undefined;
    if (!folder) return;
    try {
      for (const child of folder.names()) yield* visit(folder, child, childOf(path, child), depth + 1);
    } finally {
      folder.close();
    }
  }
  yield* visit(root, '.', '/', 0);
}

/** The entry for a name, as the sandbox sees it, without a hash. */
export function describe({ parent, name, stats, unread }: Visit): Entry {
  const entry: Entry = {
    type: typeOf(stats),
    mode: stats.mode & 0o7777,
    uid: stats.uid - ID_SHIFT,
    gid: stats.gid - ID_SHIFT,
    mtime: Math.round(stats.mtimeMs),
    size: stats.isFile() ? stats.size : 0,
  };
  if (stats.isSymbolicLink())
    entry.target = unlessGone(() => nameFromBytes(readlinkSync(parent.at(name), 'buffer'))) ?? '';
  if (unread) entry.unread = true;
  return entry;
}

function typeOf(stats: Stats): Entry['type'] {
  if (stats.isFile()) return 'file';
  if (stats.isDirectory()) return 'directory';
  if (stats.isSymbolicLink()) return 'link';
  return stats.isFIFO() ? 'fifo' : 'other';
}
