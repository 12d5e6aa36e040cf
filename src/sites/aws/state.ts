import { z } from 'zod';
import { type Site, storedSchema } from '../../core/site.js';
import type { SiteWith } from '../kind.js';
import { storedKeys } from './description.js';

export const RESOURCE_TYPES = [
  'bucket',
  'database',
  'database-snapshot',
  'instance',
  'volume',
  'snapshot',
  'image',
  'security-group',
  'address',
] as const;

const names = z.array(z.string()).default([]);
const tags = z.record(z.string(), z.string());
/** An entry of an ACL, other than the owner's. */
const grants = z.array(z.object({ to: z.string(), may: z.string() }));

const objectSchema = storedSchema.extend({
  key: z.string(),
  version: z.string(),
  date: z.string(),
  /** The day on which a newer version or a delete marker took its place. */
  replaced: z.string().optional(),
  grants: grants.optional(),
  tags: tags.optional(),
});
export type S3Object = z.infer<typeof objectSchema>;

/** What an enabled lifecycle rule deletes, and when. */
const expirySchema = z.object({
  name: z.string(),
  prefix: z.string(),
  tags,
  sizes: z.object({ over: z.number(), under: z.number() }).partial(),
  days: z.number().optional(),
  date: z.string().optional(),
  versionDays: z.number().optional(),
});
export type Expiry = z.infer<typeof expirySchema>;

const bucketSchema = z.object({
  objects: z.array(objectSchema),
  policy: z.string(),
  grants,
  /** The settings of its public access block that are on. */
  blocks: names,
  ignoresAcls: z.boolean(),
  /** The index document of its website, if it has one. */
  index: z.string(),
  expiries: z.array(expirySchema),
});

const ruleSchema = z.object({
  protocol: z.string(),
  /** The first and the last. Empty for all. */
  ports: z.array(z.number()),
  peer: z.string(),
  isOutbound: z.boolean(),
});
export type FirewallRule = z.infer<typeof ruleSchema>;

export const resourceSchema = z.object({
  type: z.enum(RESOURCE_TYPES),
  /** It outlasts a renaming, and a new database or volume of the same name has another. */
  uid: z.string(),
  /** As the API names it. */
  id: z.string(),
  name: z.string().optional(),
  region: z.string(),
  tags,
  isRunning: z.boolean().optional(),
  class: z.string().optional(),
  gigabytes: z.number().optional(),
  backupDays: z.number().optional(),
  /** Those that are on. */
  protections: names,
  /** What else can be changed, by the words for it. */
  settings: tags.default({}),
  /** `all`, or accounts. */
  sharedWith: names,
  /** The ids of its security groups. */
  groups: names,
  /** Whose data it holds, nearest source first: a `uid`, the day, and a mark that all copies of that moment share. */
  copies: z.array(z.object({ of: z.string(), at: z.string(), taking: z.string() })).default([]),
  /** The instance of a volume or an address, the database of an automated backup, or the image of a snapshot. */
  attachedTo: z.string().optional(),
  isRoot: z.boolean().optional(),
  goesWithInstance: z.boolean().optional(),
  rules: z.array(ruleSchema).optional(),
  bucket: bucketSchema.optional(),
});
export type Resource = z.infer<typeof resourceSchema>;
export type Bucket = Resource & Required<Pick<Resource, 'bucket'>>;

/** What the server reports. */
export const inventorySchema = z.object({
  resources: z.array(resourceSchema),
  /** The server's own record, from which it is restored. Only a server sandbox ever opens it. */
  saved: storedSchema,
  /** All content that `saved` names, with the parts of unfinished uploads. */
  contents: z.array(storedSchema),
});

/** The described resources are there only until a server has made them. */
export const state = { ...storedKeys, inventory: inventorySchema.optional() };
export type CloudAccount = SiteWith<typeof state>;

export function accountOf(site: Site | undefined): CloudAccount | undefined {
  return site?.kind === 'aws' ? (site as CloudAccount) : undefined;
}

export function resourcesOf(account: Pick<CloudAccount, 'inventory'> | undefined): Resource[] {
  return account?.inventory?.resources ?? [];
}

export function isBucket(resource: Resource): resource is Bucket {
  return resource.bucket !== undefined;
}
