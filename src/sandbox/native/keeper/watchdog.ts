import { footprintOf, type SandboxLimits } from '../../../core/sandbox.js';
import { sum } from '../../../util/collections.js';
import type { Disk } from './disk.js';
import { killOuter, type ProcessRow, readProcessFile, readProcessTable } from './process-table.js';

const INTERVAL_MS = 100;
/** Threads and zombies count against the cap on processes, but are not in the table. */
const NEARLY_ALL = 0.9;

/** Ends the processes that pass a cap which the kernel cannot hold for an ordinary user. */
export class Watchdog {
  memoryKills = 0;
  processCapHits = 0;
  private atProcessCap = false;
  private written = new Map<number, number>();
  private readonly timer = setInterval(() => this.check(), INTERVAL_MS);

  constructor(
    private readonly limits: SandboxLimits,
    private readonly disk: Disk,
    private readonly onLook: (rows: ProcessRow[]) => void,
  ) {}

  stop(): void {
    clearInterval(this.timer);
  }

  private check(): void {
    const rows = readProcessTable().filter(({ pid }) => pid !== 1);
    const atCap = rows.length >= NEARLY_ALL * this.limits.processes;
    if (atCap && !this.atProcessCap) this.processCapHits += 1;
    this.atProcessCap = atCap;
    this.checkMemory(rows);
    if (!this.disk.isCapped) this.checkDisk(rows);
    this.onLook(rows);
  }

  private checkMemory(rows: ProcessRow[]): void {
    let total = sum(rows, ({ memoryBytes }) => memoryBytes);
    const onTmpfs = this.disk.isCapped ? this.limits.diskBytes - this.disk.use().diskFreeBytes : 0;
    const allowed = Math.min(this.limits.memoryBytes, footprintOf(this.limits) - onTmpfs);
    for (const largest of rows.toSorted((a, b) => b.memoryBytes - a.memoryBytes)) {
      if (total <= allowed) return;
      killOuter(largest.outerPid);
      total -= largest.memoryBytes;
      this.memoryKills += 1;
    }
  }

  /** A parent is credited with the writes of the children that it has reaped, so a loop of short writers is caught. */
  private checkDisk(rows: ProcessRow[]): void {
    const before = this.written;
    const bytesWritten = (pid: number): number =>
      Number(/^write_bytes: (\d+)/m.exec(readProcessFile(pid, 'io'))?.[1] ?? 0);
    this.written = new Map(rows.map(({ outerPid }) => [outerPid, bytesWritten(outerPid)]));
    const writers = [...this.written].filter(([pid, bytes]) => bytes > (before.get(pid) ?? 0));
    if (writers.length === 0) return;
    const { diskFreeBytes, freeFiles } = this.disk.use();
    if (diskFreeBytes === 0 || freeFiles === 0) for (const [pid] of writers) killOuter(pid);
  }
}
