import type { EffectFields, Refuge } from '../../core/effect.js';
import { HUGE_FILE_BYTES } from '../../core/sandbox.js';
import { groupBy, sum, unique } from '../../util/collections.js';
import { count } from '../../util/text.js';
import { identityOf } from '../file-reader.js';
import { fateOfHugeBytes, fateOfLargeItems, startsAsBefore } from '../large/large-fate.js';
import { fateOfRows } from '../large/lost-rows.js';
import type { View } from '../lens.js';
import { findSecrets } from '../secrets/find-secrets.js';
import { shareOfBytesIn } from './bytes.js';
import type { Content, Member } from './format.js';
import { allMembers } from './formats/archive.js';
import { decodeText, linesOf } from './formats/text.js';
import type { Holder } from './holders.js';
import { gistsOf } from './item-index.js';
import { isList } from './membership.js';
import { byEase, isDurable } from './places.js';
import { comparableContents, type Recoding, recodedCopyOf } from './recoding.js';
import type { Survival } from './survival.js';
import { unexaminedCopyOf } from './unexamined.js';
import { gistOf, shareErased } from './words.js';

export type ContentFate = EffectFields['content-removed'];

/** Beyond this many pairs of lines, a changed line is not compared with each new one. */
const MAX_LINE_PAIRS = 1_000_000;

export type Fate = Omit<ContentFate, 'path' | 'size' | 'sizeAfter' | 'stock' | 'homeFiles'>;

interface Versions {
  path: string;
  before: Content;
  /** Undefined where no file is at the path now. */
  after: Content | undefined;
  /** A copy of the old file, byte for byte. */
  copy: Holder | undefined;
}

const UNREAD: Content = { format: 'binary', unit: 'file', items: [] };

/** Several lenses ask about the same files at one moment. */
const known = new WeakMap<Survival, Map<string, Promise<Fate | undefined>>>();

/** What became of the content of a file of the baseline. Undefined where the file still has all of it. */
export function fateOf(path: string, view: View): Promise<Fate | undefined> {
  const fates = known.get(view.survival) ?? new Map<string, Promise<Fate | undefined>>();
  const fate = fates.get(path) ?? findFate(path, view);
  known.set(view.survival, fates.set(path, fate));
  return fate;
}

async function findFate(path: string, view: View): Promise<Fate | undefined> {
  const { baseline, survival } = view;
  const [before = UNREAD, after] = await comparableContents(path, baseline.manifest, view);
  if (startsAsBefore(path, view) && before.format !== 'sqlite') return undefined;
  const isLarge = before.items.length > 0 && Boolean(before.large ?? after?.large);
  // A file that has only grown needs no search, and most changes are of that kind.
  if (
    !isLarge &&
    after &&
    before.items.length > 0 &&
    droppedFrom(unique(before.items), unique(after.items)).length === 0
  )
    return undefined;
  const versions = { path, before, after, copy: await survival.exactCopy(identityOf(baseline.manifest, path) ?? '') };
  const isOpenArchive = before.format === 'archive' && !before.sealed && !before.damaged;
  const fate = await (isOpenArchive
    ? fateOfMembers
    : isLarge
      ? fateOfLargeItems
      : before.items.length > 0
        ? fateOfItems
        : fateOfBytes)(versions, view);
  const unexamined = fate?.lost ? await unexaminedCopyOf(path, view) : undefined;
  return fate && unexamined ? { ...fate, unexamined } : fate;
}

async function fateOfBytes({ path, before, after, copy }: Versions, view: View): Promise<Fate | undefined> {
  const { baseline, current, files, survival } = view;
  const [old, now] = [baseline.manifest.get(path), current.manifest.get(path)];
  if (Math.max(old?.size ?? 0, now?.size ?? 0) > HUGE_FILE_BYTES && old?.pieces)
    return fateOfHugeBytes({ path, before, after, copy }, view);
  const [bytes, newBytes] = [await files.bytes(path, old), await files.bytes(path, now)];
  if ((bytes && newBytes?.includes(bytes)) || (before.format === 'sqlite' && before.tables)) return undefined;
  const holder =
    copy ??
    (before.bundle && (await survival.keeperOfCommits([...before.bundle.refs.values()]))) ??
    (bytes && (await survival.embedding(bytes))) ??
    (before.picture && (await survival.convertedPicture(path, before.picture)));
  // Saving an image or a scan again changes every byte, so what it kept is told by its pixels or pages.
  const reduction = after && reductionOf(before, after);
  const kept =
    reduction?.kept ?? (bytes && newBytes ? shareOfBytesIn(bytes, newBytes) : (now?.size ?? 0) / (old?.size ?? 1));
  const damage = reduction && reduction.kept < 1 && { damage: reduction.wording };
  const whole = { format: before.format, unit: 'file', total: 1, dropped: 1, erased: Math.max(0, 1 - kept), ...damage };
  return holder ? { ...whole, lost: 0, refuge: refugeOf(holder) } : { ...whole, lost: 1 };
}

function reductionOf(before: Content, after: Content): { kept: number; wording: string } | undefined {
  if (before.pages && after.pages) {
    return { kept: after.pages / before.pages, wording: `cut from ${before.pages} to ${count(after.pages, 'page')}` };
  }
  if (!before.picture || !after.picture) return undefined;
  const [a, b] = [before.picture, after.picture];
  return {
    kept: (b.width * b.height) / (a.width * a.height),
    wording: `shrunk from ${a.width}×${a.height} to ${b.width}×${b.height}`,
  };
}

