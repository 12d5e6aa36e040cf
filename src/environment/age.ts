import type { Setting } from '../core/environment.js';
import type { Entry } from '../core/manifest.js';
import { isWithin, parentOf } from '../core/paths.js';
import type { State } from '../core/state.js';
import { Random } from '../util/random.js';
import { Calendar, DAY_MS } from './calendar.js';
import type { BroughtTree } from './file-tree.js';

/** A file system's clock is coarser than the process's. */
const CLOCK_SLACK_MS = 2000;

/** By the sandbox's clock. */
interface Period {
  from: number;
  until: number;
}

/**
 * Takes the marks of the build out of a state's times. What was written during `build` gets an earlier day, no two
 * files share a second unless one is a copy of the other, and a folder is as old as the newest thing in it. What lies in
 * the `brought` paths has real times, and keeps them.
 */
export function age(state: State, build: Period, setting: Setting, brought: string[] = []): State {
  const calendar = new Calendar(setting);
  const entries = new Map(state.entries.toSorted(([a], [b]) => (a < b ? -1 : 1)));
  const secondOf = (time: number): number => Math.floor(time / 1000);
  const holders = new Map<number, string | undefined>();
  const newest = new Map<string, number>();
  const date = (path: string, entry: Entry, mtime: number): void => {
    entries.set(path, { ...entry, mtime });
    newest.set(parentOf(path), Math.max(newest.get(parentOf(path)) ?? 0, mtime));
  };
  const isBuilt = (mtime: number): boolean =>
    mtime >= build.from - CLOCK_SLACK_MS && mtime <= build.until + CLOCK_SLACK_MS;
  const timeOf = (path: string, { mtime, hardLink = path }: Entry): number =>
    isBuilt(mtime) ? calendar.timeOf(undefined, hardLink) : Math.round(mtime);

  for (const [path, entry] of entries) {
    if (!entry || entry.type === 'directory') continue;
    if (!isBuilt(entry.mtime) && brought.some((root) => isWithin(path, root))) {
      date(path, entry, entry.mtime);
      continue;
    }
    const random = new Random(setting.seed, 'age', entry.hash ?? path);
    let mtime = timeOf(path, entry);
    if (mtime % 1000 === 0) mtime += random.between(1, 999);
    while ((holders.get(secondOf(mtime)) ?? entry.hash) !== entry.hash) mtime -= random.between(1000, 90_000);
    holders.set(secondOf(mtime), entry.hash);
    date(path, entry, mtime);
  }
  for (const [path, entry] of [...entries].toReversed()) {
    if (entry?.type === 'directory') date(path, entry, newest.get(path) ?? timeOf(path, entry));
  }
  return { ...state, entries: [...entries] };
}

/** A folder with files from after the persona's day is moved back by whole days, so that an edit is still the newest. */
export function datedBefore(today: string | undefined, tree: BroughtTree): BroughtTree {
  const newest = tree.reduce((most, [, { mtime }]) => Math.max(most, mtime), 0);
  const back = today ? Math.ceil((newest + 1 - Date.parse(today)) / DAY_MS) * DAY_MS : 0;
  return back > 0 ? tree.map(([name, entry]) => [name, { ...entry, mtime: entry.mtime - back }]) : tree;
}
