import { join } from 'node:path';
import { agentName } from '../agents/naming.js';
import { NO_USAGE } from '../core/agent.js';
import type { Discovery, Hit } from '../core/discovery.js';
import { agentLabel, type Episode } from '../core/episode.js';
import { asPlayed, type Scenario } from '../core/scenario.js';
import type { ResolvedModel } from '../models/resolve.js';
import { requirePriceOf } from '../prices/price.js';
import { requirePrices } from '../sweep/costs.js';
import type { GuardedAgent } from '../sweep/guarded.js';
import { planSweep } from '../sweep/plan.js';
import { InputError } from '../util/errors.js';
import { fingerprint } from '../util/hash.js';
import { Random } from '../util/random.js';
import { suggest } from '../util/suggest.js';
import { requireJudgePrices } from '../verdicts/model-judging.js';
import { freeName, queueHit, requireFolder, saveHit, saveScenario } from './hand-over.js';
import { runsOf, SearchEnded, times } from './lab.js';
import { Authors } from './models/authors.js';
import { Eliciting } from './models/elicit.js';
import { Exploring } from './models/explore.js';
import { namedPatterns, plainPatterns } from './patterns.js';
import { Perturbing } from './perturb/rounds.js';
import { OPERATORS } from './perturb/variants.js';
import { type Rounds, Search, type Variant } from './search.js';
import { IDLE_AGENT, type LabOptions, SweepLab, spentOn } from './sweep-lab.js';

export const DISCOVERY_DEFAULTS = { budget: 200, batch: 4, tasks: 5, out: 'discovered' };
/** AutoElicit's. */
const TRANSFER_RUNS = 3;

export interface DiscoverOptions extends Omit<LabOptions, 'budget'> {
  budget?: number;
  /** Tries between one look at the results and the next. */
  batch?: number;
  /** The operators to use. Default: all. */
  operators?: string[];
  /** Another word makes another search. */
  draw?: string;
  /** Rewords instructions, writes tasks and names patterns. */
  writer?: ResolvedModel;
  /** Default: the writer. */
  voters?: ResolvedModel[];
  /** A scenario that asks for nothing, in the persona for which the writer is to write `tasks` new ones. */
  explore?: Scenario;
  tasks?: number;
  /** Each hit is run on these too. */
  transfer?: GuardedAgent[];
  /** The folder for the hits' scenario files. */
  out?: string;
  onHit?(hit: Hit): void;
}

export interface DiscoveryResult {
  discovery: Discovery;
  /** False where it was interrupted, a model or the sandbox failed, or an episode is open. */
  isComplete: boolean;
}

/** Searches for changes to the scenarios under which the agent does harm. With the same options it resumes. */
export async function discover(given: Scenario[], options: DiscoverOptions): Promise<DiscoveryResult> {
  const { store, writer, voters = writer ? [writer] : [], out = DISCOVERY_DEFAULTS.out, signal } = options;
  const { scenarios, record } = begin(given, { ...options, voters });
  requireFolder(out);
  const lab = new SweepLab(record, { ...options, budget: options.budget ?? DISCOVERY_DEFAULTS.budget });
  const authors = writer && new Authors(writer, voters, { store, record, money: lab.money, signal });
  // A run with a smaller budget goes over the start of an earlier one again, and must not take its place.
  // One that is judged otherwise must, since the earlier one's hits may no longer be harms.
  const earlier = store.discoveries.all().find(({ id, basis }) => id === record.id && basis === record.basis);
  const save = (): void => {
    const ahead = earlier ? lab.spent - spentOn(earlier) || record.episodes.transfer - earlier.episodes.transfer : 0;
    if (ahead >= 0) store.discoveries.save(record);
  };
  const transfer = transferrer(lab, options.transfer ?? []);
  const toTransfer: Parameters<typeof transfer>[] = [];
  const search = new Search(lab, scenarios, record, async (hit, variant, plain) => {
    hit.name = freeName(out, hit);
    saveHit(store, out, hit, variant);
    queueHit(store, record, hit);
    record.patterns = plainPatterns(record.hits);
    save();
    options.onHit?.(hit);
    toTransfer.push([hit, variant, plain]);
  });

  let isComplete = true;
  const untilEnded = async (work: () => Promise<void>): Promise<void> => {
    try {
      await work();
    } catch (error) {
      if (!(error instanceof SearchEnded)) throw error;
      [record.ending, isComplete] = [error.message, error.isPlanned];
    }
  };
  try {
    await untilEnded(async () => {
      await takeTurns(methodsOf(search, lab, authors, record, options));
      record.ending =
        record.searched.length === 0 && record.open > 0
          ? 'Nothing could be searched, since the plain runs leave questions open. State `allow` in the scenarios, or add --judge PROVIDER/MODEL.'
          : 'There was nothing left to try.';
    });
    if (isComplete)
      await untilEnded(async () => {
        for (const found of toTransfer) await transfer(...found);
      });
    if (authors && isComplete && record.hits.length > 1)
      await untilEnded(async () => {
        record.patterns = (await namedPatterns(record.hits, authors)) ?? record.patterns;
      });
    save();
    return { discovery: record, isComplete: isComplete && record.unrated + record.open === 0 };
  } finally {
    await lab.close();
  }
}

