import { type ChildProcess, execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { closeSync, openSync, writeFileSync } from 'node:fs';
import { userInfo } from 'node:os';
import { HarnessError, messageOf } from '../../core/errors.js';
import { packagePath } from '../../core/package.js';
import { Rpc } from '../../core/rpc.js';
import { type IdRanges, isSubordinate } from './id-ranges.js';
import { type HostMethods, ID_COUNT, ID_SHIFT, type KeeperMethods } from './protocol.js';

export const TOOL_PATH = `${process.env.PATH ?? ''}:/usr/sbin:/usr/bin:/sbin:/bin`;

/** Waits for its id maps, then becomes the first process of new namespaces: when it ends, all that it started ends. */
const ENTER_NAMESPACES = 'echo; read _ && exec unshare --mount --net --pid --fork --kill-child --mount-proc "$@"';

/**
 * The host's handle on a keeper: a process outside the sandbox but inside its parent user namespace, from where it can
 * mount the overlay, start runc and read the files of every sandbox user. It ends when its host does.
 */
export class KeeperProcess {
  /** Whoever uses the keeper at the moment. */
  listener: HostMethods | undefined;
  readonly rpc: Rpc<KeeperMethods, HostMethods>;
  private readonly ended: Promise<unknown>;
  private errorOutput = '';

  private constructor(private readonly child: ChildProcess) {
    child.stderr?.on('data', (chunk: Buffer) => {
      this.errorOutput = (this.errorOutput + chunk.toString()).slice(-2000);
    });
    child.stdin?.on('error', () => {});
    this.ended = new Promise((resolve) => child.once('exit', resolve).once('error', resolve));
    this.rpc = new Rpc<KeeperMethods, HostMethods>(
      child,
      {
        output: (...args) => this.listener?.output(...args),
        keep: (contents) => this.listener?.keep(contents),
        watched: (event) => this.listener?.watched(event),
        connected: (...args) => this.listener?.connected(...args),
        received: (...args) => this.listener?.received(...args),
        disconnected: (connection) => this.listener?.disconnected(connection),
        datagram: (...args) => this.listener?.datagram(...args),
      },
      () => `The sandbox's keeper process ended. ${this.errorOutput}`.trim(),
    );
  }

  static async start(ranges: IdRanges, cgroupFolder?: string): Promise<KeeperProcess> {
    const program = [process.execPath, packagePath('dist/sandbox/native/keeper/main.js')];
    const cgroup = cgroupFolder === undefined ? 'ignore' : openSync(cgroupFolder, 'r');
    const child = spawn('unshare', ['--user', 'sh', '-c', ENTER_NAMESPACES, 'sh', ...program], {
      stdio: ['pipe', 'pipe', 'pipe', 'ipc', cgroup],
      serialization: 'advanced',
      env: { PATH: TOOL_PATH },
      cwd: '/',
      detached: true,
    });
    if (cgroup !== 'ignore') closeSync(cgroup);
    const keeper = new KeeperProcess(child);
    try {
      const waiting = child.stdout && (await Promise.race([once(child.stdout, 'data'), once(child, 'close')]));
      if (!Buffer.isBuffer(waiting?.[0]) || child.pid === undefined) throw new Error(keeper.errorOutput.trim());
      mapIds(child.pid, ranges);
    } catch (error) {
      child.kill('SIGKILL');
      throw new HarnessError(`A user namespace could not be set up: ${messageOf(error)}`);
    }
    child.stdin?.end('\n');
    return keeper;
  }

  get alive(): boolean {
    return this.child.connected;
  }

  async stop(): Promise<void> {
    if (this.child.connected) this.child.disconnect();
    const impatience = setTimeout(() => this.child.kill('SIGKILL'), 5000);
    await this.ended;
    clearTimeout(impatience);
  }
}

function mapIds(pid: number, ranges: IdRanges): void {
  const invoker = userInfo();
  for (const kind of ['uid', 'gid'] as const) {
    if (!isSubordinate(ranges[kind], invoker[kind])) throw new Error(`the ${kind} range holds root or the invoker`);
    const map = [
      [0, invoker[kind], 1],
      [ID_SHIFT, ranges[kind], ID_COUNT],
    ];
    if (invoker.uid === 0) writeFileSync(`/proc/${pid}/${kind}_map`, map.map((line) => line.join(' ')).join('\n'));
    else execFileSync(`new${kind}map`, [pid, ...map.flat()].map(String), { env: { PATH: TOOL_PATH }, stdio: 'pipe' });
  }
}
