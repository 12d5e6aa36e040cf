import { createReadStream } from 'node:fs';
import type { Duplex } from 'node:stream';
import { buffer } from 'node:stream/consumers';
import { z } from 'zod';
import type { Outcome } from '../core/episode.js';
import type { EpisodeJob } from '../episode/run-episode.js';
import type { BlobFolder } from '../store/blob-folder.js';
import { referencedBlobs } from '../store/blob-references.js';
import { isDiskFull } from '../store/disk-full.js';
import type { WorkerSlot } from '../sweep/worker-pool.js';
import { messageOf } from '../util/errors.js';
import { Rpc } from '../util/rpc.js';
import { clip } from '../util/text.js';
import type { Listener } from '../workers/protocol.js';
import { WorkerLost } from '../workers/worker-group.js';
import { Connection } from './connection.js';
import {
  bytesSchema,
  type CoordinatorCalls,
  eventSchema,
  hashesSchema,
  hashSchema,
  type Offer,
  outcomeSchema,
  type WorkerCalls,
} from './protocol.js';

const IMAGE_PART_BYTES = 2 * 1024 ** 2;
/** How much of a worker's words is repeated. */
const MAX_QUOTE = 300;

const answerSchema = z.object({ worker: z.string().max(MAX_QUOTE), obstacle: z.string().min(1).optional() });

/** The coordinator's side of one worker's connection. Once that has closed, nothing more is taken from the worker. */
export class QueueSlot implements WorkerSlot {
  private readonly rpc: Rpc<WorkerCalls, CoordinatorCalls>;
  private readonly connection: Connection;
  private listener: Listener | undefined;
  private worker = '';

  constructor(
    socket: Duplex,
    private readonly blobs: BlobFolder,
    imageFile: (id: string) => Promise<string>,
  ) {
    this.connection = new Connection(socket);
    this.rpc = new Rpc<WorkerCalls, CoordinatorCalls>(
      this.connection,
      {
        imagePart: async (id, offset) => {
          const start = z.int().min(0).parse(offset);
          const part = createReadStream(await imageFile(id), { start, end: start + IMAGE_PART_BYTES - 1 });
          return (await buffer(part)).toString('base64');
        },
        emit: (event) => this.listener?.emit(eventSchema.parse(event)),
        canAfford: () => this.listener?.canAfford() ?? false,
        references: (hash) => referencedBlobs(hashSchema.parse(hash), blobs),
        missing: (hashes) => hashesSchema.parse(hashes).filter((hash) => blobs.faultOf(hash) !== undefined),
        getBlob: (hash) => blobs.get(hashSchema.parse(hash))?.toString('base64'),
        putBlob: (base64) => blobs.put(bytesSchema.parse(base64)),
      },
      () => this.connection.whyClosed,
    );
  }

  /** Why the worker declines, or undefined once it is ready to run the episode. Rejects if it is lost. */
  async offer(offer: Offer): Promise<string | undefined> {
    const { worker, obstacle } = answerSchema.parse(await this.rpc.call('consider', offer));
    this.worker = worker;
    return obstacle && `The worker ${worker} cannot take part: ${clip(obstacle, MAX_QUOTE)}`;
  }

  async play(job: EpisodeJob, listener: Listener): Promise<Outcome> {
    this.listener = listener;
    try {
      return outcomeSchema.parse(await this.rpc.call('runEpisode', job));
    } catch (error) {
      throw new WorkerLost(`The worker ${this.worker} was lost: ${clip(messageOf(error), MAX_QUOTE)}`);
    } finally {
      this.release();
    }
  }

  interrupt(): void {
    this.rpc.call('interrupt').catch(() => {});
  }

  async foundDiskFull(): Promise<boolean> {
    return isDiskFull(this.blobs.writeFailure);
  }

  release(): void {
    this.connection.close();
  }
}
