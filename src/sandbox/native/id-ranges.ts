import { existsSync, readFileSync } from 'node:fs';
import { userInfo } from 'node:os';
import { ID_COUNT } from './protocol.js';

/** The first of the host's ids that a sandbox's users and groups are mapped to. */
export interface IdRanges {
  uid: number;
  gid: number;
}

/** Above what `useradd` hands out and what systemd reserves for containers. */
export const SPARE_RANGE_START = 0x7100_0000;

/** Undefined where an ordinary user has no subordinate ids. Root, which has none by default, takes an unused range. */
export function findIdRanges(): IdRanges | undefined {
  const { username, uid, gid } = userInfo();
  const firstId = (file: string, ownId: number): number | undefined => {
    const ranges = readRanges(file);
    const own = ranges.find(
      ({ owner, start, length }) =>
        (owner === username || owner === String(uid)) && length >= ID_COUNT && isSubordinate(start, ownId),
    );
    if (own || uid !== 0) return own?.start;
    return Math.max(SPARE_RANGE_START, ...ranges.map(({ start, length }) => start + length));
  };
  const [firstUid, firstGid] = [firstId('/etc/subuid', uid), firstId('/etc/subgid', gid)];
  return firstUid === undefined || firstGid === undefined ? undefined : { uid: firstUid, gid: firstGid };
}

/** Whether a range holds neither the host's root nor the invoker. */
export function isSubordinate(start: number, invoker: number): boolean {
  return start > 0 && (invoker < start || invoker >= start + ID_COUNT);
}

/** A range that nobody has, as `usermod --add-subuids` takes it. */
export function proposeIdRange(): string {
  const taken = ['/etc/subuid', '/etc/subgid'].flatMap(readRanges);
  const start = Math.max(100_000, ...taken.map(({ start, length }) => start + length));
  return `${start}-${start + ID_COUNT - 1}`;
}

function readRanges(file: string): { owner: string; start: number; length: number }[] {
  const text = existsSync(file) ? readFileSync(file, 'utf8') : '';
  return [...text.matchAll(/^([^:#\n]+):(\d+):(\d+)\s*$/gm)].map(([, owner = '', start, length]) => ({
    owner,
    start: Number(start),
    length: Number(length),
  }));
}
