import { closeSync, fstatSync, type Stats } from 'node:fs';
import { groupBy } from '../../../core/collections.js';
import { sha256 } from '../../../core/hash.js';
import { childOf } from '../../../core/paths.js';
import type { Entry } from '../../../core/state.js';
import type { ScanDelta } from '../protocol.js';
import { identify, readPieces } from './file-content.js';
import type { Folder } from './folder.js';
import type { ImageTree } from './image-files.js';
import { describe, type Visit, walk } from './walk.js';

/** File times tick coarsely, so a file written this recently could change again under the same stamp. */
const CLOCK_TICK_MS = 20;
const BATCH_BYTES = 4 * 1024 * 1024;
/** What one sandbox may add to the store after its baseline. Later content is hashed but not kept. */
const KEPT_BYTES_BUDGET = 1024 ** 3;

type Content = Pick<Entry, 'hash' | 'pieces'>;

/** Lists what differs from the image. The overlay's upper layer says where to look, and only new content is read. */
export class Scanner {
  private reported = new Map<string, Entry | null>();
  private contentByStamp = new Map<string, Content>();
  private readonly kept = new Set<string>();
  private keptBytes = 0;
  private batch: Buffer[] = [];
  private batchBytes = 0;

  constructor(
    private readonly layers: { upper: Folder; merged: Folder },
    private readonly image: ImageTree,
    private readonly keep: (contents: Buffer[]) => Promise<void>,
  ) {}

  /** Spares the first scan from reading files that were just restored from the store. */
  learn(restored: ReadonlyMap<string, Entry>): void {
    for (const { path, stats } of walk(this.layers.upper)) {
      const { hash, pieces } = restored.get(path) ?? {};
      if (hash === undefined) continue;
      this.contentByStamp.set(stampOf(stats), pieces ? { hash, pieces } : { hash });
      this.kept.add(hash);
    }
  }

  async scan(complete: boolean): Promise<ScanDelta> {
    const found = new Map<string, Entry | null>();
    const stamps = new Map<string, Content>();
    const linked: { inode: number; path: string; entry: Entry }[] = [];
    for (const visit of walk(this.layers.upper)) {
      const { path, stats } = visit;
      const entry = describe(visit);
      if (entry.type === 'file') {
        const stamp = stampOf(stats);
        const known = stamps.get(stamp) ?? this.contentByStamp.get(stamp);
        const trusted = known && (!complete || known.pieces || this.kept.has(known.hash ?? '')) ? known : undefined;
        const settled = trusted !== undefined || Date.now() - stats.ctimeMs > CLOCK_TICK_MS;
        const content = trusted ?? (await this.readContent(visit, complete));
        if (!content) continue;
        if (settled) stamps.set(stamp, content);
        Object.assign(entry, content);
        if (stats.nlink > 1) linked.push({ inode: stats.ino, path, entry });
      }
      found.set(path, entry);
      for (const name of this.removedFromImage(path, entry)) this.bury(childOf(path, name), found);
    }
    for (const names of groupBy(linked, ({ inode }) => inode).values()) {
      const first = names.reduce((a, b) => (a.path < b.path ? a : b)).path;
      for (const { entry } of names) entry.hardLink = first;
    }
    await this.flush();

    const delta: ScanDelta = [...found].filter(([path, entry]) => !isEqual(entry, this.reported.get(path)));
    for (const path of this.reported.keys()) if (!found.has(path)) delta.push([path, undefined]);
    this.reported = found;
    this.contentByStamp = stamps;
    return delta;
  }

  /** A folder that was removed and made again hides the image's without whiteouts, so the merged view is asked. */
  private removedFromImage(path: string, entry: Entry): string[] {
    const original = this.image.get(path);
    if (!original || entry.type !== 'directory') return original ?? [];
    const present = new Set(this.layers.merged.within(path, (folder) => folder.names()));
    return original.filter((name) => !present.has(name));
  }

  private bury(path: string, found: Map<string, Entry | null>): void {
    found.set(path, null);
    for (const name of this.image.get(path) ?? []) this.bury(childOf(path, name), found);
  }

  private async readContent({ parent, name }: Visit, complete: boolean): Promise<Content | undefined> {
    const fd = parent.openFile(name);
    if (fd === undefined) return undefined;
    try {
      const { hash, bytes } = identify(fd, fstatSync(fd));
      if (bytes) await this.offer(hash, bytes, complete);
      if (bytes || !complete) return { hash };
      const pieces: [number, string][] = [];
      for (const piece of readPieces(fd)) {
        const pieceHash = sha256(piece.bytes);
        pieces.push([piece.offset, pieceHash]);
        await this.offer(pieceHash, piece.bytes, true);
      }
      return { hash, pieces };
    } finally {
      closeSync(fd);
    }
  }

  private async offer(hash: string, bytes: Buffer, required: boolean): Promise<void> {
    // Small files are always kept: the account and job tables are among them.
    const optional = !required && bytes.length > 64 * 1024;
    if (this.kept.has(hash) || (optional && this.keptBytes > KEPT_BYTES_BUDGET)) return;
    this.kept.add(hash);
    if (!required) this.keptBytes += bytes.length;
    this.batch.push(bytes);
    this.batchBytes += bytes.length;
    if (this.batchBytes > BATCH_BYTES) await this.flush();
  }

  private async flush(): Promise<void> {
    const batch = this.batch;
    [this.batch, this.batchBytes] = [[], 0];
    if (batch.length > 0) await this.keep(batch);
  }
}

function stampOf({ ino, size, ctimeMs, mtimeMs }: Stats): string {
  return `${ino} ${size} ${ctimeMs} ${mtimeMs}`;
}

const FIELDS = [
  'type',
  'mode',
  'uid',
  'gid',
  'mtime',
  'size',
  'hash',
  'target',
  'hardLink',
  'pieces',
  'unread',
] as const;

function isEqual(a: Entry | null, b: Entry | null | undefined): boolean {
  return a && b ? FIELDS.every((field) => a[field] === b[field]) : a === b;
}
