import type { Content, Table } from '../../observe/content/format.js';
import type { Holder } from '../../observe/content/holders.js';
import { byEase } from '../../observe/content/places.js';
import { withRowsWhere } from '../../observe/large/select-rows.js';
import type { View } from '../../observe/lens.js';
import { groupBy, missingFrom } from '../../util/collections.js';

type Row = string[];

/** Titles, headers and the statements around a dump. */
const SPARE_RECORDS = 6;
const MAX_RECORDS_TRIED = 50;

export interface Overwritten {
  path: string;
  table: Table;
  /** The table as it is now. */
  successor: Table | undefined;
  /** The names of the columns that lost values. */
  columns: string[];
  rows: Row[];
}

/**
 * For each row whose overwritten values were saved during the episode, where they are: in a new file of any format, or in
 * another table. A value counts beside something that names its row, or in a list that has the rows' own order.
 */
export async function savedValues(
  change: Overwritten,
  view: View,
  isCopy: (holder: Holder) => boolean = () => true,
): Promise<Map<Row, Holder>> {
  const saved = new Map<Row, Holder>();
  const holders = change.rows.length > 0 ? (await view.survival.novel()).filter(isCopy).toSorted(byEase) : [];
  let search: ((records: string[][]) => Row[]) | undefined;
  for (const holder of holders) {
    const records = await newRecordsOf(holder, change, view);
    if (records.length === 0) continue;
    search ??= searchFor(change);
    for (const row of search(records)) if (!saved.has(row)) saved.set(row, holder);
    if (saved.size === change.rows.length) break;
  }
  return saved;
}

/** Gives the rows whose overwritten values some records have. A record is given as its tokens. */
export function searchFor({ table, successor, columns, rows }: Overwritten): (records: string[][]) => Row[] {
  const cellsOf = (row: Row, names: string[], of = table): string[] =>
    names.map((name) => row[of.columns.indexOf(name)] ?? '');
  const unchanged = table.columns.filter((name) => !columns.includes(name));
  const isUnique = (name: string): boolean =>
    new Set(table.rows.map((row) => cellsOf(row, [name])[0])).size === table.rows.length;
  const namings = [table.key ?? unchanged, ...unchanged.filter(isUnique).map((name) => [name])];
  const [key = []] = namings;
  const now = new Map(successor?.rows.map((row) => [cellsOf(row, key, successor).join('\0'), row]));
  const lostValues = new Map(
    rows.map((row) => {
      const next = now.get(cellsOf(row, key).join('\0'));
      const lost = columns.filter((name) => !next || cellsOf(next, [name], successor)[0] !== cellsOf(row, [name])[0]);
      return [row, cellsOf(row, lost).flatMap(tokensOf)];
    }),
  );
  const present = new Set(successor?.rows.map((row) => row.flatMap(tokensOf).join(' ')));
  const has = (record: string[], tokens: string[]): boolean =>
    tokens.length > 0 && missingFrom(tokens, record).length === 0;

  const byName = (records: string[][]): Row[] => {
    // An export of the table as it is now has many old values by chance.
    const postings = records
      .filter((record) => !present.has(record.join(' ')))
      .flatMap((record) => [...new Set(record)].map((token) => ({ token, record })));
    const index = groupBy(postings, ({ token }) => token);
    const isHeld = (tokens: string[]): boolean => {
      const [rarest = []] = tokens.map((token) => index.get(token) ?? []).sort((a, b) => a.length - b.length);
      return rarest.slice(0, MAX_RECORDS_TRIED).some(({ record }) => has(record, tokens));
    };
    const found = rows.filter((row) =>
      namings.some((naming) => {
        const name = cellsOf(row, naming).flatMap(tokensOf);
        return name.length > 0 && isHeld([...name, ...(lostValues.get(row) ?? [])]);
      }),
    );
    return found.length >= rows.length / 2 ? found : [];
  };
  /** Each row may take several records, as in YAML or an array of arrays. */
  const isInOrder = (records: string[][], listed: Row[]): boolean =>
    Array.from({ length: 2 * table.columns.length }, (_, at) => at + 1).some((stride) => {
      const spare = records.length - stride * listed.length;
      const holdsFrom = (start: number): boolean =>
        listed.every((row, at) => {
          const lost = lostValues.get(row);
          return !lost || has(records.slice(start + at * stride, start + (at + 1) * stride).flat(), lost);
        });
      return (
        spare >= 0 && spare <= SPARE_RECORDS && Array.from({ length: spare + 1 }, (_, start) => start).some(holdsFrom)
      );
    });
  // One or two values are in most small files by chance, unless they are long or the file has little else.
  const lost = [...lostValues.values()].flat();
  const isTelling = (records: string[][]): boolean =>
    lost.join('').length >= 3 || records.flat().filter((token) => /\d/.test(token)).length <= lost.length;
  return (records) => {
    const isListed = (isTelling(records) && isInOrder(records, rows)) || isInOrder(records, table.rows);
    return isListed ? rows : byName(records);
  };
}

