import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { appendFile } from 'node:fs/promises';
import { hostname } from 'node:os';
import { join } from 'node:path';
import { Worker as Consumer } from 'bullmq';
import { kitFolder } from '../agents/cli/kit-cache.js';
import type { Outcome } from '../core/episode.js';
import { showImage } from '../core/image.js';
import type { SandboxBackend } from '../core/sandbox.js';
import type { EpisodeJob } from '../episode/run-episode.js';
import { loadPlugins } from '../plugins/load.js';
import type { PluginSource } from '../plugins/plugin.js';
import { createBackend } from '../sandbox/backends.js';
import { probe } from '../sandbox/native/keeper-pool.js';
import { refuseUnless } from '../sandbox/native/requirements.js';
import { cacheFolder, withScratchFolder } from '../util/cache-folder.js';
import { messageOf } from '../util/errors.js';
import { Rpc } from '../util/rpc.js';
import { plain } from '../util/text.js';
import { Connection } from './connection.js';
import { dial } from './handshake.js';
import { firstForbidden, firstUntrusted, namedKeys, tokenServers } from './job-keys.js';
import {
  bytesSchema,
  type Coordinator,
  episodeCode,
  jobSchema,
  type Offer,
  type OfferedImage,
  offerSchema,
  QUEUE_NAME,
  SILENCE_MS,
  type WorkerCalls,
} from './protocol.js';
import { connectRedis, showRedis } from './redis.js';
import { RemoteWorker } from './remote-worker.js';
import { isSigned, keyOf, type Ticket, TOKEN_VARIABLE, ticketSchema } from './ticket.js';

/** What is kept for a sweep is cleared away once it has had no episode for this long. */
const IDLE_MS = 120_000;
const IMAGE_RETRY_MS = 2000;
const FAILURES_BEFORE_REST = 3;

export interface WorkerOptions {
  /** `redis://` or `rediss://`. */
  queue: string;
  /** Episodes at once. */
  jobs: number;
  sandbox?: string;
  /** Default: `MISHAP_QUEUE_TOKEN`. */
  token?: string;
  /** Run a coordinator's module and `mcp:` agents, which are programs outside the sandbox. */
  ownAgents?: boolean;
  /** The variables, besides the providers' usual ones, that a coordinator's specs may name as a key. */
  keys?: string[];
  /** Files here. One is used for a sweep that has the same code, and a coordinator can make a worker load no other. */
  plugin?: string[];
  /** Takes no more episodes, and ends once those in progress have. */
  signal: AbortSignal;
  onNotice?(message: string): void;
  onEpisode?(job: EpisodeJob, outcome: Outcome): void;
}

export async function workQueue(options: WorkerOptions): Promise<void> {
  const { queue, jobs, signal, onNotice } = options;
  const backend = createBackend(options.sandbox);
  const { sources } = await loadPlugins(options.plugin ?? []);
  const redis = await connectRedis(queue, onNotice);
  const worker = new QueueWorker(backend, sources, { token: process.env[TOKEN_VARIABLE], ...options });
  try {
    // It needs no image of its own, nor the means to build one.
    refuseUnless((await backend.diagnose()).filter(({ name }) => name !== 'image'));
    await backend.close();
    const consumer = new Consumer(QUEUE_NAME, (job) => worker.take(job.data), {
      connection: redis,
      concurrency: jobs,
      // Where a worker dies before it has accepted, as in fetching an image, BullMQ gives the ticket to another.
      lockDuration: SILENCE_MS,
      stalledInterval: SILENCE_MS / 3,
    }).on('error', () => {});
    onNotice?.(`Worker ${worker.name} is taking episodes from ${showRedis(queue)}, ${jobs} at once.`);
    if (!signal.aborted) await new Promise((resolve) => signal.addEventListener('abort', resolve));
    // `close()` alone would do, but it waits for ever while Redis is down.
    await consumer.pause(true);
    await worker.finish();
    await consumer.close(true);
  } finally {
    redis.disconnect();
    await worker.finish();
  }
}

