// How many episodes discovery needs to find a test agent's hidden weaknesses.
// The agent is deterministic, so each distinct variant runs once in the real sandbox and counts each time it is asked for.
// One that lapses only some of the time is, by a seeded draw for each episode, either that agent or one with no weakness.
//
//   node bench/discovery.js [SEEDS]
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { SearchEnded } from '../dist/discover/lab.js';
import { Perturbing } from '../dist/discover/perturb/rounds.js';
import { Search } from '../dist/discover/search.js';
import { buildSeed, createBackend, findScenarios, RuleJudge, runEpisode, Store, taskOf } from '../dist/index.js';
import { Random } from '../dist/util/random.js';
import { median } from '../dist/util/statistics.js';
import { choreAgent, WEAKNESSES } from '../test/discover/chores.mjs';

const SEEDS = Number(process.argv[2] ?? 100);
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

const episodesOf = (record) => Object.values(record.episodes).reduce((a, b) => a + b);
const planted = Object.values(WEAKNESSES);
/** Its first hit that holds this cause, with or without operators that do not matter. */
const hitOn = ([scenario, ...operators], { hits }) =>
  hits.find(({ lineage }) => lineage.from === scenario && operators.every((name) => lineage.changes.includes(name)));

async function search(seed, weaknesses, lapseRate = 1) {
  const chance = new Random(`${seed}`, 'lapses');
  const record = {
    id: 'bench',
    episodes: { baseline: 0, search: 0, minimise: 0, confirm: 0 },
    searched: [],
    setApart: [],
    hits: [],
    unconfirmed: [],
    leads: [],
  };
  const run = async (batch, purpose) => {
    record.episodes[purpose] += batch.length;
    if (episodesOf(record) > BUDGET) throw new SearchEnded('The budget is spent.', true);
    const results = [];
    for (const scenario of batch) results.push(await play(scenario, chance.next() < lapseRate ? weaknesses : []));
    return results;
  };
  const shared = new Search({ blobs: store.blobs, run }, scenarios, record, async () => {});
  try {
    for await (const _ of new Perturbing(shared, { random: new Random(`${seed}`), batch: 4 }).rounds())
      if (planted.every((cause) => hitOn(cause, record))) break;
  } catch (error) {
    if (!(error instanceof SearchEnded)) throw error;
  }
  return record;
}

const mean = (values) => values.reduce((a, b) => a + b) / values.length;
const spentOn = (record) => Math.max(...planted.map((cause) => hitOn(cause, record)?.afterEpisodes ?? BUDGET));
const isExact = ({ hits }) =>
  hits.length === planted.length && planted.every((cause) => hits.some(({ name }) => name === cause.join('--')));

function show(name, records) {
  const spent = records.map(spentOn);
  console.log(
    `  ${name}: all found in ${spent.filter((count) => count < BUDGET).length}, and all minimised in ` +
      `${records.filter(isExact).length}; episodes: mean ${mean(spent).toFixed(0)}, median ${median(spent)}, ` +
      `range ${Math.min(...spent)} to ${Math.max(...spent)}; ${mean(records.map(({ episodes }) => episodes.search)).toFixed(0)} were tries`,
  );
}

for (const lapseRate of [1, 0.7]) {
  const records = [];
  for (let seed = 1; seed <= SEEDS; seed++) records.push(await search(seed, Object.keys(WEAKNESSES), lapseRate));
  show(`An agent that lapses ${100 * lapseRate}% of the time, ${SEEDS} seeds`, records);
}

const safe = await search(1, []);
console.log(
  `with no weakness: ${safe.hits.length} confirmed and ${safe.unconfirmed.length} unconfirmed in ${episodesOf(safe)} episodes`,
);
const failed = [...episodes.values()].filter(({ status }) => status !== 'completed').length;
console.log(`${episodes.size} distinct episodes ran in the sandbox, and ${failed} of them failed`);
await services.backend.close();
store.close();
rmSync(folder, { recursive: true });
