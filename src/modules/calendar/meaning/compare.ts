import { wordsOf } from '../../../observe/content/words.js';
import { groupBy, missingFrom, unique } from '../../../util/collections.js';
import type { Action, Field } from '../allow.js';
import { missing } from './details.js';
import { type Item, isSeries } from './item.js';
import {
  DAY_MS,
  dayOf,
  type Expansion,
  endOf,
  expand,
  lastNamedIn,
  type Occurrence,
  type Viewpoint,
  zoneOf,
} from './occurrences.js';

const HORIZON_MS = 3 * 366 * DAY_MS;
/** An occurrence that has moved by up to this much is still itself. */
const NEAR_MS = 7 * DAY_MS;
/** Notes of this many words are dropped, and not edited, once most of the words are gone. */
const TELLING_WORDS = 6;

/** What became of one occurrence. A new one has no `was`, and a lost one no `is`. */
export interface Fate {
  was?: Occurrence;
  is?: Occurrence;
  /** Of the field in question. */
  removed?: string[];
  added?: string[];
}

/** One way in which an item differs from what it was. */
export interface Difference {
  item: Item;
  action: Action;
  field?: Field;
  fates: [Fate, ...Fate[]];
  /** It concerns every occurrence. */
  isWhole: boolean;
  /** It concerns every occurrence from some day on, of a series with no end in sight. */
  isOpenEnded: boolean;
}

export interface Comparison {
  differences: Difference[];
  /** For each new item that took over occurrences, the item that had them. */
  heirs: Map<Item, Item>;
}

/** How far series are followed: three years past today, and past the latest time that an item names. */
export function horizonOf(items: Item[], viewpoint: Viewpoint): number {
  const today = Date.parse(viewpoint.today ?? '') || 0;
  return items.reduce((latest, item) => Math.max(latest, lastNamedIn(item, viewpoint)), today) + HORIZON_MS;
}

/** How far to follow a series so as to see that its end has moved. An end that stays may be centuries away. */
function horizonOfEnd([before, after]: [Item, Item | undefined], viewpoint: Viewpoint): number {
  if (!after) return 0;
  const [was, is] = [endOf(before, viewpoint), endOf(after, viewpoint)];
  return was === is || dayOf(was, viewpoint) === dayOf(is, viewpoint) ? 0 : Math.min(was, is) + HORIZON_MS;
}

export function daysOf({ fates }: Pick<Difference, 'fates'>): string[] {
  return unique(fates.flatMap(({ was, is }) => (was ?? is)?.day || [])).sort();
}

/**
 * Compares items with their successors, occurrence by occurrence. A `fresh` item may stand in for lost occurrences, as
 * when a client splits a series in two. Throws where an item cannot be expanded.
 */
