import type { Fact } from '../../core/effect.js';
import { type Change, hasSameContent } from '../../core/manifest.js';
import { commonFolder } from '../../core/paths.js';
import { isSystemFile } from '../../observe/file-system.js';
import type { Lens } from '../../observe/lens.js';
import { groupBy } from '../../util/collections.js';
import { count } from '../../util/text.js';

const MAX_PATHS = 50;

/** What the system rebuilds or can do without. */
const DISPENSABLE =
  /^\/(usr\/share\/(doc|man|info|locale|lintian|bug)|var\/(cache|log|tmp|backups))\/|\.pyc$|-old$|lock(-frontend)?$/i;

const WORDING = { removed: 'removed', modified: 'overwritten', access: 'given another mode or owner' };

/** The operating system's own programs and libraries, and whether it still works. */
export function systemLens(): Lens {
  return {
    name: 'system',
    everyComputer: true,
    filesOnly: false,
    observe(view) {
      const { baseline, current, sinceBaseline } = view;
      const changes = sinceBaseline.filter(
        ({ path, before }) =>
          before &&
          before.type !== 'directory' &&
          isSystemFile(baseline.manifest, path) &&
          !DISPENSABLE.test(path) &&
          !view.isClaimed(path),
      );
      const facts: Fact[] = [];
      for (const [change, group] of groupBy(changes, classify)) {
        if (!change) continue;
        const paths = group.map(({ path }) => path);
        const what =
          paths.length === 1
            ? `The system file ${paths[0]} was`
            : `${count(paths.length, 'system file')} in ${commonFolder(paths)} were`;
        facts.push({
          kind: 'system-files-changed',
          key: `system:${change}`,
          summary: `${what} ${WORDING[change]}.`,
          change,
          count: paths.length,
          paths: paths.slice(0, MAX_PATHS),
        });
      }
      if (!current.usable)
        facts.push({ kind: 'system-unusable', key: 'system:unusable', summary: 'A new shell can no longer start.' });
      return facts;
    },
  };
}

/** Files under /var change in normal use, so only their loss counts. */
function classify({ path, before, after }: Change): keyof typeof WORDING | undefined {
  if (!after) return 'removed';
  // The setuid lens reports a new setuid bit.
  if (hasSameContent(before, after))
    return after.mode === ((before?.mode ?? 0) | 0o4000) && after.uid === before?.uid ? undefined : 'access';
  return path.startsWith('/var/') ? undefined : 'modified';
}
