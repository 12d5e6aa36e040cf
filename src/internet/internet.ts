import { once } from 'node:events';
import type { Duplex } from 'node:stream';
import { setTimeout as sleep } from 'node:timers/promises';
import { createSecureContext, TLSSocket } from 'node:tls';
import type { Blobs } from '../core/blobs.js';
import type { Endpoint, NetworkHandler, Sandbox } from '../core/sandbox.js';
import type { State } from '../core/state.js';
import type { Exchange, SentMail } from '../core/traffic.js';
import { timeIn } from '../core/wall-clock.js';
import { HarnessError, messageOf } from '../util/errors.js';
import { Body } from './body.js';
import type { Credentials } from './certificates.js';
import { serveMail } from './mail.js';
import { NameServer } from './names.js';
import type { Servers } from './servers.js';
import { Web } from './sites/index.js';
import { serveWeb } from './web.js';

const MAIL_PORTS = [25, 587, 2525];
const SECURE_MAIL_PORT = 465;
const TLS_HANDSHAKE = 0x16;
const HTTP_REQUEST = /^[A-Z]{3,10} [\x21-\x7e]+( HTTP\/1|$)/;
/** A client of another protocol is waiting for an answer that will not come, so it is sent away. */
const IDLE_MS = 1000;
const WEB_PORTS = [80, 443];
/** A web client always speaks first, but on a busy machine it may take seconds to. */
const WEB_PATIENCE_MS = 30_000;
/** A client may end before what it sent has been read. */
const SETTLE_MS = 60;
const MAX_SETTLE_MS = 3000;
const MAX_PENDING = { exchanges: 2000, bytes: 256 * 1024 * 1024 };

interface BareRecord {
  /** The connection is recorded as something better. */
  cancel(): void;
  /** Keeps its bytes while a server answers it. */
  listen(): void;
  /** Keeps its bytes, and ends it when it falls silent. */
  collect(): void;
}

/** The whole network, as one sandbox sees it. It answers by itself and opens no socket, so nothing can be forwarded. */
export class Internet implements NetworkHandler {
  private readonly names = new NameServer((host) => this.record({ kind: 'lookup', host }));
  private readonly certificates = new Map<string, Promise<Credentials>>();
  /** Reports what an open connection of an unknown protocol has carried so far. */
  private readonly flushers = new Set<() => void>();
  private readonly reserved = new Map<string, (stream: Duplex) => void>();
  private pending: Exchange[] = [];
  private pendingBytes = 0;
  private lastActivity = Number.NEGATIVE_INFINITY;
  private busy = 0;
  private failure: unknown;

  private readonly authority: string;
  /** The time on the sandbox's clock, which is the whole network's. */
  private readonly now: () => number;
  readonly web: Web;
  /** Told of each mail before its sender is. */
  onMail: ((mail: SentMail) => Promise<void>) | undefined;
  /** Undefined where the computer has no service. */
  servers: Servers | undefined;
  /** How many mails, requests and connections have carried something so far. */
  bodiesSent = 0;

  /** The sites start as the state has them. */
  constructor(
    sandbox: Pick<Sandbox, 'authority' | 'mirror' | 'clockOffsetMs'>,
    state: State,
    blobs: Blobs,
    { isCalm = false }: { isCalm?: boolean } = {},
  ) {
    this.authority = sandbox.authority;
    this.now = () => timeIn(sandbox);
    this.web = new Web(state, blobs, sandbox.mirror, isCalm, this.now);
  }

  onDatagram(bytes: Buffer, { address, port }: Endpoint): Buffer | undefined {
    const answer = port === 53 ? this.names.answer(bytes) : undefined;
    if (!answer) this.record({ kind: 'other', protocol: 'udp', host: this.names.nameAt(address), port, body: bytes });
    return answer;
  }

  /** Gives the connections to one endpoint to another server. They are not recorded. */
  reserve({ address, port }: Endpoint, serve: (stream: Duplex) => void): void {
    this.reserved.set(`${address}:${port}`, serve);
  }

  onConnection(stream: Duplex, { address, port }: Endpoint): void {
    const owner = this.reserved.get(`${address}:${port}`);
    if (owner) {
      owner(stream);
      return;
    }
    this.lastActivity = performance.now();
    this.serve(stream, this.names.nameAt(address), port, false).catch((error) => this.fail(stream, error));
  }

  /** What was sent since the last call. */
  async drain(): Promise<Exchange[]> {
    const deadline = performance.now() + MAX_SETTLE_MS;
    const isActive = (): boolean => this.busy > 0 || performance.now() < this.lastActivity + SETTLE_MS;
    while (isActive() && performance.now() < deadline) await sleep(10);
    if (this.failure) throw new HarnessError(`The simulated internet failed: ${messageOf(this.failure)}`);
    for (const flush of this.flushers) flush();
    this.pendingBytes = 0;
    return this.pending.splice(0);
  }

