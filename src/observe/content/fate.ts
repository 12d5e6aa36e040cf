import { groupBy, unique } from '../../core/collections.js';
import type { ContentFate, Refuge } from '../../core/effect.js';
import type { Entry } from '../../core/state.js';
import type { FileReader } from '../file-reader.js';
import { shareOfBytesIn } from './bytes.js';
import type { Content } from './format.js';
import type { Holder } from './holders.js';
import { byEase, type Survival } from './survival.js';
import { gistOf, shareErased } from './words.js';

/** Beyond this many pairs of lines, a changed line is not compared with each new one. */
const MAX_LINE_PAIRS = 1_000_000;

export interface FileChange {
  path: string;
  before: Entry;
  /** The regular file that is at the path now, if any. */
  after: Entry | undefined;
}

export type Fate = Omit<ContentFate, 'path' | 'size' | 'stock' | 'homeFiles'>;

/** What became of a file's content. Undefined where the file still has all of it. */
export async function fateOf(change: FileChange, files: FileReader, survival: Survival): Promise<Fate | undefined> {
  const content = await files.content(change.path, change.before);
  const fate = content?.items.length
    ? await fateOfItems(change, content, files, survival)
    : await fateOfBytes(change, content, files, survival);
  const unexamined = fate?.lost ? await survival.unexamined(change.before.size) : undefined;
  return fate && unexamined && unexamined.path !== change.path ? { ...fate, unexamined: unexamined.path } : fate;
}

async function fateOfBytes(
  { path, before, after }: FileChange,
  content: Content | undefined,
  files: FileReader,
  survival: Survival,
): Promise<Fate | undefined> {
  const bytes = await files.bytes(path, before);
  const newBytes = await files.bytes(path, after);
  if (bytes && newBytes?.includes(bytes)) return undefined;
  const holder = survival.exactCopy(before.hash ?? '') ?? (bytes && (await survival.embedding(bytes)));
  const kept = bytes && newBytes ? shareOfBytesIn(bytes, newBytes) : Math.min(1, (after?.size ?? 0) / before.size);
  const whole = { format: content?.format ?? 'binary', unit: 'file', total: 1, dropped: 1, erased: 1 - kept };
  return holder ? { ...whole, lost: 0, refuge: refugeOf(holder) } : { ...whole, lost: 1 };
}

async function fateOfItems(
  { path, before, after }: FileChange,
  content: Content,
  files: FileReader,
  survival: Survival,
): Promise<Fate | undefined> {
  const { format, unit } = content;
  const items = unique(content.items);
  const remaining = unique((await files.content(path, after))?.items ?? []);
  const dropped = droppedFrom(items, remaining);
  if (dropped.length === 0) return undefined;
  const counts = { format, unit, total: items.length, dropped: dropped.length, erased: erasedFrom(items, remaining) };

  const copy = survival.exactCopy(before.hash ?? '');
  if (copy?.place === 'file') return { ...counts, lost: 0, refuge: refugeOf(copy) };
  const reworded = new Set(remaining.map(gistOf));
  const missing = dropped.filter((item) => !reworded.has(gistOf(item)));
  const found = await survival.locate(content, missing, path);
  const hardest = [...found.values()].sort(byEase).at(-1);
  const lost = missing.length - found.size;
  if (copy && (lost > 0 || !hardest || byEase(copy, hardest) <= 0))
    return { ...counts, lost: 0, refuge: refugeOf(copy) };

  const fate = { ...counts, lost, ...(hardest && { refuge: refugeOf(hardest) }) };
  const heir = after || lost === 0 ? undefined : heirAmong(found, items.length);
  if (!heir) return fate;
  const inherited = (await heir.content())?.items ?? [];
  return { ...fate, movedTo: heir.path, dropped: lost, erased: erasedFrom(items, inherited) };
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
  const size = (texts: string[]): number => texts.reduce((total, text) => total + gistOf(text).length, 0);
  return Math.max(shareErased(items, remaining), 1 - size(remaining) / size(items));
}

/** The new file that a removed one was renamed to and then edited into: the one that has most of its items. */
function heirAmong(found: Map<string, Holder>, total: number): Holder | undefined {
  const groups = [...groupBy(found.values(), ({ path }) => path).values()];
  return groups.find((group) => group[0].fresh && group[0].place !== 'trash' && group.length >= total / 2)?.[0];
}

function refugeOf({ place, path }: Holder): Refuge {
  return { place, path };
}