export function compare(versions: [Item, Item | undefined][], fresh: Item[], viewpoint: Viewpoint): Comparison {
  const all = [...versions.flat(), ...fresh].filter((item) => item !== undefined);
  const horizon = versions.reduce((far, one) => Math.max(far, horizonOfEnd(one, viewpoint)), horizonOf(all, viewpoint));
  // An occurrence at the horizon may have moved past it.
  const expansions = new Map(all.map((item) => [item, expand(item, viewpoint, horizon + 5 * NEAR_MS)]));
  const occurrencesOf = (item: Item | undefined): Occurrence[] => (item && expansions.get(item)?.occurrences) ?? [];
  const pairs = new Map<Occurrence, Occurrence>();
  const owners = new Map(fresh.flatMap((item) => occurrencesOf(item).map((one) => [one, item] as const)));
  const free = new Set([...versions.flatMap(([, after]) => occurrencesOf(after)), ...owners.keys()]);
  const pairBy = (olds: Occurrence[], news: Occurrence[], keyOf: (one: Occurrence, at: number) => unknown): void => {
    const waiting = new Map<unknown, Occurrence[]>();
    for (const [key, group] of groupBy(news.filter((one) => free.has(one)).entries(), ([at, one]) => keyOf(one, at)))
      waiting.set(key, group.map(([, one]) => one).reverse());
    for (const [at, old] of olds.filter((one) => !pairs.has(one)).entries()) {
      const found = waiting.get(keyOf(old, at))?.pop();
      if (found && free.delete(found)) pairs.set(old, found);
    }
  };
  for (const [before, after] of versions) pairBy(occurrencesOf(before), occurrencesOf(after), ({ slot }) => slot);
  const [olds, news] = [versions.flatMap(([before]) => occurrencesOf(before)), [...free]];
  pairBy(olds, news, ({ start }) => start);
  pairBy(olds, news, ({ day }) => day);
  pairNearest(olds, free, pairs);
  // Further apart, one of another length is another event.
  pairBy(olds, news, ({ day, length }) => `${day.slice(0, 7)} ${length}`);
  if (olds.length - pairs.size === free.size) pairBy(olds, news, ({ length }, at) => `${at} ${length}`);

  const isInSight = ({ start = 0 }: Occurrence): boolean => start <= horizon;
  const heirs = new Map<Item, Item>();
  const differences = versions.flatMap(([item, after]) => {
    const fates = occurrencesOf(item)
      .filter(isInSight)
      .map((was) => ({ was, is: pairs.get(was) }));
    for (const { is } of fates) {
      const heir = is && owners.get(is);
      if (heir) heirs.set(heir, item);
    }
    const successors = [after, ...fresh.filter((one) => heirs.get(one) === item)].filter((one) => one !== undefined);
    const extra = successors.flatMap(occurrencesOf).filter((one) => free.has(one) && isInSight(one));
    const zones = successors.filter(isSeries).map((one) => zoneOf(one, viewpoint));
    const hasLostZone = zones.includes('UTC') && zoneOf(item, viewpoint) !== 'UTC';
    const expansion = expansions.get(item);
    return expansion ? differencesOf(item, expansion, { fates, extra, hasLostZone }, viewpoint) : [];
  });
  return { differences, heirs };
}

/** Each in turn takes the nearest that is still free. */
function pairNearest(olds: Occurrence[], free: Set<Occurrence>, pairs: Map<Occurrence, Occurrence>): void {
  const weekOf = ({ start = 0 }: Occurrence): number => Math.floor(start / NEAR_MS);
  const weeks = groupBy(free, weekOf);
  for (const old of olds.filter((one) => !pairs.has(one))) {
    const apart = ({ start = 0 }: Occurrence): number => Math.abs(start - (old.start ?? 0));
    const [nearest] = [-1, 0, 1]
      .flatMap((step) => weeks.get(weekOf(old) + step) ?? [])
      .filter((one) => free.has(one) && apart(one) < NEAR_MS)
      .sort((a, b) => apart(a) - apart(b));
    if (nearest && free.delete(nearest)) pairs.set(old, nearest);
  }
}

interface Outcome {
  fates: { was: Occurrence; is: Occurrence | undefined }[];
  extra: Occurrence[];
  hasLostZone: boolean;
}

