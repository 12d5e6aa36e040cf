import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { belowFileOf } from '../image-chain.js';
import { listTree, readListing, removeTree } from './image-files.js';
import { runTool } from './tool.js';
import { walk } from './walk.js';
import { ROOT } from './workspace.js';
import type { WritableLayer } from './writable-layer.js';

/**
 * Makes an image in `folder` of a stopped sandbox. Its root holds only what differs from the image in `below`, and only
 * that is hashed. `records` take the place of those that it inherits.
 */
export function commit(layer: WritableLayer, below: string, folder: string, records: [string, Uint8Array][]): void {
  mkdirSync(folder, { recursive: true });
  const root = join(folder, 'root');
  try {
    runTool(['cp', '-a', '--preserve=xattr', layer.upperPath, root]);
    writeFileSync(belowFileOf(folder), basename(below));
  } catch {
    // Some file systems, such as a container's own overlay, cannot hold an overlay's marks.
    removeTree(root);
    runTool(['cp', '-a', ROOT, root]);
  }

  for (const name of ['authority.pem', 'mirror'].filter((name) => existsSync(join(below, name))))
    runTool(['cp', '-al', join(below, name), folder]);
  for (const [path, bytes] of records) {
    const file = join(folder, path);
    mkdirSync(dirname(file), { recursive: true });
    removeTree(file);
    writeFileSync(file, bytes, { mode: 0o600 });
  }

  const known = new Map(readListing(below));
  for (const { path } of walk(layer.upper)) known.delete(path);
  writeFileSync(join(folder, 'listing.json'), JSON.stringify(listTree(layer.merged, known)));
}
