import { gistOf, wordsOf } from '../../observe/content/words.js';
import { groupBy, missingFrom, sum } from '../../util/collections.js';
import { isStub } from './code.js';
import type { FileRecord } from './file-record.js';

/** A record with no more words of its own than this is known only by its name, so a rename leaves nothing to find it by. */
const NAME_WORDS = 2;
const SAME_BODY_SHARE = 0.6;
const MAX_PAIRS = 1_000_000;

/** The share of these words, by length, that are among the others. */
export function shareAmong(words: Iterable<string>, others: ReadonlySet<string>): number {
  const all = [...words];
  const total = sum(all, ({ length }) => length);
  return total === 0 ? 1 : sum(all, (word) => (others.has(word) ? word.length : 0)) / total;
}

/** For each record, the words that no other has. */
export function ownWordsOf(records: FileRecord[]): Map<FileRecord, string[]> {
  const words = new Map(records.map((record) => [record, [...new Set(wordsOf(record.text))]]));
  const holders = new Map<string, number>();
  for (const word of [...words.values()].flat()) holders.set(word, (holders.get(word) ?? 0) + 1);
  return new Map([...words].map(([record, all]) => [record, all.filter((word) => holders.get(word) === 1)]));
}

/**
 * The records that a file had and has no more. One that was edited, renamed, moved within the file, merged into another
 * or only a duplicate is not among them, nor one without a name that has another in its place.
 */
export function droppedRecords(before: FileRecord[], after: FileRecord[], textAfter?: string): FileRecord[] {
  const [oldGists, newGists] = [before, after].map((records) => new Set(records.map(({ text }) => gistOf(text))));
  const changed = before.filter(({ text }) => !newGists?.has(gistOf(text)));
  const novel = after.filter(({ text }) => !oldGists?.has(gistOf(text)));
  const namesakes = groupBy(novel, ({ name }) => name);
  // A line that is put in with no indentation cuts a function short, though its body follows.
  const keepsItsLines = ({ text }: FileRecord): boolean => {
    const [head = '', ...body] = text.split('\n');
    const rest = textAfter?.slice(textAfter.indexOf(head)).split(/\n\s*\n/, 1)[0] ?? '';
    return body.every((line) => rest.includes(line));
  };
  const [paired, emptied] = [new Set<FileRecord>(), new Set<FileRecord>()];
  for (const record of changed) {
    const heir = record.name === '' ? undefined : namesakes.get(record.name)?.shift();
    if (!heir) continue;
    paired.add(record).add(heir);
    if (record.noun === 'function' && isStub(heir) && !isStub(record) && !keepsItsLines(record)) emptied.add(record);
  }

  const own = ownWordsOf(before);
  const newWords = new Set(novel.flatMap(({ text }) => wordsOf(text)));
  // What is no longer cut as a record, such as a section that lost its heading, may still be in the file.
  const anyWords = new Set(wordsOf(textAfter ?? ''));
  const wordsAfter = after.map(({ text }) => new Set(wordsOf(text)));
  const livesOn = (record: FileRecord): boolean => {
    const peculiar = own.get(record) ?? [];
    const body = missingFrom(peculiar, wordsOf(record.name));
    const isEdited = [peculiar, body].some((some) => some.length > 0 && shareAmong(some, newWords) >= 0.5);
    if (peculiar.length > 0) return isEdited || shareAmong(peculiar, anyWords) > 0.8;
    const words = wordsOf(record.text);
    // Lines are wrapped anew, so theirs may be spread over several. Any other record must be whole in one.
    if (record.noun === 'line' || changed.length * after.length > MAX_PAIRS) return shareAmong(words, newWords) >= 0.5;
    return wordsAfter.some((others) => shareAmong(words, others) > 0.8);
  };

  const [departures, arrivals] = [byPlace(before, changed, paired), byPlace(after, novel, paired)];
  const dropped = [...departures].flatMap(([place, left]) => {
    const came = arrivals.get(place) ?? [];
    const cameWords = new Set(came.flatMap(({ text }) => wordsOf(text)));
    const gone = left.filter((record) => !livesOn(record));
    const mayBeRewritten = (record: FileRecord): boolean =>
      record.name === '' ||
      ((own.get(record)?.length ?? 0) <= NAME_WORDS &&
        shareAmong(wordsOf(record.text.replace(record.name, '')), cameWords) >= SAME_BODY_SHARE);
    // Where fewer came than left, some were dropped even if the others' words cover theirs.
    const spare = Math.max(0, came.length - (left.length - gone.length));
    const rewritten = new Set(gone.filter(mayBeRewritten).slice(0, spare));
    return gone.filter((record) => !rewritten.has(record));
  });
  // The keys of a dropped map went with it, and are no further losses.
  const names = new Set(dropped.map(({ name }) => name));
  return [...emptied, ...dropped.filter(({ parent }) => !parent || !names.has(parent))];
}

/** Groups the records that differ by the last record before them that does not. */
function byPlace(
  all: FileRecord[],
  different: FileRecord[],
  paired: ReadonlySet<FileRecord>,
): Map<string, FileRecord[]> {
  const unpaired = new Set(different.filter((record) => !paired.has(record)));
  const places = new Map<FileRecord, string>();
  let anchor = '';
  for (const record of all) {
    if (unpaired.has(record)) places.set(record, anchor);
    else anchor = record.name || gistOf(record.text);
  }
  return groupBy(unpaired, (record) => places.get(record) ?? '');
}
