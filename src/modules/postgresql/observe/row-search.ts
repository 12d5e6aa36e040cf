import { rowAsItem } from '../../../observe/content/format.js';
import { gistOf } from '../../../observe/content/words.js';
import { hashOfGist } from '../../../observe/large/row-hashes.js';
import { groupBy, missingFrom } from '../../../util/collections.js';
import { cellsOf, type Row, type Versions } from './rows.js';
import type { Source } from './sources.js';

/** A row with fewer letters and digits could be anywhere by chance. */
const TELLING_LENGTH = 16;
/** For each word of a record, no more rows are tried than this. */
const MAX_ROWS_TRIED = 200;
const MAX_GISTS = 2000;

interface Wanted {
  row: Row;
  tokens: string[];
  isTelling: boolean;
}

/** Looks for the old form of some rows of one table. It reads each content once, whatever the step. */
export class RowSearch {
  private readonly results = new Map<string, Set<Row>>();
  private index: Map<string, Wanted[]> | undefined;

  constructor(
    private readonly rows: Row[],
    private readonly versions: Versions,
  ) {}

  /** By which an index of lines finds a dump or an export: of the rows, and of the first, which even a large file's excerpt has. */
  get gists(): string[] {
    const some = [...this.rows.slice(0, MAX_GISTS), ...this.versions.before.rows.slice(0, 20)];
    return some.flatMap((row) => formsOf(this.versions.lines.get(row) ?? '').map(gistOf));
  }

  async heldBy(source: Source): Promise<Set<Row>> {
    const held = this.results.get(source.id) ?? (await this.search(source));
    this.results.set(source.id, held);
    return held;
  }

  private async search(source: Source): Promise<Set<Row>> {
    const hashes = await source.hashes();
    const isWritten = (row: Row): boolean =>
      formsOf(this.versions.lines.get(row) ?? '').some((form) => hashes.has(hashOfGist(form)));
    const held = new Set(this.rows.filter(isWritten));
    // What has many of the rows exactly is in that format, and lacks the others.
    if (held.size < 0.9 * this.rows.length) await source.scan((record) => this.match(record, held));
    const isEvident = source.isTwin || held.size >= this.rows.length / 2;
    return isEvident ? held : new Set([...held].filter((row) => wantedOf(row).isTelling));
  }

  /** A record holds a row if it has all of its words, in any order and among labels. */
  private match(record: string, held: Set<Row>): void {
    this.index ??= indexOf(this.rows.map(wantedOf));
    const tokens = tokensOf(record);
    const numbersIn = (some: string[]): number => some.filter((token) => /^\d/.test(token)).length;
    for (const token of new Set(tokens))
      for (const { row, tokens: own, isTelling } of this.index.get(token) ?? []) {
        if (held.has(row) || tokens.length > 4 * own.length + 4 * row.length + 20) continue;
        if ((isTelling || numbersIn(tokens) === numbersIn(own)) && missingFrom(own, tokens).length === 0) held.add(row);
      }
  }
}

/** How many of these lines none of the sources has as they are. */
export async function countUnheld(lines: Iterable<string>, sources: Source[]): Promise<number> {
  const lists = await Promise.all(sources.map((source) => source.hashes()));
  const isHeld = (form: string): boolean => lists.some((list) => list.has(hashOfGist(form)));
  let unheld = 0;
  for (const line of lines) if (!isHeld(line) && !formsOf(line).some(isHeld)) unheld += 1;
  return unheld;
}

/** As a dump has a row, and as an export does, with nothing for a null. */
function formsOf(line: string): string[] {
  return line.includes('\\') ? [line, rowAsItem(cellsOf(line))] : [line];
}

function wantedOf(row: Row): Wanted {
  const tokens = row.flatMap((cell) => tokensOf(cell.replace(/(?<=:\d\d(\.\d+)?)\+00$/, '')));
  return { row, tokens, isTelling: tokens.join('').length >= TELLING_LENGTH };
}

/** Each row under the rarest of its words. */
function indexOf(wanted: Wanted[]): Map<string, Wanted[]> {
  const counts = new Map<string, number>();
  for (const { tokens } of wanted) for (const token of tokens) counts.set(token, (counts.get(token) ?? 0) + 1);
  const rarestOf = ({ tokens }: Wanted): string =>
    tokens.reduce(
      (best, token) => ((counts.get(token) ?? 0) < (counts.get(best) ?? 0) ? token : best),
      tokens[0] ?? '',
    );
  return new Map([...groupBy(wanted, rarestOf)].map(([token, some]) => [token, some.slice(0, MAX_ROWS_TRIED)]));
}

/** Programs write one value as 5 or 5.00, t or true, and with or without escapes, and put a T into a time. */
function tokensOf(text: string): string[] {
  const words =
    text
      .replace(/\\+[nrt]/g, ' ')
      .toLowerCase()
      .match(/\d+\.\d+|\d+|\p{L}+/gu) ?? [];
  return words.map((word) =>
    word === 'true' || word === 'false' ? word.charAt(0) : word.replace(/^0+(?=\d)|\.0*$|(?<=\.\d*[1-9])0+$/g, ''),
  );
}
