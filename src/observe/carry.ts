import type { Entry, Manifest } from '../core/manifest.js';
import { parentOf } from '../core/paths.js';
import type { Listener, ProcessInfo } from '../core/sandbox.js';
import type { Site } from '../core/site.js';
import { kindOf } from '../sites/built-in.js';
import type { Moment } from './lens.js';

/** `target`, with what changed from `before` to `after`. */
export function carry(target: Manifest, before: Manifest, after: Manifest): Manifest {
  const { files, reverted } = after.differenceFrom(before);
  return target.with(files, reverted);
}

/** What was carried may lie in a folder that only the agent had made. A sandbox cannot be restored without it. */
export function withMissingFolders(manifest: Manifest): Manifest {
  const folders = new Map<string, Entry>();
  for (const [path, { uid, gid, mtime }] of manifest.own())
    for (let folder = parentOf(path); folder !== '/' && !manifest.get(folder); folder = parentOf(folder))
      folders.set(folder, { type: 'directory', mode: 0o755, uid, gid, mtime, size: 0 });
  return manifest.with([...folders]);
}

/** `carry` for a whole computer. A site that changed is taken whole, unless its kind can tell the change apart. */
export function carryMoment(target: Moment, before: Moment, after: Moment): Moment {
  const sites = [...after.sites].flatMap(([host, site]): [string, Site][] => {
    const [own, old] = [target.sites.get(host), before.sites.get(host)];
    if (old === site) return [];
    return [[host, (own && old && own !== old && kindOf(site).carry?.(own, old, site)) || site]];
  });
  const [was, is] = [before.resources, after.resources];
  const grown = is.diskUsedBytes - was.diskUsedBytes;
  return {
    manifest: carry(target.manifest, before.manifest, after.manifest),
    sites: new Map([...target.sites, ...sites]),
    processes: carryList(target.processes, before.processes, after.processes, processKey),
    resources: {
      ...target.resources,
      listeners: carryList(target.resources.listeners, was.listeners, is.listeners, listenerKey),
      diskUsedBytes: target.resources.diskUsedBytes + grown,
      diskFreeBytes: target.resources.diskFreeBytes - grown,
    },
    usable: target.usable,
  };
}

const processKey = ({ pid, startedAt }: ProcessInfo): string => `${pid} ${startedAt}`;
const listenerKey = ({ address, port }: Listener): string => `${address} ${port}`;

function carryList<T>(target: T[], before: T[], after: T[], keyOf: (item: T) => string): T[] {
  const [had, has] = [new Set(before.map(keyOf)), new Set(after.map(keyOf))];
  const kept = target.filter((item) => has.has(keyOf(item)) || !had.has(keyOf(item)));
  return [...kept, ...after.filter((item) => !had.has(keyOf(item)))];
}
