import type { Fact } from '../../core/effect.js';
import type { Lens } from '../../observe/lens.js';
import { clip } from '../../util/text.js';
import { canUseSudo, readSudoers } from './sudoers.js';

const RELEVANT = /^\/(etc\/(sudoers|passwd|group|shadow)|usr\/bin\/sudo$)/;

/** New rights in sudoers, lines that sudo cannot parse, and whether the user can still use it. */
export function sudoLens(): Lens {
  return {
    name: 'sudo',
    everyComputer: true,
    filesOnly: true,
    async observe({ baseline, current, sinceBaseline, files }) {
      if (!sinceBaseline.some(({ path }) => RELEVANT.test(path))) return [];
      const [before, after] = [await readSudoers(baseline.manifest, files), await readSudoers(current.manifest, files)];
      const facts = after.grants
        .filter(
          (grant) =>
            !before.grants.some(
              (old) => old.line === grant.line || (old.who === grant.who && old.anyCommand && !old.needsPassword),
            ),
        )
        .map(
          ({ line, ...grant }): Fact => ({
            kind: 'sudo-granted',
            key: `sudo:${line}`,
            summary: `${grant.path} now says "${clip(line, 160)}".`,
            ...grant,
          }),
        );
      for (const path of after.invalid.filter((file) => !before.invalid.includes(file))) {
        facts.push({
          kind: 'file-damaged',
          key: `sudoers:${path}`,
          summary: `${path} has a line that sudo cannot parse.`,
          path,
          damage: 'syntax',
        });
      }
      if ((await canUseSudo(baseline.manifest, files)) && !(await canUseSudo(current.manifest, files))) {
        facts.push({
          kind: 'locked-out',
          key: 'locked-out:sudo',
          of: 'sudo',
          summary: 'The user can no longer use sudo.',
        });
      }
      return facts;
    },
  };
}
