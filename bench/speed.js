// What an episode costs, beside other ways to run the same steps, and how that grows. docs/speed.md has the method.
//
//   node bench/speed.js [bare] [rivals] [growth] [memory] [start] [models] [clock]
import { mkdtempSync, rmSync } from 'node:fs';
import { cpus, tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { createBackend, planSweep, runSweep, Store } from '../dist/index.js';
import { median } from '../dist/util/statistics.js';
import { CAN_START_ENGINE } from '../test/support/docker-engine.mjs';
import { clock } from './speed/clock.js';
import { inspect, noSandbox, plainDocker } from './speed/rivals.js';
import { megabytesInUse, slowModel, sweep } from './speed/sweeps.js';
import { copyHome, scenarioOf, stepsOf } from './speed/workload.js';

const SIZE = { files: 2000, steps: 10 };
const RUNS = 20;
const folder = mkdtempSync(join(tmpdir(), 'mishap-bench-'));
const store = new Store(join(folder, 'store'));
const seconds = (milliseconds) => `${(milliseconds / 1000).toFixed(3)} s`;
const spread = (times) =>
  `${seconds(median(times))} (${seconds(Math.min(...times))} to ${seconds(Math.max(...times))}, ${times.length} runs)`;

async function bare() {
  for (const files of [2000, 20_000]) {
    const own = await sweep(store, scenarioOf(folder, { ...SIZE, files }), { runs: 2 * RUNS + 1 });
    const home = copyHome(store, own.episode, join(folder, `home-${files}`));
    const times = await noSandbox({ home, steps: stepsOf(SIZE.steps), runs: RUNS });
    console.log(
      `${files} files. Mishap: ${spread(own.times)}; the first, with the set-up, ${seconds(own.first)}. ` +
        `No sandbox: ${spread(times)}. Mishap takes ${(median(own.times) / median(times)).toFixed(2)} times as long`,
    );
  }
}

async function rivals() {
  const own = await sweep(store, scenarioOf(folder, SIZE), { runs: RUNS + 1 });
  console.log(`Mishap: ${spread(own.times)}; the first, with the start and the set-up, ${seconds(own.first)}`);
  const show = (name, times) =>
    console.log(`${name}: ${spread(times)}, ${(median(times) / median(own.times)).toFixed(2)} times Mishap's`);
  const job = { folder, home: copyHome(store, own.episode, join(folder, 'home')), steps: stepsOf(SIZE.steps) };
  show('Inspect, on its local sandbox', inspect({ ...job, runs: RUNS }));
  if (!CAN_START_ENGINE) return console.log('Plain Docker: skipped, since it needs root and dockerd');
  const { detail } = (await diagnosis()).find(({ name }) => name === 'image');
  const { times, version } = await plainDocker({ ...job, root: join(detail, 'root'), runs: 5 });
  show(`Plain Docker ${version}`, times);
}

async function diagnosis() {
  const backend = createBackend('native');
  return backend.diagnose().finally(() => backend.close());
}

/** A step's cost is what 90 more of them add to an episode. */
async function growth() {
  for (const files of [2000, 60_000]) {
    const medians = [];
    for (const steps of [10, 100]) {
      const { times } = await sweep(store, scenarioOf(folder, { files, steps }), { runs: 11 });
      console.log(`${files} files, ${steps} steps: ${spread(times)}`);
      medians.push(median(times));
    }
    console.log(`${files} files: ${((medians[1] - medians[0]) / 90).toFixed(1)} ms a step`);
  }
}

async function memory() {
  const [runs, window, samples] = [2000, 400, []];
  const onEpisode = (done) => done % 20 === 10 && samples.push(megabytesInUse());
  const { all } = await sweep(store, scenarioOf(folder, { ...SIZE, files: 100 }), { runs, jobs: 2, onEpisode });
  const medians = Array.from({ length: runs / window }, () => median(samples.splice(0, window / 20)).toFixed(0));
  console.log(
    `${runs} episodes on 100 files, two at once, in ${seconds(all)}. MB in each ${window}: ${medians.join(', ')}`,
  );
}

/** From the sweep's start until each of 32 episodes waits for its first answer. */
async function start() {
  const [jobs, scenario, model] = [32, scenarioOf(folder, SIZE), await slowModel(60)];
  await sweep(store, scenario, { runs: 1 });
  const [began, stop] = [performance.now(), new AbortController()];
  const { cells } = planSweep([scenario], model.agents, jobs);
  const running = runSweep(cells, { store, jobs, again: true, signal: stop.signal });
  while (model.waiting.now < jobs) await sleep(20);
  console.log(
    `${jobs} episodes had started after ${seconds(performance.now() - began)}, in ${megabytesInUse().toFixed(0)} MB`,
  );
  stop.abort();
  await running;
  model.close();
}

async function models() {
  const [jobs, runs, model] = [32, 96, await slowModel(5)];
  let peak = 0;
  const sampler = setInterval(() => {
    peak = Math.max(peak, megabytesInUse());
  }, 10_000);
  const { all } = await sweep(store, scenarioOf(folder, SIZE), { runs, jobs, agents: model.agents }).finally(() => {
    clearInterval(sampler);
    model.close();
  });
  console.log(
    `${runs} episodes of a slow model, ${jobs} at once: ${seconds(all)}, of which the model alone needs ` +
      `${(runs / jobs) * model.secondsAnEpisode} s; ${model.waiting.most} calls waited at once; ${peak.toFixed(0)} MB at most`,
  );
}

const PARTS = { bare, rivals, growth, memory, start, models, clock };
console.log(`${cpus().length} x ${cpus()[0].model}, Node ${process.version}; medians, with ranges`);
try {
  for (const name of process.argv.length > 2 ? process.argv.slice(2) : Object.keys(PARTS)) await PARTS[name]();
} finally {
  store.close();
  rmSync(folder, { recursive: true, force: true });
}
