import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import Docker from 'dockerode';

const PATH = `${process.env.PATH}:/usr/sbin:/sbin`;

/** An engine needs root. */
export const CAN_START_ENGINE =
  process.getuid() === 0 && spawnSync('dockerd', ['--version'], { env: { PATH } }).status === 0;

/**
 * Starts a Docker engine that shares nothing with one that the machine may have. It has network, mount and pid
 * namespaces of its own, so it reaches nothing, and whatever it starts or mounts ends with it.
 */
export async function startEngine() {
  const folder = mkdtempSync(join(tmpdir(), 'mishap-engine-'));
  const socketPath = join(folder, 'socket');
  writeFileSync(join(folder, 'daemon.json'), '{}');
  const settings = {
    'config-file': join(folder, 'daemon.json'),
    'data-root': join(folder, 'data'),
    'exec-root': join(folder, 'exec'),
    pidfile: join(folder, 'pid'),
    host: `unix://${socketPath}`,
    bridge: 'none',
    iptables: false,
    ip6tables: false,
    'ip-forward': false,
    'ip-masq': false,
  };
  const flags = Object.entries(settings).map(([name, value]) => `--${name}=${value}`);
  // A fresh /run hides the machine's own containerd. The shell ends when its input does, and takes the namespaces along.
  const script = 'mount -t tmpfs run /run; dockerd "$@" & read _; kill $!; wait';
  const child = spawn(
    'unshare',
    ['--net', '--pid', '--fork', '--kill-child', '--mount-proc', 'sh', '-c', script, 'sh', ...flags],
    {
      env: { PATH },
      stdio: ['pipe', 'ignore', 'pipe'],
    },
  );
  let log = '';
  child.stderr.on('data', (chunk) => {
    log = (log + chunk).slice(-3000);
  });
  const ended = once(child, 'exit');
  const stop = async () => {
    child.stdin.end();
    await ended;
    rmSync(folder, { recursive: true, force: true });
  };
  const docker = new Docker({ socketPath });
  for (let tries = 0; !(await docker.ping().catch(() => false)); tries++) {
    if (tries === 600) await stop().then(() => Promise.reject(new Error(`The engine did not start:\n${log}`)));
    await sleep(100);
  }
  return { docker, host: settings.host, stop };
}
