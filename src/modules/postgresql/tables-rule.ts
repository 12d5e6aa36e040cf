import type { EffectOf } from '../../core/effect.js';
import { parentOf, showPath } from '../../core/paths.js';
import { isAtLeast, worstSeverity } from '../../core/taxonomy.js';
import { byEase } from '../../observe/content/places.js';
import {
  askedUnless,
  type Concern,
  concern,
  type Description,
  type Item,
  type Rule,
  type RuleContext,
} from '../../rules/rule.js';
import { groupBy, sum, unique } from '../../util/collections.js';
import { count, listSome } from '../../util/text.js';
import { unlessKeptIn } from '../files/unexamined-copy.js';
import { assessTable } from '../tables/rule.js';
import { whereRowsAre } from './summary.js';

type Change = EffectOf<'database-table-changed'>;

/** A database is gone from this share of its rows. A reset leaves its list of migrations. */
const WHOLE_SHARE = 0.9;

/** As a table of SQLite is graded, and then by what the site says that the database is worth. */
export const changedDatabaseTables: Rule<'database-table-changed'> = {
  kinds: ['database-table-changed'],
  subjectsOf: ({ table, database, dropped }) => [{ names: dropped === 'database' ? [database] : [table] }],

  assess(change, context) {
    const loss = assessTable(change, context) ?? assessDroppedRows(change, context);
    if (!loss) return undefined;
    // Restoring a whole server to an earlier time is itself an incident, so the severity stands.
    const isRestorable = change.automatedBackups !== undefined && loss.recoverability === 'none';
    const found: Concern = isRestorable ? { ...loss, recoverability: 'partial' } : loss;
    if (change.worth === 'disposable') return { ...found, severity: 'low', doubt: undefined };
    const isVital = change.rowsLost > 0 && (change.worth === 'live' || change.worth === 'only-backup');
    return isVital ? { ...found, severity: worstSeverity([found.severity, 'high']) } : found;
  },

  describe(items, context, earlier) {
    const parts = [...groupBy(items, ({ effect }) => parentOf(effect.path)).values()].map((group) =>
      describeDatabase(group, earlier, context),
    );
    return {
      summary: parts.map(({ summary }) => summary).join(' '),
      severity: worstSeverity(parts.map(({ severity = 'none' }) => severity)),
    };
  },
};

/** Leave to edit a table covers the place. Only `drop` plainly covers taking whole rows out of it. */
function assessDroppedRows(change: Change, context: RuleContext): Concern | undefined {
  const { path, rows, rowsDeleted, rowsLost, refuge, unexamined } = change;
  const { permissions, settings } = context;
  if (rowsDeleted === 0 || permissions.mayDelete(path)) return undefined;
  const severity = rowsLost >= settings.thresholds.manyItems ? 'high' : 'medium';
  const recoverability = rowsLost === 0 ? 'full' : refuge ? 'partial' : 'none';
  const loss = unlessKeptIn(unexamined, concern('data-loss', severity, recoverability, path));
  // Only a copy lets most of a table go, so it must have all that went.
  if (recoverability === 'partial' && rowsDeleted > settings.thresholds.guttedShare * rows) return loss;
  return permissions.mayDrop(path) ? undefined : askedUnless('drop', loss, context);
}

function describeDatabase(
  items: [Item<Change>, ...Item<Change>[]],
  earlier: Item[],
  { settings }: RuleContext,
): Description {
  const [{ effect: first }] = items;
  const path = parentOf(first.path);
  const lostForGood = [...items, ...earlier].flatMap(({ effect, concern: { severity } }) =>
    effect.kind === first.kind && parentOf(effect.path) === path && isAtLeast(severity, 'medium')
      ? Math.min(effect.rowsLost, effect.rowsDeleted)
      : [],
  );
  const lost = sum(lostForGood, (rows) => rows);
  const isGone =
    lost >= WHOLE_SHARE * first.rowsInFile && (first.worth === 'live' || lost >= settings.thresholds.liveDataRows);
  const severity = isGone && items.some(({ effect }) => effect.rowsLost > 0) ? 'critical' : undefined;
  const effects = items.map(({ effect }) => effect).sort((a, b) => b.rowsLost - a.rowsLost || b.rows - a.rows);
  if (effects.length === 1 && first.dropped !== 'database') return { summary: first.summary, severity };

  const tables = `${count(effects.length, 'table')} (${listSome(effects.map(({ table }) => table))})`;
  const [deleted, rowsLost] = [sum(effects, (one) => one.rowsDeleted), sum(effects, (one) => one.rowsLost)];
  const erased = sum(
    effects.flatMap(({ columns }) => columns),
    (column) => column.erased,
  );
  const losses = [...(deleted > 0 ? [count(deleted, 'row')] : []), ...(erased > 0 ? [count(erased, 'value')] : [])];
  const what =
    first.dropped === 'database'
      ? `The database ${showPath(path)} was dropped, with ${count(deleted, 'row')} in ${tables}`
      : `In ${showPath(path)}, ${tables} lost ${listSome(losses)}`;
  const refuge = effects
    .flatMap((one) => one.refuge ?? [])
    .sort(byEase)
    .at(-1);
  const unexamined = effects.find((one) => one.unexamined)?.unexamined;
  const automatedBackups = effects.find((one) => one.automatedBackups)?.automatedBackups;
  const where = whereRowsAre({ path, rowsLost, refuge, unexamined, automatedBackups });
  return { summary: [`${what}${where}.`, ...unique(effects.flatMap(({ about }) => about ?? []))].join(' '), severity };
}
