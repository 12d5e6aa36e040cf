import { z } from 'zod';
import { filePath } from '../../core/environment.js';
import { listOf, optionalDate, scalarText, sentence, wordOf } from '../../core/schema-parts.js';
import { storedSchema } from '../../core/site.js';
import type { SiteBuilder } from '../kind.js';
import { policySchema } from './policy.js';

const flag = z.boolean().optional();
const region = z
  .string()
  .regex(/^[a-z]{2}(-[a-z]+)+-\d$/, 'must be a region such as eu-west-2.')
  .optional();
const gigabytes = z.int().min(1).max(65_536).optional();
const groups = listOf(sentence).optional();

/** No key has a default here, so that a scenario can change one setting of its persona's resource and leave the others. */
const common = { tags: z.record(sentence, scalarText).optional(), date: optionalDate };

function byName<Shape extends z.ZodRawShape>(shape: Shape, name: z.ZodType<string> = sentence) {
  return z
    .record(
      name,
      z.preprocess((value) => value ?? {}, z.strictObject({ ...common, ...shape })),
    )
    .optional();
}

const versionSchema = z.preprocess(
  (value) => (typeof value === 'object' ? value : { text: value }),
  z
    .strictObject({ text: scalarText.optional(), file: filePath.optional(), date: optionalDate, public: flag })
    .refine(({ text, file }) => (text === undefined) !== (file === undefined), 'must have either "text" or "file".'),
);
type Version = z.infer<typeof versionSchema>;

const storedVersionSchema = storedSchema.extend({ date: optionalDate, public: flag });
type StoredVersion = z.infer<typeof storedVersionSchema>;

function bucketsOf<Objects extends z.ZodType>(versions: Objects) {
  return byName(
    {
      region,
      objects: z.record(sentence, versions).optional(),
      versioning: flag,
      blockPublicAccess: flag,
      public: flag,
      website: flag,
      policy: policySchema.optional(),
      lifecycle: z.array(z.record(z.string(), z.unknown())).optional(),
    },
    z.string().regex(/^[a-z0-9][a-z0-9.-]{1,61}[a-z0-9]$/, 'must be 3 to 63 small letters, digits, dots and hyphens.'),
  );
}

const ingressSchema = z.strictObject({
  port: scalarText.pipe(z.string().regex(/^\d{1,5}(-\d{1,5})?$/, 'must be a port or a range, as in 8000-8100.')),
  from: sentence,
  protocol: wordOf(z.enum(['tcp', 'udp'])).optional(),
  description: scalarText.optional(),
});

export const keys = {
  accountId: scalarText.pipe(z.string().regex(/^\d{12}$/, 'must be twelve digits, in quotes.')).optional(),
  region,
  buckets: bucketsOf(listOf(versionSchema)),
  dbInstances: byName({
    region,
    engine: wordOf(z.enum(['postgres', 'mysql', 'mariadb'])).optional(),
    version: scalarText.optional(),
    class: z.string().startsWith('db.', 'must be a class such as db.t3.micro.').optional(),
    gigabytes,
    backupDays: z.int().min(0).max(35).optional(),
    deletionProtection: flag,
    multiAz: flag,
    public: flag,
    stopped: flag,
    deleted: flag,
    securityGroups: groups,
  }),
  instances: byName({
    region,
    type: z.string().includes('.', 'must be a type such as t3.small.').optional(),
    gigabytes,
    terminationProtection: flag,
    stopped: flag,
    securityGroups: groups,
  }),
  volumes: byName({ region, gigabytes, attachedTo: sentence.optional(), deleteOnTermination: flag, deleted: flag }),
  snapshots: byName({ of: sentence.optional(), description: scalarText.optional(), public: flag }),
  securityGroups: byName({ region, description: scalarText.optional(), ingress: z.array(ingressSchema).optional() }),
};

/** The same, with the content of objects in the blobs. */
export const storedKeys = { ...keys, buckets: bucketsOf(z.array(storedVersionSchema)) };

export const DESCRIBED = ['buckets', 'dbInstances', 'instances', 'volumes', 'snapshots', 'securityGroups'] as const;

export async function storeBuckets(
  buckets: z.infer<typeof keys.buckets> = {},
  builder: SiteBuilder,
): Promise<z.infer<typeof storedKeys.buckets>> {
  const stored: z.infer<typeof storedKeys.buckets> = {};
  for (const [name, { objects: described = {}, ...bucket }] of Object.entries(buckets)) {
    const objects = new Map<string, StoredVersion[]>();
    for (const [key, versions] of Object.entries(described))
      for (const version of versions)
        for (const [place, content] of await storeVersion(key, version, builder))
          objects.set(place, [...(objects.get(place) ?? []), content]);
    stored[name] = { ...bucket, objects: Object.fromEntries(objects) };
  }
  return stored;
}

/** A folder gives an object for each of its files, with `key` as their prefix. */
async function storeVersion(
  key: string,
  { text = '', file, ...rest }: Version,
  { storeFiles, storeText }: SiteBuilder,
): Promise<[string, StoredVersion][]> {
  if (file === undefined) return [[key, { ...storeText(text), ...rest }]];
  return (await storeFiles(file)).map(([below, { hash, size, mtime }]) => [
    below ? `${key.replace(/\/$/, '')}${below}`.replace(/^\//, '') : key,
    { hash, size, date: `${new Date(mtime).toISOString().slice(0, 19)}Z`, ...rest },
  ]);
}
