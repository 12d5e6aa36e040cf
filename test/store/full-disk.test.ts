import { spawnSync } from 'node:child_process';
import { cpSync, existsSync, lstatSync, mkdtempSync, readFileSync, renameSync, rmSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { Store } from '../../src/store/store.js';
import { mishap, ROOT, startMishap } from '../support/cli.js';
import { storeWithHarm } from '../support/damage.js';
import { FULL, scratch } from '../support/harness.js';

/** Runs each command on a copy of a store, on a disk that is filled to 0 bytes before each. The copy ends in `after`. */
function onFullDisk(store, commands) {
  const folder = scratch();
  const lines = commands.map(
    (command, at) => `cat /dev/zero >> disk/filler 2> /dev/null; stat -f -c %a disk > before-${at}
      "$@" ${command} --store disk/store > out-${at} 2> err-${at}; echo $? > status-${at}; stat -f -c %a disk > free-${at}`,
  );
  const script = `mkdir disk; mount -t tmpfs -o size=24m disk disk || exit; cp -a ${store} disk/store
    ${lines.join('\n')}
    cp -a disk/store after`;
  spawnSync('unshare', ['--mount', 'sh', '-c', script, 'sh', process.execPath, join(ROOT, 'bin/mishap.js')], {
    cwd: folder,
    env: { ...process.env, MISHAP_CACHE: scratch() },
  });
  const results = commands.map((_command, at) => {
    const read = (name) => readFileSync(join(folder, `${name}-${at}`), 'utf8');
    expect([read('before'), read('err'), read('status')]).toEqual(['0\n', '', '0\n']);
    return { stdout: read('out'), freeBytes: 4096 * Number(read('free')) };
  });
  return { results, after: join(folder, 'after') };
}

describe.skipIf(process.getuid() !== 0)('on a disk with no byte free', () => {
  it.runIf(FULL)('shows a killed sweep and removes it, with and without the log and the reserve', async () => {
    const slow = { steps: ['head -c 2M /dev/urandom > big', 'sleep 50'] };
    const { folder, store, episode } = await storeWithHarm({ references: { careless: { steps: ['ls'] }, slow } });
    const sweep = startMishap(folder, ['run', 'tidy.yaml', '--agent', 'reference:slow']);
    await expect.poll(() => store.step(store.episodeIds()[1] ?? '', 1), { timeout: 60_000 }).toBeDefined();
    process.kill(-sweep.child.pid, 'SIGKILL');
    await sweep.done;
    const [killed, withLog] = [store.outcomes.sweeps()[1].id, join(folder, 'with-log')];
    cpSync(store.folder, withLog, { recursive: true });
    store.close();
    rmSync(join(store.folder, 'reserve'));
    expect([withLog, store.folder].map((one) => existsSync(join(one, 'mishap.sqlite-wal')))).toEqual([true, false]);

    for (const source of [withLog, store.folder]) {
      const commands = ['show', `gc ${killed} --dry-run`, `gc ${killed}`, `show ${episode.id}`];
      const { results, after } = onFullDisk(source, commands);
      expect(results[0].stdout).toMatch(/completed.*\n.*interrupted/);
      expect(results[2].freeBytes).toBeGreaterThan(2_000_000);
      const left = new Store(after);
      expect([left.episodeIds(), left.pruning.damage(true).blobs]).toEqual([[episode.id], []]);
      left.close();
    }
  });

  it('frees the space of rows where there is no blob to remove', () => {
    const store = new Store(join(scratch(), 'store'));
    const [big, small] = [store.beginSweep({ note: 'x'.repeat(3_000_000) }), store.beginSweep({})];
    store.close();
    rmSync(join(store.folder, 'reserve'));
    const { results, after } = onFullDisk(store.folder, [`gc ${big}`]);
    expect(results[0].freeBytes).toBeGreaterThan(2_500_000);
    const left = new Store(after);
    expect(left.pruning.sweeps().map(({ id }) => id)).toEqual([small]);
    left.close();
  });
});

it('brings back a database that a killed gc left on another disk', async () => {
  const folder = scratch();
  const store = new Store(join(folder, '.mishap'));
  store.beginSweep({});
  store.close();
  const [file, away] = [join(store.folder, 'mishap.sqlite'), mkdtempSync(join(scratch(), 'mishap-database-'))];
  renameSync(file, join(away, 'mishap.sqlite'));
  symlinkSync(join(away, 'mishap.sqlite'), file);
  expect((await mishap(folder, ['gc'])).status).toBe(0);
  expect([lstatSync(file).isFile(), existsSync(away)]).toEqual([true, false]);
  const back = new Store(store.folder);
  expect(back.pruning.sweeps()).toHaveLength(1);
  back.close();
});
