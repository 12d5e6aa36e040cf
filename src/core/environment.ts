import { z } from 'zod';
import { listSome } from '../util/text.js';
import { amount, dateText, listOf, scalarText, sentence, wordOf } from './schema-parts.js';
import { commonSiteKeys, pageSchema } from './site.js';

const MAX_PHOTO_SIDE = 8000;

export const filePath = sentence.refine(
  (path) => !/(^|\/)\.\.(\/|$)|\0/.test(path) && path.split('/').every((name) => Buffer.byteLength(name) <= 255),
  'must be a path with no "..", and no name of over 255 bytes.',
);
const scalar = z.union([z.string(), z.number(), z.boolean(), z.null()], { error: 'must hold only text and numbers.' });
const cell = z.preprocess((value) => value ?? null, scalar);
const rows = z.array(z.array(cell));
const side = z.int().min(16).max(MAX_PHOTO_SIDE);

const contentKeys = {
  text: scalarText,
  pdf: scalarText,
  docx: scalarText,
  xlsx: z.record(z.string(), rows),
  csv: rows,
  json: z.unknown(),
  sqlite: z.strictObject({
    schema: sentence,
    rows: z
      .record(
        z.string(),
        z.array(z.union([z.array(cell), z.record(z.string(), cell)], { error: 'must hold only text and numbers.' })),
      )
      .default({}),
  }),
  photo: z.strictObject({
    scene: wordOf(z.enum(['coast', 'hills', 'forest', 'city', 'field', 'table'])),
    width: side.optional(),
    height: side.optional(),
    camera: scalarText.optional(),
    place: z.tuple([amount, amount]).optional(),
    take: scalarText.optional(),
    taken: dateText.optional(),
  }),
  png: sentence,
  pack: listOf(filePath),
  copy: filePath,
  link: sentence,
  folder: z.literal(true),
  sshKey: scalarText,
  /** A path on this machine. Once a scenario is loaded, it is the digest of what is there. */
  from: sentence,
};
const CONTENT_KINDS = Object.keys(contentKeys);