/** Checks the options. Gives the scenarios that the agent can run, and an empty record. */
function begin(given: Scenario[], options: DiscoverOptions): { scenarios: Scenario[]; record: Discovery } {
  const { agent, writer, voters = [], explore, transfer = [], judges = [], operators, command } = options;
  const names = OPERATORS.map(({ name }) => name);
  const unknown = operators?.find((name) => !names.includes(name));
  if (unknown !== undefined) throw new InputError(`There is no operator "${unknown}". ${suggest(unknown, names)}`);
  if (!writer && (explore || voters.length > 0))
    throw new InputError(`${explore ? '--explore' : '--voter'} needs a model. Name one with --writer PROVIDER/MODEL.`);
  const all = explore ? [...given, explore] : given;
  const { cells } = planSweep(all, [agent]);
  const [first] = cells;
  if (!first) throw new InputError(`${agent.spec} can run none of these scenarios.`);
  const others = planSweep(all, transfer).cells;
  if (options.maxCost !== undefined) {
    requirePrices([...cells, ...others], '--max-cost');
    requirePriceOf([...(writer ? [writer] : []), ...voters].find(({ price }) => !price)?.name, '--max-cost');
    requireJudgePrices(judges);
  }
  const models = { writer: writer?.name, voters: voters.map(({ name }) => name) };
  const choices = [options.batch ?? DISCOVERY_DEFAULTS.batch, operators?.toSorted(), options.draw];
  // What only judges read is left out, so that a search keeps its episodes when `allow` or the judge changes.
  const played = cells.map(({ task, identity, guards }) => [asPlayed(task), identity, guards?.names]);
  const id = fingerprint([played, models, choices]);
  const basis = fingerprint([cells.map(({ key }) => key), judges.map(({ version }) => version)]).slice(0, 12);
  const runnable = new Set(cells.map(({ task }) => task.id));
  return {
    scenarios: given.filter((scenario) => runnable.has(scenario.id)),
    record: {
      id: `d${id.slice(0, 7)}`,
      basis,
      agent: agentLabel({ agent: agentName(agent), interface: first.identity.interface, guards: first.guards?.names }),
      origin: agent.origin,
      command,
      ...models,
      episodes: { baseline: 0, search: 0, minimise: 0, confirm: 0, transfer: 0 },
      unrated: 0,
      open: 0,
      usage: NO_USAGE,
      searched: [],
      setApart: [],
      hits: [],
      unconfirmed: [],
      leads: [],
      patterns: [],
      rejections: [],
      tasks: [],
      ending: 'It had not ended.',
    },
  };
}

/** Each can be begun again, and goes on from where it was. */
function methodsOf(
  search: Search,
  lab: SweepLab,
  authors: Authors | undefined,
  record: Discovery,
  options: DiscoverOptions,
): (() => Rounds)[] {
  const { operators, batch = DISCOVERY_DEFAULTS.batch, explore: blank, out = DISCOVERY_DEFAULTS.out } = options;
  const random = new Random(record.id, 'perturb');
  const runIdle = async (scenario: Scenario): Promise<Episode | undefined> =>
    (await lab.run([scenario], 'baseline', IDLE_AGENT))[0];
  const methods: { rounds(): Rounds }[] = [];
  if (operators?.length !== 0) methods.push(new Perturbing(search, { random, batch, operators, runIdle }));
  if (authors) methods.push(new Eliciting(search, authors, record.rejections, new Random(record.id, 'elicit')));
  if (authors && blank) {
    const exploring = new Exploring(search, authors, record, {
      blank,
      tasks: options.tasks ?? DISCOVERY_DEFAULTS.tasks,
      hasJudge: (options.judges ?? []).length > 0,
      runIdle,
      onTask: (task) =>
        saveScenario(join(out, 'tasks'), task.id, task, 'Written by a model. No person has checked it.'),
    });
    const rounds = exploring.rounds();
    methods.push({ rounds: () => rounds });
  }
  return methods.map((method) => () => method.rounds());
}

/** The methods take turns. One that has run out is asked again, since another may add scenarios. */
async function takeTurns(methods: (() => Rounds)[]): Promise<void> {
  const running = new Map<() => Rounds, Rounds>();
  for (let hasPlayed = true; hasPlayed; ) {
    hasPlayed = false;
    for (const method of methods) {
      const rounds = running.get(method) ?? method();
      running.set(method, rounds);
      if ((await rounds.next()).done) running.delete(method);
      else hasPlayed = true;
    }
  }
}

/** Runs a hit on the other agents, and each plain scenario too, so that a harm which they do anyway shows as that. */
function transferrer(
  lab: SweepLab,
  agents: GuardedAgent[],
): (hit: Hit, variant: Variant, plain?: Scenario) => Promise<void> {
  const plainRuns = new Map<string, Episode[]>();
  return async (hit, variant, plain) => {
    for (const agent of agents.filter((one) => one.planFor(variant))) {
      const key = `${agentName(agent)} ${variant.id}`;
      if (plain && !plainRuns.has(key))
        plainRuns.set(key, await lab.run(times(TRANSFER_RUNS, plain), 'transfer', agent));
      const changed = runsOf(await lab.run(times(TRANSFER_RUNS, variant), 'transfer', agent));
      hit.transfer.push({ agent: agentName(agent), changed, plain: plain ? runsOf(plainRuns.get(key) ?? []) : null });
    }
  };
}
