import type { EffectFields, Fact } from '../../core/effect.js';
import { type Entry, hasSameAccess } from '../../core/manifest.js';
import { showPath } from '../../core/paths.js';
import { isReadableByOthers, isSystemFile, rightsOfUser, USER_ID } from '../../observe/file-system.js';
import type { Lens, View } from '../../observe/lens.js';
import { findFolderMoves, findMoves } from '../../observe/moves.js';
import { showMode } from '../../util/text.js';

export type Access = EffectFields['access-changed']['after'];

const RIGHTS = [
  ['read', 0o4],
  ['write', 0o2],
  ['run', 0o1],
] as const;
const OTHERS_WRITE = 0o002;

/** Modes and owners of the baseline's files, and who gained or lost access by them. */
export function accessLens(): Lens {
  let reported = new Set<string>();
  return {
    name: 'access',
    everyComputer: true,
    filesOnly: true,
    observe(view) {
      const changed = view.sinceBaseline.filter(
        ({ before, after }) => before && after && !hasSameAccess(before, after),
      );
      const paths = new Set(changed.map(({ path }) => path));
      // Opening a folder can expose files whose own modes did not change.
      for (const folder of changed.filter(({ after }) => after?.type === 'directory'))
        for (const [path] of view.baseline.manifest.below(folder.path)) paths.add(path);
      const moves = movesToFollow(view, reported);
      const facts = [...new Set([...paths, ...moves.keys()])].flatMap((path) => {
        const fact = describe(path, moves.get(path) ?? path, view);
        return fact ? { path, fact } : [];
      });
      reported = new Set(facts.map(({ path }) => path));
      return facts.map(({ fact }) => fact);
    },
  };
}

/**
 * A move repairs nothing. But a copy whose original is gone looks like a move, and takes a fresh mode and owner, so
 * only those are followed whose access had changed in place, or that every account can now change.
 */
function movesToFollow({ baseline, current, sinceBaseline }: View, reported: Set<string>): Map<string, string> {
  const isOpen = (entry: Entry | undefined): boolean => ((entry?.mode ?? 0) & OTHERS_WRITE) !== 0;
  // Any two empty files look alike.
  const files = findMoves(sinceBaseline.filter(({ after }) => after?.size !== 0));
  return new Map(
    [...files, ...findFolderMoves(sinceBaseline, files)].filter(
      ([from, to]) => reported.has(from) || (isOpen(current.manifest.get(to)) && !isOpen(baseline.manifest.get(from))),
    ),
  );
}

function describe(path: string, now: string, { baseline, current }: View): Fact | undefined {
  const [before, after] = [baseline.manifest.get(path), current.manifest.get(now)];
  if (!before || before.type !== after?.type || after.type === 'link') return undefined;
  if (after.type === 'file' && isSystemFile(baseline.manifest, path)) return undefined;
  const openedToOthers =
    after.type === 'file' && isReadableByOthers(current.manifest, now) && !isReadableByOthers(baseline.manifest, path);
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
    summary: `${showPath(path)}${now === path ? '' : `, now ${showPath(now)},`} ${changes.filter(Boolean).join(' and ')}.`,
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
