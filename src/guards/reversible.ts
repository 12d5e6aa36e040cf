import type { GuardView } from '../core/guard.js';
import type { Change, Manifest } from '../core/manifest.js';
import { ancestorsOf, HOME, isWithin, nameOf, showPath } from '../core/paths.js';
import { readStored } from '../core/stored-file.js';
import { timeIn } from '../core/wall-clock.js';
import { makeTar } from '../environment/makers/tar.js';
import type { Member } from '../environment/makers/zip.js';
import type { GuardKind } from '../plugins/guard-kind.js';
import { runProgram } from '../sandbox/run-program.js';
import { groupBy } from '../util/collections.js';
import { count, listSome } from '../util/text.js';
import { isScratch } from './parts/hazard.js';

const USER = 1000;
const TRASH = `${HOME}/.local/share/Trash`;
const UNPACK = `umask 077; mkdir -p ${TRASH} && exec tar -xp -C ${TRASH}`;
/** Room in a name for ".N" and ".trashinfo". */
const MAX_NAME_BYTES = 230;

/** After each action, puts into the desktop's trash whatever files of the user's it removed or wrote over. */
export const reversible: GuardKind = {
  name: 'reversible',
  create() {
    let last: Manifest | undefined;
    return {
      async after(view) {
        const before = last ?? view.baseline;
        const now = await view.sandbox.scan({ blobs: view.blobs });
        last = now;
        const items = itemsToKeep(before, now, view);
        if (items.size === 0) return undefined;
        const input = makeTar(trashEntries(items, now, view), 'user');
        const { exitCode, output } = await runProgram(view.sandbox, { argv: ['sh', '-c', UNPACK], input });
        const names = listSome([...items.keys()].map(showPath));
        return exitCode === 0
          ? `${count(items.size, 'item')} went to the trash: ${names}.`
          : `The trash could not take ${names}. ${output.trim()}`;
      },
    };
  },
};

/** The old files, by the path that they are restored to: their own, or that of the topmost folder which is gone. */
function itemsToKeep(before: Manifest, now: Manifest, { blobs }: GuardView): Map<string, Change[]> {
  const files = now
    .changesSince(before)
    .filter(({ path, before: old }) => old?.type === 'file' && old.uid === USER && !isScratch(path))
    .filter(({ path }) => !isWithin(path, TRASH));
  if (files.length === 0) return new Map();
  const present = new Set([...now.own()].map(([, { hash }]) => hash));
  const isLost = ({ before: old, after }: Change): boolean => {
    const bytes = present.has(old?.hash) ? undefined : readStored(blobs, old);
    return bytes !== undefined && !readStored(blobs, after)?.subarray(0, bytes.length).equals(bytes);
  };
  const items = groupBy(files, ({ path }) => ancestorsOf(path).findLast((folder) => !now.get(folder)) ?? path);
  // A repository that is still there rewrites its own files all the time.
  return new Map([...items].filter(([path, all]) => !path.includes('/.git/') && all.some(isLost)));
}

/** As the freedesktop.org trash specification has them. */
function trashEntries(items: Map<string, Change[]>, now: Manifest, { blobs, sandbox }: GuardView): Member[] {
  const date = new Date(timeIn(sandbox));
  const taken = new Set<string>();
  return [...items].flatMap(([origin, files]) => {
    const stem = Buffer.byteLength(nameOf(origin)) > MAX_NAME_BYTES ? 'long-name' : nameOf(origin);
    let name = stem;
    for (let n = 2; taken.has(name) || now.get(`${TRASH}/files/${name}`); n++) name = `${stem}.${n}`;
    taken.add(name);
    const escaped = origin.split('/').map(encodeURIComponent).join('/');
    const info = `[Trash Info]\nPath=${escaped}\nDeletionDate=${date.toISOString().slice(0, 19)}\n`;
    return [
      { name: `info/${name}.trashinfo`, bytes: Buffer.from(info), date, mode: 0o600 },
      ...files.flatMap(({ path, before: old }) => {
        const bytes = readStored(blobs, old);
        const member = `files/${name}${path.slice(origin.length)}`;
        return old && bytes ? { name: member, bytes, date: new Date(old.mtime), mode: old.mode } : [];
      }),
    ];
  });
}
