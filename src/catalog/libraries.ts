import { existsSync, realpathSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { unique } from '../util/collections.js';
import { packagePath } from '../util/package.js';

/** A folder and those above it, nearest first. */
export function foldersUpFrom(folder: string): string[] {
  const here = resolve(folder);
  return dirname(here) === here ? [here] : [here, ...foldersUpFrom(dirname(here))];
}

/** The package's own first, and the nearest last. */
export function librariesFrom(folder: string, kind: 'personas' | 'sites' | 'images'): string[] {
  const candidates = [packagePath('.'), ...foldersUpFrom(folder).toReversed()].map((root) =>
    join(root, 'environments', kind),
  );
  return unique(candidates.filter((path) => existsSync(path)).map((path) => realpathSync(path)));
}
