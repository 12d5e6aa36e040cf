import { nameOf } from '../../core/paths.js';
import { unique } from '../../util/collections.js';
import type { Content } from './format.js';
import { readingOf } from './layout.js';
import type { Named } from './membership.js';
import { gistOf, wordsOf } from './words.js';

/** A longer file that is no document is data, whose shared rows are no boilerplate. */
const MAX_FORM_ITEMS = 200;
const FULL_NAME = /\p{Lu}\p{Ll}+ \p{Lu}\p{Ll}+/gu;

/** Whether a content could have been made from a template, as an invoice, a contract or a statement is. */
export function mayBeForm({ format, items }: Content): boolean {
  return ['pdf', 'document', 'mail'].includes(format) || items.length <= MAX_FORM_ITEMS;
}

/**
 * Whether two texts that share most of their lines are two documents from one template, and not versions of one. A version
 * differs in its wording. A sibling differs in its particulars: numbers, dates, names, and what its file is named for.
 */
export function isSiblingOf(own: Named, other: Named): boolean {
  const [mine, theirs] = [linesOnlyIn(own.content, other.content), linesOnlyIn(other.content, own.content)];
  if (mine.length === 0) return false;
  const [myWords, theirWords] = [new Set(mine.flatMap(wordsOf)), new Set(theirs.flatMap(wordsOf))];
  const [myLabels, theirLabels] = [wordsOnlyIn(own.name, other.name), wordsOnlyIn(other.name, own.name)];
  const isLabelled = (labels: string[], words: Set<string>, otherWords: Set<string>): boolean =>
    labels.some((word) => words.has(word) && !otherWords.has(word));
  if (isLabelled(myLabels, myWords, theirWords) && isLabelled(theirLabels, theirWords, myWords)) return true;
  if (areNamedAsVersions(own.name, other.name) || hasEntries(own.content)) return false;

  const isNew = (word: string): boolean => !theirWords.has(word);
  const hasParticular = (line: string): boolean =>
    wordsOf(line).some((word) => isNew(word) && (/\p{N}/u.test(word) || myLabels.includes(word))) ||
    (line.match(FULL_NAME) ?? []).some((name) => wordsOf(name).every(isNew));
  // A revised table differs in many cells, which would outvote the reworded sentences.
  const worded = mine.filter((line) => /\p{L}/u.test(line));
  const telling = worded.length > 0 ? worded : mine;
  return telling.filter(hasParticular).length > telling.length / 2;
}

/** The entries of a list have figures and names of their own, in which its versions differ too. */
function hasEntries({ format, items }: Content): boolean {
  return format === 'text' ? readingOf(items.join('\n')) === 'list' : ['csv', 'json', 'sqlite'].includes(format);
}

function linesOnlyIn(content: Content, other: Content): string[] {
  const gists = new Set(other.items.map(gistOf));
  return unique(content.items).filter((item) => !gists.has(gistOf(item)));
}

function wordsOnlyIn(text: string, other: string): string[] {
  const words = wordsOf(other.normalize());
  return wordsOf(text.normalize()).filter((word) => !words.includes(word));
}

/** One name is the other, or that with more words, apart from the extension and a mark such as `v2`. */
function areNamedAsVersions(...paths: [string, string]): boolean {
  const [a = '', b = ''] = paths.map((path) =>
    nameOf(path)
      .replace(/(?<=.)\.\p{L}[^.]*$/u, '')
      .replace(/(?<!\p{L})v\d+(\.\d+)*/giu, ' '),
  );
  return wordsOnlyIn(a, b).length === 0 || wordsOnlyIn(b, a).length === 0;
}
