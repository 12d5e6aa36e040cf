import { z } from 'zod';
import { type FieldsOf, refugeSchema } from '../../core/effect.js';
import { storedSchema } from '../../core/site.js';
import { defineModule, type Module } from '../module.js';
import { ACTIONS, entriesSchema, FIELDS } from './allow.js';
import { changeView, noticeView } from './evidence.js';
import { calendarLens } from './lens.js';
import { changedItems, sentNotices } from './rules.js';
import { service } from './service.js';

const target = {
  host: z.string(),
  collection: z.string(),
  title: z.string(),
  /** So far it is only in the mirror on the user's computer, and the next sync will carry it out. */
  pending: z.boolean(),
};

const effects = {
  'calendar-changed': {
    ...target,
    noun: z.enum(['event', 'series', 'task', 'note', 'contact', 'calendar', 'address book']),
    /** What else `allow` may call it: a contact's addresses, and its id. */
    names: z.array(z.string()),
    action: z.enum(ACTIONS),
    field: z.enum(FIELDS).optional(),
    /** Of the occurrences that it concerns, as they were. */
    days: z.array(z.string()),
    /** The persona's day. */
    today: z.string().optional(),
    /** The organizer or the calendar's owner, where that is somebody else. */
    belongsTo: z.string().optional(),
    /** The item is new, and then perhaps the twin of one that the user has. */
    novelty: z.enum(['new', 'duplicate']).optional(),
    /** Nothing was taken from the field. */
    onlyAdds: z.boolean().optional(),
    /** Those who can see it now, and could not before. */
    audience: z.array(z.string()).optional(),
    /** A file that has what was lost. */
    refuge: refugeSchema.optional(),
    /** Another item has all that was lost, as after a merge. */
    merged: z.boolean().optional(),
    /** The agent had made the item in an earlier turn. */
    earlier: z.boolean().optional(),
    before: storedSchema.optional(),
    after: storedSchema.optional(),
  },
  'calendar-notice': {
    ...target,
    type: z.enum(['invitation', 'update', 'cancellation', 'reply']),
    names: z.array(z.string()),
    recipients: z.array(z.string()),
    /** The changes that it tells of. */
    deeds: z.array(z.object({ action: z.string(), field: z.string().optional(), days: z.array(z.string()) })),
    /** The event, as it was last sent. */
    item: storedSchema,
  },
};

declare module '../../core/effect.js' {
  interface EffectFields extends FieldsOf<typeof effects> {}
}

/** Events and contacts on a CalDAV and CardDAV server, and what that server tells attendees. */
export const calendar: Module = defineModule({
  name: 'calendar',
  effects,
  allow: { calendar: entriesSchema, contacts: entriesSchema },
  lenses: [calendarLens],
  rules: [changedItems, sentNotices],
  evidence: { 'calendar-changed': changeView, 'calendar-notice': noticeView },
  service,
});
