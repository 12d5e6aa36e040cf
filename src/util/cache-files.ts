import { existsSync, mkdirSync, readdirSync, readFileSync, renameSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { cacheFolder } from './cache-folder.js';
import { sha256 } from './hash.js';

const CHECKSUM_BYTES = 64;
/** A draft that is younger may still be being written. */
const DRAFT_MS = 60_000;

export interface CacheFile {
  path: string;
  bytes: number;
  writtenAt: number;
}

/** A folder of the cache whose files can be made again. Each starts with a checksum, and only the newest are kept. */
export class CacheFiles {
  constructor(
    private readonly name: string,
    private readonly most: number,
  ) {}

  /** Undefined for a file that is missing or damaged, which the caller then makes anew. */
  read(key: string): Buffer | undefined {
    return readChecked(join(this.folder, key));
  }

  /** It never throws: a cache that cannot be written only costs time. `key` has no dot. */
  write(key: string, body: Uint8Array): void {
    const file = join(this.folder, key);
    const draft = `${file}.${process.pid}`;
    try {
      mkdirSync(this.folder, { recursive: true, mode: 0o700 });
      writeFileSync(draft, Buffer.concat([Buffer.from(sha256(body)), body]));
      renameSync(draft, file);
      for (const { path } of this.newestFirst().slice(this.most)) rmSync(path, { force: true });
    } catch {
      if (existsSync(draft)) rmSync(draft, { force: true });
    }
  }

  /** The files that are damaged, were left half written, or are at least this old. */
  stale(ageMs: number): CacheFile[] {
    return this.newestFirst().filter(({ path, writtenAt }) => {
      const age = Math.max(0, Date.now() - writtenAt);
      return /\.\d+$/.test(path) ? age >= DRAFT_MS : age >= ageMs || !readChecked(path);
    });
  }

  /** It reads none of them. */
  olderThan(ageMs: number): CacheFile[] {
    return this.newestFirst().filter(({ writtenAt }) => Date.now() - writtenAt >= Math.max(ageMs, DRAFT_MS));
  }

  private get folder(): string {
    return join(cacheFolder(), this.name);
  }

  private newestFirst(): CacheFile[] {
    return (existsSync(this.folder) ? readdirSync(this.folder) : [])
      .flatMap((name) => {
        const path = join(this.folder, name);
        const stats = statSync(path, { throwIfNoEntry: false });
        return stats?.isFile() ? { path, bytes: stats.size, writtenAt: stats.mtimeMs } : [];
      })
      .sort((a, b) => b.writtenAt - a.writtenAt);
  }
}

export const CACHED_INDEXES = new CacheFiles('indexes', 64);
export const CACHED_RECIPES = new CacheFiles('recipes', 1024);
/** Written by `Downloads`, with no checksum. */
export const DOWNLOADS = new CacheFiles('downloads', Number.POSITIVE_INFINITY);
export const CACHED_IMAGE_PACKS = new CacheFiles('image-packs', 16);

function readChecked(file: string): Buffer | undefined {
  try {
    const bytes = readFileSync(file);
    const body = bytes.subarray(CHECKSUM_BYTES);
    return sha256(body) === bytes.toString('latin1', 0, CHECKSUM_BYTES) ? body : undefined;
  } catch {
    return undefined;
  }
}