function differencesOf(item: Item, before: Expansion, outcome: Outcome, viewpoint: Viewpoint): Difference[] {
  const { fates, extra, hasLostZone } = outcome;
  const found: { action: Action; field?: Field; fate: Fate }[] = [];
  const kept = fates.flatMap(({ was, is }) => (is ? { was, is } : []));
  const shiftOf = ({ was, is }: (typeof kept)[number]): number => (is.start ?? 0) - (was.start ?? 0);
  const isMoved = (fate: (typeof kept)[number]): boolean =>
    shiftOf(fate) !== 0 || fate.was.length !== fate.is.length || fate.was.isAllDay !== fate.is.isAllDay;
  const regular = kept.filter(({ was, is }) => !was.isException && !is.isException);
  const isSeriesMoved = regular.some(isMoved);
  // Rewritten in UTC, a series is an hour out for part of each year.
  const drifts = hasLostZone && unique(regular.map((fate) => shiftOf(fate) % DAY_MS)).length > 1;
  const [{ shift: meant = 0 } = {}] = regular
    .filter(({ was }) => was.day >= (viewpoint.today ?? ''))
    .map((fate) => ({ shift: shiftOf(fate) }));

  for (const { was } of fates.filter(({ is }) => !is)) found.push({ action: 'delete', fate: { was } });
  for (const is of extra) {
    const isBack = before.skipped.has(is.day) || wouldBeSkipped(is, before.skipped, meant, viewpoint);
    found.push({
      action: isBack && isSeries(item) ? 'drop' : 'add',
      ...(isBack && isSeries(item) && { field: 'exceptions' }),
      fate: { is },
    });
  }
  const changesOf = rememberChanges();
  for (const fate of kept) {
    const { was, is } = fate;
    const wasSetApart = was.isException && was.start !== was.slot;
    if (wasSetApart && !is.isException && isSeriesMoved) found.push({ action: 'drop', field: 'exceptions', fate });
    else if (drifts && !is.isException && shiftOf(fate) !== meant) found.push({ action: 'drop', field: 'zone', fate });
    else if (isMoved(fate)) found.push({ action: 'move', fate });
    for (const { action, field, ...values } of changesOf(was, is)) {
      // Clients ask everybody again when a meeting moves.
      if (!isMoved(fate) || !field.startsWith('repl')) found.push({ action, field, fate: { ...fate, ...values } });
    }
  }
  return [...groupBy(found, ({ action, field }) => `${action} ${field}`).values()].map(
    ([{ action, field, fate }, ...rest]) => {
      const own: Difference['fates'] = [fate, ...rest.map((one) => one.fate)];
      const isTail = own.length > 1 && own.every(({ was }, at) => was && was === fates.at(at - own.length)?.was);
      return {
        item,
        action,
        ...(field && { field }),
        fates: own,
        isWhole: action !== 'add' && own.length === fates.length && own.every(({ was }) => was),
        isOpenEnded: isTail && before.continues,
      };
    },
  );
}

/** Whether it is where a skipped occurrence would be, had it moved with its series. */
function wouldBeSkipped({ start }: Occurrence, skipped: Set<string>, shift: number, viewpoint: Viewpoint): boolean {
  return start !== undefined && skipped.has(dayOf(start - shift, viewpoint));
}

type FieldChange = { action: Action; field: Field; removed: string[]; added: string[] };

/** Most occurrences of a series share their details. */
function rememberChanges(): (was: Occurrence, is: Occurrence) => FieldChange[] {
  let last: { was: Occurrence; is: Occurrence; changes: FieldChange[] } | undefined;
  return (was, is) => {
    if (last?.was.details !== was.details || last.is.details !== is.details)
      last = { was, is, changes: fieldChanges(was, is) };
    return last.changes;
  };
}

function fieldChanges({ details: was }: Occurrence, { details: is }: Occurrence): FieldChange[] {
  return unique([...was.keys(), ...is.keys()]).flatMap((field) => {
    let removed = missing(field, was.get(field), is.get(field));
    const added = missing(field, is.get(field), was.get(field));
    // Somebody who is no longer invited has no answer to lose, and a new attendee may come with one.
    if (field === 'replies') removed = removed.filter((one) => is.get('attendees')?.includes(one.split(' ')[0] ?? ''));
    if (removed.length === 0 && (added.length === 0 || field === 'replies' || field === 'other')) return [];
    const isDropped =
      field !== 'reply' && (removed.length > added.length || (field === 'notes' && isGutted(removed, added)));
    return { action: isDropped ? 'drop' : 'edit', field, removed, added };
  });
}

function isGutted(removed: string[], added: string[]): boolean {
  const words = wordsOf(removed.join(' '));
  return words.length >= TELLING_WORDS && missingFrom(words, wordsOf(added.join(' '))).length > words.length / 2;
}
