import { existsSync, rmSync } from 'node:fs';
import { CACHED_IMAGE_PACKS, CACHED_INDEXES, DOWNLOADS } from '../util/cache-files.js';
import { cacheFolder, clearScratch } from '../util/cache-folder.js';
import { sum } from '../util/collections.js';
import { hasRoom } from './disk-full.js';
import { DAY_MS, type GcOptions } from './gc.js';

const DEFAULT_DAYS = 30;

export interface CollectedCache {
  files: number;
  bytes: number;
}

/**
 * Removes the cached indexes and image packs that are damaged or old, and all of them if their disk is full. With
 * `images` the same goes for downloaded packages.
 */
export async function collectCache({
  olderThan = DEFAULT_DAYS,
  dryRun,
  images,
}: GcOptions & { images?: boolean }): Promise<CollectedCache> {
  const cache = cacheFolder();
  if (!existsSync(cache)) return { files: 0, bytes: 0 };
  const ageMs = hasRoom(cache) ? olderThan * DAY_MS : 0;
  const stale = [CACHED_INDEXES, CACHED_IMAGE_PACKS].flatMap((files) => files.stale(ageMs));
  if (images) stale.push(...DOWNLOADS.olderThan(ageMs));
  if (!dryRun) {
    for (const { path } of stale) rmSync(path, { force: true });
    await clearScratch(cache);
  }
  return { files: stale.length, bytes: sum(stale, ({ bytes }) => bytes) };
}
