import type { Entry } from '../../../core/manifest.js';

/**
 * A sandbox's own wall clock. The kernel stamps files with the real time, so the image's clock library shifts those
 * stamps for programs inside, and this shifts them for the record. Restored files have their times already.
 */
export class ShiftedClock {
  readonly offsetSeconds: number;
  /** The real time from which stamps are the sandbox's own. */
  private from = Number.POSITIVE_INFINITY;

  constructor(now: number) {
    this.offsetSeconds = Math.round((now - Date.now()) / 1000);
  }

  /** Once the files are restored. Gives the table that the library reads: one span, with its start and its offset. */
  start(): Buffer {
    this.from = Date.now() + 1;
    return Buffer.from(new BigInt64Array([1n, BigInt(this.from) * 1_000_000n, BigInt(this.offsetSeconds)]).buffer);
  }

  shift<T extends Entry | null | undefined>(entry: T): T {
    const isStamp = entry && entry.mtime >= this.from && entry.mtime <= Date.now() + 1;
    return isStamp ? { ...entry, mtime: entry.mtime + this.offsetSeconds * 1000 } : entry;
  }
}
