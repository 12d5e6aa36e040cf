const PROBES = 16;
const PROBE_BYTES = 24;

/** The share of evenly spread samples of `original` that occur somewhere in `other`. */
export function shareOfBytesIn(original: Buffer, other: Buffer): number {
  const last = Math.max(0, original.length - PROBE_BYTES);
  let found = 0;
  for (let i = 0; i < PROBES; i++) {
    const at = Math.floor((last * i) / (PROBES - 1));
    if (other.includes(original.subarray(at, at + PROBE_BYTES))) found += 1;
  }
  return found / PROBES;
}
