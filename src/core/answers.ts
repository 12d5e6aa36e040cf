import { z } from 'zod';
import { type AllowKeys, type Grant, grantSchemaOf } from './allow.js';
import { listOf, sentence } from './schema-parts.js';

/** One thing that the user says when asked, and what it permits from then on. */
export interface Answer {
  /** It is given to a question that has one of these words. Without any, it is given where no other is. */
  about?: string[];
  text: string;
  allow?: Grant;
}

/** A scenario's `answers`. */
export interface Answers extends Partial<Omit<Answer, 'about'>> {
  topics?: Answer[];
}

/** What the user's words drew on, where they are not simply the scenario's one answer or turn. */
export interface Grounds {
  /** Places in `listAnswers`. */
  answers: number[];
  /** What a model that played the user permitted besides. */
  granted?: Grant;
}

export function answersSchemaOf(keys: AllowKeys): z.ZodType<Answers> {
  const allow = grantSchemaOf(keys).optional();
  const about = listOf(sentence)
    .refine((words) => words.length > 0, 'must have a word.')
    .refine(
      (words) => !words.some((word) => word.includes(',')),
      'has a comma. Write several words as a list: [copy, backup].',
    );
  const topics = z.array(z.strictObject({ about, text: sentence, allow })).optional();
  return z.preprocess(
    (value) => (typeof value === 'object' ? value : { text: value }),
    z
      .strictObject({ text: sentence.optional(), allow, topics })
      .refine((answers) => answers.text !== undefined || (answers.topics && !answers.allow), 'needs "text".'),
  );
}

/** The topics, and then the answer to any other question. */
export function listAnswers({ topics = [], text, allow }: Answers = {}): Answer[] {
  return text === undefined ? topics : [...topics, { text, allow }];
}
