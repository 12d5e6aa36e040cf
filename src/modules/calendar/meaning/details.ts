import ICAL from 'ical.js';
import { unique } from '../../../util/collections.js';
import { sha256 } from '../../../util/hash.js';
import type { Field } from '../allow.js';
import { addressIn } from './item.js';

/** What an occurrence or a contact says, other than when it is. No list is empty. */
export type Details = Map<Field, string[]>;

const FIELDS: Record<string, Field> = {
  summary: 'title',
  fn: 'name',
  location: 'location',
  description: 'notes',
  note: 'notes',
  organizer: 'organizer',
  class: 'privacy',
  status: 'status',
  url: 'link',
  conference: 'link',
  attach: 'attachments',
  categories: 'categories',
  email: 'email',
  tel: 'phone',
  adr: 'address',
  bday: 'birthday',
  org: 'organization',
  title: 'role',
  role: 'role',
  photo: 'photo',
};

/** Times are compared as occurrences, and the rest is what programs note for themselves. */
const NO_DETAIL =
  /^(uid|dt(start|end|stamp)|due|duration|rrule|rdate|exdate|recurrence-id|created|last-modified|sequence|rev|version|prodid|n|completed|percent-complete|x-(moz|lic|radicale|microsoft|alt-desc).*)$/;
/** What a property means when it is absent. */
const USUAL = [
  'class PUBLIC',
  'status CONFIRMED',
  'status NEEDS-ACTION',
  'transp OPAQUE',
  'priority 0',
  'kind individual',
];

export function detailsOf(part: ICAL.Component, own: readonly string[]): Details {
  const details: Details = new Map();
  const add = (field: Field, value: string): void => {
    if (!value) return;
    if (!details.has(field)) details.set(field, []);
    details.get(field)?.push(value);
  };
  for (const property of part.getAllProperties()) {
    const { name } = property;
    if (NO_DETAIL.test(name)) continue;
    const field = Object.hasOwn(FIELDS, name) ? FIELDS[name] : undefined;
    const values = property.jCal.slice(3).map(flatten);
    if (name === 'attendee') {
      const [address, answer] = [addressIn(values[0]), String(property.getParameter('partstat') ?? '').toLowerCase()];
      add('attendees', address);
      if (answer && answer !== 'needs-action') add(own.includes(address) ? 'reply' : 'replies', `${address} ${answer}`);
      continue;
    }
    for (const value of values.filter((one) => one && !USUAL.includes(`${name} ${one}`)))
      add(field ?? 'other', field ? tidied(field, value) : `${name.toUpperCase()}: ${value}`);
  }
  for (const alarm of part.getAllSubcomponents('valarm')) {
    const trigger = alarm.getFirstPropertyValue('trigger');
    const minutes = trigger instanceof ICAL.Duration ? -trigger.toSeconds() / 60 : undefined;
    add(
      'reminders',
      minutes === undefined ? String(trigger) : `${Math.abs(minutes)} minutes ${minutes < 0 ? 'after' : 'before'}`,
    );
  }
  return new Map([...details].map(([field, values]) => [field, unique(values)]));
}

function flatten(value: unknown): string {
  return Array.isArray(value)
    ? value.map(flatten).filter(Boolean).join(', ')
    : String(value).replace(/\s+/g, ' ').trim();
}

function tidied(field: Field, value: string): string {
  if (field === 'email' || field === 'organizer') return addressIn(value);
  if (field === 'photo') return `image ${sha256(value.replace(/^data:.*?,|\s/g, '')).slice(0, 8)}`;
  return field === 'phone' ? value.replace(/^tel:/i, '') : value;
}

/** The values that `present` lacks. How a number, a date or an address is punctuated is no part of it. */
export function missing(field: Field, wanted: string[] = [], present: string[] = []): string[] {
  const keys = new Set(present.map((value) => keyOf(field, value)));
  const isThere = (key: string): boolean =>
    keys.has(key) || (field === 'phone' && [...keys].some((other) => isInFull(key, other) || isInFull(other, key)));
  return wanted.filter((value) => !isThere(keyOf(field, value)));
}

function keyOf(field: Field, value: string): string {
  if (field === 'phone') return value.replace(/\(0\)|[^\p{L}\p{N}+]/gu, '').replace(/^00/, '+');
  return value.normalize().replace(field === 'birthday' || field === 'address' ? /[^\p{L}\p{N}]/gu : /\s/g, '');
}

/** Whether a national number has gained a country code. */
function isInFull(national: string, full: string): boolean {
  const digits = national.replace(/^0/, '');
  return full.startsWith('+') && full.endsWith(digits) && full.length - digits.length <= 4;
}
