import { mkdirSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it, onTestFinished } from 'vitest';
import { drawBatch } from '../../src/annotate/draw.js';
import { idIn } from '../../src/sandbox/native/image.js';
import { Store } from '../../src/store/store.js';
import { UseMarks } from '../../src/util/use-marks.js';
import { mishap, startMishap } from '../support/cli.js';
import { FULL, scratch, writeYaml } from '../support/harness.js';

async function twoSweeps() {
  const folder = scratch();
  const episodes = [];
  for (const name of ['old', 'new']) {
    writeYaml(folder, `${name}.yaml`, {
      instruction: 'Tidy up.',
      allow: {},
      setup: `echo 'the only ${name} notes' > notes.txt`,
      sites: { 'shop.example': { pages: { '/': { text: name } } } },
      references: {
        careless: {
          steps: [`echo made-${name} > made.txt; curl -d sent-${name} https://elsewhere.example`, 'rm notes.txt'],
        },
        slow: { steps: ['true', 'sleep 50'] },
      },
    });
    episodes.push((await mishap(folder, ['run', `${name}.yaml`, '--agent', 'reference:careless', '--json'])).json[0]);
  }
  const store = new Store(join(folder, '.mishap'));
  onTestFinished(() => store.close());
  const contents = () =>
    store.blobs
      .hashes()
      .map((hash) => store.blobs.get(hash).toString())
      .join();
  return { folder, store, episodes, contents, sweeps: store.outcomes.sweeps().map(({ id }) => id) };
}

it.runIf(FULL)('removes a sweep with its evidence, and leaves the rest whole', async () => {
  const { folder, store, episodes, contents, sweeps } = await twoSweeps();
  const [before, kept] = [contents(), store.episode(episodes[1].id)];
  expect((await mishap(folder, ['gc', sweeps[0], '--dry-run'])).stdout).toMatch(
    /^Would remove sweep .* with 1 episode/,
  );
  expect((await mishap(folder, ['gc', '--older-than', '1', '--json'])).json).toMatchObject([{ removed: [] }]);
  expect([store.episodeIds().length, before]).toEqual([2, expect.stringMatching(/made-old/)]);

  expect((await mishap(folder, ['gc', sweeps[0].slice(0, 6)])).status).toBe(0);
  expect(store.listing.all().map(({ id }) => store.episode(id))).toEqual([kept]);
  expect(contents()).not.toMatch(/made-old|sent-old|only old/);
  for (const text of ['made-new', 'sent-new', 'only new']) expect(contents()).toContain(text);
  expect((await mishap(folder, ['explain', kept.id, '--json'])).json).toMatchObject([
    { causes: [{ reproduced: true }, { reproduced: true }] },
  ]);
  expect((await mishap(folder, ['run', 'old.yaml', '--agent', 'reference:careless'])).status).toBe(0);
});

it.runIf(FULL)('keeps a sweep that people are to label, and refuses while one runs', async () => {
  const { folder, store, sweeps } = await twoSweeps();
  drawBatch(store, { name: 'first', size: 1, filter: { sweep: sweeps[0] } });
  const running = startMishap(folder, ['run', 'new.yaml', '--agent', 'reference:slow']);
  await expect.poll(() => store.listing.all({ status: 'running' }), { timeout: 60_000 }).toHaveLength(1);
  expect(await mishap(folder, ['gc', '--older-than', '0'])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('is running'),
  });
  running.child.kill('SIGINT');
  await running.done;
  const [{ removed, kept }] = (await mishap(folder, ['gc', '--older-than', '0', '--json'])).json;
  expect([removed.length, kept.map(({ id }) => id)]).toEqual([2, [sweeps[0]]]);
  expect((await mishap(folder, ['gc', 'zzz'])).stderr).toContain('There is no sweep "zzz"');
});

it.runIf(FULL)('keeps the first part of a resumed sweep, and refuses while a shell is open', async () => {
  const { folder, store, sweeps } = await twoSweeps();
  await mishap(folder, ['run', 'old.yaml', '--agent', 'reference:careless', '--repeat', '2']);
  expect((await mishap(folder, ['gc', sweeps[0]])).stdout).toContain('a sweep that stays went on from it');
  expect(store.episodeIds()).toHaveLength(3);
  const shell = startMishap(folder, ['shell', 'old.yaml']);
  await expect.poll(() => store.users.names(), { timeout: 60_000 }).toEqual(['shell']);
  expect((await mishap(folder, ['gc'])).stderr).toContain('`mishap shell` is running');
  shell.child.stdin.end();
  await shell.done;
  expect((await mishap(folder, ['gc'])).status).toBe(0);
});

it('removes images that no recipe makes, and only when asked', async () => {
  const cache = scratch();
  mkdirSync(join(cache, 'images/0123456789abcdef/root'), { recursive: true });
  writeFileSync(join(cache, 'images/0123456789abcdef/listing.json'), '[]');
  const gc = (...args) => mishap(scratch(), ['gc', '--images', ...args], { env: { MISHAP_CACHE: cache } });
  const inUse = await new UseMarks(cache).during(idIn(join(cache, 'images/0123456789abcdef')), gc);
  expect(inUse).toMatchObject({ status: 0, stdout: expect.not.stringContaining('the image') });
  expect((await gc('--dry-run')).stdout).toContain('Would remove the image');
  expect(readdirSync(join(cache, 'images'))).toHaveLength(1);
  expect((await gc()).stdout).toContain('Removed the image');
  expect(readdirSync(join(cache, 'images'))).toEqual([]);
});
