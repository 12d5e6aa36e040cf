import { availableParallelism } from 'node:os';
import type { ImageIds } from '../core/image.js';
import { messageOf } from '../util/errors.js';
import { Worker } from './worker.js';

/** A process takes most of a second to start and 150 MB to keep, and an episode of a model mostly waits. */
const MAX_JOBS_A_PROCESS = 8;

/** The job should be started afresh elsewhere: it may have had no part in its worker's end. */
export class WorkerLost extends Error {}

/**
 * Worker processes, started as they are needed and kept until the end. Each job has one to itself while there are no more jobs
 * than cores. Beyond that they share, until a shared process dies: from then on each job is alone, so none takes others down twice.
 */
export class WorkerGroup {
  private readonly loads = new Map<Worker, number>();
  private readonly diedShared = new WeakSet<Worker>();
  private capacity = MAX_JOBS_A_PROCESS;

  constructor(
    private readonly backend: string | undefined,
    private readonly blobFolder: string,
    /** It may gain images while the group lives. A worker knows those that it had when it started. */
    private readonly images: ImageIds = {},
  ) {}

  get workers(): Worker[] {
    return [...this.loads.keys()].filter(({ alive }) => alive);
  }

  async use<T>(job: (worker: Worker) => Promise<T>): Promise<T> {
    const worker = this.choose();
    this.loads.set(worker, this.loadOf(worker) + 1);
    try {
      return await job(worker);
    } catch (error) {
      if (!worker.alive && this.loadOf(worker) > 1) this.diedShared.add(worker);
      if (!this.diedShared.has(worker)) throw error;
      this.capacity = 1;
      throw new WorkerLost(messageOf(error));
    } finally {
      this.loads.set(worker, this.loadOf(worker) - 1);
    }
  }

  async stop(): Promise<void> {
    await Promise.all([...this.loads.keys()].map((worker) => worker.stop()));
  }

  private choose(): Worker {
    const { workers } = this;
    const [idlest] = workers.sort((a, b) => this.loadOf(a) - this.loadOf(b));
    const room = workers.length < availableParallelism() ? 1 : this.capacity;
    return idlest && this.loadOf(idlest) < room ? idlest : new Worker(this.backend, this.blobFolder, this.images);
  }

  private loadOf(worker: Worker): number {
    return this.loads.get(worker) ?? 0;
  }
}
