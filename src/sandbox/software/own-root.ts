import { execFile } from 'node:child_process';
import { constants, copyFileSync, createWriteStream, statSync } from 'node:fs';
import { pipeline } from 'node:stream/promises';
import { promisify } from 'node:util';
import { InputError, messageOf } from '../../util/errors.js';
import { connect, LABEL } from '../docker/engine.js';
import type { OwnRoot } from '../own-image.js';

/** Writes a user's root as a tar file, and has `unpack` make an image of it. None of its programs runs. */
export async function importRoot<T>(
  root: OwnRoot,
  archive: string,
  unpack: () => Promise<T>,
  onProgress?: (message: string) => void,
): Promise<T> {
  onProgress?.(`Copying ${root.place} into an image. This happens once.`);
  try {
    if (root.kind === 'archive') copyFileSync(root.place, archive, constants.COPYFILE_FICLONE);
    else if (root.kind === 'folder') await packFolder(root.place, archive);
    else await exportImage(root.stamp, archive);
    return await unpack();
  } catch (error) {
    throw new InputError(`${root.place} cannot be the base of an image. ${messageOf(error).trim().slice(0, 1000)}`);
  }
}

/** A root that an ordinary user has unpacked belongs to that user, where root must have it. */
async function packFolder(folder: string, archive: string): Promise<void> {
  const owners = statSync(folder).uid === 0 ? [] : ['--owner=0', '--group=0'];
  await promisify(execFile)('tar', ['-cf', archive, '--numeric-owner', ...owners, '-C', folder, '.']);
}

/** The container is never started. */
async function exportImage(id: string, archive: string): Promise<void> {
  const docker = await connect();
  const container = await docker.createContainer({ Image: id, Cmd: ['true'], Labels: { [LABEL]: '' } });
  try {
    await pipeline(await container.export(), createWriteStream(archive));
  } finally {
    await container.remove({ force: true, v: true });
  }
}
