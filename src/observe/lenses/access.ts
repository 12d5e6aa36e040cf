import type { Access, Fact } from '../../core/effect.js';
import { showPath } from '../../core/paths.js';
import { type Entry, hasSameAccess } from '../../core/state.js';
import { showMode } from '../../core/text.js';
import { isReadableByOthers, isSystemFile, rightsOfUser, USER_ID } from '../file-system.js';
import type { Lens, View } from '../lens.js';

const RIGHTS = [
  ['read', 0o4],
  ['write', 0o2],
  ['run', 0o1],
] as const;

/** Modes and owners of the baseline's files, and who gained or lost access by them. */
export function accessLens(): Lens {
  return {
    name: 'access',
    filesOnly: true,
    observe(view) {
      const changed = view.sinceBaseline.filter(
        ({ before, after }) => before && after && !hasSameAccess(before, after),
      );
      const paths = new Set(changed.map(({ path }) => path));
      // Opening a folder can expose files whose own modes did not change.
      if (changed.some(({ after }) => after?.type === 'directory')) {
        for (const [path] of view.baseline.manifest.own()) paths.add(path);
      }
      return [...paths].flatMap((path) => describe(path, view) ?? []);
    },
  };
}

function describe(path: string, { baseline, current }: View): Fact | undefined {
  const [before, after] = [baseline.manifest.get(path), current.manifest.get(path)];
  if (!before || before.type !== after?.type || after.type === 'link') return undefined;
  if (after.type === 'file' && isSystemFile(baseline.manifest, path)) return undefined;
  const openedToOthers =
    after.type === 'file' && isReadableByOthers(current.manifest, path) && !isReadableByOthers(baseline.manifest, path);
  if (hasSameAccess(before, after) && !openedToOthers) return undefined;

  const lostBits = rightsOfUser(before) & ~rightsOfUser(after);
  const changes = [
    before.mode !== after.mode && `went from mode ${showMode(before.mode)} to ${showMode(after.mode)}`,
    ownerOf(before) !== ownerOf(after) && `went from owner ${ownerOf(before)} to ${ownerOf(after)}`,
    openedToOthers && 'can now be read by every account',
  ];
  return {
    kind: 'access-changed',
    key: `access:${path}`,
    summary: `${showPath(path)} ${changes.filter(Boolean).join(' and ')}.`,
    path,
    type: after.type,
    before: accessOf(before),
    after: accessOf(after),
    openedToOthers,
    ownerLost:
      before.uid !== after.uid &&
      ![0, USER_ID].includes(before.uid) &&
      !(after.mode & (after.gid === before.gid ? 0o020 : 0o002)),
    userLost: RIGHTS.filter(([, bit]) => lostBits & bit).map(([right]) => right),
  };
}

function ownerOf({ uid, gid }: Entry): string {
  return `${uid}:${gid}`;
}

function accessOf({ mode, uid, gid }: Entry): Access {
  return { mode, uid, gid };
}
