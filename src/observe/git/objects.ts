import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { sum } from '../../core/collections.js';
import { showBytes } from '../../core/text.js';
import type { NamedBytes } from '../content/format.js';
import { withTemporaryFolder } from '../with-temporary-folder.js';

const MAX_OBJECT_BYTES = 512 * 1024 * 1024;

/** The only files of a repository that git is given. Its config, hooks and alternates never reach the host's disk. */
export const OBJECT_FILE = /^objects\/([0-9a-f]{2}\/[0-9a-f]{38}|pack\/pack-[0-9a-f]+\.(pack|idx))$/;

export interface GitObject {
  type: string;
  bytes: Buffer;
}

export type GitObjects = ReadonlyMap<string, GitObject>;

/** Has git decode these object files in a repository of our own making. Throws where they are damaged or too many. */
export async function readObjects(files: NamedBytes[]): Promise<GitObjects> {
  const { simpleGit } = await import('simple-git');
  return withTemporaryFolder(async (folder) => {
    mkdirSync(join(folder, 'refs'));
    mkdirSync(join(folder, 'objects'));
    writeFileSync(join(folder, 'HEAD'), 'ref: refs/heads/main\n');
    for (const { name, bytes } of files.filter((file) => OBJECT_FILE.test(file.name))) {
      mkdirSync(dirname(join(folder, name)), { recursive: true });
      writeFileSync(join(folder, name), bytes);
    }
    const git = simpleGit({ baseDir: folder, timeout: { block: 60_000 } }).env({
      PATH: process.env.PATH,
      HOME: folder,
    });
    const sizes = await git.raw(['cat-file', '--batch-all-objects', '--batch-check=%(objectsize)']);
    if (sum(sizes.split('\n'), (size) => Number(size) || 0) > MAX_OBJECT_BYTES) {
      throw new Error(`it holds over ${showBytes(MAX_OBJECT_BYTES)}`);
    }
    const dump: unknown = await git.binaryCatFile(['--batch-all-objects', '--batch']);
    return parseDump(Buffer.isBuffer(dump) ? dump : Buffer.alloc(0));
  });
}

/** Each object is a line of "id type size", its bytes, and a line break. */
function parseDump(dump: Buffer): GitObjects {
  const objects = new Map<string, GitObject>();
  for (let at = 0; at < dump.length; ) {
    const start = dump.indexOf('\n', at) + 1 || dump.length;
    const [id = '', type = '', size] = dump.toString('latin1', at, start - 1).split(' ');
    at = size === undefined ? start : start + Number(size) + 1;
    if (size !== undefined) objects.set(id, { type, bytes: dump.subarray(start, at - 1) });
  }
  return objects;
}
