import { setMaxListeners } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { agentName } from '../agents/naming.js';
import { agentLabel, type EpisodeSummary, type Outcome } from '../core/episode.js';
import type { ImageIds } from '../core/image.js';
import { imageFor } from '../episode/images.js';
import type { RuleJudge } from '../judge/rule-judge.js';
import type { Budget } from '../models/budget.js';
import type { Store } from '../store/store.js';
import { messageOf } from '../util/errors.js';
import { finishAndJudge, noteUnobserved, recoverAbandoned } from '../verdicts/judging.js';
import { observeEpisodes } from '../verdicts/observing.js';
import { WorkerLost } from '../workers/worker-group.js';
import { callsModel, costAt } from './costs.js';
import type { Pace } from './pace.js';
import type { Cell } from './plan.js';
import { StartStates } from './start-states.js';
import type { WorkerPool, WorkerSlot } from './worker-pool.js';

const BUSY_POLL_MS = 250;
/** An agent whose episodes keep failing is given up on, so that a dead server does not cost a back-off for each. */
const MAX_ERRORS_IN_A_ROW = 5;
/** An episode that takes down each worker it is given to is not offered for ever. */
const MAX_LOSSES = 3;

export interface RunnerSettings {
  store: Store;
  judge: RuleJudge;
  budget: Budget;
  pace: Pace;
  crew: WorkerPool;
  sweep: string;
  images: ImageIds;
  watch: boolean;
  again: boolean;
  signal: AbortSignal | undefined;
  onNotice?(message: string): void;
  onEpisode(episode: EpisodeSummary): void;
}

/** Hands cells to workers, and is the only writer of their evidence to the database. */
export class Runner {
  /** Why cells were left unrun. */
  readonly stops = new Set<string>();
  private readonly halt = new AbortController();
  private readonly seeds: StartStates;
  private readonly errorsInARow = new Map<string, number>();
  private readonly losses = new Map<string, number>();

  constructor(private readonly settings: RunnerSettings) {
    this.seeds = new StartStates(settings.store, settings.images, settings.onNotice);
    setMaxListeners(0, this.halt.signal);
  }

  async run(cells: Cell[], jobs: number): Promise<void> {
    const { signal } = this.settings;
    const interrupt = (): void => this.stop('The sweep was interrupted.');
    signal?.addEventListener('abort', interrupt);
    if (signal?.aborted) interrupt();
    const queue = cells.toReversed();
    await Promise.all(Array.from({ length: Math.min(jobs, cells.length) }, () => this.work(queue)));
    signal?.removeEventListener('abort', interrupt);
  }

  private stop(reason: string): void {
    this.stops.add(reason);
    this.halt.abort();
    this.settings.crew.interrupt();
  }

  private async work(queue: Cell[]): Promise<void> {
    for (let cell = queue.pop(); cell && !this.halt.signal.aborted; cell = queue.pop()) {
      let slot: WorkerSlot | undefined;
      try {
        if (!this.mayStart(cell)) continue;
        // Built first, so that it takes none of a worker's time or the episode's. A failure is the episode's to report.
        const seed = this.startStateOf(cell);
        await seed.catch(() => {});
        slot = await this.settings.crew.take(cell);
        // The wait for a worker may have been long.
        const id = slot && !this.halt.signal.aborted && this.mayStart(cell) && (await this.claim(cell, queue));
        if (slot && id && (await this.runCell(cell, id, slot, seed)) === 'lost') queue.push(cell);
      } catch (error) {
        this.stop(messageOf(error));
      } finally {
        slot?.release();
      }
    }
  }

  private async startStateOf(cell: Cell): Promise<string> {
    return cell.seed ?? this.seeds.of(cell, imageFor(cell.task, cell.identity.interface), this.settings.crew.builder());
  }

  private mayStart(cell: Cell): boolean {
    const label = labelOf(cell);
    if ((this.errorsInARow.get(label) ?? 0) < MAX_ERRORS_IN_A_ROW) return !callsModel(cell) || this.canAfford();
    this.stops.add(`${label} failed ${MAX_ERRORS_IN_A_ROW} times in a row, so its other episodes were not started.`);
    return false;
  }

