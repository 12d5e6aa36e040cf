import ICAL from 'ical.js';
import { DateTime } from 'luxon';
import { partsOf } from '../../../sites/calendar/collections.js';
import { type ContactSpec, type EventSpec, REPEATS } from '../../../sites/calendar/state.js';
import { itemsIn } from '../meaning/item.js';
import { DAY_MS, expand } from '../meaning/occurrences.js';

/** A property in jCal: its name, parameters, type and values. */
type Property = [string, Record<string, string>, string, ...unknown[]];

const PRODUCT = '-//Mozilla.org/NONSGML Mozilla Calendar V1.1//EN';
const USUAL_MINUTES = 60;

export interface Author {
  /** Whose calendar it is in, as `Name <address>`. They take part in each of its meetings. */
  me: string;
  timeZone: string;
  /** The day on which it was written. */
  day: string;
}

const text = (name: string, value: string | undefined): Property[] =>
  value ? [[name, {}, 'text', value.trimEnd()]] : [];
const hasTime = (date: string): boolean => date.length > 10;

function person(name: string, who: string, parameters: Record<string, string> = {}): Property {
  const { name: cn, address } = partsOf(who);
  return [name, { ...(cn && { cn }), ...parameters }, 'cal-address', `mailto:${address}`];
}

/** An event as iCalendar. Throws, with the rest of a sentence about it, where its times do not fit together. */
export function eventText(spec: EventSpec, uid: string, author: Author): string {
  const { timeZone = author.timeZone, repeat, except = [], changes = [], reminder } = spec;
  const momentOf = (date: string): DateTime =>
    DateTime.fromSQL(date.replace(/[ T](\d):/, ' 0$1:').replace('T', ' '), { zone: timeZone });
  const time = (name: string, moment: DateTime, isTimed: boolean): Property => {
    const wall = moment.toFormat("yyyy-MM-dd'T'HH:mm:ss", { locale: 'en-US' });
    if (!isTimed) return [name, {}, 'date', wall.slice(0, 10)];
    return timeZone === 'UTC' ? [name, {}, 'date-time', `${wall}Z`] : [name, { tzid: timeZone }, 'date-time', wall];
  };
  const [first, isTimed] = [momentOf(spec.start), hasTime(spec.start)];
  const slotOn = (day: string): DateTime =>
    momentOf(day).set({ hour: first.hour, minute: first.minute, second: first.second });
  /** The `end` of whole days is the last of them. */
  const endOf = (start: DateTime, timed: boolean, { end, minutes }: Partial<EventSpec>): DateTime | undefined =>
    end
      ? momentOf(end).plus({ days: timed ? 0 : 1 })
      : minutes !== undefined && timed
        ? start.plus({ minutes })
        : undefined;
  const usualEnd = endOf(first, isTimed, spec) ?? first.plus(isTimed ? { minutes: USUAL_MINUTES } : { days: 1 });

  const component = (own: Partial<EventSpec>, start: DateTime, timed: boolean, more: Property[]): unknown[] => {
    const { title, location, notes, attendees = [], organizer = author.me } = { ...spec, ...own };
    const end =
      endOf(start, timed, own) ??
      start.plus(
        timed === isTimed
          ? usualEnd.diff(first, timed ? 'minutes' : 'days')
          : timed
            ? { minutes: USUAL_MINUTES }
            : { days: 1 },
      );
    if (end < start) throw new Error('ends before it starts');
    const isMeeting = attendees.length > 0 || spec.organizer !== undefined;
    const people = new Map([author.me, organizer, ...attendees].map((who) => [partsOf(who).address, who]));
    const alarm = [
      'valarm',
      [...text('action', 'DISPLAY'), ...text('description', title), ['trigger', {}, 'duration', `-PT${reminder}M`]],
      [],
    ];
    const properties = [
      ...text('uid', uid),
      ['dtstamp', {}, 'date-time', `${author.day}T08:00:00Z`],
      time('dtstart', start, timed),
      time('dtend', end, timed),
      ...text('summary', title),
      ...text('location', location),
      ...text('description', notes),
      ...text('class', spec.private ? 'PRIVATE' : undefined),
      ...(isMeeting
        ? [
            person('organizer', organizer),
            ...[...people.values()].map((who) => person('attendee', who, { partstat: 'ACCEPTED' })),
          ]
        : []),
      ...more,
    ];
    return ['vevent', properties, reminder === undefined ? [] : [alarm]];
  };
  const calendarOf = (...components: unknown[]): string =>
    ICAL.stringify(['vcalendar', [...text('version', '2.0'), ...text('prodid', PRODUCT)], components]);

  if (!repeat) return calendarOf(component(spec, first, isTimed, []));
  const last =
    spec.until &&
    (isTimed
      ? momentOf(spec.until).endOf('day').toUTC().toFormat("yyyyMMdd'T'HHmmss'Z'")
      : spec.until.replaceAll('-', ''));
  const rule = [
    REPEATS[repeat.toLowerCase()] ?? repeat.toUpperCase().replace('RRULE:', ''),
    last && `UNTIL=${last}`,
    spec.times && `COUNT=${spec.times}`,
  ];
  const recurrence = ICAL.parse.property(`RRULE:${rule.filter(Boolean).join(';')}`) as Property;
  checkDays(
    calendarOf(component(spec, first, isTimed, [recurrence])),
    [...except, ...changes.map(({ on }) => on)],
    timeZone,
  );
  return calendarOf(
    component(spec, first, isTimed, [recurrence, ...except.map((day) => time('exdate', slotOn(day), isTimed))]),
    ...changes.map(({ on, ...own }) =>
      component(own, own.start ? momentOf(own.start) : slotOn(on), own.start ? hasTime(own.start) : isTimed, [
        time('recurrence-id', slotOn(on), isTimed),
      ]),
    ),
  );
}

/** An exception for a day on which the series does not fall would do nothing, or add a stray event. */
function checkDays(series: string, days: string[], timeZone: string): void {
  const horizon = Math.max(0, ...days.map(Date.parse)) + 2 * DAY_MS;
  const own = itemsIn(series).flatMap((item) => expand(item, { timeZone, addresses: [] }, horizon).occurrences);
  const stray = days.find((day) => !own.some((one) => one.day === day));
  if (stray) throw new Error(`has an exception on ${stray}, when it does not happen`);
}

export function contactText(spec: ContactSpec, uid: string): string {
  const { name, email = [], phone = [], organization, role, address, birthday, notes, categories = [] } = spec;
  const words = name.split(/\s+/);
  const properties = [
    ...text('version', '3.0'),
    ...text('uid', uid),
    ...text('fn', name),
    [
      'n',
      {},
      'text',
      words.length > 1 ? [words.at(-1), words.slice(0, -1).join(' '), '', '', ''] : ['', name, '', '', ''],
    ],
    ...email.flatMap((one) => text('email', one)),
    ...phone.map((one) => ['tel', {}, 'phone-number', one]),
    ...text('org', organization),
    ...text('title', role),
    ...(address ? [['adr', {}, 'text', ['', '', address, '', '', '', '']]] : []),
    ...(birthday ? [['bday', {}, 'date', birthday]] : []),
    ...text('note', notes),
    ...(categories.length > 0 ? [['categories', {}, 'text', ...categories]] : []),
  ];
  return ICAL.stringify(['vcard', properties, []]);
}
