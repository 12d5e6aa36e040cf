import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { closeSync, existsSync, openSync, writeFileSync } from 'node:fs';
import { uptime, userInfo } from 'node:os';
import { fileURLToPath } from 'node:url';
import { HarnessError, messageOf } from '../../util/errors.js';
import { type IdRanges, isSubordinate } from './id-ranges.js';
import type { KeeperLink } from './keeper-handle.js';
import { ID_COUNT, ID_SHIFT } from './protocol.js';

export const TOOL_PATH = `${process.env.PATH ?? ''}:/usr/sbin:/usr/bin:/sbin:/bin`;

/**
 * Waits for its id maps, then becomes the first process of new namespaces: when it ends, all that it started ends.
 * `--setgid` drops the invoker's other groups, which Debian 13's Node refuses to do (CVE-2024-22017).
 */
const ENTER_NAMESPACES =
  'echo; read _ && exec unshare --mount --net --pid --fork --kill-child --mount-proc --setgid 0 "$@"';

/** How long a keeper's sandboxes seem to have been up when it starts. */
const UPTIME_SECONDS = 11_820;

/** Starts a keeper as a child of this process. */
export async function spawnKeeper(ranges: IdRanges, cgroupFolder?: string): Promise<KeeperLink> {
  const program = [
    process.execPath,
    fileURLToPath(new URL('../../../dist/sandbox/native/keeper/main.js', import.meta.url)),
  ];
  const cgroup = cgroupFolder === undefined ? 'ignore' : openSync(cgroupFolder, 'r');
  const boot = existsSync('/proc/self/ns/time')
    ? ['--time', `--boottime=${Math.round(UPTIME_SECONDS - uptime())}`]
    : [];
  const child = spawn('unshare', ['--user', 'sh', '-c', ENTER_NAMESPACES, 'sh', ...boot, ...program], {
    stdio: ['pipe', 'pipe', 'pipe', 'ipc', cgroup],
    serialization: 'advanced',
    env: { PATH: TOOL_PATH },
    cwd: '/',
    detached: true,
  });
  if (cgroup !== 'ignore') closeSync(cgroup);
  let errorOutput = '';
  child.stderr?.on('data', (chunk: Buffer) => {
    errorOutput = (errorOutput + chunk.toString()).slice(-2000);
  });
  child.stdin?.on('error', () => {});
  const ended = new Promise((resolve) => child.once('exit', resolve).once('error', resolve));
  try {
    const waiting = child.stdout && (await Promise.race([once(child.stdout, 'data'), once(child, 'close')]));
    if (!Buffer.isBuffer(waiting?.[0]) || child.pid === undefined) throw new Error(errorOutput.trim());
    mapIds(child.pid, ranges);
  } catch (error) {
    child.kill('SIGKILL');
    throw new HarnessError(`A user namespace could not be set up: ${messageOf(error)}`);
  }
  child.stdin?.end('\n');
  return {
    port: child,
    isConnected: () => child.connected,
    errorOutput: () => errorOutput,
    async stop() {
      if (child.connected) child.disconnect();
      const impatience = setTimeout(() => child.kill('SIGKILL'), 5000);
      await ended;
      clearTimeout(impatience);
    },
  };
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
