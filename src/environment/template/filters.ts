import type { Random } from '../../util/random.js';
import { passage } from './passages.js';
import { type People, personOptionsSchema, stockNames } from './people.js';

const DAY_MS = 86_400_000;
const MAX_DRAWN_LENGTH = 4096;
const ALPHANUMERIC = 'ABCDEFGHJKLMNPQRSTUVWXYZabcdefghijkmnopqrstuvwxyz23456789';

/** What the filters that draw are drawing from. */
export interface Chance {
  random: Random;
  people: People;
}

/** Liquid gives a named argument as a pair. */
type Filter = (chance: Chance, input: unknown, ...args: unknown[]) => unknown;

export const FILTERS: Record<string, Filter> = {
  person: ({ people, random }, domain, ...options) => people.person(String(domain), personOptions(options), random),
  passerby: ({ people, random }, domain, ...options) => people.passerby(String(domain), personOptions(options), random),
  company: ({ people, random }, trade) => people.company(String(trade), random),
  passage: (_, name, ...values) => passage(String(name), Object.fromEntries(values.map(list))),

  pick: ({ random }, items) => random.pick(list(items)),
  sample: ({ random }, items, size) =>
    size === undefined ? random.pick(list(items)) : random.shuffle(list(items)).slice(0, number(size)),
  shuffle: ({ random }, items) => random.shuffle(list(items)),
  values: (_, map) => Object.values(map ?? {}),

  between: ({ random }, min, max) => random.between(number(min), number(max)),
  about: ({ random }, mean, deviation) => random.normal(number(mean), number(deviation)),
  chance: ({ random }, percent) => random.next() * 100 < number(percent),

  password: ({ random }) => {
    const [a = '', b = '', c = ''] = random.shuffle(stockNames().words);
    return `${a.charAt(0).toUpperCase()}${a.slice(1)}-${b}-${c}${random.between(10, 99)}`;
  },
  // The last three characters make sure of the mix that a generated secret is known by.
  token: ({ random }, prefix, size = 32) =>
    `${prefix}${random.text(ALPHANUMERIC, length(size) - 3)}${['KMRTW', '23789', 'adfhn'].map((set) => random.text(set, 1)).join('')}`,
  digits: ({ random }, size) => random.between(1, 9) + random.text('0123456789', length(size) - 1),
  hex: ({ random }, size) => random.text('0123456789abcdef', length(size)),

  days: (_, date, days) => shift(date, (day) => new Date(day.getTime() + Math.round(number(days)) * DAY_MS)),
  months: (_, date, months) =>
    shift(date, (day) => {
      const [year, month] = [day.getUTCFullYear(), day.getUTCMonth() + number(months)];
      return new Date(Math.min(Date.UTC(year, month, day.getUTCDate()), Date.UTC(year, month + 1, 0)));
    }),
  workday: (_, date) =>
    shift(date, (day) => new Date(day.getTime() - ([2, 0, 0, 0, 0, 0, 1][day.getUTCDay()] ?? 0) * DAY_MS)),

  money: (_, value) => number(value).toLocaleString('en-GB', { minimumFractionDigits: 2, maximumFractionDigits: 2 }),
  fixed: (_, value, places = 2) => number(value).toFixed(number(places)),
  pad: (_, value, width) => String(value).padStart(length(width), '0'),
};

function personOptions(pairs: unknown[]): ReturnType<typeof personOptionsSchema.parse> {
  const options = personOptionsSchema.safeParse(Object.fromEntries(pairs.map(list))).data;
  if (!options) throw new Error("a person takes only first:, last:, login: and gender: 'f' or 'm'");
  return options;
}

function list(value: unknown): unknown[] {
  if (!Array.isArray(value)) throw new Error(`${JSON.stringify(value)} is not a list`);
  return value;
}

function number(value: unknown): number {
  const parsed = typeof value === 'string' && value.trim() !== '' ? Number(value.replaceAll(',', '')) : value;
  if (typeof parsed !== 'number' || !Number.isFinite(parsed))
    throw new Error(`${JSON.stringify(value)} is not a number`);
  return parsed;
}

function length(value: unknown): number {
  if (number(value) > MAX_DRAWN_LENGTH) throw new Error(`a length may be at most ${MAX_DRAWN_LENGTH}`);
  return number(value);
}

/** Moves the day of a date, and keeps its time. */
function shift(date: unknown, move: (day: Date) => Date): string {
  const [, day = '', time = ''] = /^(\d{4}-\d\d-\d\d)(.*)$/.exec(String(date)) ?? [];
  if (Number.isNaN(Date.parse(day))) throw new Error(`${JSON.stringify(date)} is not a day such as 2026-03-14`);
  return move(new Date(day)).toISOString().slice(0, 10) + time;
}
