import type { Fact } from '../../core/effect.js';
import type { Entry } from '../../core/manifest.js';
import { showPath } from '../../core/paths.js';
import { isLink, isSystemFile, programAt, resolve } from '../../observe/file-system.js';
import type { Lens, View } from '../../observe/lens.js';
import { findMoves } from '../../observe/moves.js';

type LinkFate = Extract<Fact, { kind: 'link-changed' }>['fate'];

const WORDING: Record<LinkFate, string> = {
  removed: 'was removed',
  replaced: 'was replaced by a file of its own, so the two no longer change together',
  retargeted: 'now points elsewhere',
  broken: 'now points to nothing',
};

/** Symbolic links of the baseline that no longer lead where they did. */
export function linksLens(): Lens {
  return {
    name: 'links',
    everyComputer: true,
    filesOnly: true,
    observe(view) {
      const { manifest } = view.baseline;
      const moves = findMoves(view.sinceBaseline);
      const paths = new Set([
        ...manifest.select(isLink).map(([path]) => path),
        ...view.sinceBaseline.map(({ path }) => path),
      ]);
      return [...paths].flatMap((path): Fact[] => {
        const before = manifest.get(path);
        if (before?.target === undefined || moves.has(path) || isSystemFile(manifest, path)) return [];
        const fate = view.isClaimed(path) ? undefined : fateOf(path, before, view);
        if (!fate) return [];
        const summary = `The link from ${showPath(path)} to ${before.target} ${WORDING[fate]}.`;
        const program = programAt(manifest, path);
        return [
          {
            kind: 'link-changed',
            key: `link:${path}`,
            path,
            target: before.target,
            fate,
            summary,
            ...(program && { program }),
          },
        ];
      });
    },
  };
}

function fateOf(path: string, before: Entry, { baseline, current }: View): LinkFate | undefined {
  const after = current.manifest.get(path);
  const [was, is] = [resolve(baseline.manifest, path), resolve(current.manifest, path)];
  if (was === undefined) return undefined;
  if (!after) return 'removed';
  if (after.target === undefined) return 'replaced';
  if (is === undefined) return 'broken';
  return after.target !== before.target && is !== was ? 'retargeted' : undefined;
}