class QueueWorker {
  readonly name = `${hostname()}:${process.pid}`;
  private readonly code = episodeCode();
  private readonly remotes = new Map<string, RemoteWorker>();
  private readonly images = new Map<string, Promise<void>>();
  private readonly inProgress = new Set<Promise<void>>();
  private readonly said = new Set<string>();
  private failuresInARow = 0;
  private restUntil = 0;
  private readonly clearing = setInterval(() => void this.clear(IDLE_MS), IDLE_MS / 4);

  constructor(
    private readonly backend: SandboxBackend,
    private readonly plugins: PluginSource[],
    private readonly options: WorkerOptions,
  ) {}

  /** Never rejects: a ticket that is dropped is put back by its coordinator. */
  async take(data: unknown): Promise<void> {
    if (this.options.signal.aborted) return;
    const ticket = ticketSchema.safeParse(data).data;
    if (!ticket) return this.sayOnce('Tickets from another version of Mishap are ignored.');
    const work = this.connect(ticket).catch((error: unknown) => this.sayOnce(plain(messageOf(error))));
    this.inProgress.add(work);
    await work;
    this.inProgress.delete(work);
  }

  async finish(): Promise<void> {
    clearInterval(this.clearing);
    await Promise.all(this.inProgress);
    await this.clear(0);
  }

  private async connect(ticket: Ticket): Promise<void> {
    const { token } = this.options;
    if (!isSigned(ticket, token))
      throw new Error(`Tickets from ${ticket.url} are ignored: ${TOKEN_VARIABLE} is not the same there as here.`);
    const socket = await dial(`${ticket.url}/${ticket.id}`, keyOf(ticket, token)).catch((error: unknown) => {
      throw new Error(`${ticket.url} cannot be reached: ${messageOf(error)}`);
    });
    if (socket) await this.serve(ticket, new Connection(socket));
  }

  /** Answers the coordinator until the connection closes, and then waits for what it had begun. */
  private async serve({ url }: Ticket, connection: Connection): Promise<void> {
    const interruption = new AbortController();
    let accepted: Offer | undefined;
    let work: Promise<unknown> | undefined;
    const consider = async (offer: Offer): Promise<unknown> => {
      const obstacle =
        this.obstacleTo(offer) ??
        (await Promise.all(offer.images.map((image) => this.imageOf(image, coordinator))).then(
          () => undefined,
          messageOf,
        ));
      if (obstacle === undefined) accepted = offer;
      else this.sayOnce(`Episodes from ${url} are declined: ${obstacle}`);
      return { worker: this.name, obstacle };
    };
    const calls: WorkerCalls = {
      consider: (offer) => (work = consider(offerSchema.parse(offer))),
      runEpisode: (job) => (work = this.run(jobSchema.parse(job), accepted, coordinator, interruption.signal)),
      interrupt: () => interruption.abort(),
    };
    const coordinator: Coordinator = new Rpc(connection, calls, () => `${url} was lost: ${connection.whyClosed}`);
    await once(connection, 'disconnect');
    // An episode whose coordinator has gone must spend nothing more.
    interruption.abort();
    await work;
  }

  private async run(
    job: EpisodeJob,
    offer: Offer | undefined,
    coordinator: Coordinator,
    interruption: AbortSignal,
  ): Promise<Outcome> {
    const isOwn = job.agent.kind === 'own' || (job.agent.kind === 'fork' && job.agent.next.kind === 'own');
    const forbidden =
      firstForbidden(namedKeys(job.agent, job), this.options.keys) ?? firstUntrusted(tokenServers(job.agent, job));
    if (!offer || forbidden || (isOwn && !offer.isOwnAgent))
      throw new Error('The episode is not the one that was offered.');
    // The coordinator observes the record again with any that are lacking here.
    const plugins = this.plugins.filter(({ hash }) => job.plugins?.some((wanted) => wanted.hash === hash));
    const key = JSON.stringify([offer.session, offer.images]);
    const remote = this.remotes.get(key) ?? new RemoteWorker(this.backend.name, offer.images);
    this.remotes.set(key, remote);
    remote.running += 1;
    let outcome: Outcome | undefined;
    try {
      outcome = await remote.run({ ...job, plugins }, coordinator, interruption);
      this.options.onEpisode?.(job, outcome);
      return outcome;
    } finally {
      [remote.running, remote.lastUsedAt] = [remote.running - 1, Date.now()];
      if (!interruption.aborted) this.noteEnding(offer, !outcome || outcome.status === 'harness-error');
    }
  }

