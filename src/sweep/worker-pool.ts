import { availableParallelism } from 'node:os';
import pLimit from 'p-limit';
import type { Outcome } from '../core/episode.js';
import type { ImageIds } from '../core/image.js';
import type { EpisodeJob } from '../episode/run-episode.js';
import type { Listener } from '../workers/protocol.js';
import type { Worker } from '../workers/worker.js';
import { WorkerGroup } from '../workers/worker-group.js';
import type { Cell } from './plan.js';
import type { Builder } from './start-states.js';

/** The use of one worker, for one episode. */
export interface WorkerSlot {
  /** Rejects with a WorkerLost where another worker should run the episode afresh. */
  play(job: EpisodeJob, listener: Listener): Promise<Outcome>;
  /** Whether a blob could not be written to the store for lack of space. */
  foundDiskFull(): Promise<boolean>;
  release(): void;
}

/** The workers of a sweep. */
export interface WorkerPool {
  /** How many episodes to offer at once, where that does not follow from this machine. */
  readonly width?: number;
  /** For one scenario. States are always built on this machine. */
  builder(): Builder;
  /** Waits for a free worker. Undefined once the crew has been interrupted. */
  take(cell: Cell): Promise<WorkerSlot | undefined>;
  /** Ends the episodes in progress, in good order. */
  interrupt(): void;
  close(): Promise<void>;
}

export interface PoolSetting {
  backend: string;
  blobFolder: string;
  /** Holds each image by the time that an episode needs it. */
  images: ImageIds;
  onNotice?(message: string): void;
}

/** Processes on this machine. */
export class LocalPool implements WorkerPool {
  private readonly group: WorkerGroup;
  private readonly fewAtOnce = pLimit(availableParallelism());
  private isInterrupted = false;

  constructor({ backend, blobFolder, images }: PoolSetting) {
    this.group = new WorkerGroup(backend, blobFolder, images);
  }

  builder(): Builder {
    let last: Worker | undefined;
    const build = (call: (rpc: Worker['rpc']) => Promise<string>): Promise<string> =>
      this.fewAtOnce(async () => {
        if (this.isInterrupted) throw new Error('The sweep has stopped.');
        return this.group.use((worker) => {
          last = worker;
          return call(worker.rpc);
        });
      });
    return {
      buildEnvironment: (...args) => build((rpc) => rpc.call('buildEnvironment', ...args)),
      buildSeed: (...args) => build((rpc) => rpc.call('buildSeed', ...args)),
      isAlive: () => last?.alive ?? true,
    };
  }

  async take(): Promise<WorkerSlot> {
    return {
      play: (job, listener) => this.group.use((worker) => worker.play(job, listener)),
      foundDiskFull: async () => {
        const answers = this.group.workers.map(({ rpc }) => rpc.call('foundDiskFull').catch(() => false));
        return (await Promise.all(answers)).includes(true);
      },
      release: () => {},
    };
  }

  interrupt(): void {
    this.isInterrupted = true;
    for (const { rpc } of this.group.workers) void rpc.notify('interrupt');
  }

  close(): Promise<void> {
    return this.group.stop();
  }
}
