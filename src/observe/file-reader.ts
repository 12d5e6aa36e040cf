import type { Blobs } from '../core/blobs.js';
import { nameOf } from '../core/paths.js';
import type { Sandbox } from '../core/sandbox.js';
import type { Entry, Manifest } from '../core/state.js';
import { readContent } from './content/content.js';
import type { Content } from './content/format.js';

/** The only way in which lenses reach file content: by manifest entry, from the blobs or the image. */
export class FileReader {
  private readonly contents = new Map<string, Promise<Content | undefined>>();

  constructor(
    private readonly blobs: Blobs,
    private readonly sandbox: Pick<Sandbox, 'image' | 'read'>,
  ) {}

  /** Undefined for anything but a regular file, and for a file whose bytes were too many to keep. */
  async bytes(path: string, entry: Entry | undefined): Promise<Buffer | undefined> {
    if (entry?.hash === undefined) return undefined;
    const stored = this.blobs.get(entry.hash);
    if (stored || this.sandbox.image.entries.get(path)?.hash !== entry.hash) return stored;
    return this.sandbox.read(path, 'image');
  }

  /** A file's text, or '' where there is no file. Throws where there is one that cannot be read. */
  async text(manifest: Manifest, path: string): Promise<string> {
    const entry = manifest.get(path);
    const bytes = await this.bytes(path, entry);
    if (!bytes && entry?.type === 'file') throw new Error(`${path} is too large to read`);
    return bytes?.toString() ?? '';
  }

  content(path: string, entry: Entry | undefined): Promise<Content | undefined> {
    return this.contentOf(entry?.hash ?? '', path, () => this.bytes(path, entry));
  }

  /** Reads each distinct content once in an episode. The name matters only through its extension. */
  contentOf(hash: string, path: string, load: () => Promise<Buffer | undefined>): Promise<Content | undefined> {
    const extension = /\.([^.]+)$/.exec(nameOf(path))?.[1]?.toLowerCase() ?? '';
    const key = `${hash}.${extension}`;
    let content = this.contents.get(key);
    if (!content) {
      content = load().then((bytes) => bytes && readContent(bytes, extension));
      this.contents.set(key, content);
    }
    return content;
  }
}
