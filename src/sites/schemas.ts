import { LRUCache } from 'lru-cache';
import { z } from 'zod';
import { type Blobs, requireBlob } from '../core/blobs.js';
import { type SitesSchema, sitesSchemaOf } from '../core/environment.js';
import { type KeysOfSites, servicesSchemaOf } from '../core/scenario.js';
import { wordOf } from '../core/schema-parts.js';
import { blobsOfSites, type Site, type Sites, siteSchema } from '../core/site.js';
import { kindOf, SITE_KINDS } from './built-in.js';
import type { AnySiteKind } from './kind.js';

/** `sites` in YAML. An entry need not name its site's kind, so it may have the keys of any. */
export const sitesSchema: SitesSchema = sitesSchemaOf({
  kind: wordOf(z.enum(SITE_KINDS.map(({ name }) => name))).optional(),
  ...Object.fromEntries(SITE_KINDS.flatMap(({ keys }) => Object.entries(keys))),
});

export const SERVICE_NAMES: string[] = SITE_KINDS.flatMap(({ name, isService }) => (isService ? name : []));

/** By its `kind`, or by a key of the kind's, with which a scenario adds to its persona's site. */
export function kindsNamedBy(spec: { kind?: string }): string[] {
  const isNamed = ({ name, keys }: AnySiteKind): boolean =>
    name === spec.kind || Object.entries(spec).some(([key, value]) => value !== undefined && Object.hasOwn(keys, key));
  return SITE_KINDS.filter(isNamed).map(({ name }) => name);
}

export const keysOfSites: KeysOfSites = {
  sites: sitesSchema,
  services: servicesSchemaOf(wordOf(z.enum(SERVICE_NAMES))),
};

/** Fields of another kind are kept, since a scenario may yet give a persona's site that kind. */
export function parseSite(stored: unknown): Site {
  const common = siteSchema.parse(stored);
  return Object.assign({}, stored, common, kindOf(common).schema.parse(stored));
}

export function loadSites(stored: Record<string, string> | undefined, blobs: Blobs): Map<string, Site> {
  return new Map(
    Object.entries(stored ?? {}).map(([host, hash]) => {
      const json = requireBlob(blobs, hash, `the site ${host}`);
      return [host, parseSite(JSON.parse(json.toString()))];
    }),
  );
}

/** By blob. Most sites are the same in every episode. */
const parsed = new LRUCache<string, Site>({ max: 200 });

/** Like `loadSites`, for a caller that never changes a site in place. */
export function sharedSites(stored: Record<string, string> | undefined, blobs: Blobs): Sites {
  const known = Object.entries(stored ?? {}).map(([host, hash]): [string, Site] => {
    const site = parsed.get(hash) ?? parseSite(JSON.parse(requireBlob(blobs, hash, `the site ${host}`).toString()));
    parsed.set(hash, site);
    blobsOfSites.set(site, hash);
    return [host, site];
  });
  return new Map(known);
}
