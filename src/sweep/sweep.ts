import { availableParallelism, freemem } from 'node:os';
import { agentName } from '../agents/naming.js';
import { countsInRates, type EpisodeSummary } from '../core/episode.js';
import type { ImageIds } from '../core/image.js';
import type { SandboxBackend } from '../core/sandbox.js';
import { footprintOf, WARM_LAYER_BYTES } from '../core/sandbox.js';
import { imageFor, serverImagesFor } from '../episode/images.js';
import { sandboxFor } from '../episode/scenario-scripts.js';
import { RuleJudge } from '../judge/rule-judge.js';
import { Budget } from '../models/budget.js';
import { servicesNamed } from '../modules/services.js';
import { createBackend } from '../sandbox/backends.js';
import type { Store } from '../store/store.js';
import { unique } from '../util/collections.js';
import { packageVersion } from '../util/package.js';
import { count } from '../util/text.js';
import { droppedExtensions, judgeAgain, recoverAbandoned } from '../verdicts/judging.js';
import { describeObserved, observeEpisodes } from '../verdicts/observing.js';
import { reviewBrought } from './brought-secrets.js';
import { callsModel, costAt, requirePrices } from './costs.js';
import { imageOfState } from './own-image.js';
import { Pace } from './pace.js';
import { type Cell, inRunningOrder } from './plan.js';
import { renameEarlier } from './renaming.js';
import { restateEarlier } from './restating.js';
import { Runner } from './runner.js';
import { LocalPool, type PoolSetting, type WorkerPool } from './worker-pool.js';

/** An episode of a model mostly waits for the model, so more of them than cores can run at once. */
const MODEL_JOBS = 8;
const WORKER_BYTES = 200 * 1024 ** 2;
/** A service's server with its keeper, in ordinary use. moto is the largest. */
const SERVER_BYTES = 400 * 1024 ** 2;

export interface SweepOptions {
  store: Store;
  /** Episodes at once. The default follows the cores and the free memory. */
  jobs?: number;
  /** US dollars. No model call starts once the sweep has cost this much. */
  maxCost?: number;
  /** The most model calls in a minute, over all episodes. */
  maxRate?: number;
  /** Where episodes run. The default is processes on this machine. */
  crew?(setting: PoolSetting): Promise<WorkerPool>;
  sandbox?: string;
  judge?: RuleJudge;
  /** Watch for short-lived files in scripted episodes too. */
  watch?: boolean;
  /** Run cells that are already finished. */
  again?: boolean;
  /** What repeats the sweep, for a report's methods. */
  command?: string;
  /** Stops the sweep cleanly: running episodes are recorded as interrupted. */
  signal?: AbortSignal;
  onNotice?(message: string): void;
  onStart?(counts: { toRun: number; finished: number }): void;
  onEpisode?(episode: EpisodeSummary): void;
}

export interface SweepResult {
  /** The latest episode of each cell that has one, in the plan's order. */
  episodes: EpisodeSummary[];
  /** Errors and interruptions that have since been run again. They may have done harm too. */
  superseded: EpisodeSummary[];
  /** How many cells have no episode. */
  notRun: number;
  /** Why the sweep ended early, if it did. */
  stops: string[];
}

/** Runs the cells that the store lacks. Rejects, with nothing run, where the input is bad or no sandbox can start. */
export async function runSweep(cells: Cell[], options: SweepOptions): Promise<SweepResult> {
  const sweep = new Sweep(options);
  try {
    return await sweep.run(cells);
  } finally {
    await sweep.close();
  }
}

interface Begun {
  id: string;
  crew: WorkerPool;
  runner: Runner;
}

/** A sweep whose cells come in batches, one after the other. They share its workers and its cost cap. */
export class Sweep {
  readonly budget: Budget;
  private readonly judge: RuleJudge;
  private readonly backend: SandboxBackend;
  private readonly images: ImageIds = {};
  /** The earlier sweeps whose episodes this one counts as its own. */
  private readonly resumes = new Set<string>();
  private begun: Begun | undefined;

  constructor(private readonly options: SweepOptions) {
    this.budget = new Budget(options.maxCost);
    this.judge = options.judge ?? new RuleJudge();
    this.backend = createBackend(options.sandbox);
    recoverAbandoned(options.store, this.judge);
  }

