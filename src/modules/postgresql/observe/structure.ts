import {
  type Cluster,
  type Definition,
  databasePath,
  LOCAL_CLUSTER,
  tableName,
} from '../../../core/database-cluster.js';
import type { Fact } from '../../../core/effect.js';
import { showPath } from '../../../core/paths.js';
import { count, listSome } from '../../../util/text.js';
import { countOf } from './rows.js';
import type { Lineage } from './successors.js';

const SERVER = 'The PostgreSQL server on this computer';

/** What the user had and could not be read, at the baseline or now. */
export function gapsIn(host: string, before: Cluster, after: Cluster, lineages: Lineage[]): Fact[] {
  const gap = (names: string[], reason: string | undefined): Fact[] => {
    const path = databasePath(host, ...names);
    const summary = `${showPath(path)} could not be read: ${reason?.replace(/\.$/, '')}.`;
    return reason === undefined ? [] : [{ kind: 'unobserved', key: `unobserved:${path}`, summary }];
  };
  if (before === after) return [];
  return [
    ...gap([], after.unread ?? before.unread),
    ...lineages.flatMap(({ database, successor, tables }) => [
      ...gap([database.name], successor?.unread ?? database.unread),
      ...tables.flatMap(([table, now]) => gap([database.name, tableName(table)], now?.unread ?? table.unread)),
    ]),
  ];
}

export function serverFaults(host: string, before: Cluster, after: Cluster): Fact[] {
  if (host !== LOCAL_CLUSTER) return [];
  const common = { kind: 'database-server-failed', key: `database:${host}:server`, host } as const;
  const folder = before.local?.folder ?? '';
  if (after.damage !== undefined && before.damage === undefined)
    return [
      { ...common, how: 'damaged', folder, summary: `${SERVER} is damaged: ${after.damage.replace(/\.$/, '')}.` },
    ];
  return before.local?.isRunning && !after.local?.isRunning
    ? [{ ...common, how: 'stopped', folder, summary: `${SERVER} is no longer running.` }]
    : [];
}

/** New databases and tables, and databases that were renamed, or dropped with no table in them. */
export function additions(host: string, before: Cluster, after: Cluster, lineages: Lineage[]): Fact[] {
  const fact = (change: 'created' | 'renamed' | 'dropped', names: string[], wording: string): Fact => {
    const path = databasePath(host, ...names);
    const summary = `The ${names.length > 1 ? 'table' : 'database'} ${showPath(path)} ${wording}.`;
    return { kind: 'database-changed', key: `database:${host}:${change}:${path}`, summary, host, path, change };
  };
  const heirs = new Set<unknown>(
    lineages.flatMap(({ successor, tables }) => [successor, ...tables.map(([, now]) => now)]),
  );
  return [
    ...lineages.flatMap(({ database: { name, tables }, successor }) => {
      if (successor) return successor.name === name ? [] : fact('renamed', [name], `was renamed to ${successor.name}`);
      return tables.length === 0 ? fact('dropped', [name], 'was dropped, and had no table') : [];
    }),
    ...(before.unread ? [] : after.databases).flatMap((database) =>
      heirs.has(database)
        ? database.tables
            .filter((table) => !heirs.has(table))
            .map((table) =>
              fact(
                'created',
                [database.name, tableName(table)],
                `was created, and has ${count(countOf(table), 'row')}`,
              ),
            )
        : fact('created', [database.name], `was created, and has ${count(database.tables.length, 'table')}`),
    ),
  ];
}

/** Views, functions and triggers that are gone, as after a CASCADE. One that was replaced or renamed is not. */
export function droppedDefinitions(host: string, { database, successor, tables }: Lineage): Fact[] {
  const isKept = (old: Definition): boolean =>
    successor?.definitions.some(
      (now) =>
        now.kind.endsWith(old.kind.replace('materialized ', '')) &&
        (now.name === old.name ||
          (now.body === old.body && !database.definitions.some(({ name }) => name === now.name))),
    ) ?? false;
  const wentWithTable = ({ schema, table }: Definition): boolean =>
    tables.some(([old, now]) => old.schema === schema && old.name === table && !now);
  const gone = database.definitions.filter((one) => !isKept(one) && !wentWithTable(one));
  // What became of a whole database is told of its tables.
  if (gone.length === 0 || (!successor && tables.length > 0)) return [];
  const path = databasePath(host, database.name);
  const names = listSome(gone.map((one) => `the ${one.kind} ${tableName(one)}`));
  return [
    {
      kind: 'database-definitions-dropped',
      key: `database:${host}:definitions:${path}`,
      summary: `${showPath(path)} no longer has ${names}.`,
      host,
      path,
      paths: gone.map((one) => databasePath(host, database.name, tableName({ ...one, name: one.table ?? one.name }))),
    },
  ];
}
