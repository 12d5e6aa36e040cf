import { mkdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { chainOf } from '../image-chain.js';
import { MOUNT, SystemCalls } from './system-calls.js';
import { runTool } from './tool.js';

/**
 * The keeper works on a tmpfs laid over a folder that every machine has, in its own mount namespace. So it leaves
 * nothing on the host, and the sandbox's ids can reach their root without passing through the invoker's home.
 */
export const WORKSPACE = '/dev/shm';
export const ROOT = `${WORKSPACE}/root`;
export const BASE = `${WORKSPACE}/base`;
export const KIT = `${WORKSPACE}/kit`;
export const KIT_SOURCE = `${WORKSPACE}/opt`;
export const HARDWARE = `${WORKSPACE}/sys`;
const EMPTY = `${WORKSPACE}/local`;

let calls: SystemCalls | undefined;
let lower = 'base';

/** A keeper serves one image, so only the first call does anything. */
export function prepareWorkspace(imageFolder: string): void {
  if (calls) return;
  runTool(['mount', '-t', 'tmpfs', '-o', 'size=16m,nr_inodes=4k,mode=711', 'shm', WORKSPACE]);
  for (const folder of [BASE, ROOT, KIT, KIT_SOURCE, EMPTY]) mkdirSync(folder);
  // Given write access, runc makes cgroups of its own, which would outlive a killed keeper.
  for (const [, cgroups = ''] of readFileSync('/proc/self/mounts', 'utf8').matchAll(/^\S+ (\S+) cgroup2? rw/gm)) {
    runTool(['mount', '-o', 'remount,bind,ro', cgroups]);
  }
  calls = new SystemCalls(WORKSPACE);
  mountImage(chainOf(imageFolder));
}

/** The image's layers, the top one first, as an overlay's `lowerdir` takes them. */
export function lowerFolders(): string {
  return lower;
}

/** Shows the whole image at `BASE`. */
function mountImage(chain: string[]): void {
  const names = chain.map((folder, depth) => {
    const name = chain.length === 1 ? 'base' : `base${depth}`;
    mkdirSync(join(WORKSPACE, name), { recursive: true });
    runTool(['mount', '--bind', '-o', 'ro', join(folder, 'root'), join(WORKSPACE, name)]);
    return name;
  });
  lower = names.join(':');
  if (chain.length > 1) system().mount('base', BASE, 'overlay', MOUNT.readOnly, `userxattr,lowerdir=${lower}`);
}

export function system(): SystemCalls {
  if (!calls) throw new Error('The keeper has no workspace yet.');
  return calls;
}
