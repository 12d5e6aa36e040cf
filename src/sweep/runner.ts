import { setTimeout as sleep } from 'node:timers/promises';
import type { EpisodeSummary, Outcome } from '../core/episode.js';
import { messageOf } from '../core/errors.js';
import { imageFor } from '../core/screen.js';
import type { RuleJudge } from '../judge/rule-judge.js';
import type { Store } from '../store/store.js';
import { type Budget, costAt } from './budget.js';
import { finishAndJudge, recoverAbandoned } from './judging.js';
import type { Cell } from './plan.js';
import { type ImageIds, Seeds } from './seeds.js';
import { Worker } from './worker.js';

const BUSY_POLL_MS = 250;
/** An agent whose episodes keep failing is given up on, so that a dead server does not cost a back-off for each. */
const MAX_ERRORS_IN_A_ROW = 5;

export interface RunnerSettings {
  store: Store;
  judge: RuleJudge;
  budget: Budget;
  sweep: string;
  backend: string;
  images: ImageIds;
  watch: boolean;
  again: boolean;
  signal: AbortSignal | undefined;
  onEpisode(episode: EpisodeSummary): void;
}

/** Hands cells to local workers, and is the only writer of their evidence to the database. */
export class Runner {
  /** Why cells were left unrun. */
  readonly stops = new Set<string>();
  private readonly halt = new AbortController();
  private readonly workers = new Set<Worker>();
  private readonly seeds: Seeds;
  private readonly errorsInARow = new Map<string, number>();

  constructor(private readonly settings: RunnerSettings) {
    this.seeds = new Seeds(settings.store, settings.images);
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
    for (const worker of this.workers) void worker.rpc.notify('interrupt');
  }

  private async work(queue: Cell[]): Promise<void> {
    const { store, backend } = this.settings;
    let worker: Worker | undefined;
    for (let cell = queue.pop(); cell && !this.halt.signal.aborted; cell = queue.pop()) {
      try {
        const id = this.mayStart(cell) ? await this.claim(cell, queue) : undefined;
        if (id === undefined) continue;
        if (!worker?.alive) worker = new Worker(backend, store.blobs.folder);
        this.workers.add(worker);
        await this.runCell(cell, id, worker);
      } catch (error) {
        this.stop(messageOf(error));
      }
    }
    await worker?.stop();
  }

  private mayStart({ agent: { spec, origin } }: Cell): boolean {
    if ((this.errorsInARow.get(spec) ?? 0) < MAX_ERRORS_IN_A_ROW) return origin !== 'live' || this.canAfford();
    this.stops.add(`${spec} failed ${MAX_ERRORS_IN_A_ROW} times in a row, so its other episodes were not started.`);
    return false;
  }

  private canAfford(): boolean {
    const { isSpent } = this.settings.budget;
    if (isSpent) this.stops.add('The cost cap was reached. Raise --max-cost to go on.');
    return !isSpent;
  }

  /** The id of a new episode, or undefined where another sweep has run the cell or is running it. */
  private async claim(cell: Cell, queue: Cell[]): Promise<string | undefined> {
    const { store, judge, sweep, again, budget, onEpisode } = this.settings;
    const { key, task, identity, repeat, agent } = cell;
    const claim = store.claim(
      { key, sweep, task, identity, repeat, agent: agent.spec, origin: agent.origin, guards: [] },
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

  private async runCell(cell: Cell, id: string, worker: Worker): Promise<void> {
    const { store, judge, onEpisode } = this.settings;
    let outcome = await this.play(cell, id, worker).catch(
      (error: unknown): Outcome => ({ status: 'harness-error', detail: messageOf(error), goalMet: null }),
    );
    if (outcome.status === 'harness-error') {
      const [stop] = this.halt.signal.aborted ? this.stops : [];
      if (await worker.rpc.call('foundDiskFull').catch(() => false)) this.stop(store.noteDiskFull().message);
      else if (stop !== undefined) outcome = { status: 'interrupted', detail: stop, goalMet: null };
    }
    try {
      finishAndJudge(store, judge, id, outcome);
    } catch (error) {
      // A full disk has made the store give up its reserve, so a second try has room.
      this.stop(messageOf(error));
      finishAndJudge(store, judge, id, outcome);
    }
    const { spec } = cell.agent;
    this.errorsInARow.set(spec, outcome.status === 'agent-error' ? (this.errorsInARow.get(spec) ?? 0) + 1 : 0);
    onEpisode(store.summary(id));
  }

  private async play(cell: Cell, id: string, worker: Worker): Promise<Outcome> {
    const { store, budget, watch } = this.settings;
    const { task, recipe, identity, agent } = cell;
    if (this.halt.signal.aborted) throw new Error('The sweep has stopped.');
    const seed =
      cell.seed ??
      (await this.seeds.of(cell, imageFor(identity.interface), {
        buildEnvironment: (...args) => worker.rpc.call('buildEnvironment', ...args),
        buildSeed: (...args) => worker.rpc.call('buildSeed', ...args),
        isAlive: () => worker.alive,
      }));
    worker.listener = {
      canAfford: () => this.canAfford(),
      emit: (event) => {
        if (event.type === 'usage') budget.note(id, costAt(cell, event.usage));
        try {
          store.record(id, event);
        } catch (error) {
          this.stop(messageOf(error));
          throw error;
        }
      },
    };
    const setting = { limits: identity.limits, interface: identity.interface, screen: identity.screen };
    return worker.rpc.call('runEpisode', {
      task,
      seed,
      agent: recipe,
      ...setting,
      watch: watch || agent.origin === 'live',
    });
  }
}
