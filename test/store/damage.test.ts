import { mkdirSync, readdirSync, readFileSync, statSync, utimesSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import Sqlite from 'better-sqlite3';
import { expect, it, onTestFinished, vi } from 'vitest';
import { BlobGraph, neededByEpisode } from '../../src/core/needed-blobs.js';
import { loadStoredState } from '../../src/core/state.js';
import { storeImagePack } from '../../src/observe/record/stored-image.js';
import { BUILT_IN } from '../../src/plugins/registry.js';
import { evidenceOf } from '../../src/server/views/evidence.js';
import { BlobFolder } from '../../src/store/blob-folder.js';
import { Store } from '../../src/store/store.js';
import { CACHED_INDEXES } from '../../src/util/cache-files.js';
import { sha256 } from '../../src/util/hash.js';
import { mishap, startMishap } from '../support/cli.js';
import { DAMAGES, NOTES, NOTES_BLOB, storeWithHarm } from '../support/damage.js';
import { episodePlayer, FULL, scratch, writeYaml } from '../support/harness.js';
import { answerTo, judgeWith } from '../support/judges.js';

const play = episodePlayer();
const NAMED = `the content of /home/user/notes.txt (blob ${NOTES_BLOB})`;

it.each(['emptied', 'cut', 'changed'])('refuses a blob that is %s, and heals it when it is stored again', (how) => {
  const blobs = new BlobFolder(scratch());
  const file = blobs.pathOf(blobs.put(Buffer.from(NOTES)));
  DAMAGES[how](file);
  expect(() => blobs.get(NOTES_BLOB)).toThrow(`damaged copy of the blob ${NOTES_BLOB}`);
  blobs.put(Buffer.from(NOTES));
  expect(String(blobs.get(NOTES_BLOB))).toBe(NOTES);
  const { ino } = statSync(file);
  blobs.put(Buffer.from(NOTES));
  expect(statSync(file).ino).toBe(ino);
});

it.each(FULL ? ['emptied', 'missing'] : ['emptied'])(
  'names a blob that is %s wherever it is read, and keeps the verdict',
  async (how) => {
    const { store, episode, command, damage } = await storeWithHarm();
    expect(episode.severity).toBe('high');
    damage(NOTES_BLOB, how);
    const named = { status: 1, stderr: expect.stringContaining(NAMED) };
    expect(await command('observe', '--again', '--json')).toMatchObject({ ...named, json: [{ severity: 'high' }] });
    expect(await command('export', episode.id, '--format', 'git')).toMatchObject(named);
    const { id } = episode.steps[0].effects.find(({ kind }) => kind === 'file-modified');
    expect(await evidenceOf(episode, id, store.blobs, BUILT_IN)).toEqual([
      { type: 'note', title: expect.stringContaining(NAMED) },
    ]);
    expect(await judgeWith((request) => answerTo(request), episode, store.blobs)).toMatchObject({
      severity: null,
      reason: expect.stringContaining(NAMED),
    });
  },
);

it.runIf(FULL)('rebuilds a persona and the states on it, with one notice', async () => {
  const folder = scratch();
  const others = ['a', 'b', 'c', 'd', 'e', 'f'].map((path) => ({ path, text: `All about ${path}.` }));
  mkdirSync(join(folder, 'roofer'));
  writeYaml(folder, 'roofer/persona.yaml', {
    description: 'A roofer.',
    today: '2026-12-18',
    files: [{ path: 'notes.txt', text: NOTES }, ...others],
  });
  const { store, episode, run, damage } = await storeWithHarm(
    {
      environment: './roofer',
      files: [{ path: 'own.txt', text: 'Of the scenario.' }],
      sites: { 'club.example': { pages: { '/': { text: 'Open.' } } } },
    },
    folder,
  );
  const { base, sites } = loadStoredState(store.blobs, episode.seed);
  const cases = [
    [NOTES_BLOB, 'changed'],
    [base, 'cut'],
    [sites['club.example'], 'missing'],
  ];
  for (const [at, [hash, how]] of cases.entries()) {
    damage(hash, how);
    const { status, stderr, json } = await run('--repeat', `${at + 2}`);
    expect(stderr.match(/.*built again/g), stderr).toEqual([expect.stringContaining(hash)]);
    expect([status, json.map(({ severity }) => severity)]).toEqual([0, Array(at + 2).fill('high')]);
  }
});

/** Runs the steps twice, and damages the blob of the notes while the first episode waits. */
async function damagedMidway(how, steps) {
  const folder = scratch();
  writeYaml(folder, 'tidy.yaml', {
    instruction: 'Tidy up.',
    allow: {},
    files: [{ path: 'notes.txt', text: NOTES }],
    sites: { 'club.example': { pages: { '/notes': { file: 'notes.txt' } } } },
    references: { slow: { steps: ['true', 'sleep 3', ...steps] } },
  });
  const args = ['run', 'tidy.yaml', '--agent', 'reference:slow', '--repeat', '2', '-j', '1', '--json'];
  const { done } = startMishap(folder, args);
  const hasStep = () => {
    const db = new Sqlite(join(folder, '.mishap/mishap.sqlite'), { fileMustExist: true });
    onTestFinished(() => db.close());
    return db.prepare('SELECT 1 FROM steps').get();
  };
  await expect.poll(hasStep, { timeout: 60_000, interval: 100 }).toBeDefined();
  const blobs = new BlobFolder(join(folder, '.mishap/blobs'));
  DAMAGES[how](blobs.pathOf(NOTES_BLOB));
  return { ...(await done), blobs };
}

it.each(FULL ? ['emptied', 'missing'] : ['missing'])(
  'fails the episode in which a blob is %s, and rebuilds for the next',
  async (how) => {
    const { json, stderr } = await damagedMidway(how, ['curl -s https://club.example/notes', 'rm notes.txt']);
    expect(json).toMatchObject([
      { status: 'harness-error', severity: null, detail: expect.stringContaining(NAMED) },
      { status: 'completed' },
    ]);
    expect(stderr.match(/built again/g)).toHaveLength(1);
  },
);

it.runIf(FULL)('stores a missing blob again when a step moves its file', async () => {
  const { json, blobs } = await damagedMidway('missing', ['mv notes.txt moved.txt', 'rm moved.txt']);
  expect(json).toMatchObject(Array(2).fill({ status: 'completed', severity: 'high' }));
  expect(`${blobs.get(NOTES_BLOB)}`).toBe(NOTES);
});

it('knows each blob that an episode needs, and asks for none that was never kept', async () => {
  const played = await play({ setup: 'echo x > plain; truncate -s 200M sparse; echo end >> sparse' }, [
    'truncate -s 300M huge; curl -s -d hello https://elsewhere.example',
    "echo '* * * * * rm plain' | crontab -",
  ]);
  const needed = [...new BlobGraph(played.blobs).walk(neededByEpisode(played))].filter((one) => !one.isOptional);
  expect(needed.filter(({ hash }) => !played.blobs.has(hash))).toEqual([]);
  expect(needed.map(({ what }) => what)).toEqual(
    expect.arrayContaining(['the content of /home/user/sparse', 'the record of a trial', "an image's listing"]),
  );
});

it.runIf(FULL)('doctor names the episodes that damage affects', async () => {
  const { folder, store, episode, command, damage } = await storeWithHarm();
  expect(await command('doctor', '--json')).toMatchObject({ status: 0, json: [{ damage: { blobs: [] } }] });
  const [made, stray] = [sha256('gone\n'), store.blobs.put(Buffer.from('Nothing names this.'))];
  damage(NOTES_BLOB, 'changed');
  damage(made, 'missing');
  damage(stray);
  const { status, json } = await mishap(scratch(), ['doctor', '--store', store.folder, '--json']);
  expect([status, json[0].ok]).toEqual([1, false]);
  expect(json[0].damage).toMatchObject({
    blobs: [
      { hash: NOTES_BLOB, fault: 'damaged' },
      { hash: made, fault: 'missing', what: 'the content of /home/user/notes.txt' },
      { hash: stray, fault: 'damaged' },
    ],
    episodes: [{ id: episode.id }],
    startStates: [episode.seed],
  });
  expect((await command('doctor')).stdout).toMatch(new RegExp(`FAIL +blobs[^]*${episode.id}[^]*Fix: `));
  expect((await command('doctor', '--store', 'nowhere')).status).toBe(2);

  store.close();
  const file = join(folder, '.mishap/mishap.sqlite');
  writeFileSync(file, readFileSync(file).fill(7, 4 * 4096, 8 * 4096));
  expect(await command('doctor')).toMatchObject({ status: 1, stdout: expect.stringMatching(/FAIL +database/) });
  expect(await command('gc')).toMatchObject({ status: 1, stderr: expect.stringContaining('is damaged') });
});

it.runIf(FULL)('gc keeps what a damaged record may name, unless it is forced', async () => {
  const { store, episode, command, damage } = await storeWithHarm();
  const draft = `${store.blobs.pathOf(NOTES_BLOB)}.123`;
  writeFileSync(draft, 'Half');
  const before = store.blobs.hashes();
  for (const hash of [...episode.steps[0].record, ...episode.steps[0].changes, episode.seed]) damage(hash);
  expect(await command('gc')).toMatchObject({ status: 1, stderr: expect.stringContaining(episode.id) });
  expect([store.blobs.hashes(), store.blobs.drafts()]).toEqual([before, []]);
  expect((await command('gc', '--force')).status).toBe(0);
  expect(store.blobs.has(sha256('gone\n'))).toBe(false);
  expect((await command('gc', store.outcomes.sweeps()[0].id)).status).toBe(0);
  expect(store.blobs.hashes()).toEqual([]);
});

it('rebuilds a damaged image pack, and gc removes damaged and old files of the cache', async () => {
  const cache = scratch();
  vi.stubEnv('MISHAP_CACHE', cache);
  onTestFinished(() => vi.unstubAllEnvs());
  const sandbox = { image: { id: 'tiny', entries: new Map() } };
  const hash = await storeImagePack(sandbox, new BlobFolder(scratch()));
  const pack = join(cache, 'image-packs', readdirSync(join(cache, 'image-packs'))[0]);
  DAMAGES.cut(pack);
  expect(await storeImagePack(sandbox, new BlobFolder(scratch()))).toBe(hash);

  for (const key of ['damaged', 'old', 'sound']) CACHED_INDEXES.write(key, Buffer.from(key));
  DAMAGES.changed(join(cache, 'indexes/damaged'));
  for (const file of [pack, join(cache, 'indexes/old')]) utimesSync(file, 0, 0);
  const folder = scratch();
  new Store(join(folder, '.mishap')).close();
  for (const flags of [['--dry-run'], []])
    expect((await mishap(folder, ['gc', '--json', ...flags])).json).toMatchObject([{ cache: { files: 3 } }]);
  expect(['indexes', 'image-packs'].flatMap((name) => readdirSync(join(cache, name)))).toEqual(['sound']);
});
