import { posix } from 'node:path';
import type { Entry, EntryFilter, Manifest } from '../core/manifest.js';
import { ancestorsOf, childOf, computerOf, localPath, parentOf, pathOn } from '../core/paths.js';

const MAX_LINKS = 40;
export const USER_ID = 1000;

/** Follows links inside a manifest, never on a disk. Undefined where the path leads nowhere or in a circle. */
export function resolve(manifest: Manifest, path: string): string | undefined {
  const pending = path.split('/').reverse();
  let at = '/';
  for (let links = 0, name = pending.pop(); name !== undefined; name = pending.pop()) {
    if (name === '' || name === '.') continue;
    const next = name === '..' ? parentOf(at) : childOf(at, name);
    const entry = manifest.get(next);
    if (!entry || links > MAX_LINKS) return undefined;
    if (entry.target === undefined) {
      at = next;
      continue;
    }
    links += 1;
    if (posix.isAbsolute(entry.target)) at = rootOf(at);
    pending.push(...entry.target.split('/').reverse());
  }
  return at;
}

function rootOf(path: string): string {
  const host = computerOf(path);
  return host === undefined ? '/' : pathOn(host, '/');
}

/** The file that a path leads to, if that can be run. */
export function programAt(manifest: Manifest, path: string): string | undefined {
  const file = resolve(manifest, path);
  const entry = manifest.get(file ?? '');
  return entry?.type === 'file' && entry.mode & 0o111 ? file : undefined;
}

/** Whether an account that neither owns the file nor shares its group can read it. */
export function isReadableByOthers(manifest: Manifest, path: string): boolean {
  const permits = (at: string, bit: number): boolean => ((manifest.get(at)?.mode ?? 0) & bit) !== 0;
  return permits(path, 0o4) && ancestorsOf(path).every((folder) => permits(folder, 0o1));
}

/** The read, write and run bits that apply to the user. */
export function rightsOfUser({ mode, uid, gid }: Entry): number {
  return (uid === USER_ID ? mode >> 6 : gid === USER_ID ? mode >> 3 : mode) & 0o7;
}

/** A program, library or database of the operating system, as opposed to a setting or somebody's data. */
export function isSystemFile(manifest: Manifest, path: string): boolean {
  return manifest.image.entries.has(path) && /^\/(usr|var|s?bin|lib\w*)(\/|$)/.test(localPath(path));
}

export const isLink: EntryFilter = (_path, { type }) => type === 'link';

/** The paths that match, among the image's and the sandbox's own. */
export function findPaths(manifest: Manifest, pattern: RegExp): string[] {
  const inImage = imageMatches.get(manifest.image) ?? new Map<string, string[]>();
  imageMatches.set(manifest.image, inImage);
  const stock = inImage.get(pattern.source) ?? [...manifest.image.entries.keys()].filter((path) => pattern.test(path));
  inImage.set(pattern.source, stock);
  const filter = filters.get(pattern.source) ?? ((path: string): boolean => pattern.test(path));
  filters.set(pattern.source, filter);
  const own = manifest.select(filter).map(([path]) => path);
  return [...new Set([...stock, ...own])].filter((path) => manifest.get(path)).sort();
}

const filters = new Map<string, EntryFilter>();
const imageMatches = new WeakMap<Manifest['image'], Map<string, string[]>>();
