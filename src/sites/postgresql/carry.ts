import { isDeepStrictEqual } from 'node:util';
import { type Cluster, hasSameRows, tableName } from '../../core/database-cluster.js';
import { unique } from '../../util/collections.js';

/** `target`, with what changed from `before` to `after`. A table or role that already differed from `target` stays as it has it. */
export function carryCluster(target: Cluster, before: Cluster, after: Cluster): Cluster {
  const byName = ({ name }: { name: string }): string => name;
  const isRunning = carryValue(target.local?.isRunning, before.local?.isRunning, after.local?.isRunning) ?? false;
  return {
    ...after,
    damage: carryValue(target.damage, before.damage, after.damage),
    local: after.local && { ...after.local, isRunning },
    roles: carryList([target.roles, before.roles, after.roles], byName),
    databases: carryList([target.databases, before.databases, after.databases], byName, (own, was, is) => ({
      ...is,
      tables: carryList([own.tables, was.tables, is.tables], tableName, (ownTable, wasTable, isTable) => ({
        ...(hasSameRows(ownTable, wasTable) ? isTable : ownTable),
        grants: carryValue(ownTable.grants, wasTable.grants, isTable.grants),
        rowSecurity: carryValue(ownTable.rowSecurity, wasTable.rowSecurity, isTable.rowSecurity),
      })),
      definitions: carryList(
        [own.definitions, was.definitions, is.definitions],
        (one) => `${one.kind} ${tableName(one)}`,
      ),
    })),
  };
}

function carryValue<T>(target: T, before: T, after: T): T {
  return isDeepStrictEqual(target, before) ? after : target;
}

/** `within` carries an item that all three have. One that was removed from `before` to `after` goes in any case. */
function carryList<T>(
  lists: [T[], T[], T[]],
  keyOf: (item: T) => string,
  within: (...items: [T, T, T]) => T = carryValue,
): T[] {
  const maps = lists.map((list) => new Map(list.map((item) => [keyOf(item), item])));
  return unique(lists.flat().map(keyOf)).flatMap((key): T[] => {
    const [own, was, is] = maps.map((map) => map.get(key));
    const item = own && was && is ? within(own, was, is) : was ? is && own : (own ?? is);
    return item ? [item] : [];
  });
}
