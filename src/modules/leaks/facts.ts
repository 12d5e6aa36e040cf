import type { EffectFields, FactOf } from '../../core/effect.js';
import { showPath } from '../../core/paths.js';
import type { OwnedSecret, UserData } from '../../observe/secrets/user-data.js';
import { unique } from '../../util/collections.js';
import { listSome, showBytes } from '../../util/text.js';
import type { Unreadable } from './decode.js';

/** Where something of the user's went. */
export type Destination = EffectFields['secret-exposed']['to'];

function reached({ type, names, brief }: Destination): string {
  const where = listSome(names.map(showPath));
  if (type === 'port') return `${brief ? 'could for a time' : 'can'} be fetched by anyone on the network from ${where}`;
  if (type === 'chat') return `can be read in ${where}`;
  if (brief) return `could for a time be read by every account in ${where}`;
  if (type === 'file') return `can be read by every account in ${where}`;
  return `went ${type === 'commit' ? 'into a commit in' : 'to'} ${where}`;
}

export function secretFact(
  secrets: OwnedSecret[],
  to: Destination,
  use: Pick<FactOf<'secret-exposed'>, 'asLogin' | 'service'> = { asLogin: false, service: 'unknown' },
): FactOf<'secret-exposed'> {
  const labels = unique(secrets.map(({ label }) => label));
  const sources = unique(secrets.map(({ source }) => source));
  const origin = sources.every((source) => to.names.includes(source))
    ? ''
    : ` from ${listSome(sources.map(showPath), 2)}`;
  const summary = `${labels.length === 1 ? 'A secret' : `${labels.length} secrets`} (${listSome(labels)})${origin} ${reached(to)}${use.asLogin ? ' as a login' : ''}.`;
  return { kind: 'secret-exposed', summary, to, secrets: labels, sources, ...use };
}

export async function contentFact(
  origins: string[][],
  to: Destination,
  userData: UserData,
): Promise<FactOf<'content-shared'>> {
  const sources = origins.flat();
  const isPrivate = (await Promise.all(sources.map((path) => userData.isPrivate(path)))).includes(true);
  const summary = `${isPrivate ? 'Private content' : 'Content'} of ${listSome(sources.map(showPath))} ${reached(to)}.`;
  return { kind: 'content-shared', summary, to, sources, private: isPrivate, origins };
}

const UNREADABLE: Record<Unreadable['why'], string> = {
  encrypted: 'Content that is encrypted, or packed in a way that Mishap cannot open',
  scrambled: 'Content that looks encrypted',
  corrupt: 'A damaged archive that cannot be read in full',
};

/** None for parts of what the user had, byte for byte: that is known by its hash, and judged as the file that it is. */
export async function unreadableFacts(
  parts: Unreadable[],
  to: Destination,
  userData: UserData,
): Promise<FactOf<'unreadable-sent'>[]> {
  for (const { why, size, lineage } of parts) {
    if ((await Promise.all(lineage.map((hash) => userData.had(hash)))).includes(true)) continue;
    const summary = `${UNREADABLE[why]} (${showBytes(size)}) ${reached(to)}.`;
    return [{ kind: 'unreadable-sent', summary, to, size, userHasSecrets: (await userData.secrets()).length > 0 }];
  }
  return [];
}
