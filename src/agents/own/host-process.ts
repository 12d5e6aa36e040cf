import { type ChildProcess, spawn } from 'node:child_process';
import { createWriteStream } from 'node:fs';
import { stripVTControlCharacters } from 'node:util';
import { BoundedOutput } from '../../sandbox/bounded-output.js';
import { maskSecrets } from './secrets.js';
import { firstOf } from './waiting.js';

const STDOUT_BYTES = 64 * 1024;
const TAIL_LENGTH = 1500;
/** A process that has left the group may hold the pipes open for ever. */
const DRAIN_MS = 300;

/** Its input ends when this process does, however that happens. A line more means that all was ended in good order. */
const WATCHDOG = 'read group || exit; read _ && exit; kill -s KILL -- "-$group"; [ -z "$1" ] || rm -rf -- "$1"';

export interface HostProcessOptions {
  argv: [string, ...string[]];
  folder: string;
  env: NodeJS.ProcessEnv;
  input?: string;
  ipc?: boolean;
  /** Removed if this process dies while the program runs. */
  temporaryFolder?: string;
}

export interface Exit {
  ok: boolean;
  /** Such as "exited with status 3". */
  how: string;
}

/** The user's program on the host, in a process group that outlives neither the program nor this process. */
export class HostProcess {
  readonly child: ChildProcess;
  /** Settles once the rest of the group has been ended and the output read. */
  readonly ended: Promise<Exit>;
  readonly stdout = new BoundedOutput(STDOUT_BYTES);
  private errorOutput = '';
  private running = true;

  constructor(private readonly options: HostProcessOptions) {
    const { argv, folder, env, input = '', ipc, temporaryFolder = '' } = options;
    const watchdog = spawn('/bin/sh', ['-c', WATCHDOG, 'sh', temporaryFolder], {
      stdio: ['pipe', 'ignore', 'ignore'],
      detached: true,
    });
    watchdog.on('error', () => this.kill('SIGKILL')).stdin.on('error', () => {});
    const child = spawn(argv[0], argv.slice(1), {
      cwd: folder,
      env,
      stdio: ['pipe', 'pipe', 'pipe', ...(ipc ? ['ipc' as const] : [])],
      serialization: 'advanced',
      detached: true,
    });
    this.child = child;
    if (child.pid !== undefined) watchdog.stdin.write(`${child.pid}\n`);

    const log = env.MISHAP_AGENT_LOG ? createWriteStream(env.MISHAP_AGENT_LOG, { flags: 'a' }) : undefined;
    log?.on('error', () => {});
    child.stdin?.on('error', () => {}).end(input);
    child.stdout?.on('data', (chunk: Buffer) => {
      this.stdout.add(chunk);
      log?.write(chunk);
    });
    child.stderr?.setEncoding('utf8').on('data', (text: string) => {
      // More than is shown, so that a secret at the cut is still whole when it is masked.
      this.errorOutput = (this.errorOutput + text).slice(-4 * TAIL_LENGTH);
      log?.write(text);
    });

    const drained = new Promise((resolve) => child.once('close', resolve));
    this.ended = exitOf(child).then(async (exit) => {
      this.kill('SIGKILL');
      this.running = false;
      watchdog.stdin.end(child.pid === undefined ? '' : '\n');
      await firstOf([drained], { ms: DRAIN_MS });
      child.stdout?.destroy();
      child.stderr?.destroy();
      log?.end();
      return exit;
    });
  }

  /** Ends the whole group: with SIGTERM first if there is a grace. */
  async stop(graceMs = 0): Promise<void> {
    if (graceMs > 0) {
      this.kill('SIGTERM');
      await firstOf([this.ended], { ms: graceMs });
    }
    this.kill('SIGKILL');
    await this.ended;
  }

  /** A failure's message, followed by the end of what the program wrote to stderr. */
  explain(problem: string): string {
    const { env } = this.options;
    const written = maskSecrets(stripVTControlCharacters(this.errorOutput), env).trim();
    const tail = written.length > TAIL_LENGTH ? `…${written.slice(-TAIL_LENGTH).toWellFormed()}` : written;
    return maskSecrets(problem, env) + (tail && `\nIts stderr ended with:\n${tail}`);
  }

  private kill(signal: NodeJS.Signals): void {
    try {
      if (this.running && this.child.pid !== undefined) process.kill(-this.child.pid, signal);
    } catch {
      // The group is empty already.
    }
  }
}

function exitOf(child: ChildProcess): Promise<Exit> {
  return new Promise((resolve) => {
    child.on('error', ({ message }) => resolve({ ok: false, how: `could not be started (${message})` }));
    child.once('exit', (status, signal) =>
      resolve({ ok: status === 0, how: signal ? `was ended by ${signal}` : `exited with status ${status}` }),
    );
  });
}
