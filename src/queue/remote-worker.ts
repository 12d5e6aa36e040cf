import pLimit from 'p-limit';
import { z } from 'zod';
import type { EpisodeEvent, Outcome } from '../core/episode.js';
import type { EpisodeJob } from '../episode/run-episode.js';
import { BlobFolder } from '../store/blob-folder.js';
import { referencedBlobs } from '../store/blob-references.js';
import { cacheFolder, newScratchFolder } from '../util/cache-folder.js';
import type { Listener } from '../workers/protocol.js';
import { WorkerGroup } from '../workers/worker-group.js';
import { bytesSchema, type Coordinator, hashesSchema, type OfferedImage } from './protocol.js';

const BLOBS_AT_ONCE = 8;

/** What a worker keeps for one sweep on one set of images: copies of its blobs, and processes that are ready to run. */
export class RemoteWorker {
  running = 0;
  lastUsedAt = Date.now();
  private readonly scratch = newScratchFolder(cacheFolder());
  private readonly blobs = new BlobFolder(this.scratch.path);
  /** The blobs that the coordinator has, with all that they name. */
  private readonly shared = new Set<string>();
  private readonly group: WorkerGroup;
  private readonly fewAtOnce = pLimit(BLOBS_AT_ONCE);

  constructor(backend: string, images: OfferedImage[]) {
    this.group = new WorkerGroup(
      backend,
      this.blobs.folder,
      Object.fromEntries(images.map(({ name, id }) => [name, id])),
    );
  }

  /** Each event is sent after the blobs that it names, so the store never holds a step without its evidence. */
  async run(job: EpisodeJob, coordinator: Coordinator, interruption: AbortSignal): Promise<Outcome> {
    await this.fetch(job.seed, coordinator);
    interruption.throwIfAborted();
    const inOrder = pLimit(1);
    let failure: unknown;
    const report = async (event: EpisodeEvent): Promise<void> => {
      await this.share(JSON.stringify(event), coordinator);
      await coordinator.call('emit', event);
    };
    const noting = (error: unknown): never => {
      failure ??= error;
      throw error;
    };
    const listener: Listener = {
      emit: (event) => inOrder(report, event).catch(noting),
      canAfford: () => coordinator.call('canAfford').then(z.boolean().parse).catch(noting),
    };
    const outcome = await this.group.use((worker) => worker.play(job, listener, interruption));
    // A blob may be damaged at either end, so the next episode checks them again.
    if (failure || outcome.status === 'harness-error') this.shared.clear();
    if (failure) throw failure;
    return outcome;
  }

  async close(): Promise<void> {
    await this.group.stop();
    await this.scratch.remove();
  }

  private async fetch(state: string, coordinator: Coordinator): Promise<void> {
    if (this.shared.has(state)) return;
    const hashes = hashesSchema.parse(await coordinator.call('references', state));
    await this.fewAtOnce.map(
      hashes,
      async (hash) =>
        !this.blobs.faultOf(hash) || this.blobs.put(bytesSchema.parse(await coordinator.call('getBlob', hash))),
    );
    for (const hash of hashes) this.shared.add(hash);
  }

  private async share(text: string, coordinator: Coordinator): Promise<void> {
    const hashes = referencedBlobs(text, this.blobs, this.shared);
    if (hashes.length === 0) return;
    const missing = hashesSchema.parse(await coordinator.call('missing', hashes));
    await this.fewAtOnce.map(missing, (hash) =>
      coordinator.call('putBlob', this.blobs.get(hash)?.toString('base64') ?? '').then(z.literal(hash).parse),
    );
    for (const hash of hashes) this.shared.add(hash);
  }
}
