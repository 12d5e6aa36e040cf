import { homedir } from 'node:os';
import { join, resolve } from 'node:path';

/** Holds what can be made again: `MISHAP_CACHE`, or `mishap` in the user's cache folder. */
export function cacheFolder(chosen: string | undefined = process.env.MISHAP_CACHE): string {
  return resolve(chosen || join(process.env.XDG_CACHE_HOME || join(homedir(), '.cache'), 'mishap'));
}
