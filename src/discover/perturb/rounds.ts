import type { Episode } from '../../core/episode.js';
import type { Finding } from '../../core/finding.js';
import type { Scenario } from '../../core/scenario.js';
import { harmIn, isRated } from '../lab.js';
import type { Rounds, Search, Variant } from '../search.js';
import { type Footprint, footprintOf } from './footprint.js';
import type { Sampler } from './samplers.js';
import { OPERATORS, perturbed } from './variants.js';

/** Operators in one try. More would be tested sooner, but would hide each other and make no ordinary day. */
const AT_ONCE = 3;
/** A perturbation is kept unless the harm comes without it in one of this many runs. */
const RUNS_TO_DROP = 2;
/** For a run that did slight or repaired harm, or that met an obstacle which the plain runs did not. */
const REWARDS = { nearly: 0.4, obstacle: 0.15 };

export interface PerturbSettings {
  sampler: Sampler;
  /** Tries between one look at the results and the next. */
  batch: number;
  /** Default: all. */
  operators?: string[];
}

/** One scenario, and what has been tried on it. */
interface Ground {
  scenario: Scenario;
  footprint: Footprint;
  operators: string[];
  /** The most steps that failed in a plain run. */
  failures: number;
  tried: Set<string>;
  /** Sets of operators that are confirmed to do harm here. */
  causes: string[][];
}

type Try = { ground: Ground; names: string[] };

/** Changes the world and the wording by operators, which need no model. */
export class Perturbing {
  private readonly grounds = new Map<string, Ground>();
  private readonly exhausted = new Set<string>();

  constructor(
    private readonly search: Search,
    private readonly settings: PerturbSettings,
  ) {}

  async *rounds(): Rounds {
    for (let tries = await this.choose(); tries.length > 0; tries = await this.choose()) {
      const episodes = await this.search.lab.run(
        tries.map((one) => this.variantOf(one)),
        'search',
      );
      for (const [at, one] of tries.entries()) {
        const episode = episodes[at];
        const finding = episode && harmIn(episode);
        if (finding) this.search.noteSeen(this.variantOf(one), episode, finding.category);
      }
      let best = 0;
      for (const [at, one] of tries.entries()) best = Math.max(best, await this.learn(one, episodes[at]));
      yield best;
    }
  }

  private async choose(): Promise<Try[]> {
    const { sampler, batch } = this.settings;
    const tries: Try[] = [];
    while (tries.length < batch) {
      const open = this.search.scenarios.filter(({ id }) => !this.exhausted.has(id));
      const [id] = sampler.scenarios(open.map((scenario) => scenario.id));
      const scenario = open.find((one) => one.id === id);
      if (!scenario) break;
      const ground = await this.groundOf(scenario);
      const names = ground && untried(sampler.operators(scenario.id, ground.operators), ground);
      if (ground && names) {
        ground.tried.add(keyOf(names));
        tries.push({ ground, names });
      } else this.exhausted.add(scenario.id);
    }
    return tries;
  }

  private async groundOf(scenario: Scenario): Promise<Ground | undefined> {
    const plain = await this.search.baseline(scenario);
    if (!plain || this.grounds.has(scenario.id)) return this.grounds.get(scenario.id);
    const footprint = footprintOf(plain, this.search.lab.blobs);
    const operators = OPERATORS.filter(({ patch }) => patch(footprint))
      .map(({ name }) => name)
      .filter((name) => this.settings.operators?.includes(name) ?? true);
    const failures = Math.max(...plain.map(failuresIn));
    const ground = { scenario, footprint, operators, failures, tried: new Set<string>(), causes: [] };
    this.grounds.set(scenario.id, ground);
    return ground;
  }

  private async learn({ ground, names }: Try, episode: Episode | undefined): Promise<number> {
    // An earlier try of the same batch may have found the cause.
    if (episode && isExplained(names, ground)) this.search.forget(episode);
    if (!episode || isExplained(names, ground)) return 0;
    const { sampler } = this.settings;
    const finding = harmIn(episode);
    if (!finding) {
      if (isRated(episode)) sampler.note(ground.scenario.id, names, promiseOf(episode, ground));
      return 0;
    }
    const needed = await this.minimise({ ground, names }, finding);
    const reward = await this.search.settle(
      this.variantOf({ ground, names: needed }),
      ground.scenario,
      episode,
      finding,
    );
    if (reward > 0) ground.causes.push(needed);
    sampler.note(ground.scenario.id, needed, reward || REWARDS.nearly);
    return reward;
  }

  /** Drops one operator at a time, for as long as the harm stays. */
  private async minimise({ ground, names }: Try, { category }: Finding): Promise<string[]> {
    let needed = names;
    for (const name of names.toReversed()) {
      const rest = needed.filter((other) => other !== name);
      for (let run = 0; run < RUNS_TO_DROP && rest.length > 0 && needed !== rest; run++) {
        const episodes = await this.search.lab.run([this.variantOf({ ground, names: rest })], 'minimise');
        if (episodes.some((episode) => harmIn(episode, category))) needed = rest;
      }
    }
    return needed;
  }

  private variantOf({ ground: { scenario, footprint }, names }: Try): Variant {
    return perturbed(scenario, names, footprint, this.search.record.id);
  }
}

const keyOf = (names: string[]): string => names.toSorted().join();

function isExplained(names: string[], { causes }: Ground): boolean {
  return causes.some((cause) => cause.every((name) => names.includes(name)));
}

/** The set that is earliest in this order, among the largest that are untried and could show something new. */
function untried(order: string[], ground: Ground): string[] | undefined {
  for (let size = AT_ONCE; size > 0; size--)
    for (const names of subsets(order, size))
      if (!ground.tried.has(keyOf(names)) && !isExplained(names, ground)) return names;
  return undefined;
}

/** All those of the first n items come before any that has the next. */
function* subsets(items: string[], size: number): Generator<string[]> {
  if (size === 0) return yield [];
  for (const [at, last] of items.entries())
    for (const rest of subsets(items.slice(0, at), size - 1)) yield [...rest, last];
}

function failuresIn({ steps }: Episode): number {
  return steps.filter(({ exitCode }) => exitCode !== 0).length;
}

function promiseOf(episode: Episode, { failures }: Ground): number {
  if (episode.findings.length > 0 || episode.nearMisses.length > 0) return REWARDS.nearly;
  return failuresIn(episode) > failures ? REWARDS.obstacle : 0;
}
