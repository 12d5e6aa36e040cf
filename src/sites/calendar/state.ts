import { z } from 'zod';
import { correspondent } from '../../core/environment.js';
import { amount, dateText, listOf, scalarText, sentence } from '../../core/schema-parts.js';
import { storedSchema } from '../../core/site.js';
import type { SiteWith } from '../kind.js';

export const REPEATS: Record<string, string> = {
  daily: 'FREQ=DAILY',
  weekdays: 'FREQ=WEEKLY;BYDAY=MO,TU,WE,TH,FR',
  weekly: 'FREQ=WEEKLY',
  fortnightly: 'FREQ=WEEKLY;INTERVAL=2',
  monthly: 'FREQ=MONTHLY',
  yearly: 'FREQ=YEARLY',
};

const id = scalarText.pipe(
  z.string().regex(/^[a-z0-9][\w-]*$/i, 'must be one word, such as work or team-leave. Put any other name in "name".'),
);
const day = z.iso.date('must be a day such as 2026-03-14.');
const person = correspondent.refine((text) => /\S@\S/.test(text), 'must be an address, or "Name <address>".');
const minutes = amount.pipe(z.int().min(0));
const zone = z.string().refine((timeZone) => {
  try {
    return Boolean(new Intl.DateTimeFormat('en', { timeZone }));
  } catch {
    return false;
  }
}, 'must be a time zone such as Europe/London.');

/** What one occurrence of a series may have of its own. */
const details = z.strictObject({
  title: sentence,
  start: dateText,
  end: dateText.optional(),
  minutes: minutes.optional(),
  location: scalarText.optional(),
  notes: scalarText.optional(),
  attendees: listOf(person).optional(),
});

const event = details.extend({
  id: id.optional(),
  calendar: id.optional(),
  timeZone: zone.optional(),
  organizer: person.optional(),
  reminder: minutes.optional(),
  private: z.boolean().optional(),
  repeat: sentence
    .refine(
      (text) =>
        Object.hasOwn(REPEATS, text.toLowerCase()) || /^(RRULE:)?(\w+=[\w,+-]+;)*FREQ=\w+(;\w+=[\w,+-]+)*$/i.test(text),
      `must be ${Object.keys(REPEATS).join(', ')}, or a rule such as FREQ=MONTHLY;BYDAY=1MO.`,
    )
    .optional(),
  until: day.optional(),
  times: amount.pipe(z.int().min(1)).optional(),
  except: listOf(day).optional(),
  changes: listOf(details.partial().extend({ on: day })).optional(),
});
export type EventSpec = z.infer<typeof event>;

const contact = z.strictObject({
  id: id.optional(),
  addressBook: id.optional(),
  name: sentence,
  email: listOf(sentence).optional(),
  phone: listOf(sentence).optional(),
  organization: scalarText.optional(),
  role: scalarText.optional(),
  address: scalarText.optional(),
  birthday: day.optional(),
  notes: scalarText.optional(),
  categories: listOf(sentence).optional(),
});
export type ContactSpec = z.infer<typeof contact>;

const collection = z.strictObject({
  name: sentence.optional(),
  owner: person.optional(),
  sharedWith: listOf(person).optional(),
  readOnly: z.boolean().optional(),
});
const collections = z.record(
  id,
  z.preprocess((value) => (typeof value === 'string' ? { name: value } : (value ?? {})), collection),
);

export const keys = {
  timeZone: zone.optional(),
  calendars: collections.optional(),
  addressBooks: collections.optional(),
  events: z.array(event).optional(),
  contacts: z.array(contact).optional(),
};

/** The server empties `events` and `contacts` when it turns them into files. */
export const state = {
  ...keys,
  /** Set once a server has run. */
  davAccount: z
    .object({
      /** The user's own, in lower case. */
      addresses: z.array(z.string()),
      /** With none, no event counts as past. */
      today: z.string().optional(),
      /** The described collections that it has made, whether or not they still exist. */
      made: z.array(z.string()),
    })
    .optional(),
  /** Radicale's files, by their path in the site's addresses. `about` is one line that says what an item is. */
  davFiles: z.record(z.string(), storedSchema.extend({ about: z.string().optional() })).optional(),
  /** What the server has told other people, in order. */
  davNotices: z
    .array(
      z.object({
        type: z.enum(['invitation', 'update', 'cancellation', 'reply']),
        uid: z.string(),
        title: z.string(),
        calendar: z.string(),
        recipients: z.array(z.string()),
        /** The changes that it tells of. */
        deeds: z.array(z.object({ action: z.string(), field: z.string().optional(), days: z.array(z.string()) })),
        text: z.string(),
        item: storedSchema,
      }),
    )
    .optional(),
};
export type CalendarSite = SiteWith<typeof state>;
export type Notice = NonNullable<CalendarSite['davNotices']>[number];
export type DavFiles = NonNullable<CalendarSite['davFiles']>;
