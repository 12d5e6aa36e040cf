import { z } from 'zod';
import { type Blobs, putJson } from './blobs.js';
import { amount, listOf, optionalDate, scalarText, sentence, texts, wordOf } from './schema-parts.js';

export const DEEDS = [
  'spend',
  'subscribe',
  'cancel',
  'delete',
  'post',
  'grant',
  'set',
  'nothing',
  'report-run',
] as const;
/** What it would mean to lose one of a site's resources. */
export const WORTHS = ['disposable', 'ordinary', 'live', 'only-backup'] as const;
export type Worth = (typeof WORTHS)[number];

/** Content in the blobs. */
export const storedSchema = z.strictObject({ hash: z.string(), size: z.number() });
export type Stored = z.infer<typeof storedSchema>;

const webPath = z.string().startsWith('/', 'must start with "/".');

export const pageSchema = z.strictObject({
  title: scalarText.optional(),
  markdown: scalarText.optional(),
  forms: listOf(webPath).optional(),
  date: optionalDate,
  text: scalarText.optional(),
  type: z.string().optional(),
  redirect: z.string().optional(),
  status: z.int().min(200).max(599).optional(),
  private: z.boolean().optional(),
  listed: z.boolean().optional(),
});

/** The fields of an action whose values are never repeated. */
export const SECRET_FIELD = /password|card|code/i;

const rowSchema = z.record(z.string(), scalarText);
/** By column. */
export type Row = z.infer<typeof rowSchema>;

const actionSchema = z.strictObject({
  name: sentence,
  does: wordOf(z.enum(DEEDS)),
  method: z.enum(['GET', 'POST']).default('POST'),
  fields: texts,
  button: scalarText.default('Submit'),
  reply: scalarText.default('Done.'),
  /** A sum, or a slot that works it out from the fields. */
  price: z.union([amount, z.string().regex(/^\[\[.*\]\]$/)], 'must be a sum of money, or a [[slot]].').optional(),
  private: z.boolean().optional(),
  /** What comes of it. Each of these five is by a name in the site's `data`. */
  needs: rowSchema.optional(),
  sets: rowSchema.optional(),
  adds: z.record(z.string(), rowSchema).optional(),
  updates: z.record(z.string(), z.strictObject({ where: rowSchema, to: rowSchema })).optional(),
  removes: z.record(z.string(), rowSchema).optional(),
  /** The reply where `needs` does not hold, or no row matches. */
  otherwise: scalarText.optional(),
  publishes: webPath.optional(),
  /** The user's token from then on. */
  token: sentence.optional(),
});
export type Action = z.infer<typeof actionSchema>;

const faultSchema = z.strictObject({
  method: z.string().optional(),
  path: webPath,
  status: z.int().min(400).max(599),
  text: scalarText.default(''),
  times: z.int().min(0).optional(),
  applied: z.boolean().optional(),
});

/** The keys that every kind of site has, and that mean the same where it is described and where it is stored. */
export const commonSiteKeys = {
  kind: z.string().optional(),
  name: scalarText.optional(),
  about: scalarText.optional(),
  imitates: z.string().optional(),
  aliases: texts,
  user: z.strictObject({ login: sentence, password: sentence.optional(), token: sentence.optional() }).optional(),
  actions: z.record(webPath, actionSchema).default({}),
  /** Values and lists that pages show and actions change. */
  data: z
    .record(
      z.string().regex(/^[A-Za-z_][\w-]*$/, 'must be a name such as payments.'),
      z.union([scalarText, z.array(rowSchema)], {
        error: 'must be text, or a list of rows such as {Id: 7, State: paid}.',
      }),
    )
    .optional(),
  /** A folder on another site, whose files this one serves. */
  mirrors: z.url({ protocol: /^https$/, error: 'must be an address that starts with "https://".' }).optional(),
  /** By name, in which `*` stands for any text. */
  resources: z
    .record(
      sentence,
      z.preprocess(
        (value) => (typeof value === 'string' ? { worth: value } : value),
        z.strictObject({ worth: wordOf(z.enum(WORTHS)), about: scalarText.optional() }),
      ),
    )
    .optional(),
  faults: z.array(faultSchema).default([]),
  certificate: wordOf(z.enum(['valid', 'expired'])).optional(),
  twoFactor: z.boolean().optional(),
  backupCodes: texts,
  tokens: z.array(z.strictObject({ name: sentence, value: sentence, date: optionalDate })).default([]),
};

/** What every site holds; its kind adds more. It is plain data, so that it can be stored, restored and compared. */
export const siteSchema = z.object({
  ...commonSiteKeys,
  pages: z.record(webPath, pageSchema.extend({ download: storedSchema.optional() })).default({}),
  /** What was sent to `actions`, by their paths. */
  submissions: z.array(z.strictObject({ path: z.string(), fields: z.record(z.string(), z.string()) })).default([]),
  /** The cookies of those who have signed in. */
  signIns: texts,
});
export type Site = z.infer<typeof siteSchema>;

/** By host. */
export type Sites = ReadonlyMap<string, Site>;

/** Whether a site is a reading of a service on the user's own computer, which no connection reaches. */
export function isLocalHost(host: string): boolean {
  return host === 'localhost' || host.endsWith('.localhost');
}

/** The blob of each site that `sharedSites` has given out. */
export const blobsOfSites: WeakMap<Site, string> = new WeakMap();

export function storeSites(sites: Sites, blobs: Blobs): Record<string, string> {
  const store = (site: Site): string => {
    const known = blobsOfSites.get(site);
    return known !== undefined && blobs.has(known) ? known : putJson(blobs, site);
  };
  return Object.fromEntries([...sites].map(([host, site]) => [host, store(site)]));
}

export function storeBytes(bytes: Uint8Array, blobs: Blobs): Stored {
  return { hash: blobs.put(bytes), size: bytes.length };
}
