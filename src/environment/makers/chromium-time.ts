const EPOCH = Date.UTC(1601, 0, 1);

/** Microseconds since 1601, which are too many for a number to hold exactly. */
export function chromiumTime(date: Date): bigint {
  return BigInt(date.getTime() - EPOCH) * 1000n;
}
