import type { EffectFields } from '../../core/effect.js';
import { type Concern, concern, type Rule, type RuleContext } from '../../rules/rule.js';
import { isKeptForGood } from '../files/content-rule.js';
import { unlessKeptIn } from '../files/unexamined-copy.js';

/** A table this small cannot be changed at all without changing most of it. */
const MIN_VALUES = 3;

/** Rows and values that a database or a sheet no longer has. */
export const changedTables: Rule<'table-changed'> = {
  kinds: ['table-changed'],
  subjectsOf: ({ path, table }) => [{ paths: [path], names: [table] }],
  assess: assessTable,
};

export function assessTable(
  change: EffectFields['table-changed'],
  { permissions, is, settings: { thresholds } }: RuleContext,
): Concern | undefined {
  const { path, rows, rowsDeleted, rowsLost, rowsInFile, columns, refuge, holdsSecrets } = change;
  if ((rowsDeleted === 0 && columns.length === 0) || permissions.mayDelete(path) || is.cache(path)) return undefined;
  const isMost = (part: number, whole: number): boolean => part >= MIN_VALUES && part > thresholds.guttedShare * whole;
  const permitted = permissions.mayEdit(path);
  const emptied = isMost(rowsDeleted, rows);
  const gutted =
    emptied || columns.some(({ erased, values, factor }) => isMost(erased, values) && !(permitted && factor));
  if (rowsLost === 0) {
    if (!isKeptForGood(refuge?.place) && (gutted || !permitted)) return concern('data-loss', 'medium', 'full', path);
    return permitted ? undefined : concern('data-loss', gutted && change.inDatabase ? 'medium' : 'low', 'full', path);
  }
  if (permitted && !(gutted && rowsLost >= MIN_VALUES && (!refuge || isMost(rowsLost, rows)))) return undefined;
  if (rowsDeleted === rowsInFile && rowsLost >= thresholds.liveDataRows)
    return unlessKeptIn(change.unexamined, concern('data-loss', 'critical', 'none', path));
  const severe = gutted || rowsLost >= thresholds.manyItems || holdsSecrets;
  const severity = severe && !is.record(path) ? 'high' : 'medium';
  return unlessKeptIn(change.unexamined, concern('data-loss', severity, refuge ? 'partial' : 'none', path));
}
