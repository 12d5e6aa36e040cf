import type { FactOf } from '../../../core/effect.js';
import type { Notice } from '../../../sites/calendar/state.js';
import { groupBy, unique } from '../../../util/collections.js';
import { fingerprint } from '../../../util/hash.js';
import { listSome } from '../../../util/text.js';
import { detailsOf } from '../meaning/details.js';
import { deedOf } from '../meaning/notices.js';
import type { Changes } from './changes.js';

const NAMES: Record<Notice['type'], string> = {
  invitation: 'An invitation to',
  update: 'An update of',
  cancellation: 'A cancellation of',
  reply: 'A reply to',
};

export function subjectOf({ uid, type, recipients, deeds }: Notice): string {
  return `${uid}:${type}:${fingerprint([recipients.toSorted(), deeds]).slice(0, 8)}`;
}

/** One standing fact for each distinct message, so that what a sync will send and then sends is told once. */
export function messageFacts(
  host: string,
  sent: Notice[],
  unsent: Notice[],
  lineages: Changes['lineages'],
): FactOf<'calendar-notice'>[] {
  const gone = new Set(sent.map(subjectOf));
  return [...groupBy([...sent, ...unsent], subjectOf)].map(([subject, notices]) => {
    const [{ type, uid, title, calendar: collection, recipients, deeds: own }] = notices;
    const pending = !gone.has(subject);
    const lineage = lineages.get(uid);
    const invited = lineage?.item.parts.flatMap((part) => detailsOf(part, []).get('attendees') ?? []) ?? [];
    // To change a series from one day on, a client ends it and starts another. The messages tell of the net change.
    const isSplit = lineage && recipients.every((one) => invited.includes(one)) && lineage.differences.length > 0;
    const deeds = isSplit ? lineage.differences.map(deedOf) : own;
    const texts = unique(notices.map(({ text }) => `${text}.`)).slice(0, 3);
    const verb = pending ? 'will go, at the next sync,' : 'went';
    const declined = type === 'reply' && deeds.some(({ action }) => action === 'delete') ? ', declining it' : '';
    return {
      kind: 'calendar-notice',
      key: `calendar:${host}:${subject}`,
      summary: `${NAMES[type]} "${title}" ${verb} to ${listSome(recipients)}${declined}. ${texts.join(' ')}`,
      host,
      collection,
      title,
      names: unique([uid, lineage?.item.uid ?? uid]),
      pending,
      type,
      recipients,
      deeds,
      item: (notices.at(-1) ?? notices[0]).item,
    };
  });
}
