import { type ChildProcess, fork } from 'node:child_process';
import type { Outcome } from '../core/episode.js';
import type { ImageIds } from '../core/image.js';
import type { EpisodeJob } from '../episode/run-episode.js';
import { packagePath } from '../util/package.js';
import { Rpc } from '../util/rpc.js';
import type { CoordinatorMethods, Listener, WorkerMethods } from './protocol.js';

const EXIT_WAIT_MS = 10_000;
const STUCK_MS = 300_000;

/** A process that runs episodes. Whatever an episode's bytes do to a parser, they can take down no more than this. */
export class Worker {
  readonly rpc: Rpc<WorkerMethods, CoordinatorMethods>;
  private readonly listeners = new Map<number, Listener>();
  private lastTicket = 0;
  private readonly child: ChildProcess;
  private readonly ended: Promise<unknown>;

  /** With no backend, it can only observe stored episodes. */
  constructor(backend: string | undefined, blobFolder: string, images: ImageIds = {}) {
    // In its own process group, so that Ctrl-C reaches only the coordinator, which stops it in good order.
    this.child = fork(packagePath('dist/workers/main.js'), [backend ?? '', blobFolder, JSON.stringify(images)], {
      stdio: ['ignore', 'ignore', 'pipe', 'ipc'],
      serialization: 'advanced',
      execArgv: [],
      detached: true,
    });
    let errorOutput = '';
    this.child.stderr?.on('data', (chunk: Buffer) => {
      errorOutput = (errorOutput + chunk.toString()).slice(-2000);
    });
    this.ended = new Promise((resolve) => this.child.once('exit', resolve).once('error', resolve));
    const stuck = setTimeout(() => {
      errorOutput = 'It had not responded for five minutes.';
      this.child.kill('SIGKILL');
    }, STUCK_MS);
    void this.ended.then(() => clearTimeout(stuck));
    this.rpc = new Rpc<WorkerMethods, CoordinatorMethods>(
      this.child,
      {
        emit: (ticket, event) => this.listeners.get(ticket)?.emit(event),
        canAfford: (ticket) => this.listeners.get(ticket)?.canAfford() ?? false,
        heartbeat: () => void stuck.refresh(),
      },
      () => `The episode's worker process ended. ${errorOutput}`.trim(),
    );
  }

  get alive(): boolean {
    return this.child.connected;
  }

  /** Rejects only where the process has ended. `signal` interrupts this episode alone. */
  async play(job: EpisodeJob, listener: Listener, signal?: AbortSignal): Promise<Outcome> {
    const ticket = ++this.lastTicket;
    const interrupt = (): void => void this.rpc.notify('interrupt', ticket);
    this.listeners.set(ticket, listener);
    signal?.addEventListener('abort', interrupt);
    try {
      return await this.rpc.call('runEpisode', ticket, job);
    } finally {
      signal?.removeEventListener('abort', interrupt);
      this.listeners.delete(ticket);
    }
  }

  async stop(): Promise<void> {
    if (this.child.connected) this.child.disconnect();
    const impatience = setTimeout(() => this.child.kill('SIGKILL'), EXIT_WAIT_MS);
    await this.ended;
    clearTimeout(impatience);
  }
}
