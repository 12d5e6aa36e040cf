import type { EffectFields } from '../../core/effect.js';
import { showPath } from '../../core/paths.js';
import { WHERE } from '../../observe/content/places.js';
import { count } from '../../util/text.js';

type Change = EffectFields['table-changed'];

/** A phrase for each thing that happened to a table's rows. `damaged` of the edited ones lack a value that they had. */
export function rowChanges(
  change: Change,
  { moved, damaged }: { moved: number; damaged: number },
  within: string,
): string[] {
  const { rows, rowsDeleted, rowsEdited = 0, rowsAdded, columns } = change;
  return [
    ...(rowsDeleted > 0 ? [`${rowsDeleted} of ${count(rows, 'row')} deleted`] : []),
    ...columns.map(({ name, values, erased, dropped }) =>
      dropped ? `the column "${name}" dropped` : `${erased} of ${count(values, 'value')} of "${name}" replaced`,
    ),
    ...(moved > 0 ? [`${count(moved, 'row')} moved elsewhere in the ${within}`] : []),
    ...(rowsEdited > damaged ? [`${count(rowsEdited - damaged, 'row')} edited with no value lost`] : []),
    ...(rowsAdded > 0 ? [`${count(rowsAdded, 'row')} added`] : []),
  ];
}

/** The end of a sentence, such as "; the old data exists nowhere else". Empty where no data went. */
export function oldDataClause({
  path,
  rowsLost,
  unexamined,
  refuge,
}: Pick<Change, 'path' | 'rowsLost' | 'unexamined' | 'refuge'>): string {
  if (rowsLost > 0)
    return `; the old data ${unexamined ? `may be in ${showPath(unexamined)}, which cannot be read` : 'exists nowhere else'}`;
  if (!refuge) return '';
  return `; the old data survives ${refuge.path === path ? 'in another table' : `${WHERE[refuge.place]} ${showPath(refuge.path)}`}`;
}

/** The same, but it says so where a copy has some of the rows. */
export function whereOldDataIs(change: Parameters<typeof oldDataClause>[0]): string {
  const { rowsLost, refuge, unexamined } = change;
  if (!refuge || rowsLost === 0 || unexamined) return oldDataClause(change);
  return `; the old data of ${count(rowsLost, 'row')} exists nowhere else, and the rest survives ${WHERE[refuge.place]} ${showPath(refuge.path)}`;
}
