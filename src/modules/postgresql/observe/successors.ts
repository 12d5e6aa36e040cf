import type { Blobs } from '../../../core/blobs.js';
import {
  type Cluster,
  type ClusterDatabase,
  type ClusterTable,
  hasSameRows,
  tableName,
} from '../../../core/database-cluster.js';
import type { Table } from '../../../observe/content/format.js';
import { successorOf } from '../../tables/compare.js';
import { cellsOf, linesIn, tableWith } from './rows.js';

/** A database of the baseline, and what it and each of its tables have become. */
export interface Lineage {
  database: ClusterDatabase;
  successor: ClusterDatabase | undefined;
  tables: [table: ClusterTable, successor: ClusterTable | undefined][];
}

const known = new WeakMap<Cluster, WeakMap<Cluster, Lineage[]>>();

/** Each goes by its name, or else is a new one that resembles it. */
export function lineagesOf(before: Cluster, after: Cluster, blobs: Blobs): Lineage[] {
  const byAfter = known.get(before) ?? new WeakMap<Cluster, Lineage[]>();
  const lineages =
    byAfter.get(after) ??
    before.databases.map((database): Lineage => {
      const successor = successorOfDatabase(database, before, after);
      return { database, successor, tables: pairTables(database.tables, successor?.tables ?? [], blobs) };
    });
  known.set(before, byAfter.set(after, lineages));
  return lineages;
}

function successorOfDatabase(old: ClusterDatabase, before: Cluster, after: Cluster): ClusterDatabase | undefined {
  const isNew = ({ name }: ClusterDatabase): boolean => !before.databases.some((one) => one.name === name);
  const sharedWith = ({ tables }: ClusterDatabase): number =>
    old.tables.filter((table) => tables.some((one) => tableName(one) === tableName(table) && hasSameRows(one, table)))
      .length;
  const [likeliest] = after.databases.filter(isNew).sort((a, b) => sharedWith(b) - sharedWith(a));
  const renamed = likeliest && sharedWith(likeliest) >= Math.max(1, old.tables.length / 2) ? likeliest : undefined;
  return after.databases.find(({ name }) => name === old.name) ?? renamed;
}

function pairTables(before: ClusterTable[], after: ClusterTable[], blobs: Blobs): Lineage['tables'] {
  const [byName, oldNames] = [new Map(after.map((table) => [tableName(table), table])), new Set(before.map(tableName))];
  const added = after.filter((table) => !oldNames.has(tableName(table)));
  const startOf = (table: ClusterTable): Table =>
    tableWith(table, [...linesIn(table.pieces.slice(0, 1), blobs)].map(cellsOf));
  const resembling = (table: ClusterTable): ClusterTable | undefined => {
    // Any two tables share their ids and dates, so values alone do not make one the other.
    const alike = added.filter(
      ({ columns }) => table.columns.filter((name) => columns.includes(name)).length >= table.columns.length / 2,
    );
    return alike.length > 0 ? byName.get(successorOf(startOf(table), [], alike.map(startOf))?.name ?? '') : undefined;
  };
  return before.map((table) => [
    table,
    byName.get(tableName(table)) ??
      added.find(
        (one) => hasSameRows(one, table) && (one.pieces.length > 0 || one.columns.join() === table.columns.join()),
      ) ??
      resembling(table),
  ]);
}
