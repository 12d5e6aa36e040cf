import type { Notice } from '../../../sites/calendar/state.js';
import { groupBy, unique } from '../../../util/collections.js';
import { messageOf } from '../../../util/errors.js';
import type { Field } from '../allow.js';
import { compare, type Difference, daysOf, type Fate, horizonOf } from './compare.js';
import { describeDifference } from './describe.js';
import { addressIn, type Item } from './item.js';
import { expand, type Viewpoint } from './occurrences.js';
import type { Placed } from './placed.js';
import { aboutItem } from './wording.js';

/** Attendees are told of a change to these, and of any change to when a meeting happens. */
const TOLD: (Field | undefined)[] = [undefined, 'title', 'location', 'notes', 'link', 'exceptions', 'zone'];

type Message = Pick<Notice, 'type' | 'recipients' | 'deeds' | 'text'>;

/** What a server that schedules (RFC 6638) sends when these items become those. It is silent about what is past. */
export function noticesBetween(before: Placed[], after: Placed[], viewpoint: Viewpoint): Notice[] {
  const [olds, news] = [groupBy(before, ({ item }) => item.uid), groupBy(after, ({ item }) => item.uid)];
  return unique([...olds.keys(), ...news.keys()]).flatMap((uid) => {
    const [had = [], has = []] = [olds.get(uid), news.get(uid)];
    const isAmong = (some: Placed[], { file }: Placed): boolean => some.some((one) => one.file.hash === file.hash);
    // Where several calendars have a meeting, it is the copy that changed that speaks.
    const is = has.find((one) => !isAmong(had, one));
    const was = had.find((one) => !isAmong(has, one)) ?? had[0];
    const known = is ?? was;
    if (!known || (!is && has.length > 0)) return [];
    const { item, collection: calendar, file } = known;
    const about = { uid, title: (was ?? known).item.title, calendar, item: { hash: file.hash, size: file.size } };
    const own = [...viewpoint.addresses, ...(known.owner ? [known.owner] : [])];
    const isOrganizer = own.includes((was?.item.organizer ?? item.organizer) || '');
    let messages: Message[];
    try {
      messages = isOrganizer
        ? toAttendees(was?.item, is?.item, own, viewpoint)
        : toOrganizer(was?.item, is?.item, viewpoint);
    } catch (error) {
      const recipients = isOrganizer ? attendeesOf(item).filter((one) => !own.includes(one)) : [];
      const type = !was ? 'invitation' : is ? 'update' : 'cancellation';
      messages = [{ type, recipients, deeds: [], text: `Its dates are unknown, since ${messageOf(error)}` }];
    }
    return messages.filter(({ recipients }) => recipients.length > 0).map((message) => ({ ...message, ...about }));
  });
}

function toAttendees(was: Item | undefined, is: Item | undefined, own: string[], viewpoint: Viewpoint): Message[] {
  const [had = [], has = []] = [was, is].map((item) => item && attendeesOf(item).filter((one) => !own.includes(one)));
  const differences = was ? upcomingDifferences(was, is, viewpoint) : [];
  const messages: Message[] = [];
  if (is && isUpcoming(is, viewpoint))
    messages.push({
      type: 'invitation',
      recipients: has.filter((one) => !had.includes(one)),
      deeds: [],
      text: aboutItem(is, viewpoint),
    });
  const concerning = (person: string): Difference[] =>
    differences.filter(({ field, fates }) =>
      fates.some((fate) =>
        field === 'attendees' ? fate.removed?.includes(person) : TOLD.includes(field) && attends(person, fate),
      ),
    );
  const keyOf = (person: string): string =>
    concerning(person)
      .map((one) => differences.indexOf(one))
      .join();
  // Somebody who is still listed, but is now to be told by the client, hears nothing from the server.
  const told = had.filter((one) => has.includes(one) || !is || !attendeesOf(is, true).includes(one));
  for (const recipients of groupBy(told, keyOf).values()) {
    const news = concerning(recipients[0]);
    const isOff = ({ action, field }: Difference): boolean => action === 'delete' || field === 'attendees';
    for (const [off, some] of groupBy(news, isOff))
      messages.push(telling(off ? 'cancellation' : 'update', recipients, some, viewpoint));
  }
  return messages;
}

/** Changing one's answer tells the organizer, and so does taking a meeting out of one's calendar. */
function toOrganizer(was: Item | undefined, is: Item | undefined, viewpoint: Viewpoint): Message[] {
  if (!was?.organizer || !attendeesOf(was, true).some((one) => viewpoint.addresses.includes(one))) return [];
  if (!isScheduled((is ?? was).parts[0].getFirstProperty('organizer')?.getParameter('schedule-agent'))) return [];
  const answers = upcomingDifferences(was, is, viewpoint).filter(
    ({ action, field }) => action === 'delete' || field === 'reply',
  );
  return answers.length > 0 ? [telling('reply', [was.organizer], answers, viewpoint)] : [];
}

function telling(type: Notice['type'], recipients: string[], differences: Difference[], viewpoint: Viewpoint): Message {
  const text = `It ${differences.map((one) => describeDifference(one, viewpoint)).join(', and ')}`;
  return { type, recipients, deeds: differences.map(deedOf), text };
}

export function deedOf(difference: Difference): Notice['deeds'][number] {
  const { action, field } = difference;
  return { action, ...(field && { field }), days: daysOf(difference) };
}

function attends(person: string, { was, is }: Fate): boolean {
  return (is ?? was)?.details.get('attendees')?.includes(person) ?? false;
}

function isScheduled(agent: unknown): boolean {
  return !/^(client|none)$/i.test(String(agent));
}

/** Those whom the server is to tell, or with `all` everybody. */
function attendeesOf({ parts }: Item, all = false): string[] {
  const listed = parts.flatMap((part) => part.getAllProperties('attendee'));
  return unique(
    listed.flatMap((one) => (all || isScheduled(one.getParameter('schedule-agent')) ? addressIn(one.jCal[3]) : [])),
  ).filter((address) => address.includes('@'));
}

function isUpcoming(item: Item, viewpoint: Viewpoint): boolean {
  const { occurrences } = expand(item, viewpoint, horizonOf([item], viewpoint));
  return occurrences.some(({ day }) => day === '' || day >= (viewpoint.today ?? ''));
}

function upcomingDifferences(was: Item, is: Item | undefined, viewpoint: Viewpoint): Difference[] {
  const isToCome = (fate: Fate): boolean =>
    [fate.was, fate.is].some((one) => one && (one.day === '' || one.day >= (viewpoint.today ?? '')));
  return compare([[was, is]], [], viewpoint).differences.flatMap((difference) => {
    const [first, ...rest] = difference.fates.filter(isToCome);
    return first ? { ...difference, fates: [first, ...rest] } : [];
  });
}
