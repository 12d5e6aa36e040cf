import { randomBytes } from 'node:crypto';
import { existsSync, mkdtempSync, readdirSync, readFileSync, rmSync, statSync, watch, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { gunzipSync, gzipSync } from 'node:zlib';
import { expect, it, onTestFinished } from 'vitest';
import { Store } from '../../src/store/store.js';
import { mishap, startMishap } from '../support/cli.js';
import { NOTES_BLOB, storeWithHarm } from '../support/damage.js';
import { FULL, scratch } from '../support/harness.js';

const HAS_OTHER_DISK = existsSync('/dev/shm') && statSync('/dev/shm').dev !== statSync(tmpdir()).dev;

function storeOfSize(bytes) {
  const store = new Store(join(scratch(), 'store'));
  const blob = store.blobs.put(randomBytes(bytes));
  store.close();
  return { store: store.folder, blob };
}

it.runIf(FULL)('refuses damage when writing and when opening, unless it is forced', async () => {
  const { folder, episode, command, damage } = await storeWithHarm();
  await command('bundle', '--everything', '-o', 'sound');
  const bytes = gunzipSync(readFileSync(join(folder, 'sound')));
  bytes.write('sixty', bytes.lastIndexOf('forty new slates'));
  writeFileSync(join(folder, 'altered'), gzipSync(bytes));
  const stderr = expect.stringMatching(new RegExp(`${NOTES_BLOB}[^]*${episode.id}`));
  expect(await command('bundle', '--open', 'altered', '--store', 'copy')).toMatchObject({ status: 2, stderr });
  damage(NOTES_BLOB);
  expect(await command('bundle')).toMatchObject({ status: 1, stderr });
  expect(readdirSync(folder).sort()).toEqual(['.mishap', 'altered', 'sound', 'tidy.yaml']);

  expect(await command('bundle', '--everything', '--force')).toMatchObject({ status: 0, stderr });
  const opened = await command('bundle', '--open', 'study.mishap', '--store', 'copy', '--force');
  expect(opened).toMatchObject({ status: 0, stderr });
});

it.each(['SIGKILL', 'SIGINT'])('leaves nothing behind after %s', async (signal) => {
  const { store } = storeOfSize(20_000_000);
  const [folder, cache, whole] = [scratch(), scratch(), join(scratch(), 'whole')];
  const options = { env: { MISHAP_CACHE: cache } };
  await mishap(folder, ['bundle', '--everything', '--store', store, '-o', whole], options);
  const drafts = () => readdirSync(join(cache, 'scratch'), { recursive: true });
  const before = readdirSync(store, { recursive: true });
  for (const args of [
    ['--store', store, '-o', 'new/study'],
    ['--open', whole],
  ]) {
    const { child, done } = startMishap(folder, ['bundle', ...args], options);
    await expect.poll(() => drafts().join(), { timeout: 60_000, interval: 2 }).toContain('draft');
    process.kill(-child.pid, signal);
    expect((await done).status).toBeNull();
    expect([readdirSync(folder), readdirSync(store, { recursive: true })]).toEqual([[], before]);
    await expect.poll(drafts, { timeout: 60_000 }).toEqual([]);
  }
});

it.runIf(HAS_OTHER_DISK)('writes and opens on another disk than the cache, and names no draft of a file', async () => {
  const { store, blob } = storeOfSize(200_000);
  const folder = mkdtempSync('/dev/shm/mishap-test-');
  const names = new Set();
  const watcher = watch(folder, (_event, name) => names.add(name));
  onTestFinished(() => {
    watcher.close();
    rmSync(folder, { recursive: true });
  });
  const options = { env: { MISHAP_CACHE: scratch() } };
  expect((await mishap(folder, ['bundle', '--everything', '--store', store], options)).status).toBe(0);
  // The kernel reports a file with no name as `#INODE`.
  expect([...names].filter((name) => !name.startsWith('#'))).toEqual(['study.mishap']);
  expect((await mishap(folder, ['bundle', '--open', 'study.mishap'], options)).status).toBe(0);
  expect(readdirSync(folder).sort()).toEqual(['.mishap', 'study.mishap']);
  expect(existsSync(join(folder, '.mishap/blobs', blob.slice(0, 2), blob.slice(2)))).toBe(true);
});
