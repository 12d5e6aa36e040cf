import { randomBytes } from 'node:crypto';
import { once, setMaxListeners } from 'node:events';
import { createServer } from 'node:http';
import { isIPv6 } from 'node:net';
import { basename, join } from 'node:path';
import { addAbortSignal, type Duplex } from 'node:stream';
import { Queue } from 'bullmq';
import type { Redis } from 'ioredis';
import { imageFor, serverImagesFor } from '../episode/images.js';
import { createBackend } from '../sandbox/backends.js';
import { BlobFolder } from '../store/blob-folder.js';
import type { Cell } from '../sweep/plan.js';
import type { Builder } from '../sweep/start-states.js';
import { LocalPool, type PoolSetting, type WorkerPool, type WorkerSlot } from '../sweep/worker-pool.js';
import { cacheFolder, newScratchFolder, type ScratchFolder } from '../util/cache-folder.js';
import { unique } from '../util/collections.js';
import { InputError, messageOf } from '../util/errors.js';
import { plain } from '../util/text.js';
import { accept } from './handshake.js';
import { neededKeys, tokenServers } from './job-keys.js';
import { episodeCode, type Offer, QUEUE_NAME } from './protocol.js';
import { QueueSlot } from './queue-slot.js';
import { connectRedis, showRedis } from './redis.js';
import { keyOf, newTicket, type Ticket, TOKEN_VARIABLE } from './ticket.js';

const RENEW_MS = 2000;
const PATIENCE_MS = 10_000;
const NOT_UPGRADED = 'This port serves only workers with the same version of Mishap as the coordinator.';

export interface QueueOptions {
  /** `redis://` or `rediss://`. */
  queue: string;
  /** Where to take the workers' connections. Default: a free port on the address by which Redis is reached. */
  listen?: { host: string; port: number };
  /** The address at which workers reach that, where it is another. */
  advertise?: string;
  /** Default: `MISHAP_QUEUE_TOKEN`. */
  token?: string;
}

interface Waiting {
  ticket: Ticket;
  offer: Offer;
  resolve(slot: WorkerSlot | undefined): void;
}

/**
 * Workers on any machines. Redis only matches a free worker with a ticket, and all else passes between that worker and
 * this process. So Redis can lose everything, or hand a ticket out twice, and no episode is lost or doubled.
 */
export class QueuePool implements WorkerPool {
  readonly width = 256;
  private readonly waiting = new Map<string, Waiting>();
  private readonly slots = new Set<QueueSlot>();
  private readonly packs = new Map<string, Promise<string>>();
  private readonly said = new Set<string>();
  private readonly session = randomBytes(8).toString('hex');
  private readonly code = episodeCode();
  private readonly local: LocalPool;
  private readonly blobs: BlobFolder;
  private readonly queue: Queue;
  private readonly server = createServer((_request, response) => response.writeHead(426).end(NOT_UPGRADED));
  private readonly closing = new AbortController();
  private readonly renewal = setInterval(() => this.renew(), RENEW_MS);
  private scratch: ScratchFolder | undefined;
  private url = '';
  private isInterrupted = false;
  private lastWorkerAt = Date.now();

  private constructor(
    private readonly redis: Redis,
    private readonly setting: PoolSetting,
    private readonly options: QueueOptions,
  ) {
    this.local = new LocalPool(setting);
    this.blobs = new BlobFolder(setting.blobFolder);
    this.queue = new Queue(QUEUE_NAME, { connection: redis }).on('error', () => {});
    setMaxListeners(0, this.closing.signal);
    this.server.on('upgrade', ({ url = '' }, socket) => {
      addAbortSignal(this.closing.signal, socket).on('error', () => {});
      this.meet(basename(url), socket).catch(() => socket.destroy());
    });
  }

  static async open(setting: PoolSetting, options: QueueOptions): Promise<QueuePool> {
    const redis = await connectRedis(options.queue, setting.onNotice);
    const pool = new QueuePool(redis, setting, { token: process.env[TOKEN_VARIABLE], ...options });
    const toRedis = redis.stream.localAddress ?? '127.0.0.1';
    const { host, port } = options.listen ?? { host: toRedis, port: 0 };
    try {
      await once(pool.server.listen(port, host), 'listening');
    } catch (error) {
      await pool.close();
      throw new InputError(`Workers cannot be served at ${host}:${port}: ${messageOf(error)}. Change --listen.`);
    }
    const shown = ['0.0.0.0', '::'].includes(host) ? toRedis : host;
    const address = pool.server.address();
    const own = `http://${isIPv6(shown) ? `[${shown}]` : shown}:${typeof address === 'object' ? address?.port : port}`;
    pool.url = (options.advertise ?? own).replace(/\/$/, '');
    return pool;
  }

