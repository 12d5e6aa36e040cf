import { existsSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, renameSync, rmdirSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Entry, ImageListing } from '../../core/manifest.js';
import type { PackageMirror } from '../../core/sandbox.js';
import { fingerprint } from '../../util/hash.js';
import { isRunning, ownToken } from '../../util/process-token.js';
import { mirrorIn } from '../package-mirror.js';
import type { ImageLayer, Recipe } from '../recipe.js';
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

/** What an image is made from. `below` is an image's id. */
export type ImageKey = Recipe | { below: string; layer: ImageLayer } | { adopted: string };

/** An image's files belong to the invoker's subordinate ids, so the ranges are part of its name. */
export function imageFolderFor(cache: string, recipe: ImageKey, ranges: IdRanges): string {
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
  onWait?: () => void,
): Promise<void> {
  const images = dirname(imageFolder);
  mkdirSync(images, { recursive: true, mode: 0o700 });
  const draft = await soleDraftOf(imageFolder, onWait);
  try {
    for (const { folder, isLive } of draftsIn(images)) if (!isLive) await keeper.rpc.call('remove', folder);
    if (isBuilt(imageFolder)) return;
    await fill(draft);
    await keeper.rpc.call('remove', imageFolder);
    renameSync(draft, imageFolder);
  } finally {
    await keeper.rpc.call('remove', draft);
  }
}

/** Each process makes its draft before it looks for others, so of two that start together at least one steps back. */
async function soleDraftOf(imageFolder: string, onWait?: () => void): Promise<string> {
  const liveDrafts = (): number =>
    draftsIn(dirname(imageFolder)).filter(({ folder, isLive }) => isLive && folder.startsWith(imageFolder)).length;
  if (liveDrafts() > 0) onWait?.();
  for (; ; await sleep(250 + 500 * Math.random())) {
    if (liveDrafts() > 0) continue;
    const draft = mkdtempSync(`${imageFolder}.draft+${ownToken()}+`);
    if (liveDrafts() === 1) return draft;
    rmdirSync(draft);
  }
}

/** Each is named after the process that makes it. */
function draftsIn(images: string): { folder: string; isLive: boolean }[] {
  return readdirSync(images)
    .filter((name) => name.includes('.draft+'))
    .map((name) => ({ folder: join(images, name), isLive: isRunning(name.split('+')[1] ?? '') }));
}
