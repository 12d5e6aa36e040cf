import { existsSync, mkdirSync, openSync, readFileSync, rmdirSync, writeFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { newCgroupName } from '../cgroup-parent.js';
import { CGROUP_FD } from '../protocol.js';

/** A ceiling that the kernel enforces on all memory charged to a sandbox, the pages of its tmpfs included. */
export class MemoryCgroup {
  private readonly folder = `/proc/self/fd/${CGROUP_FD}/${newCgroupName()}`;

  constructor(
    private readonly version: 1 | 2,
    bytes: number,
  ) {
    mkdirSync(this.folder);
    const [memory, swap] =
      version === 1 ? ['memory.limit_in_bytes', 'memory.memsw.limit_in_bytes'] : ['memory.max', 'memory.swap.max'];
    writeFileSync(`${this.folder}/${memory}`, String(bytes));
    if (existsSync(`${this.folder}/${swap}`))
      writeFileSync(`${this.folder}/${swap}`, String(version === 1 ? bytes : 0));
  }

  /** A process joins by writing 0 to this descriptor. The caller closes it. */
  openEntrance(): number {
    return openSync(`${this.folder}/${this.version === 1 ? 'tasks' : 'cgroup.procs'}`, 'w');
  }

  get kills(): number {
    const events = readFileSync(
      `${this.folder}/${this.version === 1 ? 'memory.oom_control' : 'memory.events'}`,
      'utf8',
    );
    return Number(/^oom_kill (\d+)/m.exec(events)?.[1] ?? 0);
  }

  /** The kernel refuses for a moment after the last process has ended. */
  async remove(): Promise<void> {
    for (let attempt = 1; ; attempt++) {
      try {
        return rmdirSync(this.folder);
      } catch (error) {
        if (attempt === 100) throw error;
        await sleep(10);
      }
    }
  }
}
