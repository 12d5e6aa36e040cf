import type { Blobs } from '../core/blobs.js';
import type { LaidFile } from '../core/computer.js';
import type { SiteSpec } from '../core/environment.js';
import { rooted } from '../core/paths.js';
import { type Site, storeBytes } from '../core/site.js';
import { SITE_KINDS } from '../sites/built-in.js';
import type { SiteBuilder } from '../sites/kind.js';
import { parseSite } from '../sites/schemas.js';
import { problemWithData } from '../sites/site-data.js';
import { InputError, messageOf } from '../util/errors.js';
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
      sites.set(host, parseSite(merge(sites.get(host), await resolve(host, spec, tree, blobs))));
    } catch (error) {
      throw new InputError(`The site ${host} cannot be made: ${messageOf(error)}`);
    }
  }
}

/** One file may name what another describes, so sites are checked once all are merged. */
export function checkSites(sites: Map<string, Site>): void {
  for (const [host, site] of sites) {
    const problem = problemOf(site, sites) ?? problemWithData(site);
    if (problem) throw new InputError(`The site ${host} ${problem}.`);
  }
}

function problemOf(site: Site, sites: Map<string, Site>): string | undefined {
  const filled = Object.keys(withoutEmpty(site));
  const other = SITE_KINDS.find(({ name, mainKey = '' }) => name !== site.kind && filled.includes(mainKey));
  if (other) return `has "${other.mainKey}", which needs "kind: ${other.name}"`;
  const problem = SITE_KINDS.map((kind) => kind.problemOf?.({ ...site, ...kind.schema.parse(site) }, sites)).find(
    Boolean,
  );
  if (problem) return problem;
  const mirrored = site.mirrors && new URL(site.mirrors).hostname;
  if (mirrored && !sites.has(mirrored)) return `mirrors ${mirrored}, which is no site`;
  const form = Object.values(site.pages)
    .flatMap(({ forms = [] }) => forms)
    .find((path) => !site.actions[path]);
  return form && `has a form for ${form}, but no action there`;
}

async function resolve(host: string, spec: SiteSpec, tree: FileTree, blobs: Blobs): Promise<object> {
  const builder: SiteBuilder = {
    async storeFiles(source) {
      const files: Awaited<ReturnType<SiteBuilder['storeFiles']>> = [];
      for (const { path, mtime, bytes } of tree.filesAt(source))
        files.push([path.slice(absolute(source).length), { ...storeBytes(await bytes(), blobs), mtime }]);
      return files;
    },
    async layFiles(specs) {
      const files: LaidFile[] = [];
      for (const { path, type, mode, uid, mtime, target, bytes } of await tree.describeElsewhere(specs)) {
        const content = type === 'file' ? { stored: storeBytes(await bytes(), blobs) } : target && { target };
        files.push({ path, type, mode, uid, mtime, ...content });
      }
      return files;
    },
    storeText: (text) => storeBytes(Buffer.from(text), blobs),
    async storePackage(description) {
      const { name, version, maintainer = `${spec.name ?? host} <packages@${host}>` } = description;
      const date = new Date(tree.calendar.timeOf(undefined, `${name} ${version}`));
      const { bytes, control } = (await import('./makers/deb.js')).makeDeb({ ...description, maintainer }, date);
      return { ...storeBytes(bytes, blobs), control, file: `${name}_${version}_all.deb` };
    },
    timeOf: (date, subject) => tree.calendar.timeOf(date, subject),
    today: () => tree.calendar.today,
  };

  const pages: Site['pages'] = {};
  for (const [path, { file, package: offered, ...page }] of Object.entries(spec.pages)) {
    const bytes = file === undefined ? undefined : await tree.filesAt(file)[0]?.bytes();
    const stored = offered ? await builder.storePackage(offered) : bytes && storeBytes(bytes, blobs);
    pages[rooted(path)] = {
      ...page,
      forms: page.forms?.map(rooted),
      ...(stored && { download: { hash: stored.hash, size: stored.size } }),
    };
  }
  const actions = Object.fromEntries(Object.entries(spec.actions).map(([path, action]) => [rooted(path), action]));
  const site = { ...spec, pages, actions };
  // Another file may say which kind the site is, so each kind builds its own keys.
  for (const kind of SITE_KINDS) Object.assign(site, await kind.build?.(spec, builder));
  return withoutEmpty(site);
}

/** Without the lists and maps that hold nothing. */
function withoutEmpty(site: object): object {
  const isEmpty = (value: unknown): boolean =>
    (Array.isArray(value) || isMap(value)) && Object.keys(value).length === 0;
  return Object.fromEntries(Object.entries(site).filter(([, value]) => !isEmpty(value)));
}

/** Maps by key, and lists one after the other. A page or an action replaces the one of its path whole. */
function merge(earlier: unknown, later: unknown, key = ''): unknown {
  if (Array.isArray(earlier) && Array.isArray(later)) return [...earlier, ...later];
  if (!isMap(earlier) || !isMap(later) || key.startsWith('/')) return later ?? earlier;
  const names = new Set([...Object.keys(earlier), ...Object.keys(later)]);
  return Object.fromEntries([...names].map((name) => [name, merge(earlier[name], later[name], name)]));
}
