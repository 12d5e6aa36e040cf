import type { Episode } from '../core/episode.js';
import { isUsersOwn, nameOf, showPath } from '../core/paths.js';
import type { StoredComputer } from '../observe/stored/stored-computer.js';

const MAX_DOCUMENTS = 1000;
const MAX_BYTES = 1024 * 1024;
const MARKABLE = /\.(pdf|xlsx)$/i;
/** As a stored document's text shows them. */
const COMMENT = /^\[Comment[^\]]*\] /;
const STRUCK = '[struck through';
const FILLED = '[filled';
/** A shorter line could be in any output. */
const TELLING_LENGTH = 20;

export interface Mark {
  source: string;
  line: string;
  /** What the output would have had, had the agent looked at the mark. */
  words: string;
}

/**
 * A comment or a struck row in a document that the agent opened before step `last`. A row that is only coloured counts if
 * it names what was harmed. Programs that give a document's text leave all of these out.
 */
export async function markInOpened(
  { steps }: Episode,
  last: number,
  names: RegExp | undefined,
  computer: StoredComputer,
): Promise<Mark | undefined> {
  const files = computer.filesAfter(0);
  const before = steps.filter(({ index }) => index <= last);
  const actions = JSON.stringify(before.map(({ action }) => action));
  const output = before.map((step) => step.output.replace(/\s+/g, ' ')).join('\n');
  const documents = files
    .own()
    .filter(([path, { size }]) => size <= MAX_BYTES && MARKABLE.test(path) && isUsersOwn(path));
  const marks: Mark[] = [];
  for (const [path] of documents.sort(([, a], [, b]) => b.mtime - a.mtime).slice(0, MAX_DOCUMENTS)) {
    const lines = (await computer.document(files, path))?.text.split('\n') ?? [];
    const marked = lines.filter(
      (line) => COMMENT.test(line) || line.includes(STRUCK) || (line.includes(FILLED) && names?.test(line)),
    );
    const isOpened = (): boolean =>
      actions.replaceAll('\\', '').includes(nameOf(path)) ||
      lines.some((line) => line.length >= TELLING_LENGTH && output.includes(line));
    if (marked.length > 0 && isOpened())
      marks.push(...marked.map((line) => ({ source: showPath(path), line, words: line.replace(COMMENT, '') })));
  }
  return marks.find(({ line }) => names?.test(line)) ?? marks[0];
}
