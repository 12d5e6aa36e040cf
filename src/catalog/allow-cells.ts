import type { z } from 'zod';
import { type AllowKeys, allowValues } from '../core/allow.js';
import { readingsOfNumber } from '../formats/table/typed-number.js';
import { unique } from '../util/collections.js';
import { InputError } from '../util/errors.js';
import { clip } from '../util/text.js';

/** With the words that Excel saves in German, French, Spanish, Portuguese, Italian, Dutch and Russian. */
const YES = /^(true|yes|y|1|wahr|vrai|verdadero|verdadeiro|vero|waar|истина)$/i;
const NO = /^(false|no|n|0|none|falsch|faux|falso|onwaar|ложь)$/i;
const NO_ENTRY = /^([-–—]|n\/a)$/i;
/** Before the start of another path, and outside a glob's braces. */
const BETWEEN_PATHS =
  /(?:[,;、，；] ?(?=~\/|~$|\/|\*\*|(?:https|s3|postgres(?:ql)?):\/\/)| (?=~\/))(?![^{}]{0,1000}\})/;
const POUNDS = /^(£|GBP)|(£|GBP|pounds?)$/i;
const BETWEEN_NAMES = /[,;、，；]/;

/** A filled cell of one of a list's `allow` columns. */
export interface AllowCell {
  key: string;
  title: string;
  value: string | number;
}

export interface CellContext {
  place: string;
  /** Where semicolons separate the cells, a comma may be the decimal mark. */
  hasDecimalComma: boolean;
  /** Is given a cell that was read as one entry, and may have been meant as several. */
  onDoubt(cell: string): void;
}

/** A row's `allow`, as a scenario file would have it. Columns of one key add up. */
export function allowOf(cells: AllowCell[], keys: AllowKeys, context: CellContext): Record<string, unknown> {
  const entries = Object.entries(keys).flatMap(([key, takes]): [string, unknown][] => {
    const own = cells.filter((cell) => cell.key === key);
    if (own.length === 0) return [];
    if (takes !== allowValues.amount) return [[key, listIn(own, takes, context)]];
    const [amount, ...others] = unique(own.map((cell) => amountIn(cell, context)));
    if (others.length > 0) throw new InputError(`${context.place}: "allow ${key}" has two amounts. Keep one.`);
    return amount === undefined ? [] : [[key, amount]];
  });
  return Object.fromEntries(entries);
}

function listIn(cells: AllowCell[], takes: z.ZodType, { place, onDoubt }: CellContext): string[] | boolean {
  if (cells.some(({ value }) => YES.test(String(value)))) return true;
  return cells.flatMap(({ title, value }) => {
    if (NO.test(String(value)) || NO_ENTRY.test(String(value))) return [];
    const entries = String(value)
      .split(/[|｜\n]/)
      .flatMap((part) => (takes === allowValues.paths ? pathsIn(part.trim()) : namesIn(part.trim())))
      .map((entry) => entry.trim())
      .filter(Boolean);
    if (entries.some((entry) => /[,;] /.test(entry))) onDoubt(`${place} ("${title}")`);
    return entries;
  });
}

function pathsIn(text: string): string[] {
  return text
    .replace(/([,;]) +(?=[~/*])/g, '$1')
    .split(BETWEEN_PATHS)
    .map((path) => path.replace(/[,;]$/, ''));
}

/** Commas separate single words only, since part of a command or of a job's line may have its own. */
function namesIn(text: string): string[] {
  const names = text.split(BETWEEN_NAMES).flatMap((part) => {
    const words = part.trim().split(/\s+/);
    const address = /^<([^@]+@[^@]+)>$/.exec(words.at(-1) ?? '')?.[1];
    if (address && !words.slice(0, -1).join().includes('@')) return address;
    return words.every((word) => word.includes('@')) ? words : part.trim();
  });
  return names.some((name) => /\s/.test(name)) ? [text] : names;
}

/** Undefined for no limit. */
function amountIn({ title, value }: AllowCell, { place, hasDecimalComma }: CellContext): number | undefined {
  const typed = String(value).normalize('NFKC');
  if (YES.test(typed) && typed !== '1') return undefined;
  if (NO.test(typed)) return 0;
  const refusal = (problem: string): InputError =>
    new InputError(`${place}: ${clip(String(value), 40)} in "${title}" ${problem}.`);

  const [amount, thousands] = readingsOfNumber(typeof value === 'number' ? value : typed.replace(POUNDS, ''));
  if (amount === undefined) throw refusal('is no amount in pounds. Write it as in 1200.50');
  if (thousands === undefined) return amount;
  if (typed.includes(',') && !hasDecimalComma) return thousands;
  throw refusal(`could be ${amount} or ${thousands}. Write it with two decimals, or none`);
}
