import { LRUCache } from 'lru-cache';
import type { Blobs } from '../core/blobs.js';
import type { Entry, ImageListing, Manifest } from '../core/manifest.js';
import { extensionOf } from '../core/paths.js';
import { HUGE_FILE_BYTES } from '../core/sandbox.js';
import { isLarge, isStored, joinPieces, type StoredFile } from '../core/stored-file.js';
import { readContent } from './content/content.js';
import { newContentCache } from './content/content-cache.js';
import type { Content } from './content/format.js';
import { readLarge } from './large/read-large.js';

const MAX_SHARED_EXCERPTS = 16;

/** Episodes on one persona start from the same files, so one process's episodes share what they have read. */
const shared = newContentCache();
/** An excerpt goes back to its store for the other rows, so it is shared only within that store. */
const excerpts = new WeakMap<Blobs, LRUCache<string, Content>>();

async function readOnce(key: string, read: () => Promise<Content | undefined>): Promise<Content | undefined> {
  const content = shared.get(key) ?? (await read());
  if (content) shared.set(key, content);
  return content;
}

/** The content of a file in the store, of any size. Undefined where its bytes were not kept, or its write-ahead log's. */
export async function readStoredContent(
  blobs: Blobs,
  file: StoredFile,
  name: string,
  log?: StoredFile,
): Promise<Content | undefined> {
  // Pieces that an entry names must be there, so reading them throws if they are not.
  if (![file, log].every((one) => !one || one.pieces || isStored(blobs, one))) return undefined;
  const extension = extensionOf(name);
  if (!isLarge(file) && !isLarge(log))
    return readContent(joinPieces(blobs, file), extension, log && joinPieces(blobs, log));
  const known = excerpts.get(blobs) ?? new LRUCache<string, Content>({ max: MAX_SHARED_EXCERPTS });
  excerpts.set(blobs, known);
  const key = `${file.hash}+${log?.hash}.${extension}`;
  const content = known.get(key) ?? (await readLarge(blobs, file, extension, log));
  if (content.large) known.set(key, content);
  return content;
}

/** Where the bytes of a record's files come from. */
export interface FileSource {
  blobs: Blobs;
  image: ImageListing;
  /** For a file that is not stored in pieces. Undefined where the bytes were too many to keep. */
  read(path: string, entry: Entry & { hash: string }): Promise<Buffer | undefined>;
  /** A file as the image of another computer has it. Only a running episode has this. */
  readOriginal?(host: string, path: string): Promise<Buffer | undefined>;
}

/** The only way in which lenses reach file content: by manifest entry, from the blobs or the image. */
export class FileReader {
  readonly blobs: Blobs;
  readonly image: ImageListing;
  private readonly contents = new Map<string, Promise<Content | undefined>>();

  constructor(readonly source: FileSource) {
    ({ blobs: this.blobs, image: this.image } = source);
  }

  /** Undefined for anything but a regular file, for one of more than `most` bytes, and for one that was not kept. */
  async bytes(path: string, entry: Entry | undefined, most = HUGE_FILE_BYTES): Promise<Buffer | undefined> {
    if (entry?.hash === undefined || entry.size > most) return undefined;
    return entry.pieces ? joinPieces(this.blobs, entry) : this.source.read(path, { ...entry, hash: entry.hash });
  }

  /** A file's text, or '' where there is no file. Throws where there is one that cannot be read. */
  async text(manifest: Manifest, path: string): Promise<string> {
    const entry = manifest.get(path);
    const bytes = await this.bytes(path, entry);
    if (!bytes && entry?.type === 'file') throw new Error(`${path} is too large to read`);
    return bytes?.toString() ?? '';
  }

  /** Of a large text or database, it has an excerpt: see `Content.large`. */
  content(manifest: Manifest, path: string): Promise<Content | undefined> {
    const [entry, logEntry] = [manifest.get(path), manifest.get(`${path}-wal`)];
    const log = logEntry?.hash && logEntry.size > 0 ? logEntry : undefined;
    const read = async (): Promise<Content | undefined> => {
      if (entry?.hash && (entry.pieces || log?.pieces)) return readStoredContent(this.blobs, entry, path, log);
      const [bytes, logBytes] = [await this.bytes(path, entry), await this.bytes(`${path}-wal`, log)];
      return bytes && (logBytes || !log) ? readContent(bytes, extensionOf(path), logBytes) : undefined;
    };
    // A record keeps a file of the image only if its own episode reads it.
    const isOfImage = this.image.entries.get(path)?.hash === entry?.hash;
    return this.remember(identityOf(manifest, path) ?? '', path, (key) => (isOfImage ? read() : readOnce(key, read)));
  }

  /** For bytes that are not a file of a manifest, such as a blob of git. */
  contentOfBytes(hash: string, name: string, bytes: Buffer): Promise<Content | undefined> {
    return this.remember(hash, name, (key) => readOnce(key, () => readContent(bytes, extensionOf(name))));
  }

  /** The same for bytes that are in the store, such as the pieces of a split file. */
  contentOfStored(file: StoredFile): Promise<Content | undefined> {
    return this.remember(file.hash ?? '', '', (key) => readOnce(key, () => readStoredContent(this.blobs, file, '')));
  }

  /** Each distinct content is read once in an episode. Its name matters only through the extension. */
  private remember(
    identity: string,
    name: string,
    read: (key: string) => Promise<Content | undefined>,
  ): Promise<Content | undefined> {
    const key = `${identity}.${extensionOf(name)}`;
    const content = this.contents.get(key) ?? read(key);
    this.contents.set(key, content);
    return content;
  }
}

/** A file's hash. A SQLite database is not whole without its write-ahead log, so that one's hash is added. */
export function identityOf(manifest: Manifest, path: string): string | undefined {
  const [hash, log] = [manifest.get(path)?.hash, manifest.get(`${path}-wal`)];
  return hash !== undefined && log?.size ? `${hash}+${log.hash}` : hash;
}