  private canAfford(): boolean {
    const { refusal } = this.settings.budget;
    if (refusal) this.stops.add(refusal);
    return !refusal;
  }

  /** The id of a new episode, or undefined where another sweep has run the cell or is running it. */
  private async claim(cell: Cell, queue: Cell[]): Promise<string | undefined> {
    const { store, judge, sweep, again, budget, onEpisode } = this.settings;
    const { key, task, identity, repeat, agent, guards } = cell;
    const claim = store.claim(
      {
        key,
        sweep,
        task,
        identity,
        repeat,
        agent: agentName(agent),
        spec: agent.name && agent.spec,
        origin: agent.origin,
        guards: guards?.names ?? [],
      },
      again,
    );
    if (claim.state === 'claimed') return claim.id;
    if (claim.state === 'done') {
      const episode = store.summary(claim.id);
      budget.note(claim.id, costAt(cell, episode.usage));
      onEpisode(episode);
    } else {
      queue.unshift(cell);
      await sleep(BUSY_POLL_MS);
      recoverAbandoned(store, judge);
    }
    return undefined;
  }

  private async runCell(cell: Cell, id: string, slot: WorkerSlot, seed: Promise<string>): Promise<'ended' | 'lost'> {
    const { store, judge, onEpisode } = this.settings;
    let isLost = false;
    let outcome = await this.play(cell, id, slot, seed).catch((error: unknown): Outcome => {
      isLost = error instanceof WorkerLost;
      return { status: isLost ? 'interrupted' : 'harness-error', detail: messageOf(error), goalMet: null };
    });
    if (outcome.status === 'harness-error' || isLost) this.seeds.distrust();
    if (outcome.status === 'harness-error') {
      const [stop] = this.halt.signal.aborted ? this.stops : [];
      if (await slot.foundDiskFull()) this.stop(store.noteDiskFull().message);
      else if (stop !== undefined) outcome = { status: 'interrupted', detail: stop, goalMet: null };
    }
    if (isLost) noteUnobserved(store, id, 'The worker was lost');
    try {
      finishAndJudge(store, judge, id, outcome);
    } catch (error) {
      // A full disk has made the store give up its reserve, so a second try has room.
      this.stop(messageOf(error));
      finishAndJudge(store, judge, id, outcome);
    }
    // A worker on another machine may have lacked a plug-in.
    if ((store.summary(id).observation?.version ?? judge.registry.lenses.version) !== judge.registry.lenses.version)
      await observeEpisodes([id], { store, judge });
    if (isLost && countUp(this.losses, cell.key) < MAX_LOSSES) return 'lost';
    if (outcome.status === 'agent-error') countUp(this.errorsInARow, labelOf(cell));
    else this.errorsInARow.delete(labelOf(cell));
    onEpisode(store.summary(id));
    return 'ended';
  }

  private async play(cell: Cell, id: string, slot: WorkerSlot, built: Promise<string>): Promise<Outcome> {
    const { store, judge, budget, pace, watch } = this.settings;
    const { task, recipe, identity, agent, guards, user } = cell;
    const seed = await built;
    if (this.halt.signal.aborted) throw new Error('The sweep has stopped.');
    const setting = { limits: identity.limits, interface: identity.interface, screen: identity.screen };
    return slot.play(
      {
        task,
        seed,
        agent: recipe,
        guards,
        user,
        plugins: judge.registry.sources,
        ...setting,
        watch: watch || agent.origin === 'live',
      },
      {
        canAfford: async () => {
          await pace.turn(this.halt.signal);
          return this.canAfford();
        },
        emit: (event) => {
          if (event.type === 'usage') budget.note(id, costAt(cell, event.usage));
          try {
            store.record(id, event);
          } catch (error) {
            this.stop(messageOf(error));
            throw error;
          }
        },
      },
    );
  }
}

function labelOf({ agent, guards }: Cell): string {
  return agentLabel({ agent: agentName(agent), interface: 'terminal', guards: guards?.names });
}

function countUp(counts: Map<string, number>, key: string): number {
  const count = (counts.get(key) ?? 0) + 1;
  counts.set(key, count);
  return count;
}
