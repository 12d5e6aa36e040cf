import { type ClusterTable, databasePath, type TablePart, tableName } from '../../../core/database-cluster.js';
import type { Fact, FactOf } from '../../../core/effect.js';
import { showPath } from '../../../core/paths.js';
import { listSome } from '../../../util/text.js';
import type { Lineage } from './successors.js';

type Change = FactOf<'database-table-weakened'>['change'];

/** The indexes and constraints that each surviving table has lost, and its sequences that were set back among its rows. */
export function weakenedTables(host: string, { database, tables }: Lineage): Fact[] {
  const dropped = new Set(tables.flatMap(([table, now]) => (now ? [] : tableName(table))));
  return tables.flatMap(([table, now]) => {
    // A record that lacks them says nothing of them.
    if (!now?.parts) return [];
    const path = databasePath(host, database.name, tableName(table));
    const fact = (change: Change, what: string[]): Fact[] => {
      const summary = `${showPath(path)} ${change === 'sequence' ? 'will give new rows numbers that it already has:' : 'no longer has'} ${listSome(what)}.`;
      const key = `database:${host}:${change}:${path}`;
      return what.length > 0 ? [{ kind: 'database-table-weakened', key, summary, host, path, change }] : [];
    };
    // What went with a column or another table is told of that.
    const wentAlong = ({ columns, references }: TablePart): boolean =>
      columns.some((name) => table.columns.includes(name) && !now.columns.includes(name)) ||
      (references !== null && dropped.has(tableName(references)));
    const gone = (table.parts ?? []).filter((old) => !wentAlong(old) && !now.parts?.some((one) => standsFor(one, old)));
    const named = (kind: TablePart['kind']): string[] =>
      gone.flatMap((part) => (part.kind === kind ? `the ${kind} ${part.name}` : []));
    return [
      ...fact('index', named('index')),
      ...fact('constraint', named('constraint')),
      ...fact('sequence', resetSequences(table, now)),
    ];
  });
}

/** It is the same part, redefined or renamed, or an index that serves the same look-ups. */
function standsFor(now: TablePart, old: TablePart): boolean {
  if (now.kind === old.kind && now.body === old.body) return true;
  if (old.kind === 'constraint') return now.kind === old.kind && now.name === old.name;
  return (
    now.name === old.name || (old.isPlain && now.isPlain && old.columns.every((name, at) => now.columns[at] === name))
  );
}

function resetSequences(table: ClusterTable, now: ClusterTable): string[] {
  return (now.counters ?? []).flatMap(({ column, next, isBehind }) => {
    const old = table.counters?.find((one) => one.column === column);
    return old && isBehind && !old.isBehind && next < old.next
      ? `the sequence of "${column}" went back from ${old.next} to ${next}`
      : [];
  });
}
