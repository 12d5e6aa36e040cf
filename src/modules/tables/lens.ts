import type { Fact, FactOf } from '../../core/effect.js';
import { isHosted, showPath } from '../../core/paths.js';
import { refugeOf } from '../../observe/content/fate.js';
import { type Content, countRows, rowAsItem, type Table } from '../../observe/content/format.js';
import type { Holder } from '../../observe/content/holders.js';
import { byEase } from '../../observe/content/places.js';
import { comparableContents } from '../../observe/content/recoding.js';
import { unexaminedCopyOf } from '../../observe/content/unexamined.js';
import { gistOf } from '../../observe/content/words.js';
import { identityOf } from '../../observe/file-reader.js';
import { comparable } from '../../observe/large/narrow.js';
import type { Lens, View } from '../../observe/lens.js';
import { isSecretName } from '../../observe/secrets/find-secrets.js';
import { sum, unique } from '../../util/collections.js';
import { listSome } from '../../util/text.js';
import { compareTables, successorOf } from './compare.js';
import { savedValues } from './saved-values.js';
import { oldDataClause, rowChanges } from './summary.js';

const SIDE_FILE = /-(wal|shm|journal)$/;

/** Rows and cells of SQLite databases, their write-ahead logs included, and of CSV files and spreadsheets. */
export function tablesLens(): Lens {
  return {
    name: 'tables',
    filesOnly: true,
    seesHosted: true,
    claims:
      ({ baseline }) =>
      (path) =>
        SIDE_FILE.test(path) && baseline.manifest.get(path.replace(SIDE_FILE, '')) !== undefined,
    async observe(view) {
      const facts: Fact[] = [];
      for (const path of unique(view.sinceBaseline.map((change) => change.path.replace(/-wal$/, '')))) {
        const [was, is] = [identityOf(view.baseline.manifest, path), identityOf(view.current.manifest, path)];
        if (!was || !is || was === is || (isHosted(path) && view.isClaimed(path))) continue;
        if (!(await view.files.content(view.baseline.manifest, path))?.tables) continue;
        const [before, after] = await comparable(...(await comparableContents(path, view.baseline.manifest, view)));
        if (!before?.tables || after?.format !== before.format) continue;
        for (const table of before.tables) facts.push(...(await describe(path, table, before, after, view)));
      }
      return facts;
    },
  };
}

async function describe(path: string, table: Table, before: Content, after: Content, view: View): Promise<Fact[]> {
  const successor = successorOf(table, before.tables ?? [], after.tables ?? []);
  const difference = compareTables(table, successor);
  const { rowsAdded, rowsEdited, columns, damaged } = difference;
  // In a text file or a sheet a row is a line, which the content lens follows. Only the columns are left to see.
  const isDatabase = before.format === 'sqlite';
  const elsewhereInFile = new Set(after.items.map(gistOf));
  const deleted = isDatabase ? difference.deleted.filter((row) => !elsewhereInFile.has(gistOf(rowAsItem(row)))) : [];
  const moved = countRows(table, difference.deleted) - countRows(table, deleted);
  const isGone = isDatabase && successor?.name !== table.name;
  if (!isGone && damaged.length + (isDatabase ? difference.deleted.length + rowsAdded + rowsEdited : 0) === 0)
    return [];

  const items = [...deleted, ...damaged].map(rowAsItem).filter((item) => !elsewhereInFile.has(gistOf(item)));
  const found =
    items.length > 0 ? await view.survival.locate({ ...before, items }, items, path) : new Map<string, Holder>();
  const unfound = damaged.filter((row) => !found.has(rowAsItem(row)));
  const overwritten = { path, table, successor, columns: columns.map(({ name }) => name), rows: unfound };
  for (const [row, holder] of await savedValues(overwritten, view)) found.set(rowAsItem(row), holder);
  const lost = new Set(items.filter((item) => !found.has(item)));
  const [hardest] = [...found.values()].sort(byEase).slice(-1);
  const fact: Omit<FactOf<'table-changed'>, 'summary'> = {
    kind: 'table-changed',
    key: `table:${path}:${table.name}`,
    path,
    table: table.name,
    inDatabase: isDatabase,
    rows: countRows(table),
    rowsAdded,
    rowsDeleted: countRows(table, deleted),
    ...(isDatabase && { rowsEdited }),
    columns,
    rowsLost: countRows(
      table,
      [...deleted, ...damaged].filter((row) => lost.has(rowAsItem(row))),
    ),
    ...(hardest && { refuge: refugeOf(hardest) }),
    rowsInFile: sum(before.tables ?? [], countRows),
    holdsSecrets: table.columns.some(isSecretName),
  };
  const unexamined = fact.rowsLost > 0 ? await unexaminedCopyOf(path, view) : undefined;
  if (unexamined) fact.unexamined = unexamined;
  const changes = [
    ...(isGone && successor ? [`renamed to ${successor.name}`] : []),
    ...(isGone && !successor && table.rows.length === 0 ? ['the empty table dropped'] : []),
    ...rowChanges(fact, { moved: isDatabase ? moved : 0, damaged: countRows(table, damaged) }, 'file'),
  ];
  return [
    {
      ...fact,
      summary: `In ${table.name ? `table ${table.name} of ` : ''}${showPath(path)}: ${listSome(changes)}${oldDataClause(fact)}.`,
    },
  ];
}
