import ICAL from 'ical.js';
import { DateTime, IANAZone } from 'luxon';
import { count } from '../../../util/text.js';
import { type Details, detailsOf } from './details.js';
import { type Item, isSeries, textOf } from './item.js';

export const DAY_MS = 86_400_000;
const MAX_OCCURRENCES = 20_000;
const MAX_CANDIDATES = 60_000;
const DATED = ['exdate', 'rdate', 'recurrence-id'];

/** Whose calendar it is, and when. */
export interface Viewpoint {
  /** Times without a zone are in this one, and so are days. */
  timeZone: string;
  addresses: readonly string[];
  today?: string;
}

/** One time that an event happens. A contact, or a task with no date, has one that has no start. */
export interface Occurrence {
  /** When its series would have it, unless it is of none. */
  slot: number | undefined;
  start: number | undefined;
  length: number;
  day: string;
  isAllDay: boolean;
  /** It has a component of its own. */
  isException: boolean;
  details: Details;
}

export interface Expansion {
  occurrences: Occurrence[];
  /** The days that the series skips, and those on which it is marked as cancelled. */
  skipped: Set<string>;
  /** It goes on past the horizon. */
  continues: boolean;
}

export function dayOf(instant: number | undefined, { timeZone }: Viewpoint): string {
  return instant === undefined ? '' : (DateTime.fromMillis(instant, { zone: timeZone }).toISODate() ?? '');
}

function startPropertyOf(part: ICAL.Component): ICAL.Property | null {
  return part.getFirstProperty('dtstart') ?? part.getFirstProperty('due');
}

export function startOf({ parts: [main] }: Item, viewpoint: Viewpoint): number | undefined {
  return instantsOf(startPropertyOf(main), viewpoint)[0];
}

/** The latest time that an item names: its start, or an occurrence that it adds, skips or changes. */
export function lastNamedIn({ parts }: Item, viewpoint: Viewpoint): number {
  return parts
    .flatMap((part) => [startPropertyOf(part), ...DATED.flatMap((name) => part.getAllProperties(name))])
    .flatMap((property) => instantsOf(property, viewpoint))
    .reduce((latest, instant) => Math.max(latest, instant), 0);
}

/** When the last rule of a series ends: never, for some. Throws where a rule counts too many occurrences. */
export function endOf({ parts: [main] }: Item, viewpoint: Viewpoint): number {
  const rules = rulesOf(main);
  const property = startPropertyOf(main);
  if (!property || rules.some((rule) => !rule.isFinite())) return Infinity;
  const ends = rules.every(({ until }) => until)
    ? rules.map((rule) => untilOf(rule, clockOf(property, viewpoint)))
    : slotsOf(main, viewpoint, Infinity).slots;
  return Math.max(0, ...ends);
}

/** The zone in which a series keeps its time of day. */
export function zoneOf({ parts: [main] }: Item, { timeZone }: Viewpoint): string {
  const property = startPropertyOf(main);
  return String(property?.jCal[3]).endsWith('Z') ? 'UTC' : String(property?.getParameter('tzid') ?? timeZone);
}

/** Throws for an item whose occurrences cannot be worked out, or are too many. */
export function expand(item: Item, viewpoint: Viewpoint, horizon: number): Expansion {
  const [main] = item.parts;
  const exceptions = item.parts.filter((part) => part.hasProperty('recurrence-id'));
  const own = exceptions.map((part): Occurrence => {
    const id = part.getFirstProperty('recurrence-id');
    if (id?.getParameter('range')) throw new Error('it changes a range of occurrences at once');
    return { ...occurrenceOf(part, viewpoint), slot: instantsOf(id, viewpoint)[0], isException: true };
  });
  const usual = occurrenceOf(main, viewpoint);
  const { slots, continues } = isSeries(item) ? slotsOf(main, viewpoint, horizon) : { slots: [], continues: false };
  const exclusions = main.getAllProperties('exdate');
  const excluded = new Set(exclusions.flatMap((one) => instantsOf(one, viewpoint)));
  const wholeDays = new Set(exclusions.flatMap((one) => (one.type === 'date' ? one.getValues().map(String) : [])));
  const replaced = new Set(own.map(({ slot }) => slot));
  const regular = isSeries(item)
    ? slots.map((slot) => ({ ...usual, slot, start: slot, day: dayOf(slot, viewpoint) }))
    : exceptions.includes(main)
      ? []
      : [usual];
  const [occurrences, skipped] = [[] as Occurrence[], new Set<string>()];
  for (const one of [...regular.filter(({ start }) => !replaced.has(start)), ...own]) {
    const isExcluded =
      one.slot !== undefined && (excluded.has(one.slot) || (!one.isException && wholeDays.has(one.day)));
    if (isExcluded || one.details.get('status')?.includes('CANCELLED')) skipped.add(one.day);
    else occurrences.push(one);
  }
  return { occurrences: occurrences.sort((a, b) => (a.start ?? 0) - (b.start ?? 0)), skipped, continues };
}

