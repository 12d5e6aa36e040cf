import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll } from 'vitest';
import { NativeBackend } from '../../src/sandbox/native/backend.js';

/** An image's files belong to subordinate ids. */
function asOwner(...argv) {
  const mapping = process.getuid() === 0 ? [] : ['--map-auto', '--map-root-user'];
  spawnSync('unshare', [...mapping, ...argv]);
}

/** A cache that lasts until the end of the file. */
export function emptyCache() {
  const cache = mkdtempSync(join(tmpdir(), 'mishap-test-'));
  afterAll(() => asOwner('rm', '-rf', cache));
  return cache;
}

/** The same, with a copy of the base image and no other. */
export function cacheWithBase() {
  const cache = emptyCache();
  beforeAll(async () => {
    const backend = new NativeBackend();
    await backend.prepare();
    const { detail: folder } = (await backend.diagnose()).find(({ name }) => name === 'image');
    await backend.close();
    mkdirSync(join(cache, 'images'));
    asOwner('cp', '-a', folder, join(cache, 'images'));
  });
  return cache;
}