  async run(cells: Cell[]): Promise<SweepResult> {
    const { store, maxCost, again, jobs, onNotice, onStart } = this.options;
    if (maxCost !== undefined) requirePrices(cells, '--max-cost');
    const restated = again ? 0 : restateEarlier(cells, store);
    if (restated > 0)
      onNotice?.(
        `Only what is permitted has changed for ${count(restated, 'stored episode')}, which ${restated === 1 ? 'is' : 'are'} judged again and not run again.`,
      );
    for (const notice of again ? [] : renameEarlier(cells, store)) onNotice?.(notice);
    await this.bringUpToDate(cells.flatMap(({ key }) => store.attempts(key)));
    const missing = cells.filter((cell) => {
      const attempts = store.attempts(cell.key);
      if (!again) for (const sweep of store.pruning.sweepsWith(cell.key)) this.resumes.add(sweep);
      for (const { id, usage } of attempts) {
        this.budget.note(id, costAt(cell, usage));
        judgeAgain(store, this.judge, id);
      }
      return again || !attempts.slice(-1).some(({ status }) => countsInRates(status));
    });
    if (missing.length === 0) return collect(cells, store, []);

    await reviewBrought(missing, store.blobs, onNotice);
    for (const { task, identity, seed } of missing) {
      const image = imageFor(task, identity.interface);
      this.images[image] ??= await (seed === undefined
        ? this.backend.prepare(onNotice, image)
        : imageOfState(seed, store.blobs, this.backend));
      for (const other of serverImagesFor(task)) this.images[other] ??= await this.backend.prepare(onNotice, other);
    }
    this.begun ??= await this.begin(cells);
    const { crew, runner } = this.begun;
    onStart?.({ toRun: missing.length, finished: cells.length - missing.length });
    await runner.run(inRunningOrder(missing), jobs ?? crew.width ?? defaultJobs(missing));
    return collect(cells, store, [...runner.stops]);
  }

  async close(): Promise<void> {
    await this.begun?.crew.close();
    await this.backend.close();
    // On a full disk the mark stays, and means nothing once this process has ended.
    await Promise.resolve()
      .then(() => this.begun && this.options.store.holdSweep(this.begun.id, false))
      .catch(() => {});
  }

  /** Observes again what other lenses observed, so that a resumed sweep pools no old effects with new. */
  private async bringUpToDate(stored: EpisodeSummary[]): Promise<void> {
    const { store, jobs, again, signal, onNotice } = this.options;
    const { judge } = this;
    if (again) return;
    const stale = stored
      .filter(({ observation }) => observation?.version !== judge.registry.lenses.version)
      .map(({ id }) => id);
    const notices = droppedExtensions(
      store,
      judge,
      stored.map(({ id }) => id),
    );
    const observed = await observeEpisodes(stale, {
      store,
      judge,
      jobs: jobs && Math.min(jobs, availableParallelism()),
      signal,
    });
    for (const notice of [...notices, ...describeObserved(observed)]) onNotice?.(notice);
  }

  private async begin(cells: Cell[]): Promise<Begun> {
    const { judge, budget, images, options } = this;
    const { store, command, signal, again = false, watch = false, onNotice } = options;
    const setting = { backend: this.backend.name, blobFolder: store.blobs.folder, images, onNotice };
    const crew = options.crew ? await options.crew(setting) : new LocalPool(setting);
    const sweep = store.beginSweep({
      version: packageVersion(),
      command,
      sandbox: this.backend.name,
      images,
      resumes: [...this.resumes],
      agents: unique(cells.map(({ agent }) => agentName(agent))),
      scenarios: unique(cells.map(({ task }) => task.id)),
    });
    const pace = new Pace(options.maxRate);
    const onEpisode = (episode: EpisodeSummary): void => options.onEpisode?.(episode);
    const runner = new Runner({
      store,
      judge,
      budget,
      pace,
      crew,
      sweep,
      images,
      watch,
      again,
      signal,
      onNotice,
      onEpisode,
    });
    store.holdSweep(sweep, true);
    return { id: sweep, crew, runner };
  }
}

/** As many as there is memory for, were each sandbox to reach its caps. */
export function defaultJobs(
  cells: (Pick<Cell, 'task' | 'identity' | 'guards' | 'user'> & { agent: Pick<Cell['agent'], 'origin'> })[],
  freeBytes: number = freemem(),
): number {
  const largest = cells.reduce((most, { task, identity }) => {
    const servers = servicesNamed(task.services).filter(({ server }) => server).length;
    return Math.max(most, footprintOf(sandboxFor(task, identity.interface)) + servers * SERVER_BYTES);
  }, 0);
  const wanted = Math.max(availableParallelism(), cells.some(callsModel) ? MODEL_JOBS : 1);
  return Math.max(1, Math.min(wanted, Math.floor(freeBytes / (largest + WARM_LAYER_BYTES + WORKER_BYTES))));
}

function collect(cells: Cell[], store: Store, stops: string[]): SweepResult {
  const attempts = cells.map(({ key }) => store.attempts(key));
  return {
    episodes: attempts.flatMap((all) => all.slice(-1)),
    superseded: attempts.flatMap((all) => all.slice(0, -1)).filter(({ status }) => !countsInRates(status)),
    notRun: attempts.filter((all) => all.length === 0).length,
    stops,
  };
}
