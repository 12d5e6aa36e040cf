import { existsSync, readdirSync, readFileSync, renameSync } from 'node:fs';
import { dirname, join } from 'node:path';
import type { Entry, ImageListing } from '../../core/manifest.js';
import type { PackageMirror } from '../../core/sandbox.js';
import { fingerprint } from '../../util/hash.js';
import { draftsIn, isDraft, soleDraftOf } from '../drafts.js';
import { mirrorIn } from '../package-mirror.js';
import type { IdRanges } from './id-ranges.js';
import { chainOf } from './image-chain.js';
import type { Keeper } from './keeper-handle.js';
import { imageIdOf } from './protocol.js';

/** What the host needs of an image, besides its root. */
export interface ImageRecords {
  listing: ImageListing;
  authority: string;
  mirror: PackageMirror;
}

/** An image's files belong to the invoker's subordinate ids, so the ranges are part of its name. */
export function imageFolderFor(cache: string, recipe: object, ranges: IdRanges): string {
  return join(cache, 'images', fingerprint({ recipe, ranges, processor: process.arch }).slice(0, 16));
}

export function isBuilt(imageFolder: string): boolean {
  return chainOf(imageFolder).every((folder) => existsSync(join(folder, 'listing.json')));
}

export function idIn(imageFolder: string): string | undefined {
  return isBuilt(imageFolder) ? imageIdOf(readFileSync(join(imageFolder, 'listing.json'))) : undefined;
}

export function readRecords(imageFolder: string, cache: string): ImageRecords {
  const listing = readFileSync(join(imageFolder, 'listing.json'));
  return {
    listing: { id: imageIdOf(listing), entries: new Map(JSON.parse(listing.toString()) as [string, Entry][]) },
    authority: readFileSync(join(imageFolder, 'authority.pem'), 'utf8'),
    mirror: mirrorIn(join(imageFolder, 'mirror'), cache),
  };
}

/**
 * Builds beside the final folder and renames it into place, so that a build that is cut short is never used. Where
 * another process is building the same image, waits for that one.
 */
export async function buildImage(
  imageFolder: string,
  keeper: Keeper,
  fill: (draft: string) => Promise<void>,
  onProgress?: (message: string) => void,
): Promise<void> {
  const images = dirname(imageFolder);
  const draft = await soleDraftOf(imageFolder, onProgress);
  try {
    for (const { folder, isLive } of draftsIn(images)) if (!isLive) await keeper.rpc.call('remove', folder);
    if (isBuilt(imageFolder)) return;
    await fill(draft);
    // Layers on an earlier image of this name, which someone has removed by hand, would not fit the new one.
    const unfit = imageFoldersIn(images).filter((folder) => chainOf(folder).includes(imageFolder));
    for (const folder of unfit) await keeper.rpc.call('remove', folder);
    renameSync(draft, imageFolder);
  } finally {
    await keeper.rpc.call('remove', draft);
  }
}

export function imageFoldersIn(images: string): string[] {
  const names = existsSync(images) ? readdirSync(images) : [];
  return names.filter((name) => !isDraft(name)).map((name) => join(images, name));
}
