import { randomBytes } from 'node:crypto';
import {
  appendFileSync,
  closeSync,
  existsSync,
  fstatSync,
  mkdirSync,
  openSync,
  readdirSync,
  readFileSync,
  renameSync,
} from 'node:fs';
import { dirname, join } from 'node:path';
import { chainOf } from '../image-chain.js';
import { imageIdOf, type KeeperMethods, RECORD_NAMES } from '../protocol.js';
import { readRange } from './file-content.js';
import { removeTree } from './image-files.js';
import { runTool } from './tool.js';
import { BASE, prepareWorkspace } from './workspace.js';

const PIECE_BYTES = 4 * 1024 ** 2;

type Transfer = Pick<KeeperMethods, 'packTree' | 'unpackTree' | 'append' | 'fetch' | 'list' | 'rename'>;

/** Carries images and kits between machines. No sandbox has a say in any of these paths. */
export const transfer: Transfer = {
  packTree(folder, archive, names) {
    mkdirSync(dirname(archive), { recursive: true });
    // The older formats drop the fractions of a second that an image's listing has.
    const members = names ?? (chainOf(folder).length > 1 ? flattened(folder) : ['.']);
    runTool(['tar', '-cf', archive, '--format=posix', '--numeric-owner', '-C', folder, ...members]);
  },

  unpackTree(archive, folder, imageId) {
    const draft = `${archive}.${randomBytes(6).toString('hex')}`;
    mkdirSync(draft);
    try {
      runTool(['tar', '-xpf', archive, '--numeric-owner', '-C', draft]);
      if (imageId !== undefined && imageIdOf(readFileSync(join(draft, 'listing.json'))) !== imageId)
        throw new Error(`The archive does not hold the image ${imageId}.`);
      transfer.rename(draft, folder);
    } finally {
      removeTree(draft);
    }
  },

  append(file, bytes) {
    mkdirSync(dirname(file), { recursive: true });
    appendFileSync(file, bytes);
  },

  fetch(file, offset) {
    if (!existsSync(file)) return undefined;
    const fd = openSync(file, 'r');
    try {
      return readRange(fd, offset, Math.min(PIECE_BYTES, fstatSync(fd).size - offset));
    } finally {
      closeSync(fd);
    }
  },

  list: (folder) => (existsSync(folder) ? readdirSync(folder) : []),

  rename(from, to) {
    mkdirSync(dirname(to), { recursive: true });
    try {
      if (!existsSync(to)) renameSync(from, to);
    } catch (error) {
      if (!existsSync(to)) throw error;
    }
  },
};

/** What tar needs to write an image of several layers as one that stands alone. */
function flattened(imageFolder: string): string[] {
  prepareWorkspace(imageFolder);
  return [...RECORD_NAMES, '--transform=s,^base,root,S', '-C', dirname(BASE), 'base'];
}