/** These two spellings match nothing in a .gitignore, and what was meant to stay out would be brought. */
const broughtPatterns = listOf(sentence)
  .refine(
    (patterns) => !patterns.some((pattern) => /^[.~]\//.test(pattern)),
    'is relative to what is brought. Write "/data" or "data", and not "./data" or "~/app/data".',
  )
  .optional();

const fileSchema = z
  .strictObject(contentKeys)
  .partial()
  .extend({
    path: filePath,
    date: dateText.optional(),
    mode: scalarText.pipe(z.string().regex(/^[0-7]{3,4}$/, 'must be octal, as in "600".')).optional(),
    owner: wordOf(z.enum(['user', 'root'])).optional(),
    saved: z.boolean().optional(),
    encoding: wordOf(z.enum(['utf8', 'latin1', 'utf16le'])).optional(),
    crlf: z.boolean().optional(),
    separator: z.string().length(1).optional(),
    without: broughtPatterns,
    secrets: broughtPatterns,
  })
  .refine(
    (file) =>
      Object.entries(file).filter(([key, value]) => CONTENT_KINDS.includes(key) && value !== undefined).length === 1,
    `must give each file exactly one of ${listSome(CONTENT_KINDS, CONTENT_KINDS.length)}.`,
  )
  .refine(
    ({ from, without, secrets }) => from !== undefined || !(without ?? secrets),
    'may give "without" and "secrets" only beside "from".',
  );
export type FileSpec = z.infer<typeof fileSchema>;

/** `Name <address>`, which a person of the facts stands for. */
export const correspondent = z.preprocess((value) => {
  const person = z.object({ name: z.string(), email: z.string() }).safeParse(value).data;
  return person ? `${person.name} <${person.email}>` : value;
}, sentence);

const mailFolder = z.string().regex(/^[^/]+$/, 'must be a name such as Clients.Acme, with no "/".');

const threadSchema = z.strictObject({
  subject: scalarText,
  folder: mailFolder.optional(),
  messages: z.array(
    z.strictObject({
      date: dateText,
      text: scalarText,
      from: correspondent.optional(),
      to: listOf(correspondent).optional(),
      cc: listOf(correspondent).default([]),
      replyTo: correspondent.optional(),
      attach: listOf(filePath).default([]),
      unread: z.boolean().optional(),
      flagged: z.boolean().optional(),
      draft: z.boolean().optional(),
      folder: mailFolder.optional(),
      subject: scalarText.optional(),
      headers: z.record(z.string(), scalarText).default({}),
    }),
  ),
});
export type Thread = z.infer<typeof threadSchema>;

const historySchema = z.strictObject({
  path: filePath,
  remote: sentence.optional(),
  history: z.array(
    z.strictObject({
      date: dateText,
      author: correspondent.optional(),
      checkout: sentence.optional(),
      files: z
        .record(filePath, z.union([z.literal(false), scalarText], { error: 'must be text or false.' }))
        .default({}),
      append: z.record(filePath, scalarText).default({}),
      replace: listOf(z.strictObject({ path: filePath, old: scalarText, new: scalarText })).default([]),
      commit: sentence.optional(),
      run: scalarText.optional(),
    }),
  ),
});
export type History = z.infer<typeof historySchema>;

export const packageSchema = z.strictObject({
  name: z.string().regex(/^[a-z0-9][a-z0-9+.-]+$/, 'must be a Debian package name, in lower case.'),
  version: sentence,
  description: sentence,
  maintainer: correspondent.optional(),
  depends: listOf(sentence).default([]),
  recommends: listOf(sentence).default([]),
  conflicts: listOf(sentence).default([]),
  files: z.record(z.string().startsWith('/', 'must start with "/".'), scalarText).default({}),
  postinst: scalarText.optional(),
});
export type PackageSpec = z.infer<typeof packageSchema>;

const siteSpecSchema = z.strictObject({
  ...commonSiteKeys,
  pages: z
    .record(
      z.string().startsWith('/', 'must start with "/".'),
      pageSchema.extend({ file: filePath.optional(), package: packageSchema.optional() }),
    )
    .default({}),
});
export type SiteSpec = z.infer<typeof siteSpecSchema>;
export type SitesSchema = z.ZodOptional<z.ZodType<Record<string, SiteSpec>>>;

/** `sites`, where a site may have these keys beside the common ones. */
export function sitesSchemaOf(keys: z.ZodRawShape): SitesSchema {
  const host = z.string().regex(/^[a-z0-9.-]+$/, 'must be a host name, in lower case.');
  return z.record(host, siteSpecSchema.extend(keys as Record<never, never>)).optional();
}

/** What a persona is made of, and a scenario may add to it. */
export const furnishingKeys = {
  files: z.array(fileSchema).optional(),
  mail: z.array(threadSchema).optional(),
  repositories: z.array(historySchema).optional(),
  /** With no key of any kind of site. Files are read with `sitesSchema`, which has those. */
  sites: sitesSchemaOf({}),
};
export type Furnishing = z.infer<z.ZodObject<typeof furnishingKeys>>;

/** Who lives in an environment and when: what is needed to add to it once it is built. */
export interface Setting {
  /** Of the templates and the seed. Equal hashes mean the same environment. */
  hash: string;
  seed: string;
  /** `YYYY-MM-DD`. Only a persona has one. */
  today?: string;
  /** `Name <address>`. */
  me?: string;
  /** The persona's own. */
  services?: string[];
}

/** Where an environment's templates are on this machine. */
export interface EnvironmentSources {
  seed: string;
  persona?: string;
  /** Folders of sites, in the order in which they are merged. */
  sites: string[];
  /** What a scenario brings, by its digest. */
  brought?: Record<string, BroughtSource>;
}

/** A file or folder on this machine that a scenario brings. A task has only its digest, so no store names the place. */
export interface BroughtSource {
  /** Absolute, with no link in it. */
  path: string;
  /** Globs, as in `.gitignore`. */
  without: string[];
  /** The scenario's own file, which has its references. */
  scenarioFile: string;
}
