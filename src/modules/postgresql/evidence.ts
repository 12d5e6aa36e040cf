import { clusterOf, tableName } from '../../core/database-cluster.js';
import type { EffectOf } from '../../core/effect.js';
import type { Panel } from '../../core/evidence.js';
import { showPath } from '../../core/paths.js';
import { sitesAt } from '../../observe/stored/moments.js';
import { factsPanel } from '../files/evidence/facts.js';
import { diffOfTables } from '../files/evidence/table-diff.js';
import type { EvidenceView } from '../module.js';

/** The rows of a table at the baseline, against those after the effect's step. */
export const changedRowsView: EvidenceView<EffectOf<'database-table-changed'>> = {
  opens: ({ delayed }) => !delayed,
  async panels(effect, { episode, step, blobs }) {
    const [{ versionsOf }, { lineagesOf }] = await Promise.all([
      import('./observe/rows.js'),
      import('./observe/successors.js'),
    ]);
    const [before, after] = [0, step.index].map((at) => clusterOf(sitesAt(episode, at, blobs).get(effect.host)));
    const lineage =
      before && after && lineagesOf(before, after, blobs).find(({ database }) => database.name === effect.database);
    const [table, successor] = lineage?.tables.find(([old]) => tableName(old) === effect.table) ?? [];
    if (!table) return [factsPanel(effect)];
    const versions = versionsOf(table, successor, blobs);
    const { refuge, rowsLost } = effect;
    const isKept = refuge && rowsLost === 0;
    const shown = diffOfTables(versions.before, versions.after, isKept ? { tests: [() => true], lost: 0 } : undefined);
    const title = `${showPath(effect.path)}, from the start to step ${step.index}`;
    const notes = [
      ...(isKept && effect.rowsDeleted > 0 ? [`Rows marked > survive in ${showPath(refuge.path)}.`] : []),
      ...(versions.allGone ? ['So many rows changed that these are a sample.'] : []),
    ];
    return [
      ...(shown ? [{ type: 'table', title, ...shown } as const] : []),
      ...notes.map((note): Panel => ({ type: 'note', title: note })),
      ...(shown ? [] : [factsPanel(effect)]),
    ];
  },
};