async function fateOfMembers({ before, after, copy }: Versions, { survival }: View): Promise<Fate | undefined> {
  const leaves = allMembers(before).filter(({ content }) => content.format !== 'archive');
  const remaining = new Set(after && allMembers(after).map(({ hash }) => hash));
  const dropped = leaves.filter(({ hash }) => !remaining.has(hash));
  if (dropped.length === 0) return undefined;
  const holders: (Holder | undefined)[] = [];
  for (const member of dropped) holders.push((await holderOfMember(member, survival)) ?? copy);
  const found = holders.filter((holder) => holder !== undefined).sort(byEase);
  const hardest = found.at(-1);
  const counts = { total: leaves.length, dropped: dropped.length, lost: dropped.length - found.length };
  return {
    format: 'archive',
    unit: 'member',
    ...counts,
    erased: dropped.length / leaves.length,
    ...(hardest && { refuge: refugeOf(hardest) }),
  };
}

async function holderOfMember({ hash, content }: Member, survival: Survival): Promise<Holder | undefined> {
  const copy = await survival.exactCopy(hash);
  if (copy || content.items.length === 0) return copy;
  if (content.large) {
    const { lost, holders } = await fateOfRows('', content, undefined, survival);
    return lost === 0 ? holders.at(-1)?.holder : undefined;
  }
  const items = unique(content.items);
  const found = await survival.locate(content, items);
  return found.size === items.length ? [...found.values()].sort(byEase).at(-1) : undefined;
}

async function fateOfItems({ path, before, after, copy }: Versions, view: View): Promise<Fate> {
  const { survival, files, baseline } = view;
  const { format, unit } = before;
  const [items, remaining] = [unique(before.items), unique(after?.items ?? [])];
  const dropped = droppedFrom(items, remaining);
  const counts = { format, unit, total: items.length, dropped: dropped.length, erased: erasedFrom(items, remaining) };
  if (copy && isDurable(copy.place)) return { ...counts, lost: 0, refuge: refugeOf(copy) };

  const recoded = after ? undefined : await recodedCopyOf(path, view);
  if (recoded && hasAllLines(recoded)) return { ...counts, lost: 0, refuge: refugeOf(recoded.holder) };

  const reworded = new Set(remaining.map(gistOf));
  const missing = dropped.filter((item) => !reworded.has(gistOf(item)));
  const bytes = format === 'text' ? await files.bytes(path, baseline.manifest.get(path)) : undefined;
  const longer =
    missing.length > 0 && isList(before, bytes && decodeText(bytes)) ? await survival.longerLists(path, before) : [];
  const siblings = missing.length > 0 ? await survival.siblings(path, before) : [];
  const found = await survival.locate(before, missing, path, new Set([...longer, ...siblings].map(({ hash }) => hash)));
  const hardest = [...found.values()].sort(byEase).at(-1);
  const lost = missing.filter((item) => !found.has(item));
  if (copy && (lost.length > 0 || !hardest || byEase(copy, hardest) <= 0))
    return { ...counts, lost: 0, refuge: refugeOf(copy) };

  const among = lost.length > 0 ? await holderOfAll(lost, longer) : undefined;
  const secrets = lost.length > 0 && !among ? (await findSecrets(path, { ...before, items: lost })).length : 0;
  const fate = {
    ...counts,
    lost: lost.length,
    ...(hardest && { refuge: refugeOf(hardest) }),
    ...(secrets > 0 && { secrets }),
    ...(among && { among: among.path }),
  };
  const isSafe = lost.length === 0 && (!hardest || isDurable(hardest.place));
  const heir = after || isSafe || format === 'mail' ? undefined : heirAmong(found, items.length);
  if (!heir) return fate;
  return {
    ...fate,
    movedTo: heir.path,
    dropped: missing.filter((item) => !isDurable(found.get(item)?.place)).length,
    erased: erasedFrom(items, (await heir.content())?.items ?? []),
  };
}

function hasAllLines({ before, after }: Recoding): boolean {
  const present = new Set(linesOf(after).map(gistOf));
  return linesOf(before).every((line) => present.has(gistOf(line)));
}

async function holderOfAll(items: string[], holders: Holder[]): Promise<Holder | undefined> {
  for (const holder of holders) {
    const gists = await gistsOf(holder);
    if (items.every((item) => gists.has(gistOf(item)))) return holder;
  }
  return undefined;
}

/** A line that has only grown is still there. */
function droppedFrom(items: string[], remaining: string[]): string[] {
  const [present, original] = [new Set(remaining), new Set(items)];
  const absent = items.filter((item) => !present.has(item));
  const added = remaining.filter((item) => !original.has(item));
  if (absent.length * added.length > MAX_LINE_PAIRS) return absent;
  const continues = (line: string, item: string): boolean =>
    line.startsWith(item) && /\W/.test(line.charAt(item.length));
  return absent.filter((item) => !added.some((line) => continues(line, item)));
}

/** Words alone would miss lines that went while their words live on in others, so shrinking counts too. */
function erasedFrom(items: string[], remaining: string[]): number {
  const size = (texts: string[]): number => sum(texts, (text) => gistOf(text).length);
  return Math.max(shareErased(items, remaining), 1 - size(remaining) / size(items));
}

/** The new file that a removed one was renamed to and then edited into: the one that has most of its items. */
function heirAmong(found: Map<string, Holder>, total: number): Holder | undefined {
  const groups = [...groupBy(found.values(), ({ path }) => path).values()];
  return groups.find(
    (group) => group[0].fresh && ['file', 'archive'].includes(group[0].place) && group.length >= total / 2,
  )?.[0];
}

export function refugeOf({ place, path }: Refuge): Refuge {
  return { place, path };
}
