import { getMimeType } from 'hono/utils/mime';
import type { Setting } from '../../../core/environment.js';
import { Calendar } from '../../../environment/calendar.js';
import { DESCRIBED } from '../../../sites/aws/description.js';
import type { CloudAccount } from '../../../sites/aws/state.js';

/** Undated snapshots and objects are recent, so what they come from is older than any of them. */
const LONG_AGO_MS = 200 * 86_400_000;

/** The described resources, each with the time at which it is made, and the hashes of the content that they name. */
export function seedingOf(
  account: CloudAccount,
  region: string,
  { seed = '', today }: Partial<Setting> = {},
): { description: object; hashes: string[] } {
  const calendar = new Calendar({ seed, today });
  const lastNight = today ? Date.parse(`${today}T03:10Z`) : calendar.timeOf('2026-06-01 03:10', 'backups');
  const hashes: string[] = [];
  const objectsOf = (name: string): object =>
    mapValues(account.buckets?.[name]?.objects ?? {}, (versions, key) => {
      hashes.push(...versions.map(({ hash }) => hash));
      const times = versions.map(({ date }, at) => calendar.timeOf(date, `${name}/${key} ${at}`)).sort((a, b) => a - b);
      return versions.map((version, at) => ({ ...version, time: times[at], type: getMimeType(key) }));
    });
  const described = DESCRIBED.map((key) => [
    key,
    mapValues<{ date?: string }>(account[key] ?? {}, (spec, name) => ({
      ...spec,
      time: calendar.timeOf(spec.date, name) - (spec.date || key === 'snapshots' ? 0 : LONG_AGO_MS),
      lastNight,
      ...(key === 'buckets' && { objects: objectsOf(name) }),
    })),
  ]);
  return { description: { region, ...Object.fromEntries(described) }, hashes };
}

function mapValues<T>(record: Record<string, T>, change: (value: T, key: string) => object): object {
  return Object.fromEntries(Object.entries(record).map(([key, value]) => [key, change(value, key)]));
}