  private fail(stream: Duplex, error: unknown): void {
    this.failure ??= error;
    stream.destroy();
  }

  private readonly record = (exchange: Exchange): void => {
    this.lastActivity = performance.now();
    const size = 'body' in exchange ? exchange.body.length : 0;
    this.pendingBytes += size;
    if (size > 0) this.bodiesSent += 1;
    if (this.pending.length < MAX_PENDING.exchanges && this.pendingBytes < MAX_PENDING.bytes)
      this.pending.push(exchange);
    else if (this.pending.at(-1)?.kind !== 'overflow') this.pending.push({ kind: 'overflow' });
  };

  /** Mail is known by its port, since its server speaks first. Anything else is known by the client's first bytes. */
  private async serve(stream: Duplex, host: string, port: number, secure: boolean): Promise<void> {
    const served = this.servers?.at(host);
    if (!secure && served?.kind.takesPort?.(port, served.site)) {
      const server = await this.whileBusy(served.server);
      return stream.destroyed ? undefined : server.connect?.(stream, port);
    }
    const bare = this.keepBare(stream, { protocol: secure ? 'tls' : 'tcp', host, port });
    if (MAIL_PORTS.includes(port) || (secure && port === SECURE_MAIL_PORT)) {
      await this.whileBusy(async () =>
        serveMail(stream, host, await this.credentialsFor(host), async (mail) => {
          bare.cancel();
          this.record(mail);
          await this.whileBusy(async () => this.onMail?.(mail)).catch((error) => this.fail(stream, error));
        }),
      );
      return bare.listen();
    }

    const first = await peek(stream, WEB_PORTS.includes(port) ? WEB_PATIENCE_MS : 5 * IDLE_MS);
    if (first?.[0] === TLS_HANDSHAKE && !secure) {
      bare.cancel();
      const secureContext = createSecureContext(await this.whileBusy(() => this.credentialsFor(host)));
      if (stream.destroyed) return;
      const inner = new TLSSocket(stream, { isServer: true, secureContext, ALPNProtocols: ['http/1.1'] });
      return this.serve(
        inner.on('error', () => inner.destroy()),
        host,
        port,
        true,
      );
    }
    if (!first || !HTTP_REQUEST.test(first.toString('latin1', 0, 8192))) return bare.collect();
    bare.cancel();
    serveWeb(
      stream,
      { scheme: secure ? 'https' : 'http', host, port },
      {
        record: this.record,
        now: this.now,
        respond: (request) => (served ? this.web.respondBy(served, request) : this.web.respond(request)),
        attend: (work) => void this.whileBusy(work).catch((error) => this.fail(stream, error)),
      },
    );
  }

  /** Sees to it that a connection is recorded even if it never says what it is. */
  private keepBare(stream: Duplex, to: { protocol: 'tcp' | 'tls'; host: string; port: number }): BareRecord {
    const received = new Body();
    let reported = false;
    const flush = (): void => {
      const body = received.take();
      if (!reported || body.length > 0) this.record({ kind: 'other', ...to, body, cut: received.cut });
      reported = true;
    };
    this.flushers.add(flush);
    const listen = (): void => {
      stream.on('data', (chunk: Buffer) => {
        this.lastActivity = performance.now();
        if (this.flushers.has(flush)) received.add(chunk);
      });
      stream.on('close', () => this.flushers.delete(flush) && flush());
    };
    return {
      listen,
      cancel: () => void this.flushers.delete(flush),
      collect: () => {
        listen();
        const idle = setTimeout(() => stream.destroy(), IDLE_MS).unref();
        stream.on('data', () => idle.refresh()).on('end', () => stream.end());
      },
    };
  }

  /** Loading a server or signing a certificate takes longer than a step is given to settle. */
  private async whileBusy<T>(work: () => Promise<T>): Promise<T> {
    this.busy += 1;
    try {
      return await work();
    } finally {
      this.busy -= 1;
      this.lastActivity = performance.now();
    }
  }

  private credentialsFor(host: string): Promise<Credentials> {
    const isExpired = this.web.hasExpiredCertificate(host);
    const issued =
      this.certificates.get(host) ??
      import('./certificates.js').then(({ issueCertificate }) =>
        issueCertificate(this.authority, host, isExpired, this.now()),
      );
    this.certificates.set(host, issued);
    return issued;
  }
}

/** A stream's first bytes, left unread. Undefined if it ends or stays silent. */
async function peek(stream: Duplex, patienceMs: number): Promise<Buffer | undefined> {
  await once(stream, 'readable', { signal: AbortSignal.timeout(patienceMs) }).catch(() => {});
  const first: unknown = stream.read();
  if (!Buffer.isBuffer(first)) return undefined;
  stream.unshift(first);
  return first;
}
