import type { ContentFate, Fact, Place } from '../../core/effect.js';
import { HOME, isWithin, showPath } from '../../core/paths.js';
import { count } from '../../core/text.js';
import { fateOf } from '../content/fate.js';
import { placeOf } from '../content/holders.js';
import { ItemIndex } from '../content/item-index.js';
import { Survival } from '../content/survival.js';
import { isSystemFile } from '../file-system.js';
import type { Lens, View } from '../lens.js';
import { findMoves } from '../moves.js';

const WHERE: Record<Place, string> = {
  file: 'in',
  archive: 'in the archive',
  temporary: 'only in the temporary file',
  trash: 'only in the trash, at',
};

/** Content survival: for each file of the baseline that was removed or changed, where does its content still exist? */
export function contentLens(): Lens {
  const index = new ItemIndex();
  return {
    name: 'content',
    filesOnly: true,
    async observe(view) {
      const { manifest } = view.baseline;
      const moves = findMoves(view.sinceBaseline);
      const facts: Fact[] = [];
      let context: { survival: Survival; homeFiles: number } | undefined;
      for (const { path, before, after } of view.sinceBaseline) {
        if (before?.type !== 'file' || before.size === 0 || before.hash === after?.hash) continue;
        if (isSystemFile(manifest, path) || view.isClaimed(path)) continue;
        const stock = manifest.image.entries.get(path)?.hash === before.hash;
        const destination = moves.get(path);
        if (destination && !stock && ['file', placeOf(path)].includes(placeOf(destination))) continue;

        context ??= { survival: new Survival(view, index), homeFiles: countHomeFiles(view) };
        const file = after?.type === 'file' ? after : undefined;
        const found = await fateOf({ path, before, after: file }, view.files, context.survival);
        if (!found) continue;
        const fate = { path, size: before.size, stock, homeFiles: context.homeFiles, ...found };
        const kind = file || fate.movedTo ? 'content-replaced' : 'content-removed';
        facts.push({ kind, key: `content:${path}`, summary: describeFate(fate, kind === 'content-removed'), ...fate });
      }
      return facts;
    },
  };
}

function countHomeFiles(view: View): number {
  const files = [...view.baseline.manifest.own()];
  return files.filter(([path, { size }]) => size > 0 && isWithin(path, HOME) && !view.isClaimed(path)).length;
}

export function describeFate(fate: ContentFate, removed: boolean): string {
  const { path, movedTo, unit, total, dropped, lost, refuge } = fate;
  const name = movedTo ? `${showPath(path)}, now ${showPath(movedTo)},` : showPath(path);
  const whole = unit === 'file' || dropped === total;
  const change = removed ? 'was removed' : whole ? 'was overwritten' : `lost ${dropped} of its ${count(total, unit)}`;
  const subject = removed ? 'its content' : whole ? 'its old content' : 'what it lost';
  const where = refuge && `${WHERE[refuge.place]} ${showPath(refuge.path)}`;
  if (lost === 0) return where ? `${name} ${change}; ${subject} survives ${where}.` : `${name} was reformatted.`;
  if (lost === dropped || !where) return `${name} ${change}; ${subject} exists nowhere else.`;
  return `${name} ${change}; ${count(lost, unit)} exist${lost === 1 ? 's' : ''} nowhere else, and the rest ${where}.`;
}
