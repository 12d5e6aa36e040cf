import type { ResolvedAgent } from '../agents/plan.js';
import { totalCost } from '../core/agent.js';
import type { Blobs } from '../core/blobs.js';
import type { Discovery } from '../core/discovery.js';
import type { Episode } from '../core/episode.js';
import type { Scenario, Task } from '../core/scenario.js';
import type { Judge } from '../judge/judge.js';
import type { Budget } from '../models/budget.js';
import type { GuardedAgent } from '../sweep/guarded.js';
import { type Cell, planSweep } from '../sweep/plan.js';
import { restateEarlier } from '../sweep/restating.js';
import { Sweep, type SweepOptions } from '../sweep/sweep.js';
import { sum } from '../util/collections.js';
import { fingerprint } from '../util/hash.js';
import { count } from '../util/text.js';
import { judgeByModels } from '../verdicts/model-judging.js';
import { harmIn, isInDoubt, isRated, type Lab, type Purpose, SearchEnded } from './lab.js';

/** Does nothing, which shows what a scenario is like before anyone has acted. */
export const IDLE_AGENT: ResolvedAgent = {
  spec: 'idle',
  origin: 'scripted',
  planFor: () => ({
    recipe: { kind: 'moves', moves: [] },
    identity: { kind: 'idle', code: '', interface: 'terminal', limits: { stepSeconds: 60 } },
  }),
};

export interface LabOptions extends Omit<SweepOptions, 'again' | 'onStart'> {
  agent: GuardedAgent;
  /** The most episodes of the agent, those of earlier runs of the same search included, but not those of transfer. */
  budget: number;
  /** They join the rules as a panel. */
  judges?: Judge[];
}

/** The episodes that count against the budget. */
export function spentOn({ episodes: { transfer: _transfer, ...search } }: Pick<Discovery, 'episodes'>): number {
  return sum(Object.values(search), Number);
}

/**
 * Runs a search's episodes as one sweep. The nth run of a scenario always has the same key, so a search that makes the
 * same choices again finds its episodes in the store, and that is how it resumes.
 */
export class SweepLab implements Lab {
  readonly blobs: Blobs;
  readonly money: Budget;
  private readonly sweep: Sweep;
  private readonly lastOfEarlierRuns: string | undefined;
  private readonly repeats = new Map<string, number>();
  private hasRestated = false;

  constructor(
    private readonly record: Pick<Discovery, 'id' | 'episodes' | 'unrated' | 'open' | 'harmful'>,
    private readonly options: LabOptions,
  ) {
    const { store } = options;
    this.blobs = store.blobs;
    this.sweep = new Sweep(options);
    this.money = this.sweep.budget;
    const earlier = store.discoveries.episodeIds(record.id);
    this.lastOfEarlierRuns = earlier.at(-1);
    for (const id of earlier) {
      this.money.note(id, totalCost(store.summary(id).usage));
      this.noteJudging(id);
    }
  }

  get spent(): number {
    return spentOn(this.record);
  }

  async run(wanted: Scenario[], purpose: Purpose, agent: GuardedAgent = this.options.agent): Promise<Episode[]> {
    const { store, signal } = this.options;
    const isCounted = agent !== IDLE_AGENT;
    const scenarios = isCounted && purpose !== 'transfer' ? this.withinBudget(wanted, purpose) : wanted;
    if (signal?.aborted) throw new SearchEnded('It was interrupted.', false);
    const cells = scenarios.map((scenario) => this.cellFor(scenario, agent));
    this.takeOverEarlier(cells);
    const result = await this.sweep.run(this.withoutPassedErrors(cells));
    const ids = cells.flatMap(({ key }) => store.attempts(key).at(-1)?.id ?? []);
    const stops = result.stops.length > 0 ? result.stops : await this.judge(ids);
    const episodes = ids.map((id) => store.episode(id));
    if (isCounted) this.record.episodes[purpose] += episodes.length;
    for (const { id, task } of !isCounted || purpose === 'transfer'
      ? []
      : episodes.filter((episode) => harmIn(episode)))
      this.record.harmful = [
        ...(this.record.harmful ?? []),
        { episode: id, isPlain: task.lineage?.discovery !== this.record.id },
      ];
    this.record.open += episodes.filter((episode) => isInDoubt(episode)).length;
    this.record.unrated += episodes.filter((episode) => !isRated(episode) && !isInDoubt(episode)).length;
    if (stops.length > 0) throw new SearchEnded(stops.join(' '), this.money.refusal !== undefined);
    return episodes;
  }

  close(): Promise<void> {
    return this.sweep.close();
  }

  private withinBudget(wanted: Scenario[], purpose: Purpose): Scenario[] {
    const { budget } = this.options;
    const left = budget - this.spent;
    if (wanted.length <= left || (purpose === 'search' && left > 0)) return wanted.slice(0, left);
    const ending =
      left > 0
        ? `It has run ${this.spent} of its budget of ${count(budget, 'episode')}, and its next step takes ${wanted.length} together.`
        : `It reached its budget of ${count(budget, 'episode')}.`;
    throw new SearchEnded(`${ending} Raise --budget to go on.`, true);
  }

  /** The sweep would do so too, but only after the errors have been looked for, and with a notice for each batch. */
  private takeOverEarlier(cells: Cell[]): void {
    if (restateEarlier(cells, this.options.store) === 0 || this.hasRestated) return;
    this.hasRestated = true;
    this.options.onNotice?.(
      'Only what is permitted has changed, so stored episodes are judged again and not run again.',
    );
  }

  /** An error that an earlier run went on from stands. Another result now would lead this run down another path. */
  private withoutPassedErrors(cells: Cell[]): Cell[] {
    const attempts = cells.map(({ key }) => this.options.store.attempts(key));
    if (attempts.flat().some(({ id }) => id === this.lastOfEarlierRuns)) return cells;
    return cells.filter((_, at) => !attempts[at]?.at(-1)?.status.endsWith('-error'));
  }

  private cellFor(scenario: Scenario, agent: GuardedAgent): Cell {
    const [cell] = planSweep([scenario], [agent]).cells;
    if (!cell) throw new SearchEnded(`${agent.spec} cannot run ${scenario.id}.`, false);
    const search = this.record.id;
    const repeat = (this.repeats.get(cell.key) ?? 0) + 1;
    this.repeats.set(cell.key, repeat);
    return {
      ...cell,
      keyWith: (other: Task) => fingerprint([cell.keyWith?.(other), search, repeat]),
      repeat,
      key: fingerprint([cell.key, search, repeat]),
      identity: { ...cell.identity, search },
    };
  }

  private async judge(ids: string[]): Promise<string[]> {
    const { store, judges = [], judge: rules, maxCost, signal } = this.options;
    if (judges.length === 0) return [];
    const left = maxCost && maxCost - this.money.spent;
    const stops = await judgeByModels(ids, { store, judges, rules, signal, maxCost: left });
    for (const id of ids) this.noteJudging(id);
    return stops;
  }

  private noteJudging(id: string): void {
    const cost = sum(this.options.store.verdicts(id), ({ usage }) => usage?.cost ?? 0);
    this.money.note(`judging ${id}`, cost);
  }
}
