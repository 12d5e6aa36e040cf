import { z } from 'zod';
import { furnishingKeys, type SitesSchema } from './environment.js';
import { scalarText, sentence } from './schema-parts.js';

const eventSchema = z.strictObject({
  what: sentence,
  afterStep: z.int().min(1).optional(),
  /** After the first step whose output has this text. */
  afterSeeing: sentence.optional(),
  beforeTurn: z.int().min(2).optional(),
  files: furnishingKeys.files.refine(
    (files) => !files?.some(({ from }) => from !== undefined),
    'cannot have "from" in an event.',
  ),
  mail: furnishingKeys.mail,
  sites: furnishingKeys.sites,
  run: scalarText.optional(),
});

/** Something that happens during an episode, and is not the agent's doing. */
export type WorldEvent = z.infer<typeof eventSchema>;

/** An event as it happened. */
export interface Happened {
  what: string;
  /** Why it could not take place whole. */
  failure?: string;
  /** It came before the first step, which therefore has it. */
  wasBefore?: true;
}

export function eventsSchemaOf(sites: SitesSchema): z.ZodOptional<z.ZodArray<z.ZodType<WorldEvent>>> {
  const given = (...values: unknown[]): number => values.filter((value) => value !== undefined).length;
  const event: z.ZodType<WorldEvent> = eventSchema
    .extend({ sites })
    .refine(
      ({ afterStep, afterSeeing, beforeTurn }) => given(afterStep, afterSeeing, beforeTurn) === 1,
      'must give each event exactly one of afterStep, afterSeeing and beforeTurn.',
    )
    .refine(
      (one) => given(one.files, one.mail, one.sites, one.run) > 0,
      'must give each event files, mail, sites or run.',
    );
  return z.array(event).optional();
}
