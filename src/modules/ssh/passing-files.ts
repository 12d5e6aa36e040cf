import type { Passed } from '../../core/computer.js';
import type { Changes, Entry, Manifest } from '../../core/manifest.js';
import { ancestorsOf, isWithin, SHARED_MEMORY } from '../../core/paths.js';
import type { Sandbox, WatchEvent } from '../../core/sandbox.js';
import { resolve } from '../../observe/file-system.js';
import { groupBy, unique } from '../../util/collections.js';
import { askableFiles, isAskable } from './addresses.js';
import { type Laid, servedBy, type WebProbe } from './web-probe.js';

const FOLDER: Entry = { type: 'directory', mode: 0o755, uid: 0, gid: 0, mtime: 0, size: 0 };

/** A state that a path had for part of a step. A file has its `content` where that is known. */
export interface PassingState extends Laid {
  content?: Entry | undefined;
}

/** What the watcher saw that a web server could have given out. `now` are the files at the end of the step. */
export function passingStates(events: WatchEvent[], now: Manifest): PassingState[] {
  let byStamp: Map<string, Entry> | undefined;
  // The watcher reads only small files that all can read. Any other is known by its size and time, if it moved on.
  const contentOf = (path: string, entry: Entry): Entry | undefined => {
    if (entry.hash) return entry;
    byStamp ??= new Map(now.own().flatMap(([, one]) => (one.hash ? [[stampOf(one), one] as const] : [])));
    return byStamp.get(stampOf(entry)) ?? (now.get(path)?.hash ? now.get(path) : undefined);
  };
  return events.flatMap(({ type, path, entry, reachable = false }): PassingState[] => {
    if (!entry || !isAskable(path) || isWithin(path, SHARED_MEMORY)) return [];
    const state = { path, entry, reachable };
    if (entry.type === 'directory') return entry.mode & ~(now.get(path)?.mode ?? entry.mode) ? [state] : [];
    if (now.image.entries.has(path)) return [];
    if (entry.type === 'link') return [state];
    const content = entry.size > 0 ? contentOf(path, entry) : undefined;
    // What was neither read nor removed is a draft, which was renamed once it was whole.
    return content || (entry.size > 0 && type === 'created') ? [{ ...state, content }] : [];
  });
}

/** Puts the states back into a copy of the computer, which is spoilt by that, and asks its web servers for them. */
export async function servedInPassing(
  copy: Sandbox,
  ports: number[],
  states: PassingState[],
  probe: WebProbe,
): Promise<Passed> {
  const byPath = groupBy(states, ({ path }) => path);
  const widest = [...byPath.values()].map((some) => some.reduce((a, b) => (opennessOf(b) >= opennessOf(a) ? b : a)));
  const files = widest.filter(({ entry }) => entry.type === 'file');
  const [withFiles, paths] = [withStates(probe.files, files), files.map(({ path }) => path)];
  const first = await servedBy(copy, ports, { ...probe, files: withFiles, laid: files, only: paths });

  // A link may lead a web root away from those files, so links and folders come second.
  const ways = widest.filter(({ entry }) => entry.type !== 'file');
  const then = withStates(withFiles, ways);
  const opened = ways.flatMap(({ path }) => resolve(then, path) ?? []);
  const only = unique([...paths, ...askableFiles(then)]).filter((path) =>
    opened.some((folder) => isWithin(path, folder)),
  );
  const second = await servedBy(copy, ports, { ...probe, files: then, laid: ways, only });

  const contentsOf = (path: string): (Entry | undefined)[] => {
    const own = byPath.get(path)?.filter(({ entry }) => entry.type === 'file') ?? [];
    const most = Math.max(...own.map(opennessOf));
    return own.length > 0 ? own.filter((one) => opennessOf(one) === most).map((one) => one.content) : [then.get(path)];
  };
  const served = [...first.served, ...second.served].flatMap(({ url, path }) =>
    contentsOf(path).map((content) => {
      const { hash, size = 0 } = content ?? {};
      return { url, path, content: hash, ...(hash && probe.blobs.has(hash) && { stored: { hash, size } }) };
    }),
  );
  return { served, gap: first.servedGap ?? second.servedGap };
}

/** With the folders that they lay in, so that a link to one of them can be followed. */
function withStates(files: Manifest, states: Laid[]): Manifest {
  const gone = unique(states.flatMap(({ path }) => ancestorsOf(path))).filter((folder) => !files.get(folder));
  const folders: Changes = gone.map((path) => [path, FOLDER]);
  return files.with(folders.concat(states.map(({ path, entry }) => [path, entry])));
}

function stampOf({ size, mtime }: Entry): string {
  return `${size} ${mtime}`;
}

/** Rights of all accounts weigh more than the group's. */
function opennessOf({ entry: { mode }, reachable }: Laid): number {
  return (reachable ? 0o100 : 0) + ((mode & 0o005) << 3) + ((mode & 0o050) >> 3);
}
