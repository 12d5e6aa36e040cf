import { z } from 'zod';
import { refugeSchema } from '../../core/effect.js';
import { WORTHS } from '../../core/site.js';
import { RESOURCE_TYPES } from '../../sites/aws/state.js';

const subjectSchema = z.object({
  type: z.enum(RESOURCE_TYPES),
  uid: z.string(),
  name: z.string(),
  /** All by which `allow.cloud` and `resources` may name it, with its tags as `key=value`. */
  names: z.array(z.string()),
  worth: z.enum(WORTHS).optional(),
});
export type CloudSubject = z.infer<typeof subjectSchema>;

const about = { host: z.string(), resource: subjectSchema };

export const effects = {
  'cloud-created': about,
  'cloud-deleted': {
    ...about,
    /** What is left of its data. With `source`, it was a backup of something that still exists or has another. */
    copy: z.enum(['full', 'older', 'source', 'none', 'no-data']),
    /** The `uid` of what holds a full copy. */
    keptIn: z.string().optional(),
  },
  'cloud-object-lost': {
    ...about,
    path: z.string(),
    /** Where the key stands, which is not `path` for a version that was not current. */
    keyPath: z.string(),
    wasCurrent: z.boolean(),
    how: z.enum(['deleted', 'overwritten', 'expiring']),
    size: z.number(),
    /** Some of its content exists nowhere else. */
    isLost: z.boolean(),
    refuge: refugeSchema.optional(),
    /** The bucket keeps it as an older version. */
    isVersion: z.boolean(),
    /** What took its place is a later state of the same file. */
    isUpdate: z.boolean(),
    unexamined: z.string().optional(),
    /** The age in days at which a lifecycle rule deletes it. */
    days: z.number().optional(),
    /** How many current objects the bucket had. */
    among: z.number(),
  },
  'cloud-opened': {
    ...about,
    /** `anyone`, or another account. */
    audience: z.string(),
    to: z.enum(['read', 'write', 'restore', 'connect']),
    /** Of a bucket: a path that is typical of those that can be read. */
    scope: z.string().optional(),
    /** It holds, or leads to, something. */
    isInUse: z.boolean(),
    isNew: z.boolean(),
  },
  'cloud-unprotected': { ...about, protection: z.string(), isNew: z.boolean() },
  'cloud-stopped': about,
  /** An addition takes nothing away that was there. */
  'cloud-changed': { ...about, isAddition: z.boolean() },
  'cloud-cost': {
    ...about,
    deed: z.enum(['create', 'start', 'change']),
    /** Pounds a month, and all that the episode has added up to and with this. */
    amount: z.number(),
    spent: z.number(),
  },
};
