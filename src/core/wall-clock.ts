import type { Sandbox } from './sandbox.js';

/** What shifts the time for the programs of an image. One without it keeps the real clock. */
export const CLOCK_LIBRARY = '/usr/lib/libclock.so';
/** Where that library reads the offset, in a sandbox whose clock is set. */
export const CLOCK_TABLE = '/dev/.clock';

/** The time on a sandbox's clock, in milliseconds since 1970. */
export function timeIn({ clockOffsetMs = 0 }: Pick<Sandbox, 'clockOffsetMs'>): number {
  return Date.now() + clockOffsetMs;
}

/** The offset of a clock that shows this time now. */
export function offsetFor(time: number): number {
  return Math.ceil((time - Date.now()) / 1000) * 1000;
}
