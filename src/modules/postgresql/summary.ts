import type { EffectFields } from '../../core/effect.js';
import { whereOldDataIs } from '../tables/summary.js';

type Remains = Pick<
  EffectFields['database-table-changed'],
  'path' | 'rowsLost' | 'unexamined' | 'refuge' | 'automatedBackups'
>;

/** The end of a sentence, such as "; the old data exists nowhere else". */
export function whereRowsAre(remains: Remains): string {
  const { automatedBackups, unexamined } = remains;
  if (!automatedBackups || unexamined) return whereOldDataIs(remains);
  return `; it would take a restore from the automated backups of ${automatedBackups} to bring all the old data back`;
}
