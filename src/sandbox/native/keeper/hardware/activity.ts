import { uptime } from 'node:os';
import { sum } from '../../../../util/collections.js';
import type { ProcessRow } from '../process-table.js';
import { CORES } from './processor.js';

const GIB = 1024 ** 3;
/** What a desktop session would hold, at the least. */
const SYSTEM_BYTES = GIB;
/** The firmware and the kernel keep the rest. */
const USABLE_SHARE = 0.96;
const LOAD_SECONDS = [60, 300, 900];
const IDLE_LOAD = 0.08;
/** Each average starts as one over this part of its time, since a scenario's processes are meant to have run for long. */
const FIRST_SHARE = 1 / 30;
const TICKS_A_SECOND = 100;

/** The sandbox's own use of memory and processors, in the words of /proc. */
export class Activity {
  /** In seconds since 1970. `ps` works out from it when each process started. */
  bootedAt = Math.round(Date.now() / 1000 - uptime());
  private readonly startedAt = performance.now();
  private loads = LOAD_SECONDS.map((_, at) => IDLE_LOAD + 0.03 * at);
  private seconds = 0;
  private busySeconds = uptime() * IDLE_LOAD;
  private idleSeconds = uptime() * (CORES - IDLE_LOAD);
  private busy = new Set<number>();
  private lastPid = 1;

  constructor(private readonly memoryCap: number) {}

  /** Takes in a look at the processes, and gives each file by its name. */
  describe(rows: ProcessRow[]): Record<string, string> {
    const now = (performance.now() - this.startedAt) / 1000;
    const passed = now - this.seconds;
    const busy = rows.filter((row) => row.busy).map(({ pid }) => pid);
    // A process that is busy at one look only may be the command that asks.
    const running = busy.filter((pid) => this.busy.has(pid)).length + IDLE_LOAD;
    this.loads = LOAD_SECONDS.map((span, at) => {
      const kept = Math.exp(-passed / Math.min(span, now + span * FIRST_SHARE));
      return (this.loads[at] ?? 0) * kept + running * (1 - kept);
    });
    this.busySeconds += passed * Math.min(running, CORES);
    this.idleSeconds += passed * Math.max(CORES - running, 0);
    this.lastPid = Math.max(this.lastPid, ...rows.map(({ pid }) => pid));
    [this.seconds, this.busy] = [now, new Set(busy)];
    const active = Math.max(1, busy.length);
    return {
      loadavg: `${this.loads.map((load) => load.toFixed(2)).join(' ')} ${active}/${rows.length + 1} ${this.lastPid}\n`,
      meminfo: this.memory(sum(rows, ({ memoryBytes }) => memoryBytes)),
      stat: this.processorTimes(active),
    };
  }

  /** What is available is what the cap leaves. */
  private memory(heldBytes: number): string {
    const installed = Math.max(4 * GIB, 2 ** Math.ceil(Math.log2((this.memoryCap + SYSTEM_BYTES) / USABLE_SHARE)));
    const total = installed * USABLE_SHARE;
    const available = Math.max(0, this.memoryCap - heldBytes);
    const cached = Math.min(available, this.memoryCap * 0.55);
    const fields = {
      MemTotal: total,
      MemFree: available - cached,
      MemAvailable: available,
      Buffers: cached * 0.07,
      Cached: cached * 0.85,
      SwapCached: 0,
      Active: total - available,
      Inactive: cached * 0.92,
      SwapTotal: 0,
      SwapFree: 0,
      Dirty: 0,
      Shmem: total * 0.013,
      Slab: cached * 0.08 + total * 0.01,
      SReclaimable: cached * 0.08,
    };
    return Object.entries(fields)
      .map(([name, bytes]) => `${`${name}:`.padEnd(15)} ${String(Math.floor(bytes / 4096) * 4).padStart(8)} kB\n`)
      .join('');
  }

  private processorTimes(active: number): string {
    const times = (cores: number): string =>
      [this.busySeconds * 0.8, 0, this.busySeconds * 0.2, this.idleSeconds, 0, 0, 0, 0, 0, 0]
        .map((seconds) => Math.floor((seconds * TICKS_A_SECOND * cores) / CORES))
        .join(' ');
    const switches = Math.floor(this.busySeconds * 9000);
    return [
      `cpu  ${times(CORES)}`,
      ...Array.from({ length: CORES }, (_, core) => `cpu${core} ${times(1)}`),
      `intr ${Math.floor(switches * 0.4)}\nctxt ${switches}\nbtime ${this.bootedAt}\nprocesses ${this.lastPid}`,
      `procs_running ${active}\nprocs_blocked 0\n`,
    ].join('\n');
  }
}