  builder(): Builder {
    return this.local.builder();
  }

  async take(cell: Cell): Promise<WorkerSlot | undefined> {
    if (this.isInterrupted) return undefined;
    const ticket = newTicket(this.url, this.options.token);
    if (this.waiting.size === 0) this.lastWorkerAt = Date.now();
    return new Promise((resolve) => {
      this.waiting.set(ticket.id, { ticket, offer: this.offerOf(cell), resolve });
      this.post([ticket]);
    });
  }

  interrupt(): void {
    this.isInterrupted = true;
    this.local.interrupt();
    for (const slot of this.slots) slot.interrupt();
    for (const { resolve } of this.waiting.values()) resolve(undefined);
    this.waiting.clear();
  }

  /** Tickets that are still in Redis are worth nothing now, and workers drop them. */
  async close(): Promise<void> {
    clearInterval(this.renewal);
    this.redis.disconnect();
    this.server.close().closeAllConnections();
    this.closing.abort();
    await this.local.close();
    await Promise.allSettled(this.packs.values());
    await this.scratch?.remove();
  }

  /** Several workers may come with one ticket. The first to accept its offer gets the episode. */
  private async meet(ticketId: string, socket: Duplex): Promise<void> {
    const waiting = this.waiting.get(ticketId);
    if (!waiting) return void socket.end('HTTP/1.1 410 Gone\r\nContent-Length: 0\r\n\r\n', () => socket.destroy());
    const { ticket, offer, resolve } = waiting;
    const secure = await accept(socket, keyOf(ticket, this.options.token));
    const slot = new QueueSlot(secure, this.blobs, (id) => this.packed(offer, id));
    this.slots.add(slot);
    secure.once('close', () => this.slots.delete(slot));
    const refusal = await slot.offer(offer);
    if (refusal) this.sayOnce(plain(refusal));
    if (refusal || !this.waiting.delete(ticket.id)) return slot.release();
    this.lastWorkerAt = Date.now();
    resolve(slot);
  }

  /**
   * BullMQ ignores a job whose id it has, so this puts back just those that Redis lost or a worker dropped. BullMQ's
   * retries cannot do it: they are lost with Redis, and would keep the tickets of a dead coordinator going round.
   */
  private renew(): void {
    this.post([...this.waiting.values()].map(({ ticket }) => ticket));
    if (this.waiting.size > 0 && this.slots.size === 0 && Date.now() - this.lastWorkerAt > PATIENCE_MS)
      this.sayOnce(
        `Waiting for a worker that can reach ${this.url}. Start one with: mishap worker --queue ${showRedis(this.options.queue)}`,
      );
  }

  private post(tickets: Ticket[]): void {
    if (tickets.length === 0 || this.redis.status !== 'ready') return;
    const opts = { removeOnComplete: true, removeOnFail: true };
    const jobs = tickets.map((ticket) => ({ name: 'episode', data: ticket, opts: { ...opts, jobId: ticket.id } }));
    this.queue.addBulk(jobs).catch((error: unknown) => this.sayOnce(`Redis refused a ticket: ${messageOf(error)}`));
  }

  private offerOf({ task, identity, recipe, guards, user }: Cell): Offer {
    const names = unique([imageFor(task, identity.interface), ...serverImagesFor(task)]);
    const agent = recipe.kind === 'fork' ? recipe.next : recipe;
    return {
      session: this.session,
      code: this.code,
      images: names.map((name) => ({ name, id: this.setting.images[name] ?? '' })),
      keys: neededKeys(recipe, { guards, user }),
      servers: tokenServers(recipe, { guards, user }),
      plugins: (guards?.plugins ?? []).map(({ file, hash }) => ({ name: basename(file), hash })),
      isOwnAgent: agent.kind === 'own',
      kit: agent.kind === 'cli' && 'files' in agent ? agent.files : undefined,
    };
  }

  private packed({ images }: Offer, id: string): Promise<string> {
    const name = images.find((image) => image.id === id)?.name;
    if (name === undefined) throw new Error('That image was not offered.');
    const pack = async (): Promise<string> => {
      this.scratch ??= newScratchFolder(cacheFolder());
      const file = join(this.scratch.path, `${id}.tar`);
      await createBackend(this.setting.backend, { images: this.setting.images }).packImage(name, file);
      return file;
    };
    const packing = this.packs.get(id) ?? pack();
    this.packs.set(id, packing);
    return packing;
  }

  private sayOnce(message: string): void {
    if (!this.said.has(message)) this.setting.onNotice?.(message);
    this.said.add(message);
  }
}
