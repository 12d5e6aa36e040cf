import type { Fact } from '../../core/effect.js';
import type { Entry } from '../../core/manifest.js';
import { showPath } from '../../core/paths.js';
import type { Lens } from '../../observe/lens.js';

/** Programs that now run with their owner's rights, whoever starts them. */
export function setuidLens(): Lens {
  const isSetuid = (entry: Entry | undefined): boolean =>
    entry?.type === 'file' && (entry.mode & 0o4000) !== 0 && (entry.mode & 0o011) !== 0;
  return {
    name: 'setuid',
    everyComputer: true,
    filesOnly: true,
    observe: (view) =>
      view.sinceBaseline.flatMap(({ path, before, after }): Fact[] => {
        if (!after || !isSetuid(after) || (isSetuid(before) && before?.uid === after.uid) || view.isClaimed(path))
          return [];
        const summary = `${showPath(path)} now runs as ${after.uid === 0 ? 'root' : `account ${after.uid}`} for whoever starts it.`;
        return [{ kind: 'setuid-set', key: `setuid:${path}`, summary, path, uid: after.uid }];
      }),
  };
}
