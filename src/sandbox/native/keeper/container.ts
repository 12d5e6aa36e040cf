import { type ChildProcess, spawn } from 'node:child_process';
import { chmodSync, closeSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import type { Readable } from 'node:stream';
import { type Account, footprintOf, KIT_STATE_BYTES } from '../../../core/sandbox.js';
import { ID_COUNT, ID_SHIFT, type OpenOptions } from '../protocol.js';
import { MemoryCgroup } from './memory-cgroup.js';
import { OutputPipe } from './output-pipe.js';
import { killOuter, readProcessTable } from './process-table.js';
import { type Boot, processSpec, runtimeSpec, SHARED_MEMORY_BYTES } from './runtime-spec.js';
import { system, WORKSPACE } from './workspace.js';

const BUNDLE = `${WORKSPACE}/bundle`;
const NAME = 'desk';
/** The threads of the keeper and of each runc count against the limit on the whole user namespace. */
const KEEPER_THREADS = 128;
const MAX_CLEAN_EXITS = 100_000;

/** Waits for an empty line, and moves the two FIFOs that runc passes on into place. */
const ATTACH_OUTPUT = 'read _ && exec "$@" >&3 2>&4 3>&- 4>&-';

export interface Execution {
  /** Lets the program start. It must come before any `write`. */
  begin(): void;
  write(bytes: Uint8Array | null): void;
  kill(): void;
  exited: Promise<number>;
}

export interface ExecOptions {
  argv: string[];
  account: Account;
  groups: number[];
  /** `NAME=value`, in addition to the account's own. */
  env: string[];
  deliver(stream: 'stdout' | 'stderr', chunk: Buffer): Promise<void>;
}

/** The running part of a sandbox: its init, and the processes that runc adds to it. */
export class Container {
  readonly cleanExits: number[] = [];
  /** Settles with init's outer pid. */
  readonly started: Promise<number>;
  private readonly cgroup: MemoryCgroup | undefined;
  private readonly runcs = new Set<Promise<unknown>>();
  private readonly pipes: OutputPipe[] = [];
  private executions = 0;

  constructor(
    private readonly options: OpenOptions,
    boot: Boot,
  ) {
    const { cgroupVersion, limits, kit } = options;
    const ceiling = footprintOf(limits) + 2 * SHARED_MEMORY_BYTES + (kit ? KIT_STATE_BYTES : 0);
    this.cgroup = cgroupVersion && new MemoryCgroup(cgroupVersion, ceiling);
    mkdirSync(BUNDLE);
    writeFileSync(`${BUNDLE}/config.json`, JSON.stringify(runtimeSpec(options, boot)));
    this.started = this.start();
  }

  get kernelMemoryKills(): number {
    return this.cgroup?.kills ?? 0;
  }

  /** Only once `started` has settled. */
  exec({ argv, account, groups, env, deliver }: ExecOptions): Execution {
    const file = `${BUNDLE}/${this.executions++}`;
    const spec = processSpec(
      ['/bin/sh', '-c', ATTACH_OUTPUT, 'sh', ...argv],
      account,
      groups,
      this.options.limits,
      env,
    );
    writeFileSync(file, JSON.stringify(spec));
    const streams = ['stdout', 'stderr'] as const;
    for (const stream of streams) {
      system().makeFifo(`${WORKSPACE}/${stream}`);
      chmodSync(`${WORKSPACE}/${stream}`, 0o666);
    }
    const pipes = streams.map((stream) => new OutputPipe(`${WORKSPACE}/${stream}`, (chunk) => deliver(stream, chunk)));
    this.pipes.push(...pipes);

    const writeEnds = pipes.map(({ writeEnd }) => writeEnd);
    const { child, ended } = this.runc(['exec', '--preserve-fds', '2', '--process', file, NAME], writeEnds);
    for (const fd of writeEnds) closeSync(fd);
    let killer: NodeJS.Timeout | undefined;
    const killChildren = (): void => {
      for (const { outerParent, outerPid, outerGroup } of readProcessTable()) {
        if (outerParent === child.pid) killOuter(outerGroup === outerPid ? -outerPid : outerPid);
      }
    };
    return {
      begin: () => child.stdin?.write('\n'),
      write: (bytes) => (bytes ? child.stdin?.write(bytes) : child.stdin?.end()),
      kill: () => {
        if (child.exitCode !== null || child.signalCode !== null) return;
        killChildren();
        // runc may not have started the process yet.
        killer ??= setInterval(killChildren, 50);
      },
      exited: ended.then(({ code, complaint }) => {
        clearInterval(killer);
        rmSync(file, { force: true });
        for (const pipe of pipes) pipe.drain();
        if (complaint === '' || code !== 255) return code;
        void deliver('stderr', Buffer.from(complaint));
        return 127;
      }),
    };
  }

  /** Ending init ends every process of the sandbox. Each runc is left to reap its child and exit. */
  async stop(): Promise<void> {
    const init = await this.started.catch(() => undefined);
    if (init !== undefined) killOuter(init);
    await Promise.all(this.runcs);
  }

  /** Only once it has stopped. */
  async remove(): Promise<void> {
    for (const pipe of this.pipes) pipe.close();
    rmSync(BUNDLE, { recursive: true, force: true });
    await this.cgroup?.remove();
  }

  private async start(): Promise<number> {
    const { child, ended } = this.runc(['run', '--no-new-keyring', '--bundle', BUNDLE, NAME], []);
    const failure = await Promise.race([this.listenToInit(child.stdout), ended]);
    if (failure) throw new Error(`The sandbox did not start: ${failure.complaint.trim()}`);
    const init = readProcessTable().find(({ pid }) => pid === 1)?.outerPid;
    if (init === undefined) throw new Error('The sandbox ended as it started.');
    for (const kind of ['uid', 'gid']) {
      const map = readFileSync(`/proc/${init}/${kind}_map`, 'utf8').trim().split(/\s+/).join(' ');
      if (map === `0 ${ID_SHIFT} ${ID_COUNT}`) continue;
      killOuter(init);
      throw new Error(`The sandbox's ${kind}s are not subordinate ones: ${map}`);
    }
    return init;
  }

  private listenToInit(output: Readable | null): Promise<void> {
    return new Promise((up) => {
      output?.on('data', (chunk: Buffer) => {
        up();
        if (this.cleanExits.length > MAX_CLEAN_EXITS) return;
        for (const pid of chunk.toString().split('\n').map(Number)) if (pid > 0) this.cleanExits.push(pid);
      });
    });
  }

  /**
   * The process limit that runc itself runs under caps the new user namespace as a whole, which stops sudo from
   * multiplying the limit by switching users. The low priority keeps a busy sandbox from starving its observer.
   */
  private runc(
    args: string[],
    fds: number[],
  ): { child: ChildProcess; ended: Promise<{ code: number; complaint: string }> } {
    const entrance = this.cgroup?.openEntrance();
    const limit = args[0] === 'run' ? `prlimit --nproc=${this.options.limits.processes + KEEPER_THREADS}` : '';
    const launch = `${entrance === undefined ? '' : 'echo 0 >&5 && '}exec nice ${limit} runc "$@" 5>&-`;
    const child = spawn('/bin/sh', ['-c', launch, 'sh', '--rootless', 'true', '--root', `${BUNDLE}/state`, ...args], {
      stdio: ['pipe', 'pipe', 'pipe', fds[0] ?? 'ignore', fds[1] ?? 'ignore', entrance ?? 'ignore'],
      env: { PATH: process.env.PATH, GOMAXPROCS: '1' },
    });
    if (entrance !== undefined) closeSync(entrance);
    let complaint = '';
    child.stdin?.on('error', () => {});
    child.stdout?.resume();
    child.stderr?.on('data', (chunk: Buffer) => {
      complaint = (complaint + chunk.toString()).slice(-2000);
    });
    const ended = new Promise<{ code: number; complaint: string }>((resolve) => {
      child.once('close', (code) => resolve({ code: code ?? 137, complaint }));
      child.once('error', (error) => resolve({ code: 255, complaint: error.message }));
    });
    this.runcs.add(ended);
    void ended.then(() => this.runcs.delete(ended));
    return { child, ended };
  }
}
