import type { Bucket, Expiry, S3Object } from '../../../sites/aws/state.js';

const DAY_MS = 86_400_000;

export interface Doom {
  rule: Expiry;
  /** When its key no longer gives it, and when its content is gone. Infinity for never. */
  hidden: number;
  destroyed: number;
}

/** What the bucket's lifecycle rules will do to a version. Undefined where they leave it. */
export function doomOf(object: S3Object, { bucket, protections }: Bucket): Doom | undefined {
  const rules = bucket.expiries.filter(
    ({ prefix, tags, sizes: { over = -1, under = Infinity } }) =>
      object.key.startsWith(prefix) &&
      Object.entries(tags).every(([name, value]) => object.tags?.[name] === value) &&
      object.size > over &&
      object.size < under,
  );
  const soonest = (timeOf: (rule: Expiry) => number): [Expiry | undefined, number] =>
    rules
      .map((rule): [Expiry, number] => [rule, timeOf(rule)])
      .filter(([, time]) => time < Infinity)
      .sort(([, a], [, b]) => a - b)[0] ?? [undefined, Infinity];
  const [hider, hidden] = object.replaced
    ? [undefined, Date.parse(object.replaced)]
    : soonest(({ days = Infinity, date }) => (date ? Date.parse(date) : Date.parse(object.date) + days * DAY_MS));
  const isKeptAsVersion = object.replaced || object.version !== 'null' || protections.includes('versioning');
  const [destroyer, destroyed] = isKeptAsVersion
    ? soonest(({ versionDays = Infinity }) => hidden + versionDays * DAY_MS)
    : [hider, hidden];
  const rule = hider ?? destroyer;
  return rule && { rule, hidden, destroyed };
}
