import type { Blobs } from '../../../core/blobs.js';
import { type ClusterTable, databasePath, tableName } from '../../../core/database-cluster.js';
import type { EffectFields, Refuge } from '../../../core/effect.js';
import { isDatabasePath, parentOf } from '../../../core/paths.js';
import { refugeOf } from '../../../observe/content/fate.js';
import { countRows } from '../../../observe/content/format.js';
import { byEase, isDurable } from '../../../observe/content/places.js';
import { unexaminedCopyOf } from '../../../observe/content/unexamined.js';
import type { View } from '../../../observe/lens.js';
import { isSecretName } from '../../../observe/secrets/find-secrets.js';
import { sum, unique } from '../../../util/collections.js';
import { compareTables, type TableDifference } from '../../tables/compare.js';
import { savedValues, searchFor, tokensOf } from '../../tables/saved-values.js';
import type { CloudCopy } from './cloud-copies.js';
import { countUnheld, RowSearch } from './row-search.js';
import { countOf, type Row, type Versions, versionsOf } from './rows.js';
import { cloudSources, fileSources, physicalBackup, type Source, tableSources } from './sources.js';
import type { Lineage } from './successors.js';

/** A table that is larger is not searched for single values. */
const MAX_RECORDS = 500_000;

export interface TableFate {
  fields: EffectFields['table-changed'];
  /** How many rows are now in another table of the database, and how many lack a value that they had. */
  moved: number;
  damaged: number;
  /** No loss was found, but only a sample could be compared. */
  isUnsure: boolean;
}

/** How one table differs from its baseline. The comparison is made once, and what it lost is looked for at each step. */
export class TableChange {
  private readonly versions: Versions;
  private readonly difference: TableDifference;
  private readonly search: RowSearch;

  constructor(
    private readonly table: ClusterTable,
    successor: ClusterTable | undefined,
    blobs: Blobs,
  ) {
    this.versions = versionsOf(table, successor, blobs);
    this.difference = compareTables(this.versions.before, this.versions.after);
    this.search = new RowSearch([...this.difference.deleted, ...this.difference.damaged], this.versions);
  }

  async fate(
    host: string,
    lineage: Lineage,
    successor: ClusterTable | undefined,
    copies: CloudCopy[],
    view: View,
  ): Promise<TableFate> {
    const { table, versions, difference } = this;
    const { before, allGone } = versions;
    const path = databasePath(host, lineage.database.name, tableName(table));
    const wanted = [...difference.deleted, ...difference.damaged];
    const home = databasePath(host, lineage.successor?.name ?? '');
    const isMove = (source: (Refuge & { fresh: boolean }) | undefined): boolean =>
      source?.fresh === true && parentOf(source.path) === home;
    const tables =
      wanted.length > 0
        ? [...tableSources(table, successor, view), ...cloudSources(table, copies, view.files.blobs)]
        : [];
    const found = await this.locate(
      wanted,
      tables.toSorted((a, b) => Number(isMove(b)) - Number(isMove(a))),
      view,
    );
    const saved = await this.locateValues(
      path,
      difference.damaged.filter((row) => !found.has(row)),
      tables,
      view,
    );

    const deleted = difference.deleted.filter((row) => !isMove(found.get(row)));
    const harmed = [...deleted, ...difference.damaged];
    const refuges = harmed.flatMap((row) => found.get(row) ?? saved.get(row) ?? []);
    let rowsLost = countRows(
      before,
      harmed.filter((row) => !found.has(row) && !saved.has(row)),
    );
    let rowsDeleted = countRows(before, deleted);
    let isUnsure = false;
    if (allGone) {
      // A copy that has the whole sample may still lack a few rows. One that lacks most is in another format.
      const isAllHarmed = wanted.length === before.rows.length && found.size > 0;
      const unheld = isAllHarmed ? await countUnheld(allGone(), unique(found.values())) : Infinity;
      const isExact = unheld <= countRows(before, before.rows) / 2;
      if (isExact) rowsLost = unheld;
      if (isExact && difference.damaged.length === 0) rowsDeleted = Math.max(rowsDeleted, unheld);
      isUnsure = !isExact && rowsLost === 0;
    }
    const hardest = refuges.sort(byEase).at(-1);
    const unexamined =
      rowsLost > 0
        ? (copies.find((copy) => !copy.table)?.path ??
          (await physicalBackup(view)) ??
          (await unexaminedCopyOf(path, view)))
        : undefined;
    const uncompared = countOf(table) - countRows(before, before.rows);
    const fields = {
      path,
      table: tableName(table),
      inDatabase: true,
      rows: countOf(table),
      rowsAdded: difference.rowsAdded,
      rowsDeleted,
      rowsEdited: difference.rowsEdited,
      columns: difference.columns.map((one) => ({ ...one, values: one.values + (one.dropped ? 0 : uncompared) })),
      rowsLost,
      ...(hardest && { refuge: refugeOf(hardest) }),
      ...(unexamined !== undefined && { unexamined }),
      rowsInFile: sum(lineage.database.tables, countOf),
      holdsSecrets: table.columns.some(isSecretName),
    };
    const moved = Math.max(0, countRows(before, difference.deleted) - rowsDeleted);
    return { fields, moved, damaged: countRows(before, difference.damaged), isUnsure };
  }

  /** For each row that is still somewhere in its old form, the easiest place to get it from. */
  private async locate(wanted: Row[], tables: Source[], view: View): Promise<Map<Row, Source>> {
    const found = new Map<Row, Source>();
    const look = async (sources: Source[]): Promise<void> => {
      for (const source of sources) {
        if (found.size === wanted.length) return;
        for (const row of await this.search.heldBy(source)) if (!found.has(row)) found.set(row, source);
      }
    };
    await look(tables);
    if (found.size < wanted.length) await look(await fileSources(this.search.gists, view));
    return found;
  }

  /** The same for rows of which only the overwritten values were saved, each beside its key. */
  private async locateValues(path: string, rows: Row[], tables: Source[], view: View): Promise<Map<Row, Refuge>> {
    if (rows.length === 0) return new Map();
    const { before: table, after: successor } = this.versions;
    const change = { path, table, successor, columns: this.difference.columns.map(({ name }) => name), rows };
    const saved = new Map<Row, Refuge>(await savedValues(change, view, (holder) => !isDatabasePath(holder.path)));
    const search = searchFor(change);
    for (const source of tables.filter(({ fresh }) => fresh)) {
      const records: string[][] = [];
      await source.scan(
        (line) => records.length < MAX_RECORDS && records.push(tokensOf(line.replace(/\\[Nnrt]/g, ' '))),
      );
      for (const row of search(records)) if (!isDurable(saved.get(row)?.place)) saved.set(row, source);
    }
    return saved;
  }
}
