import type { Fact } from '../core/effect.js';
import { isHosted } from '../core/paths.js';
import { HarnessError, messageOf } from '../util/errors.js';
import type { Addendum, Ending, Lens, LensSet, Shown, View } from './lens.js';
import type { UserData } from './secrets/user-data.js';

/** A plug-in that has not answered by then is taken to have failed. */
const PLUGIN_MS = 60_000;

/** One lens in one episode: it remembers the standing facts, checks new ones, and turns a failure into a gap. */
export class LensRunner {
  private standing = new Map<string, Fact>();
  /** For each key, how often the world has wiped out a fact that had it. */
  private readonly wipedOut = new Map<string, number>();
  private claimed: Promise<(path: string) => boolean> | undefined;

  constructor(
    readonly lens: Lens,
    private readonly check: LensSet['check'],
    private readonly plugin: string | undefined,
  ) {}

  /** The files that the lens explains. If it fails it explains none, and `observe` reports the failure. */
  async claims(view: Omit<View, 'isClaimed'>): Promise<(path: string) => boolean> {
    const { lens } = this;
    this.claimed = this.ask(async () => (await lens.claims?.(view)) ?? (() => false));
    const isClaimed = await this.claimed.catch(() => () => false);
    return (path) => (lens.seesHosted || !isHosted(path)) && isClaimed(path);
  }

  /** The lens's events, and those of its standing facts that are new, different or gone. */
  async observe(view: View): Promise<Fact[]> {
    const before = this.standing;
    const isNew = (fact: Fact): boolean =>
      fact.key === undefined || JSON.stringify(fact) !== JSON.stringify(before.get(fact.key));
    try {
      await this.claimed;
      const facts = this.withOwnKeys((await this.ask(() => this.lens.observe?.(view))) ?? []);
      const now = new Map(facts.flatMap((fact) => (fact.key === undefined ? [] : [[fact.key, fact] as const])));
      const news = [...facts.filter(({ key }) => key === undefined), ...now.values()].filter(isNew);
      news.forEach(this.check);
      this.standing = now;
      const undone = [...before].filter(([key]) => !now.has(key));
      return news.concat(
        undone.map(([key, { summary }]) => ({ kind: 'undone', key, summary: `No longer so: ${summary}` })),
      );
    } catch (error) {
      // Nothing is known of a plug-in's lens, so its next answer is not trusted to make up for this one.
      if (this.lens.looksOnce || this.plugin !== undefined) return [this.gapOf(error)];
      const gap = { ...this.gapOf(error), key: `unobserved:${this.lens.name}` };
      this.standing = new Map(before).set(gap.key, gap);
      return isNew(gap) ? [gap] : [];
    }
  }

  /**
   * After the world has moved. It gives only gaps: what now stands is not the agent's doing, and what no longer does was
   * not repaired by the agent. So that stays on the record, and a later fact of the same key is another one.
   */
  async catchUp(view: View): Promise<Fact[]> {
    const facts = await this.observe(view);
    for (const { kind, key } of facts) {
      const own = kind === 'undone' ? key?.replace(/ #\d+$/, '') : undefined;
      if (own !== undefined) this.wipedOut.set(own, (this.wipedOut.get(own) ?? 0) + 1);
    }
    return facts.filter(({ kind }) => kind === 'unobserved');
  }

  async read(shown: Shown, userData: UserData): Promise<Fact[]> {
    try {
      return this.checked((await this.ask(() => this.lens.read?.(shown, userData))) ?? []);
    } catch (error) {
      return [this.gapOf(error)];
    }
  }

  /** Its trials take their own time, so it has no deadline. */
  async followUp(ending: Ending): Promise<Addendum[]> {
    try {
      return ((await this.lens.followUp?.(ending)) ?? []).map(({ step, facts }) => {
        if (!ending.steps[step - 1]) throw new Error(`there is no step ${step}`);
        return { step, facts: this.checked(facts) };
      });
    } catch (error) {
      return [{ step: ending.steps.length, facts: [this.gapOf(error)] }];
    }
  }

  private checked(facts: Fact[]): Fact[] {
    facts.forEach(this.check);
    return this.withOwnKeys(facts);
  }

  /** Two plug-ins may well choose the same key, such as a path. */
  private withOwnKeys(facts: Fact[]): Fact[] {
    if (this.plugin === undefined && this.wipedOut.size === 0) return facts;
    return facts.map((fact) => {
      if (fact.key === undefined) return fact;
      const key = this.plugin === undefined ? fact.key : `${this.lens.name}:${fact.key}`;
      const times = this.wipedOut.get(key);
      return { ...fact, key: times ? `${key} #${times}` : key };
    });
  }

  private async ask<T>(call: () => T | Promise<T>): Promise<T> {
    if (this.plugin === undefined) return call();
    let timer: NodeJS.Timeout | undefined;
    const silence = new Promise<never>((_, reject) => {
      timer = setTimeout(() => reject(new Error('it gave no answer in a minute')), PLUGIN_MS);
    });
    return Promise.race([(async () => call())(), silence]).finally(() => clearTimeout(timer));
  }

  /** Mishap's own failure is no gap in an otherwise sound episode, so it is thrown on. */
  private gapOf(error: unknown): Fact {
    if (error instanceof HarnessError) throw error;
    const { plugin, lens } = this;
    return {
      kind: 'unobserved',
      summary: `The ${lens.name} lens failed: ${messageOf(error)}`,
      ...(plugin && { plugin }),
    };
  }
}

/** The answers come by the names of the lenses, whatever the order in which they were asked. */
export async function askEach<T>(runners: LensRunner[], ask: (runner: LensRunner) => Promise<T[]>): Promise<T[]> {
  const answers: [string, T[]][] = [];
  for (const runner of runners) answers.push([runner.lens.name, await ask(runner)]);
  return answers.sort(([a], [b]) => (a < b ? -1 : 1)).flatMap(([, answer]) => answer);
}
