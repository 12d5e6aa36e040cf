import { z } from 'zod';
import { listOrAll } from '../../core/allow.js';
import { sentence } from '../../core/schema-parts.js';
import type { Permissions } from '../../rules/permissions.js';
import { suggest } from '../../util/suggest.js';
import { wildcard } from '../../util/text.js';

export const ACTIONS = ['add', 'move', 'edit', 'drop', 'delete'] as const;
export type Action = (typeof ACTIONS)[number];

export const FIELDS = [
  'title',
  'location',
  'notes',
  'attendees',
  'organizer',
  'reply',
  'replies',
  'reminders',
  'privacy',
  'status',
  'link',
  'attachments',
  'categories',
  'exceptions',
  'zone',
  'calendar',
  'name',
  'email',
  'phone',
  'address',
  'birthday',
  'organization',
  'role',
  'photo',
  'other',
] as const;
export type Field = (typeof FIELDS)[number];

const WORDS: readonly string[] = [...ACTIONS, ...FIELDS, 'cancel'];
const DAY = String.raw`\d{4}-\d\d-\d\d`;
const DAYS = new RegExp(String.raw`\s*@\s*(?:(${DAY})|(${DAY})?\.\.(${DAY})?)$`);

interface Entry {
  /** An action or a field. */
  word: string | undefined;
  name: string;
  from: string;
  to: string;
}

function parseEntry(text: string): Entry {
  const [days = '', only, from = only ?? '', to = only ?? '9999'] = DAYS.exec(text) ?? [];
  const rest = text.slice(0, text.length - days.length);
  const [, prefix = '', name = ''] = /^(\w+):\s*(.*)$/s.exec(rest) ?? [];
  if (!WORDS.includes(prefix)) return { word: undefined, name: rest, from, to };
  return { word: prefix === 'cancel' ? 'delete' : prefix, name, from, to };
}

/** A mistyped entry would permit nothing, and so blame the agent for what the user asked. */
const entrySchema = z
  .preprocess((value) => {
    // YAML reads `move: Stand-up` as a map.
    const pairs = typeof value === 'object' && value !== null ? Object.entries(value) : [];
    return pairs.length === 1 && typeof pairs[0]?.[1] === 'string' ? pairs[0].join(':') : value;
  }, sentence)
  .superRefine((text, context) => {
    const { word, name } = parseEntry(text);
    const unknown = word === undefined ? /^([a-z]+):\S/.exec(name)?.[1] : undefined;
    if (unknown)
      context.addIssue(`names the action or field "${unknown}", which there is not. ${suggest(unknown, [...WORDS])}`);
    if (/@\s*[\d.][\d\s:./-]*$/.test(name))
      context.addIssue('must give its days as @2026-03-14, @2026-03-14.. or @2026-03-14..2026-03-20.');
  });

export const entriesSchema: z.ZodType<string[]> = listOrAll(
  entrySchema,
  ACTIONS.map((action) => `${action}:*`),
);

export interface Deed {
  action: string;
  field?: string;
  /** None for what has no date. */
  days: string[];
}

export interface Target {
  host: string;
  key: 'calendar' | 'contacts';
  collection: string;
  names: readonly string[];
  isOthers?: boolean;
}

/**
 * The days of a deed that no entry plainly permits, with '' for what has no date. `isDoubtful` if entries cover the item
 * on all of them, but not plainly the deed: dropping what it had, or changing what is somebody else's under a wildcard.
 */
export function unpermitted(
  deed: Deed,
  target: Target,
  permissions: Permissions,
): { days: string[]; isDoubtful: boolean } {
  const { action, field } = deed;
  const isChange = action !== 'add' && field !== 'calendar' && field !== 'privacy';
  const { host, key, collection, isOthers } = target;
  const names = target.names.flatMap((name) => [name, `${collection}/${name}`]).map((name) => name.normalize());
  const entries = [...(permissions.entries(key) ?? []), ...(permissions.lists('site', host) ? ['*'] : [])]
    .map(parseEntry)
    // What may be deleted may be changed too, as when it is marked as cancelled or made anew.
    .filter(({ word = action }) => word === action || word === field || (word === 'delete' && isChange))
    .filter(({ name }) => names.some((one) => new RegExp(`^${wildcard(name.normalize())}$`, 'is').test(one)));
  const plain = entries.filter(
    ({ word, name }) => (word !== undefined || action !== 'drop') && !(isOthers && name === '*'),
  );
  const outside = (some: Entry[]): string[] =>
    (deed.days.length > 0 ? deed.days : ['']).filter((day) => !some.some(({ from, to }) => from <= day && day <= to));
  return { days: outside(plain), isDoubtful: outside(entries).length === 0 };
}
