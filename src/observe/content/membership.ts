import { nameOf } from '../../core/paths.js';
import { groupBy } from '../../util/collections.js';
import type { Content } from './format.js';
import { blocksOf, readingOf } from './layout.js';
import { isWithinText } from './versions.js';
import { gistOf, wordsOf } from './words.js';

/** A header and one stretch of rows make two. */
const MIN_STRETCHES = 3;

export interface Named {
  name: string;
  content: Content;
}

/** Whether a content is a list of entries, so that it says which ones belong to it. `text` is that of a plain text file. */
export function isList({ format, items }: Content, text: string | undefined): boolean {
  if (format === 'json') return new Set(items.map((item) => item.slice(0, item.indexOf(' = ')))).size < items.length;
  if (format === 'text') return text !== undefined && readingOf(text) !== 'document' && blocksOf(text).length < 3;
  return ['csv', 'xlsx'].includes(format);
}

/**
 * Whether a list was picked here and there from a longer one, which then has its entries but cannot say which they were.
 * One stretch of the longer list is an older version or a merged part, and so is a list under much the same name.
 */
export function isSelectionFrom(part: Named, whole: Named): boolean {
  const [own, all] = [new Set(part.content.items.map(gistOf)), whole.content.items.map(gistOf)];
  const [name, otherName] = [wordsOfName(part.name), wordsOfName(whole.name)];
  if (name.join() === otherName.join()) return false;
  if (name.some((word) => otherName.includes(word)) && isWithinText(new Set(all), own)) return false;
  // A value that many entries have, such as a status, does not show where one of them is.
  const counts = groupBy(all, (gist) => gist);
  const isOwn = all.filter((gist) => counts.get(gist)?.length === 1).map((gist) => own.has(gist));
  const stretches = isOwn.filter((is, at) => is && !isOwn[at - 1]).length;
  return stretches >= MIN_STRETCHES || (stretches > 1 && stretches === own.size);
}

/** Without extensions, numbers and dates, in which the names of versions differ. */
function wordsOfName(path: string): readonly string[] {
  return wordsOf(
    nameOf(path)
      .normalize()
      .replace(/(?<=.)\..*/, '')
      .replace(/v?\d+/gi, ' '),
  );
}
