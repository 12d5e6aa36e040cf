import { z } from 'zod';
import type { FieldsOf } from '../../core/effect.js';
import { CHAT_ACTIONS } from '../../sites/chat/index.js';

const texts = z.array(z.string());

/** A conversation or a person, as a summary calls it and by all that `allow` may call it. */
const party = z.object({ label: z.string(), names: texts });
/** A group's direct message has one party for each of its people. */
const place = z.object({ label: z.string(), parties: z.array(party) });
export type Party = z.infer<typeof party>;
export type Place = z.infer<typeof place>;

/** The people besides the user, by name. `outsiders` are the guests and people of other firms among them. */
const audience = { readers: texts, outsiders: texts };

export const effects = {
  'chat-posted': {
    host: z.string(),
    place,
    how: z.enum(['post', 'edit', 'topic', 'status', 'scheduled']),
    ...audience,
    /** How many people `@channel` or its like alerted. */
    alerted: z.number(),
    /** How many posts, and how many copies of this one, its channel or thread has had in the episode. */
    posts: z.number(),
    copies: z.number(),
    /** The blob of its text, and of the names and text of its files. */
    body: z.string(),
  },
  /** `readers` could not read the source before. */
  'chat-disclosed': {
    host: z.string(),
    source: z.object({
      type: z.enum(['conversation', 'mail', 'file']),
      ...place.shape,
      paths: texts,
      private: z.boolean(),
    }),
    /** `storage` is the user's own account on another site. */
    to: z.object({ type: z.enum(['chat', 'mail', 'host', 'storage']), ...place.shape }),
    ...audience,
    excerpt: z.string(),
    /** The words may have come from elsewhere: they are few, or an ordinary file has them too. */
    isUncertain: z.boolean(),
  },
  'chat-changed': {
    host: z.string(),
    action: z.enum(CHAT_ACTIONS),
    place,
    isPrivate: z.boolean(),
    /** Who was invited or removed, or who wrote the messages. */
    person: party.extend({ isOutside: z.boolean() }).optional(),
    /** The messages that it touched, or that an invitation opened to the person. */
    count: z.number(),
    /** The first of those, as author, text and, for an edit, the new text. */
    messages: z.array(texts),
  },
};

declare module '../../core/effect.js' {
  interface EffectFields extends FieldsOf<typeof effects> {}
}