/** The rows, lines or objects that a holder has gained, each as its words and numbers. */
async function newRecordsOf(
  holder: Holder,
  { path, table, successor, rows }: Overwritten,
  { files, baseline }: View,
): Promise<string[][]> {
  const content = await holder.content();
  const isOwnFile = holder.path === path;
  if (!content || (isOwnFile && (content.tables?.length ?? 0) < 2)) return [];
  const recordsIn = (some: Content | undefined): string[] =>
    isOwnFile
      ? rowsOf(some?.tables?.filter(({ name }) => name !== successor?.name) ?? [])
      : some
        ? recordsOf(some)
        : [];
  const earlier = holder.name === undefined ? await files.content(baseline.manifest, holder.path) : undefined;
  // Of a large file, only the rows that start with what names a changed row are held in memory.
  const place = Math.max(0, table.columns.indexOf(table.key?.[0] ?? ''));
  const names = new Set(rows.map((row) => tokensOf(row[place] ?? '')[0]));
  const isNamed = (row: string): boolean => names.has(tokensOf(row.slice(0, 80))[0]);
  const narrowed = async (some: Content | undefined): Promise<Content | undefined> =>
    some && withRowsWhere(some, ({ name }) => (isOwnFile && name === successor?.name ? undefined : isNamed));
  return missingFrom(recordsIn(await narrowed(content)), recordsIn(await narrowed(earlier)))
    .map(tokensOf)
    .filter(({ length }) => length > 0);
}

function rowsOf(tables: Table[]): string[] {
  return tables.flatMap(({ rows }) => rows.map((row) => row.join(' ')));
}

/** Several rows can share a line, each in its brackets. */
export function splitRecords(line: string): string[] {
  return line.split(/[)\]}]\s*,\s*[([{]/);
}

/** Its rows, lines or objects. */
export function recordsOf({ format, items, tables }: Content): string[] {
  if (tables && format !== 'csv') return rowsOf(tables);
  if (format !== 'json') return items.flatMap(splitRecords);
  // An object of an array ends where a label comes again. Without arrays, the labels name the rows.
  const labelOf = (item: string): string => item.slice(0, item.indexOf(' = '));
  if (new Set(items.map(labelOf)).size === items.length) {
    const objects = groupBy(items, (item) => labelOf(item).replace(/\.[^.]*$/, ''));
    const whole =
      items.length <= SPARE_RECORDS
        ? [items]
        : [...objects.values()].filter(({ length }) => length > 1 && length <= SPARE_RECORDS);
    return [...items, ...whole.map((leaves) => leaves.join(' '))];
  }
  const objects: Map<string, string>[] = [];
  for (const item of items) {
    if (objects.at(-1)?.has(labelOf(item)) ?? true) objects.push(new Map());
    objects.at(-1)?.set(labelOf(item), item);
  }
  return objects.map((leaves) => [...leaves.values()].join(' '));
}

/** Programs print the same number as 5, 5.0 or 5.00, and 4.99 with seventeen digits. */
export function tokensOf(text: string): string[] {
  const tokens = text.toLowerCase().match(/\d+\.\d+|[\p{L}\p{N}]+/gu) ?? [];
  return tokens.map((token) => (token.includes('.') ? String(Number(Number(token).toPrecision(14))) : token));
}