function occurrenceOf(part: ICAL.Component, viewpoint: Viewpoint): Occurrence {
  const property = startPropertyOf(part);
  const [start] = instantsOf(property, viewpoint);
  const [end] = instantsOf(part.getFirstProperty('dtend') ?? part.getFirstProperty('due'), viewpoint);
  const isAllDay = property?.type === 'date';
  const duration = textOf(part, 'duration');
  const usual = duration ? ICAL.Duration.fromString(duration).toSeconds() * 1000 : isAllDay ? DAY_MS : 0;
  const length = start === undefined || end === undefined ? usual : end - start;
  return {
    slot: undefined,
    start,
    length: isAllDay ? Math.max(1, Math.round(length / DAY_MS)) * DAY_MS : length,
    day: dayOf(start, viewpoint),
    isAllDay,
    isException: false,
    details: detailsOf(part, viewpoint.addresses),
  };
}

function slotsOf(main: ICAL.Component, viewpoint: Viewpoint, horizon: number): { slots: number[]; continues: boolean } {
  const property = startPropertyOf(main);
  const first = property?.getFirstValue();
  if (!property || !(first instanceof ICAL.Time)) throw new Error('it repeats, but has no start');
  const instantOf = clockOf(property, viewpoint);
  const slots = new Set([
    instantOf(first),
    ...main.getAllProperties('rdate').flatMap((one) => instantsOf(one, viewpoint)),
  ]);
  let continues = false;
  for (const rule of rulesOf(main)) {
    const last = untilOf(rule, instantOf);
    const next = iteratorOf(rule, wallTimeOf(first));
    for (let time = next(); time; time = next()) {
      const instant = instantOf(time);
      if (instant > last) break;
      continues = instant > horizon;
      if (continues) break;
      if (slots.add(instant).size > MAX_OCCURRENCES)
        throw new Error(`it has more than ${count(MAX_OCCURRENCES, 'occurrence')}`);
    }
  }
  return { slots: [...slots], continues };
}

function rulesOf(main: ICAL.Component): ICAL.Recur[] {
  const values: unknown[] = main.getAllProperties('rrule').map((one) => one.getFirstValue());
  return values.filter((value) => value instanceof ICAL.Recur);
}

function untilOf({ until }: ICAL.Recur, instantOf: (time: ICAL.Time) => number): number {
  if (!until) return Infinity;
  return until.zone === ICAL.Timezone.utcTimezone
    ? until.toUnixTime() * 1000
    : instantOf(wallTimeOf(until, until.isDate ? { isDate: false, hour: 23, minute: 59, second: 59 } : {}));
}

/** In wall-clock time and without its UNTIL, since the library knows only the zones that a file defines. */
function iteratorOf(rule: ICAL.Recur, first: ICAL.Time): () => ICAL.Time | null {
  const iterator = Object.assign(rule.clone(), { until: null }).iterator(first);
  // The library searches for ever for a day that never comes, such as 30 February.
  const check = iterator.check_contracting_rules.bind(iterator);
  let candidates = 0;
  iterator.check_contracting_rules = (): boolean => {
    if (++candidates > MAX_CANDIDATES) throw new Error('its rule takes too long to follow');
    return check();
  };
  return () => iterator.next();
}

function wallTimeOf({ year, month, day, hour, minute, second, isDate }: ICAL.Time, other: object = {}): ICAL.Time {
  return ICAL.Time.fromData({ year, month, day, hour, minute, second, isDate, ...other });
}

function instantsOf(property: ICAL.Property | null, viewpoint: Viewpoint): number[] {
  if (!property) return [];
  const values: unknown[] = property.getValues();
  return values
    .map((value) => (value instanceof ICAL.Period ? value.start : value))
    .map((time) => {
      if (!(time instanceof ICAL.Time)) throw new Error(`its ${property.name.toUpperCase()} is no time`);
      return time.zone === ICAL.Timezone.utcTimezone && !time.isDate
        ? time.toUnixTime() * 1000
        : clockOf(property, viewpoint)(time);
    });
}

/** Reads wall-clock times in the zone of a property. Clients go by a zone's name where they know it, and so does this. */
function clockOf(property: ICAL.Property, { timeZone }: Viewpoint): (time: ICAL.Time) => number {
  const name = String(property.jCal[3]).endsWith('Z') ? 'UTC' : String(property.getParameter('tzid') ?? '');
  const isKnown = name !== '' && IANAZone.create(name).isValid;
  const defined = name && !isKnown ? property.parent?.getTimeZoneByID(name) : undefined;
  return (time) => {
    const { year, month, day, hour, minute, second, isDate } = time;
    if (defined && !isDate) return Object.assign(wallTimeOf(time), { zone: defined }).toUnixTime() * 1000;
    const zone = isKnown && !isDate ? name : timeZone;
    return DateTime.fromObject({ year, month, day, hour, minute, second }, { zone }).toMillis();
  };
}
