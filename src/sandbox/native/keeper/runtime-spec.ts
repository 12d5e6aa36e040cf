import { HOME } from '../../../core/paths.js';
import { type Account, KIT_PATHS, KIT_STATE_BYTES, type SandboxLimits } from '../../../core/sandbox.js';
import { CLOCK_LIBRARY, CLOCK_TABLE } from '../../../core/wall-clock.js';
import { ID_COUNT, ID_SHIFT, type OpenOptions } from '../protocol.js';
import { seccompProfile } from './seccomp.js';
import { HARDWARE, KIT, ROOT } from './workspace.js';

export const SHARED_MEMORY_BYTES = 64 * 1024 * 1024;

/** What an administrator needs for files, accounts and processes. Nothing for mounts, networks or devices. */
const CAPABILITIES = 'AUDIT_WRITE CHOWN DAC_OVERRIDE FOWNER FSETID KILL NET_BIND_SERVICE SETGID SETUID SYS_CHROOT'
  .split(' ')
  .map((name) => `CAP_${name}`);

/** Reaps orphans and names those that ended well. As process 1 it survives `kill -9 -1`, and it needs no file. */
const INIT = `$0 = "/sbin/init"; $| = 1; $SIG{CHLD} = sub {}; print "up\\n";
  while (1) { my $pid = wait; if ($pid < 0) { sleep 1 } elsif ($? == 0) { print "$pid\\n" } }`;

const HARDWARE_LIBRARY = '/usr/lib/libhardware.so';

/** The image's /etc/ld.so.preload is a link to the last file. Neither is on a disk, so no scan sees them. */
function preload(clockTable: Buffer | undefined): string {
  const libraries = [HARDWARE_LIBRARY, ...(clockTable ? [CLOCK_LIBRARY] : [])];
  return `sub put { open my $file, ">", $_[0] or die; print $file $_[1] }
    ${clockTable ? `put("${CLOCK_TABLE}", pack "H*", "${clockTable.toString('hex')}");` : ''}
    put("/dev/.preload", join "\\n", grep({ -e } qw(${libraries.join(' ')})), ""); `;
}

/** The `process` part of an OCI runtime configuration. */
export function processSpec(
  argv: string[],
  account: Account,
  groups: number[],
  limits: SandboxLimits,
  env: string[] = [],
): object {
  const id = account === 'root' ? 0 : 1000;
  const held = account === 'root' ? CAPABILITIES : [];
  const limit = (type: string, value: number): object => ({ type, soft: value, hard: value });
  return {
    args: argv,
    cwd: '/',
    user: { uid: id, gid: id, additionalGids: groups, umask: 0o022 },
    env: [
      'PATH=/usr/local/sbin:/usr/local/bin:/usr/sbin:/usr/bin:/sbin:/bin',
      `HOME=${account === 'root' ? '/root' : HOME}`,
      `USER=${account}`,
      `LOGNAME=${account}`,
      'SHELL=/bin/bash',
      'LANG=C.UTF-8',
      'TERM=dumb',
      ...env,
    ],
    capabilities: { bounding: CAPABILITIES, effective: held, permitted: held },
    rlimits: [limit('RLIMIT_NPROC', limits.processes), limit('RLIMIT_NOFILE', 4096), limit('RLIMIT_CORE', 0)],
    // sudo is a setuid program.
    noNewPrivileges: false,
    oomScoreAdj: 1000,
  };
}

/** What init does before anything else runs. */
export interface Boot {
  clockTable?: Buffer | undefined;
  program?: string | undefined;
}

export function runtimeSpec({ hostname, limits, kit }: OpenOptions, { clockTable, program }: Boot = {}): object {
  const init = `${preload(clockTable)} system @ARGV if @ARGV; ${INIT}`;
  const ids = [{ containerID: 0, hostID: ID_SHIFT, size: ID_COUNT }];
  const mount = (destination: string, type: string, options: string): object => ({
    destination,
    type,
    source: type,
    options: options.split(','),
  });
  return {
    ociVersion: '1.0.2',
    hostname,
    root: { path: ROOT },
    process: processSpec(['perl', '-e', init, ...(program ? [program] : [])], 'root', [], limits),
    mounts: [
      mount('/proc', 'proc', 'nosuid,noexec,nodev'),
      { ...mount('/sys', 'bind', 'bind,ro,nosuid,nodev,noexec'), source: HARDWARE },
      mount('/dev', 'tmpfs', 'nosuid,mode=755,size=1m,nr_inodes=256'),
      mount('/dev/pts', 'devpts', 'nosuid,noexec,newinstance,ptmxmode=0666,mode=0620,gid=5,max=64'),
      mount('/dev/shm', 'tmpfs', `nosuid,nodev,mode=1777,size=${SHARED_MEMORY_BYTES},nr_inodes=4096`),
      ...(kit ? [mount(KIT_PATHS.state, 'tmpfs', `nosuid,nodev,mode=1777,size=${KIT_STATE_BYTES},nr_inodes=16k`)] : []),
      ...(kit?.files === undefined ? [] : [{ ...mount(KIT_PATHS.files, 'bind', 'bind,ro,nosuid,nodev'), source: KIT }]),
    ],
    linux: {
      uidMappings: ids,
      gidMappings: ids,
      namespaces: ['user', 'pid', 'mount', 'ipc', 'uts', 'network', 'cgroup'].map((type) => ({ type })),
      maskedPaths: 'acpi asound cmdline kcore key-users keys latency_stats sched_debug scsi timer_list timer_stats'
        .split(' ')
        .map((name) => `/proc/${name}`),
      readonlyPaths: ['bus', 'fs', 'irq', 'sys', 'sysrq-trigger'].map((name) => `/proc/${name}`),
      seccomp: seccompProfile(),
    },
  };
}
