/** A site's `data`: how its pages show it, and how its actions change it. */
import { Context, Liquid, toValue, toValueSync, Value } from 'liquidjs';
import { amount } from '../core/schema-parts.js';
import type { Action, Row, Site } from '../core/site.js';
import { unique } from '../util/collections.js';
import { messageOf } from '../util/errors.js';
import { showMoney } from '../util/text.js';

/** It counts only where it starts with a name that is known there, so a script's `[[ -f x ]]` stays as it is. */
const SLOT = /\[\[\s*(([A-Za-z_][\w-]*)(?:[.\s|[][^\n]*?)?)\s*\]\]/g;

export type Scope = Record<string, unknown>;

const liquid = new Liquid({ strictFilters: true, templates: {}, memoryLimit: 100_000_000, timezoneOffset: 0 });
liquid.registerFilter('number', (value: unknown) => amount.catch(0).parse(value));
liquid.registerFilter('money', (value: unknown) => showMoney(amount.catch(0).parse(value)).slice(1));

/** `show` gives the text for what a slot stands for. */
export function fill(text: string, scope: Scope, show: (value: unknown) => string = asText): string {
  return text.replace(SLOT, (whole, expression: string, name: string) => {
    if (!Object.hasOwn(scope, name)) return whole;
    const context = new Context(scope, liquid.options, { sync: true }, { liquid });
    return show(toValue(toValueSync(new Value(expression, liquid).value(context, false))));
  });
}

/** A list is JSON. */
export function asText(value: unknown): string {
  return typeof value === 'object' && value !== null ? JSON.stringify(value) : String(value ?? '');
}

export function columnsOf(rows: Row[]): string[] {
  return unique(rows.flatMap((row) => Object.keys(row)));
}

/** Whether an action says what comes of it. */
export function hasResult({ sets, adds, updates, removes, publishes }: Action): boolean {
  return [sets, adds, updates, removes, publishes].some(Boolean);
}

/** What sending these fields costs. With no `price`, a payment costs its field `amount`. Null where they give no sum. */
export function priceOf({ does, price, fields }: Action, sent: Scope): number | null | undefined {
  const stated = price ?? (does === 'spend' && fields.includes('amount') ? '[[amount]]' : undefined);
  if (typeof stated !== 'string') return stated;
  const sum = amount.safeParse(fill(stated, sent)).data;
  return sum !== undefined && sum >= 0 ? sum : null;
}

/** What the data becomes, or the status with which the action is refused. `sent` has its fields, and `today`. */
export function dataAfter(action: Action, before: NonNullable<Site['data']>, sent: Scope): Site['data'] | 404 | 409 {
  const [data, scope] = [{ ...before }, { ...before, ...sent }];
  const filled = (row: Row, more: Scope = {}): Row =>
    Object.fromEntries(Object.entries(row).map(([name, text]) => [name, fill(text, { ...scope, ...more })]));
  const fits = (row: Scope, wanted: Row): boolean =>
    Object.entries(wanted).every(
      ([name, text]) => asText(row[name]).trim().toLowerCase() === text.trim().toLowerCase(),
    );
  const rowsOf = (list: string): Row[] => [data[list] ?? []].flat().filter((row) => typeof row === 'object');

  if (!fits(before, filled(action.needs ?? {}))) return 409;
  for (const [list, { where, to }] of Object.entries(action.updates ?? {})) {
    const wanted = filled(where);
    if (!rowsOf(list).some((row) => fits(row, wanted))) return 404;
    data[list] = rowsOf(list).map((row) => (fits(row, wanted) ? { ...row, ...filled(to, { row }) } : row));
  }
  for (const [list, where] of Object.entries(action.removes ?? {})) {
    const wanted = filled(where);
    if (!rowsOf(list).some((row) => fits(row, wanted))) return 404;
    data[list] = rowsOf(list).filter((row) => !fits(row, wanted));
  }
  for (const [list, row] of Object.entries(action.adds ?? {})) data[list] = [...rowsOf(list), filled(row)];
  return { ...data, ...filled(action.sets ?? {}) };
}

/** It completes "The site HOST ...". */
export function problemWithData({ data = {}, actions, pages }: Site): string | undefined {
  for (const [path, { sets, needs, adds, updates, removes, price, fields }] of Object.entries(actions)) {
    if (typeof price === 'string' && !fields.includes([...price.matchAll(SLOT)][0]?.[2] ?? ''))
      return `has a "price" at ${path} whose [[slot]] starts with none of its "fields"`;
    const list = Object.keys({ ...adds, ...updates, ...removes }).find((name) => !Array.isArray(data[name]));
    if (list) return `has no list "${list}" in its "data", which the action ${path} changes`;
    const value = Object.keys({ ...sets, ...needs }).find((name) => typeof data[name] !== 'string');
    if (value) return `has no value "${value}" in its "data", which the action ${path} names`;
  }
  for (const [path, described] of [...Object.entries(pages), ...Object.entries(actions)]) {
    const fields = 'fields' in described ? [...described.fields, 'today', 'row'] : [];
    const scope = { ...data, ...Object.fromEntries(fields.map((name) => [name, ''])) };
    try {
      for (const text of textsIn(described)) fill(text, scope);
    } catch (error) {
      return `has a [[slot]] at ${path} that cannot be filled in: ${messageOf(error).replace(/, line:.*/s, '')}`;
    }
  }
  return undefined;
}

function textsIn(value: unknown): string[] {
  if (typeof value === 'string') return [value];
  return typeof value === 'object' && value !== null ? Object.values(value).flatMap(textsIn) : [];
}
