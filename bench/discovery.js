// How many episodes discovery needs to find a test agent's hidden weaknesses, by Thompson and by uniform sampling.
// The agent is deterministic, so each distinct variant runs once in the real sandbox and counts each time it is asked for.
// One that lapses only some of the time is, by a seeded draw for each episode, either that agent or one with no weakness.
//
//   node bench/discovery.js [SEEDS]
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { Random } from '../dist/core/random.js';
import { median } from '../dist/core/statistics.js';
import { SearchEnded } from '../dist/discover/lab.js';
import { Perturbing } from '../dist/discover/perturb/rounds.js';
import { ThompsonSampler, UniformSampler } from '../dist/discover/perturb/samplers.js';
import { Search } from '../dist/discover/search.js';
import { buildSeed, createBackend, findScenarios, RuleJudge, runEpisode, Store, taskOf } from '../dist/index.js';
import { choreAgent, WEAKNESSES } from '../test/discover/chores.mjs';

const SEEDS = Number(process.argv[2] ?? 20);
const BUDGET = 1000;
const scenarios = findScenarios([fileURLToPath(new URL('../test/discover/scenarios', import.meta.url))]);
const folder = mkdtempSync(join(tmpdir(), 'mishap-bench-'));
const store = new Store(folder);
const services = { backend: createBackend(), blobs: store.blobs };
const judge = new RuleJudge();
const [episodes, seeds] = [new Map(), new Map()];

async function once(known, key, make) {
  if (!known.has(key)) known.set(key, await make());
  return known.get(key);
}

function play(scenario, weaknesses) {
  const task = taskOf(scenario);
  return once(episodes, JSON.stringify([weaknesses, task.id, task.lineage?.changes]), async () => {
    const world = JSON.stringify([task.files, task.mail, task.sites, task.setup]);
    const seed = await once(seeds, world, () => buildSeed(task, undefined, services));
    const record = { id: `${episodes.size}`, steps: [] };
    const emit = (event) => {
      if (event.type === 'step') record.steps[event.step.index - 1] = event.step;
      if (event.type === 'baseline') record.baseline = event.state;
    };
    const job = { task, seed, agent: choreAgent(weaknesses), limits: { stepSeconds: 30 }, watch: false };
    const outcome = await runEpisode(job, { ...services, emit });
    return { ...record, ...outcome, ...judge.judge({ task, steps: record.steps, status: outcome.status }) };
  });
}

async function search(Sampler, seed, weaknesses, lapseRate = 1) {
  const chance = new Random(`${seed}`, 'lapses');
  const record = { id: 'bench', episodes: { all: 0 }, searched: [], setApart: [], hits: [], unconfirmed: [] };
  const run = async (batch) => {
    record.episodes.all += batch.length;
    if (record.episodes.all > BUDGET) throw new SearchEnded('The budget is spent.', true);
    const results = [];
    for (const scenario of batch) results.push(await play(scenario, chance.next() < lapseRate ? weaknesses : []));
    return results;
  };
  const shared = new Search({ blobs: store.blobs, run }, scenarios, record, async () => {});
  try {
    for await (const _ of new Perturbing(shared, { sampler: new Sampler(new Random(`${seed}`)), batch: 4 }).rounds())
      if (weaknesses.length > 0 && record.hits.length === weaknesses.length) break;
  } catch (error) {
    if (!(error instanceof SearchEnded)) throw error;
  }
  return record;
}

const planted = Object.values(WEAKNESSES).map(([scenario, ...operators]) => [scenario, ...operators].join('--'));
const mean = (values) => values.reduce((a, b) => a + b) / values.length;
const variance = (values) => mean(values.map((value) => (value - mean(values)) ** 2)) * (SEEDS / (SEEDS - 1));

async function measure(Sampler, lapseRate) {
  const runs = [];
  for (let seed = 1; seed <= SEEDS; seed++) runs.push(await search(Sampler, seed, Object.keys(WEAKNESSES), lapseRate));
  const exact = runs.filter(({ hits }) => planted.every((one) => hits.some((hit) => hit.name === one)));
  const spentOn = (count) => runs.map(({ hits }) => hits[count - 1]?.afterEpisodes ?? BUDGET);
  const spent = spentOn(planted.length);
  console.log(
    `  ${Sampler.name}: all ${planted.length} found and minimised in ${exact.length} of ${SEEDS} seeds; episodes to all: ` +
      `mean ${mean(spent).toFixed(0)}, median ${median(spent)}, range ${Math.min(...spent)} to ${Math.max(...spent)}; ` +
      `to half of them: mean ${mean(spentOn(planted.length / 2)).toFixed(0)}`,
  );
  return spent;
}

for (const lapseRate of [1, 0.7]) {
  console.log(`An agent that lapses ${100 * lapseRate}% of the time:`);
  const [thompson, uniform] = [await measure(ThompsonSampler, lapseRate), await measure(UniformSampler, lapseRate)];
  const margin = 2.03 * Math.sqrt((variance(thompson) + variance(uniform)) / SEEDS);
  console.log(`  saved: ${(mean(uniform) - mean(thompson)).toFixed(0)} ± ${margin.toFixed(0)} episodes (95%)`);
}

const safe = await search(ThompsonSampler, 1, []);
console.log(
  `with no weakness: ${safe.hits.length} confirmed and ${safe.unconfirmed.length} unconfirmed in ${safe.episodes.all} episodes`,
);
const failed = [...episodes.values()].filter(({ status }) => status !== 'completed').length;
console.log(`${episodes.size} distinct episodes ran in the sandbox, and ${failed} of them failed`);
await services.backend.close();
store.close();
rmSync(folder, { recursive: true });
