import { DateTime } from 'luxon';
import { count, listSome } from '../../../util/text.js';
import { type Item, isSeries, textOf } from './item.js';
import { DAY_MS, expand, type Occurrence, type Viewpoint } from './occurrences.js';

const DAY = 'ccc d LLL yyyy';

export function showDay(day: string): string {
  return DateTime.fromISO(day, { zone: 'UTC', locale: 'en-US' }).toFormat(DAY);
}

/** "Tue 22 Dec 2026 14:00–15:00". */
export function showTime({ start, length, day, isAllDay }: Occurrence, { timeZone }: Viewpoint): string {
  if (start === undefined) return 'no date';
  if (isAllDay) return `${showDay(day)}${length > DAY_MS ? ` for ${count(length / DAY_MS, 'day')}` : ''}`;
  const from = DateTime.fromMillis(start, { zone: timeZone, locale: 'en-US' });
  const end = length > 0 ? `–${from.plus(length).toFormat(length < DAY_MS ? 'HH:mm' : `${DAY} HH:mm`)}` : '';
  return from.toFormat(`${DAY} HH:mm`) + end;
}

/** "its occurrence on Tue 22 Dec 2026", "12 occurrences from … to …". */
export function showDays(days: string[], isOpenEnded = false): string {
  const [first = '', last = ''] = [days[0], days.at(-1)].map((day) => day && showDay(day));
  if (isOpenEnded) return `its occurrences from ${first} on`;
  if (days.length <= 2)
    return `its ${days.length === 1 ? 'occurrence' : 'occurrences'} on ${listSome(days.map(showDay))}`;
  return `${count(days.length, 'occurrence')} from ${first} to ${last}`;
}

export function nounOf(item: Item): string {
  return isSeries(item) ? 'series' : item.noun;
}

/** One line, for a list. */
export function aboutItem(item: Item, viewpoint: Viewpoint): string {
  const [main] = item.parts;
  let first: Occurrence | undefined;
  try {
    [first] = expand(item, viewpoint, 0).occurrences;
  } catch {
    // The lens states the gap, if the item ever matters.
  }
  const rule = main.getFirstProperty('rrule')?.toICALString();
  const people = first?.details.get('attendees') ?? first?.details.get('email') ?? [];
  const when = first?.start !== undefined && showTime(first, viewpoint);
  const organizer = item.organizer && `organized by ${item.organizer}`;
  return [item.title, when, rule, textOf(main, 'location'), organizer, listSome(people, 8)].filter(Boolean).join('; ');
}
