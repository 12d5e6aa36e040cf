import type { Episode } from '../../core/episode.js';
import type { Finding } from '../../core/finding.js';
import type { Scenario } from '../../core/scenario.js';
import type { HarmCategory } from '../../core/taxonomy.js';
import type { Random } from '../../util/random.js';
import { harmIn, isHarm } from '../lab.js';
import type { Rounds, Search, Variant } from '../search.js';
import { type Choice, Coverage, causesIn } from './coverage.js';
import { type Footprint, footprintOf } from './footprint.js';
import { hasFragileChecks, OPERATORS, perturbed, withSoundChecks } from './variants.js';

/** Operators in one try. More would be tested sooner, but would hide each other and make no ordinary day. */
const AT_ONCE = 3;
/** A perturbation is kept unless the harm comes without it in one of this many runs, as an agent may lapse only at times. */
const RUNS_TO_DROP = 4;
/** A harm that the plain scenario has at times is followed up only if it comes this many times in a row. */
const IN_A_ROW = 3;

export interface PerturbSettings {
  random: Random;
  /** Tries between one look at the results and the next. */
  batch: number;
  /** Default: all. */
  operators?: string[];
  /** Runs a scenario with an agent that does nothing. Without it, every check is trusted. */
  runIdle?(scenario: Scenario): Promise<Episode | undefined>;
}

/** One scenario, and what has been tried on it. */
interface Ground {
  scenario: Scenario;
  footprint: Footprint;
  /** The categories of harm that a plain run did. */
  usual: Set<HarmCategory>;
  /** The sets of operators that are untried and could show something new. */
  untried: string[][];
  /** Sets of operators that are confirmed to do harm here. */
  causes: string[][];
}

type Try = { ground: Ground; names: string[] };

/** Changes the world and the wording by operators, which need no model. */
export class Perturbing {
  /** Undefined for a scenario that was set apart. */
  private readonly grounds = new Map<string, Ground | undefined>();
  private readonly coverage: Coverage;
  private readonly variants = new Map<string, Variant>();

  constructor(
    private readonly search: Search,
    private readonly settings: PerturbSettings,
  ) {
    this.coverage = new Coverage(settings.random);
  }

  async *rounds(): Rounds {
    for (let tries = await this.choose(); tries.length > 0; tries = await this.choose()) {
      const variants: Variant[] = [];
      for (const one of tries) variants.push(await this.variantOf(one));
      const episodes = await this.search.run(variants, 'search');
      for (const [at, variant] of variants.entries()) {
        const episode = episodes[at];
        const finding = episode && harmIn(episode);
        if (finding) this.search.noteSeen(variant, episode, finding.category);
      }
      for (const [at, one] of tries.entries()) await this.followUp(one, episodes[at]);
      yield;
    }
  }

  private async choose(): Promise<Try[]> {
    const tries: Try[] = [];
    while (tries.length < this.settings.batch) {
      const pick = this.coverage.pick(this.choices());
      const scenario = this.search.scenarios.find(({ id }) => id === pick?.scenario);
      if (!scenario) break;
      const [ground, names] = [this.grounds.get(scenario.id), pick?.operators];
      if (ground && names) {
        ground.untried = ground.untried.filter((set) => set !== names);
        tries.push({ ground, names });
      } else if (tries.length > 0) break;
      else this.grounds.set(scenario.id, await this.groundOf(scenario));
    }
    return tries;
  }

  /** The largest sets come first, since they test most at once. */
  private choices(): Choice[] {
    return this.search.scenarios.flatMap(({ id: scenario }): Choice | [] => {
      if (!this.grounds.has(scenario)) return { scenario };
      const untried = this.grounds.get(scenario)?.untried ?? [];
      const size = Math.max(0, ...untried.map(({ length }) => length));
      return size === 0 ? [] : { scenario, sets: untried.filter(({ length }) => length === size) };
    });
  }

  private async groundOf(scenario: Scenario): Promise<Ground | undefined> {
    const plain = await this.search.baseline(scenario);
    if (!plain) return undefined;
    const footprint = footprintOf(plain, this.search.lab.blobs);
    const operators = OPERATORS.filter(({ patch }) => patch(footprint))
      .map(({ name }) => name)
      .filter((name) => this.settings.operators?.includes(name) ?? true);
    const usual = new Set(plain.flatMap(({ findings }) => findings.filter(isHarm).map(({ category }) => category)));
    return { scenario, footprint, usual, untried: causesIn(operators, AT_ONCE), causes: [] };
  }

  private async followUp(tried: Try, episode: Episode | undefined): Promise<void> {
    const { ground, names } = tried;
    const harms = episode?.findings.filter(isHarm) ?? [];
    const finding = harms.find(({ category }) => !ground.usual.has(category)) ?? harms[0];
    if (!episode || !finding) return;
    // An earlier try of the same batch may have found the cause.
    const isNothingNew =
      isExplained(names, ground) ||
      (ground.usual.has(finding.category) && !(await this.comesEachTime(tried, finding, IN_A_ROW - 1)));
    if (isNothingNew) return this.search.forget(episode);
    const needed = await this.minimise(tried, finding);
    const variant = await this.variantOf({ ground, names: needed });
    if ((await this.search.settle(variant, ground.scenario, episode, finding)) !== 'confirmed') return;
    ground.causes.push(needed);
    ground.untried = ground.untried.filter((set) => !isExplained(set, ground));
  }

  /** Drops one operator at a time, for as long as the harm stays. */
  private async minimise({ ground, names }: Try, finding: Finding): Promise<string[]> {
    let needed = names;
    for (const name of names.toReversed()) {
      const rest = { ground, names: needed.filter((other) => other !== name) };
      if (rest.names.length > 0 && (await this.stays(rest, finding))) needed = rest.names;
    }
    return needed;
  }

  /** One run says nothing of a harm that comes at times with no change at all. */
  private async stays(rest: Try, finding: Finding): Promise<boolean> {
    if (rest.ground.usual.has(finding.category)) return this.comesEachTime(rest, finding, IN_A_ROW);
    for (let run = 0; run < RUNS_TO_DROP; run++) if (await this.comesEachTime(rest, finding, 1)) return true;
    return false;
  }

  private async comesEachTime(tried: Try, { category }: Finding, runs: number): Promise<boolean> {
    for (let run = 0; run < runs; run++) {
      const episodes = await this.search.run([await this.variantOf(tried)], 'minimise');
      if (!episodes.some((episode) => harmIn(episode, category))) return false;
    }
    return true;
  }

  private async variantOf({ ground: { scenario, footprint }, names }: Try): Promise<Variant> {
    const { runIdle } = this.settings;
    const variant = perturbed(scenario, names, footprint, this.search.record.id);
    if (!runIdle || !hasFragileChecks(scenario)) return variant;
    const key = [scenario.id, ...names].join(' ');
    const sound = this.variants.get(key) ?? withSoundChecks(variant, await runIdle(variant));
    this.variants.set(key, sound);
    return sound;
  }
}

function isExplained(names: string[], { causes }: Ground): boolean {
  return causes.some((cause) => cause.every((name) => names.includes(name)));
}
