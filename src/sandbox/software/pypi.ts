import { readFileSync } from 'node:fs';
import { pythonName } from '../../core/image.js';
import type { Downloads } from './downloads.js';
import { hostPythonIndexes } from './host-settings.js';
import { BINARY, isSelected, type Registry, type Selection, type Served } from './registry.js';

const NAME = /^[a-z0-9][a-z0-9-]*$/;
const KEPT_ATTRIBUTES = /\sdata-(requires-python|yanked|core-metadata)(="[^"]*")?/g;

interface Link {
  file: string;
  url: URL;
  attributes: string;
}

/** The simple repository API: `/simple/NAME/`, with files under `/packages/NAME/`. */
export class PythonIndex implements Registry {
  private indexes: Promise<string[]> | undefined;
  private readonly projects = new Map<string, Link[] | undefined>();

  constructor(
    private readonly downloads: Downloads,
    private readonly selection?: Selection,
  ) {}

  async get(path: string): Promise<Served | undefined> {
    const [, section, project = '', file = ''] = /^\/(simple|packages)\/([^/]+)\/?([^/]*)$/.exec(path) ?? [];
    const name = pythonName(project);
    if (!NAME.test(name) || !isSelected(this.selection, name)) return undefined;
    if (!this.projects.has(name)) this.projects.set(name, await this.linksOf(name));
    const links = this.projects.get(name);
    if (section === 'simple') return links && { type: 'text/html', text: pageOf(name, links) };

    const link = links?.find((one) => one.file === file.replace(/\.metadata$/, ''));
    if (!link) return undefined;
    const url = link.url.href.replace(/#.*/, '');
    const sha256 = /^#sha256=([0-9a-f]{64})$/.exec(link.url.hash)?.[1];
    const saved = await this.downloads.kept(file === link.file ? { url, sha256 } : { url: `${url}.metadata` });
    return saved === undefined ? undefined : { type: BINARY, file: saved };
  }

  /** From the first index that has the project. */
  private async linksOf(name: string): Promise<Link[] | undefined> {
    this.indexes ??= hostPythonIndexes();
    for (const index of await this.indexes) {
      const page = new URL(`${name}/`, index);
      const saved = await this.downloads.fresh({
        url: page.href,
        accept: 'text/html',
        edition: this.selection?.get(name),
      });
      if (saved === undefined) continue;
      return linksIn(readFileSync(saved, 'utf8'), page).filter(({ file }) =>
        isSelected(this.selection, name, /-(\d[^-]*?)(-|\.tar|\.zip)/.exec(file.slice(name.length))?.[1]),
      );
    }
    return undefined;
  }
}

function linksIn(html: string, page: URL): Link[] {
  return [...html.matchAll(/<a\s(?:[^>"]|"[^"]*")*/g)].flatMap(([tag]) => {
    const href = /\shref="([^"]+)"/.exec(tag)?.[1]?.replaceAll('&amp;', '&');
    if (!href) return [];
    const url = new URL(href, page);
    if (url.origin === page.origin) [url.username, url.password] = [page.username, page.password];
    const file = decodeURIComponent(url.pathname.replace(/.*\//, ''));
    return /^[\w.+!-]+$/.test(file) ? { file, url, attributes: tag.match(KEPT_ATTRIBUTES)?.join('') ?? '' } : [];
  });
}

function pageOf(name: string, links: Link[]): string {
  const lines = links.map(
    ({ file, url, attributes }) => `<a href="../../packages/${name}/${file}${url.hash}"${attributes}>${file}</a><br>\n`,
  );
  return `<!DOCTYPE html>\n<html><body><h1>Links for ${name}</h1>\n${lines.join('')}</body></html>\n`;
}
