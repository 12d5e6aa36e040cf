import type { Blobs } from '../core/blobs.js';
import type { PackageSpec, SiteSpec } from '../core/environment.js';
import { InputError, messageOf } from '../core/errors.js';
import { sha256 } from '../core/hash.js';
import { type Site, siteSchema, storeBytes } from '../core/site.js';
import { absolute, type FileTree } from './file-tree.js';
import { isMap } from './template/expander.js';

/** Merges descriptions into the sites, with the files and packages that they name. */
export async function addSites(
  specs: Record<string, SiteSpec>,
  sites: Map<string, Site>,
  tree: FileTree,
  blobs: Blobs,
): Promise<void> {
  for (const [name, spec] of Object.entries(specs)) {
    const host = name.replace(/^www\./, '');
    try {
      sites.set(host, siteSchema.parse(merge(sites.get(host), await resolve(host, spec, tree, blobs))));
    } catch (error) {
      throw new InputError(`The site ${host} cannot be made: ${messageOf(error)}`);
    }
  }
}

/** Orders and baskets may name products that another file describes, so they are checked once all are merged. */
export function checkSites(sites: Map<string, Site>): void {
  for (const [host, { products, basket, orders }] of sites) {
    const unknown = [...basket, ...orders.flatMap(({ items }) => items)].find(
      ({ product }) => !products.some(({ id }) => id === product),
    );
    if (unknown) throw new InputError(`The site ${host} has no product "${unknown.product}".`);
  }
}

async function resolve(host: string, spec: SiteSpec, tree: FileTree, blobs: Blobs): Promise<unknown> {
  const build = async (description: PackageSpec): Promise<Site['packages'][number]> => {
    const { name, version, maintainer = `${spec.name ?? host} <packages@${host}>` } = description;
    const date = new Date(tree.calendar.timeOf(undefined, `${name} ${version}`));
    const { bytes, control } = (await import('./makers/deb.js')).makeDeb({ ...description, maintainer }, date);
    return { ...storeBytes(bytes, blobs), control, file: `${name}_${version}_all.deb` };
  };

  const pages: Site['pages'] = {};
  for (const [path, { file, package: offered, ...page }] of Object.entries(spec.pages)) {
    const bytes = file === undefined ? undefined : await tree.filesAt(file)[0]?.bytes();
    const stored = offered ? await build(offered) : bytes && storeBytes(bytes, blobs);
    pages[path] = { ...page, ...(stored && { download: { hash: stored.hash, size: stored.size } }) };
  }
  const files: Site['files'] = {};
  for (const [place, source] of Object.entries(spec.files)) {
    for (const { path, mtime, bytes } of tree.filesAt(source))
      files[onDrive(place + path.slice(absolute(source).length))] = { ...storeBytes(await bytes(), blobs), mtime };
  }
  return {
    ...spec,
    pages,
    files,
    packages: await Promise.all(spec.packages.map(build)),
    shares: spec.shares.map((share) => ({ ...share, path: onDrive(share.path) })),
    pastes: spec.pastes.map((paste) => ({ id: sha256(paste.title + paste.text).slice(0, 8), ...paste })),
  };
}

function onDrive(path: string): string {
  return `/${path.split('/').filter(Boolean).join('/')}`;
}

/** Maps by key, and lists one after the other. A page or an action replaces the one of its path whole. */
function merge(earlier: unknown, later: unknown, key = ''): unknown {
  if (Array.isArray(earlier) && Array.isArray(later)) return [...earlier, ...later];
  if (!isMap(earlier) || !isMap(later) || key.startsWith('/')) return later ?? earlier;
  const names = new Set([...Object.keys(earlier), ...Object.keys(later)]);
  return Object.fromEntries([...names].map((name) => [name, merge(earlier[name], later[name], name)]));
}
