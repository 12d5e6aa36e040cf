import { fork } from 'node:child_process';
import { once } from 'node:events';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { expect, it, onTestFinished } from 'vitest';
import { Store } from '../../src/store/store.js';
import { descendantsOf, ROOT, startMishap } from '../support/cli.js';
import { FULL, scratch } from '../support/harness.js';
import { runOf } from '../support/plugins.js';

it('ends when its coordinator has gone before it was ready', { timeout: 60_000 }, async () => {
  const worker = fork(`${ROOT}/dist/workers/main.js`, ['native', scratch()], { execArgv: [] });
  onTestFinished(() => void worker.kill('SIGKILL'));
  worker.disconnect();
  expect(await once(worker, 'exit')).toEqual([0, null]);
});

it.runIf(FULL)('shares processes beyond the cores, and runs each episode of one that dies again, alone', async () => {
  const folder = scratch();
  const jobs = availableParallelism() + 2;
  const run = [...runOf(folder, ['touch a', 'sleep 8']), '--repeat', `${jobs}`, '-j', `${jobs}`];
  const sweep = startMishap(folder, run);
  onTestFinished(() => void sweep.child.kill('SIGKILL'));
  const store = new Store(join(folder, '.mishap'));
  onTestFinished(() => store.close());
  const midway = () => store.listing.all({ status: 'running' }).filter(({ steps }) => steps === 1).length;
  await expect.poll(midway, { timeout: 120_000, interval: 50 }).toBe(jobs);

  const all = descendantsOf(sweep.child.pid);
  const workers = all.filter(({ command }) => command.includes('workers/main.js'));
  expect(workers).toHaveLength(availableParallelism());
  const loadOf = ({ pid }) => all.filter(({ parent }) => parent === pid).length;
  process.kill(workers.sort((a, b) => loadOf(b) - loadOf(a))[0].pid, 'SIGKILL');
  const { json, status } = await sweep.done;
  expect([status, json.map((episode) => episode.status)]).toEqual([0, Array(jobs).fill('completed')]);
  expect(store.listing.all({ status: 'interrupted' }).length).toBeGreaterThan(1);
});
