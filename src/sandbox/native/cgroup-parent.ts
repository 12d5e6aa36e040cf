import { spawnSync } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { existsSync, mkdirSync, readdirSync, readFileSync, rmdirSync, statSync } from 'node:fs';
import { dirname, join } from 'node:path';

export interface CgroupParent {
  folder: string;
  version: 1 | 2;
}

const NAME = /^desk-[0-9a-f]{12}$/;

export function newCgroupName(): string {
  return `desk-${randomBytes(6).toString('hex')}`;
}

/** A cgroup in which this process can make memory cgroups and move its children into them, if there is one. */
export function findCgroupParent(): CgroupParent | undefined {
  const own = readFileSync('/proc/self/cgroup', 'utf8');
  const version1 = /^\d+:memory:(.*)$/m.exec(own)?.[1];
  const version2 = /^0::(.*)$/m.exec(own)?.[1];
  // Version 2 gives no controller to the children of a cgroup that has processes, so the new one is a sibling.
  const parent: CgroupParent =
    version1 === undefined
      ? { folder: join('/sys/fs/cgroup', dirname(version2 ?? '/')), version: 2 }
      : { folder: join('/sys/fs/cgroup/memory', version1), version: 1 };
  const probe = join(parent.folder, newCgroupName());
  try {
    mkdirSync(probe);
  } catch {
    return undefined;
  }
  const usable =
    existsSync(join(probe, parent.version === 1 ? 'memory.limit_in_bytes' : 'memory.max')) &&
    spawnSync('/bin/sh', ['-c', 'echo 0 > "$1"', 'sh', join(probe, 'cgroup.procs')]).status === 0;
  rmdirSync(probe);
  removeAbandoned(parent.folder);
  return usable ? parent : undefined;
}

/** A keeper that was killed leaves its cgroup behind, empty. The kernel refuses to remove one that is in use. */
function removeAbandoned(folder: string): void {
  for (const name of readdirSync(folder).filter((name) => NAME.test(name))) {
    try {
      if (Date.now() - statSync(join(folder, name)).ctimeMs > 60_000) rmdirSync(join(folder, name));
    } catch {
      // Still in use, or just removed by its keeper.
    }
  }
}
