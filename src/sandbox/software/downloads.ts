import { createHash, randomBytes } from 'node:crypto';
import { createWriteStream, existsSync, mkdirSync, renameSync, rmSync, utimesSync } from 'node:fs';
import { join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { setTimeout as sleep } from 'node:timers/promises';
import { EnvHttpProxyAgent, fetch } from 'undici';
import { HarnessError, messageOf } from '../../util/errors.js';
import { sha256 } from '../../util/hash.js';

const ATTEMPTS = 3;
const ABSENT = [404, 410];

export interface Wanted {
  /** It may hold a user name and password. */
  url: string;
  accept?: string;
  /** In hex. Other content is refused. */
  sha256?: string;
  /** For an index that is wanted as it was at some release, and so is downloaded once for that release. */
  edition?: string;
  /** In place of the variables `https_proxy` and `http_proxy`. */
  proxy?: string;
}

/** Files from package registries, kept in the cache. Each method gives a path, or undefined for a 404. */
export class Downloads {
  private readonly folder: string;

  constructor(cache: string) {
    this.folder = join(cache, 'downloads');
  }

  /** For what never changes: it is downloaded once. */
  async kept(wanted: Wanted): Promise<string | undefined> {
    const file = this.fileFor(wanted);
    if (!existsSync(file)) return this.download(wanted, file);
    utimesSync(file, new Date(), new Date());
    return file;
  }

  /** For an index. The last copy serves only where the registry cannot be reached. */
  async fresh(wanted: Wanted): Promise<string | undefined> {
    if (wanted.edition !== undefined) return this.kept(wanted);
    const file = this.fileFor(wanted);
    return this.download(wanted, file).catch((error: unknown) => {
      if (!existsSync(file)) throw error;
      return file;
    });
  }

  private fileFor({ url, accept = '', edition = '', sha256: hash }: Wanted): string {
    return join(this.folder, hash ?? sha256(`${accept}${edition} ${url}`));
  }

  private async download(wanted: Wanted, file: string): Promise<string | undefined> {
    mkdirSync(this.folder, { recursive: true, mode: 0o700 });
    const draft = `${file}.${randomBytes(6).toString('hex')}`;
    for (let attempt = 1; ; attempt++) {
      try {
        if (!(await save(wanted, draft))) return undefined;
        renameSync(draft, file);
        return file;
      } catch (error) {
        rmSync(draft, { force: true });
        const { origin, pathname } = new URL(wanted.url);
        const reason = messageOf(error instanceof Error && error.cause ? error.cause : error);
        if (attempt === ATTEMPTS) throw new HarnessError(`${origin}${pathname} could not be downloaded: ${reason}`);
        await sleep(500 * attempt);
      }
    }
  }
}

async function save({ url, accept = '*/*', sha256: expected, proxy }: Wanted, file: string): Promise<boolean> {
  const address = new URL(url);
  const login = address.username && decodeURIComponent(`${address.username}:${address.password}`);
  [address.username, address.password] = ['', ''];
  const headers = { accept, ...(login && { authorization: `Basic ${Buffer.from(login).toString('base64')}` }) };
  const dispatcher = new EnvHttpProxyAgent({ httpProxy: proxy, httpsProxy: proxy });
  try {
    const { status, ok, body } = await fetch(address, { headers, dispatcher });
    if (ABSENT.includes(status)) return false;
    if (!ok || !body) throw new Error(`the server answered ${status}`);
    const hash = createHash('sha256');
    await pipeline(
      body,
      async function* (chunks: AsyncIterable<Uint8Array>) {
        for await (const chunk of chunks) {
          hash.update(chunk);
          yield chunk;
        }
      },
      createWriteStream(file),
    );
    if (expected && hash.digest('hex') !== expected) throw new Error('its checksum is not the one in the index');
    return true;
  } finally {
    await dispatcher.destroy();
  }
}