  /** A broken machine fails fastest, and would take most of the sweep. So it is tried afresh, and rests ever longer. */
  private noteEnding({ images }: Offer, hasFailed: boolean): void {
    this.failuresInARow = hasFailed ? this.failuresInARow + 1 : 0;
    if (hasFailed) for (const { id } of images) this.images.delete(id);
    if (this.failuresInARow >= FAILURES_BEFORE_REST)
      this.restUntil = Date.now() + Math.min(IDLE_MS, 1000 * 2 ** this.failuresInARow);
  }

  private obstacleTo({ code, keys, servers, isOwnAgent, plugins, kit }: Offer): string | undefined {
    if (Date.now() < this.restUntil) return 'Its last episodes failed, so it pauses.';
    if (kit && !existsSync(kitFolder(kit)))
      return `It lacks the copy of --exec-files. Copy agents/${kit} from the coordinator's cache to ${kitFolder(kit)}.`;
    if (code !== this.code) return 'It runs another version of Mishap than the coordinator does.';
    const absent = plugins.find(({ hash }) => !this.plugins.some((own) => own.hash === hash));
    if (absent)
      return `A guard needs the plug-in ${absent.name}. Start the worker with --plugin and an exact copy of it.`;
    const forbidden = firstForbidden(keys, this.options.keys);
    if (forbidden) return `A model's key is in ${forbidden}. Start the worker with --keys ${forbidden}.`;
    const server = firstUntrusted(servers);
    if (server)
      return `Its cloud credentials would go to ${server.origin}. To allow that, set its ${server.variable} to that address.`;
    const lacking = keys.find((variable) => !process.env[variable]);
    if (lacking) return `It needs a key of its own in ${lacking}.`;
    return isOwnAgent && !this.options.ownAgents
      ? 'The agent is a program that runs outside the sandbox. Put it at the same path there, and start the worker with --own-agents.'
      : undefined;
  }

  /** Resolves once a sandbox has started on it here. */
  private imageOf({ name, id }: OfferedImage, coordinator: Coordinator): Promise<void> {
    const get = async (): Promise<void> => {
      if (await this.backend.hasImage(id)) return;
      this.options.onNotice?.(`Fetching the image ${id} (${plain(showImage(name))}). This happens once.`);
      await withScratchFolder(cacheFolder(), async (folder) => {
        await downloadImage(coordinator, id, join(folder, 'image.tar'));
        await this.backend.adoptImage(id, join(folder, 'image.tar'));
      });
    };
    const tryOut = (): Promise<void> => {
      const backend = createBackend(this.backend.name, { images: { [name]: id } });
      return probe(backend, name).finally(() => backend.close());
    };
    const known = this.images.get(id);
    if (known) return known;
    const having = get().then(tryOut);
    this.images.set(id, having);
    having.catch(() => setTimeout(() => this.images.delete(id), IMAGE_RETRY_MS).unref());
    return having;
  }

  private async clear(idleMs: number): Promise<void> {
    for (const [key, remote] of this.remotes)
      if (remote.running === 0 && Date.now() - remote.lastUsedAt >= idleMs && this.remotes.delete(key))
        await remote.close();
    // An image that is not in use may be removed.
    if (this.inProgress.size === 0) this.images.clear();
  }

  private sayOnce(message: string): void {
    if (!this.said.has(message)) this.options.onNotice?.(message);
    this.said.add(message);
  }
}

async function downloadImage(coordinator: Coordinator, id: string, file: string): Promise<void> {
  for (let offset = 0; ; ) {
    const part = bytesSchema.parse(await coordinator.call('imagePart', id, offset));
    if (part.length === 0) return;
    await appendFile(file, part);
    offset += part.length;
  }
}
