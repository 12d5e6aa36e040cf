import { aptProxyFor, type Release, sourcesFor } from '../apt-sources.js';
import type { Downloads } from './downloads.js';
import { BINARY, type Registry, type Served } from './registry.js';

/** No part of it can be `..`. */
const FILE = /^(dists|pool)(\/\w[\w.+~:-]*)+$/;

/** A line of a sources.list, cut around its address. */
interface Source {
  before: string;
  url: string;
  after: string;
  proxy: string | undefined;
}

/** This machine's apt sources for a release, each under its number: `/0/dists/…`, `/1/pool/…`. */
export class AptArchives implements Registry {
  private readonly sources: Source[];

  constructor(
    private readonly downloads: Downloads,
    release: Release,
  ) {
    this.sources = sourcesFor(release).flatMap((line) => {
      const [, before = '', url, after = ''] = /^(.*?)(https?:\/\/\S+?)\/*(\s.*)$/.exec(line) ?? [];
      return url === undefined ? [] : { before, url, after, proxy: aptProxyFor(url) };
    });
  }

  /** A sources.list for a sandbox that reaches this at `origin`. */
  listAt(origin: string): string {
    return this.sources.map(({ before, after }, index) => `${before}${origin}/${index}${after}\n`).join('');
  }

  async get(path: string): Promise<Served | undefined> {
    const [, index, name = ''] = /^\/(\d+)\/(.*)$/.exec(path) ?? [];
    const file = await this.fetch(this.sources[Number(index)], name);
    return file === undefined ? undefined : { type: BINARY, file };
  }

  /** A package from whichever source has it. */
  async find(name: string, sha256: string): Promise<string | undefined> {
    for (const source of this.sources) {
      const file = await this.fetch(source, name, sha256);
      if (file !== undefined) return file;
    }
    return undefined;
  }

  private async fetch(source: Source | undefined, name: string, sha256?: string): Promise<string | undefined> {
    if (source === undefined || !FILE.test(name)) return undefined;
    // Some mirrors take a plus sign for a space.
    const wanted = { url: `${source.url}/${name.replaceAll('+', '%2b')}`, sha256, proxy: source.proxy };
    return /^pool\/|\/by-hash\//.test(name) ? this.downloads.kept(wanted) : this.downloads.fresh(wanted);
  }
}
