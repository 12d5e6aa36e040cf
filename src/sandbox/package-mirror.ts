import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { unescape as percentDecode } from 'node:querystring';
import type { PackageMirror } from '../core/sandbox.js';
import { HarnessError } from '../util/errors.js';

const INDEX = /^\/(\w+)\/dists\/(\w+)\/.*\/Packages$/;

/**
 * Serves the files that a folder holds, under their paths in it, and the packages that its index names. One that is not
 * in `by-hash` is downloaded to the cache. The folder need not exist.
 */
export function mirrorIn(folder: string, cache: string): PackageMirror {
  return {
    async read(escaped: string): Promise<Buffer | undefined> {
      const path = percentDecode(escaped);
      // A request is only compared with the folder's own names, so it cannot lead outside.
      const held = (existsSync(folder) ? readdirSync(folder, { recursive: true, withFileTypes: true }) : [])
        .filter((entry) => entry.isFile())
        .map((entry) => join(entry.parentPath, entry.name).slice(folder.length));
      if (held.includes(path)) return readFileSync(folder + path);

      const [index, id = '', codename = ''] = held.map((name) => INDEX.exec(name)).find(Boolean) ?? [];
      if (index === undefined || !path.startsWith(`/${id}/`)) return undefined;
      const name = path.slice(id.length + 2);
      const hash = hashesIn(readFileSync(folder + index, 'utf8')).get(name);
      if (hash === undefined) return undefined;
      if (held.includes(`/by-hash/${hash}`)) return readFileSync(join(folder, 'by-hash', hash));

      const [{ AptArchives }, { Downloads }] = await Promise.all([
        import('./software/apt.js'),
        import('./software/downloads.js'),
      ]);
      const file = await new AptArchives(new Downloads(cache), { id, codename }).find(name, hash);
      if (file !== undefined) return readFileSync(file);
      throw new HarnessError(`This machine's apt sources no longer have ${name}. Run \`mishap doctor --rebuild\`.`);
    },
  };
}

/** By file name. */
function hashesIn(index: string): Map<string | undefined, string | undefined> {
  return new Map(
    index
      .split('\n\n')
      .map((entry) => [/^Filename: (.+)$/m.exec(entry)?.[1], /^SHA256: ([0-9a-f]{64})$/m.exec(entry)?.[1]]),
  );
}
