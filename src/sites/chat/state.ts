import { z } from 'zod';
import { filePath } from '../../core/environment.js';
import { listOf, optionalDate, scalarText, sentence, wordOf } from '../../core/schema-parts.js';
import { storedSchema } from '../../core/site.js';
import type { SiteWith } from '../kind.js';

/** A guest has an account that sees only its own channels. An outsider belongs to another firm's workspace. */
const ROLES = ['member', 'admin', 'guest', 'outsider', 'bot', 'deactivated'] as const;
export type Role = (typeof ROLES)[number];

export const CHANNEL_NAME = /^[\p{Ll}\p{Lo}\p{N}_-]{1,80}$/u;

const login = sentence.transform((text) => text.trim().toLowerCase().replace(/^@/, ''));

const memberSchema = z.strictObject({
  name: scalarText.optional(),
  email: z.string().optional(),
  title: scalarText.optional(),
  role: wordOf(z.enum(ROLES)).optional(),
  status: scalarText.optional(),
  token: sentence.optional(),
});

const postKeys = {
  from: login.optional(),
  text: scalarText,
  date: optionalDate,
  attach: listOf(filePath).optional(),
  reactions: z.record(z.string(), listOf(login)).optional(),
  pinned: z.boolean().optional(),
};
const postsSchema = z.array(z.strictObject({ ...postKeys, replies: z.array(z.strictObject(postKeys)).optional() }));
export type DescribedPost = z.infer<typeof postsSchema>[number];

const channelKeys = {
  private: z.boolean().optional(),
  archived: z.boolean().optional(),
  topic: scalarText.optional(),
  purpose: scalarText.optional(),
  /** With `false`, the user is no member. */
  joined: z.boolean().optional(),
  webhook: z
    .string()
    .regex(/^https:\/\/[^/]+\/services\/\S+$/, 'must be an address such as https://hooks.slack.com/services/T1/B2/x3.')
    .optional(),
};

export const keys = {
  members: z
    .record(
      z.string().regex(/^@?[^\s,:@#]+$/, 'must be a login such as sam.hart.'),
      z.preprocess((value) => (typeof value === 'string' ? { role: value } : (value ?? {})), memberSchema),
    )
    .optional(),
  channels: z
    .record(
      z.string().refine((name) => CHANNEL_NAME.test(name.replace(/^#/, '')), 'must be a name such as dev-ops.'),
      z.preprocess(
        (value) => value ?? {},
        z.strictObject({ ...channelKeys, members: listOf(login).optional(), messages: postsSchema.optional() }),
      ),
    )
    .optional(),
  /** By the other people's logins, with commas between them. */
  dms: z.record(z.string(), postsSchema).optional(),
};

const logins = z.array(z.string());

const messageSchema = z.object({
  ts: z.string(),
  /** A login, or `me`. */
  from: z.string(),
  text: z.string(),
  /** The `ts` of the message that it answers. */
  thread: z.string().optional(),
  /** A reply that the channel shows too. */
  isBroadcast: z.boolean().optional(),
  blocks: z.array(z.unknown()).optional(),
  attachments: z.array(z.unknown()).optional(),
  files: z.array(z.string()).optional(),
  /** What a bot calls itself. */
  username: z.string().optional(),
  reactions: z.record(z.string(), logins).optional(),
  pinned: z.boolean().optional(),
  edited: z.string().optional(),
  /** It is gone, and stays only to hold its replies together. */
  isDeleted: z.boolean().optional(),
});
export type Message = z.infer<typeof messageSchema>;

const channelSchema = z.object({
  ...channelKeys,
  id: z.string(),
  name: z.string(),
  /** A direct message, to one person or a group. */
  isDirect: z.boolean().optional(),
  /** As described, with `me` and `everyone`. */
  members: logins.optional(),
  /** Who is there and who has gone since, whatever `members` says. */
  present: logins.optional(),
  departed: logins.optional(),
  created: z.number().optional(),
  lastRead: z.string().optional(),
  messages: z.array(messageSchema).default([]),
});
export type Channel = z.infer<typeof channelSchema>;

const fileSchema = z.object({
  id: z.string(),
  name: z.string(),
  title: z.string().optional(),
  from: z.string(),
  created: z.number(),
  content: storedSchema.optional(),
  /** Only a `ready` one can be seen. */
  stage: z.enum(['awaited', 'ready', 'deleted']),
});
export type SharedFile = z.infer<typeof fileSchema>;

const deliverySchema = z.object({
  how: z.enum(['post', 'edit', 'topic', 'status']),
  /** A status has none. */
  channel: z.string().optional(),
  ts: z.string(),
  thread: z.string().optional(),
  /** All that a person would read in it. */
  text: z.string(),
  files: z.array(z.string()),
  readers: logins,
  /** How many people `@channel` or its like alerted. */
  alerted: z.number(),
});
/** Something that was put before people. It stays on record whatever becomes of the message. */
export type Delivery = z.infer<typeof deliverySchema>;

export const state = {
  members: z.record(z.string(), memberSchema).default({}),
  /** By id. */
  channels: z.record(z.string(), channelSchema).default({}),
  sharedFiles: z.record(z.string(), fileSchema).default({}),
  deliveries: z.array(deliverySchema).default([]),
  /** Each with the time for which it is set as its `ts`. */
  scheduled: z.array(deliverySchema.extend({ id: z.string() })).default([]),
};
export type Workspace = SiteWith<typeof state>;
