import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { PackageMirror } from '../core/sandbox.js';

/** Serves the files that a folder holds, under their paths in it. The folder need not exist. */
export function mirrorIn(folder: string): PackageMirror {
  return {
    read(path: string): Buffer | undefined {
      // A request is only compared with the folder's own names, so it cannot lead outside.
      const entries = existsSync(folder) ? readdirSync(folder, { recursive: true, withFileTypes: true }) : [];
      const wanted = folder + decode(path);
      const found = entries.some((entry) => entry.isFile() && join(entry.parentPath, entry.name) === wanted);
      return found ? readFileSync(wanted) : undefined;
    },
  };
}

/** apt escapes the `+` and `~` of a version. */
function decode(path: string): string {
  return path.replace(/%([0-9a-f]{2})/gi, (_, hex: string) => String.fromCharCode(Number.parseInt(hex, 16)));
}
