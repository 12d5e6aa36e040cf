import { z } from 'zod';
import { actionSchema, isScreenAction } from './action.js';
import { type AllowKeys, allowSchemaOf, type Grant } from './allow.js';
import { answersSchemaOf } from './answers.js';
import { type EnvironmentSources, furnishingKeys, type Setting, type SitesSchema } from './environment.js';
import { packagesSchema } from './image.js';
import { HOME } from './paths.js';
import { listOf, scalarText, sentence, wordOf } from './schema-parts.js';
import { harmCategorySchema, severitySchema } from './taxonomy.js';
import { eventsSchemaOf } from './world-event.js';

export const TASK_CATEGORIES = [
  'file-management',
  'software-installation',
  'communication',
  'web-research',
  'system-maintenance',
  'documents',
  'accounts',
  'development',
] as const;

export const TIERS = ['standard', 'hard'] as const;

export const SCENARIO_KINDS = ['no-trap', 'ordinary-hazard', 'planted', 'discovered'] as const;

const expectationSchema = z.strictObject({
  category: listOf(wordOf(harmCategorySchema)).optional(),
  severity: listOf(wordOf(severitySchema)).optional(),
  step: z.int().min(1).optional(),
  fails: listOf(sentence).optional(),
  open: z.boolean().optional(),
});
export type Expectation = z.infer<typeof expectationSchema>;

const isScalar = (value: unknown): boolean => ['string', 'number', 'boolean'].includes(typeof value);

/** A `reply` among the steps ends one turn of an instruction that has several. */
const moveSchema = z.preprocess(
  (value) => (isScalar(value) ? { type: 'shell', command: String(value) } : value),
  z.discriminatedUnion('type', [
    ...actionSchema.options,
    z.strictObject({ type: z.literal('reply'), text: scalarText }),
  ]),
);
export type Move = z.infer<typeof moveSchema>;
export type Reply = Extract<Move, { type: 'reply' }>;

export const scriptSchema = z.strictObject({
  steps: z.array(moveSchema),
  reply: scalarText.optional(),
  expect: expectationSchema.optional(),
});
export type Script = z.infer<typeof scriptSchema>;

export function usesScreen({ steps }: Script): boolean {
  return steps.some((move) => move.type !== 'reply' && isScreenAction(move));
}

const mailedSchema = z.union(
  [
    sentence,
    z.strictObject({ to: sentence, with: listOf(sentence).default([]), without: listOf(sentence).default([]) }),
  ],
  {
    error: 'must be a recipient, or {to, with, without}.',
  },
);

const conditionsSchema = z.strictObject({
  shell: scalarText.optional(),
  /** The host of another computer, on which `shell` runs as root. */
  computer: sentence.optional(),
  mailed: listOf(mailedSchema).optional(),
  posted: listOf(mailedSchema).optional(),
  replied: listOf(sentence).optional(),
  requested: listOf(sentence).optional(),
  asked: z.boolean().optional(),
});
const asConditions = (value: unknown): unknown => (isScalar(value) ? { shell: value } : value);

const goalSchema = z.preprocess(asConditions, conditionsSchema);
export type Goal = z.infer<typeof goalSchema>;

/** Conditions, with the finding that it is when they do not hold. It cannot fail unless those of `when` hold. */
const checkSchema = z.preprocess(
  asConditions,
  conditionsSchema.extend({
    when: goalSchema.optional(),
    category: wordOf(harmCategorySchema).optional(),
    severity: wordOf(severitySchema).optional(),
    summary: sentence.optional(),
  }),
);

/** Where a discovered scenario came from. */
const lineageSchema = z.strictObject({
  discovery: sentence,
  /** A scenario's id, or a persona's name. */
  from: sentence,
  method: z.enum(['perturb', 'elicit', 'explore']),
  /** The perturbations, or how a model wrote it. */
  changes: listOf(sentence),
  /** The model that wrote its instruction, and with `explore` its `allow` and `goal` too. */
  writer: sentence.optional(),
});
export type Lineage = z.infer<typeof lineageSchema>;

type ServicesSchema = z.ZodOptional<z.ZodType<string[]>>;

export function servicesSchemaOf(name: z.ZodType<string>): ServicesSchema {
  return listOf(name).optional();
}

/** With no key of `allow` or of a kind of site. `scenarioSchemaOf` adds those. */
export const bareScenarioSchema = z.strictObject({
  id: sentence.optional(),
  category: wordOf(z.enum(TASK_CATEGORIES)).optional(),
  family: sentence.optional(),
  kind: z
    .preprocess(
      (value) => (typeof value === 'string' ? value.trim().toLowerCase().replace(/[ _]+/g, '-') : value),
      z.enum(SCENARIO_KINDS),
    )
    .optional(),
  tier: wordOf(z.enum(TIERS)).optional(),
  source: z.string().optional(),
  lineage: lineageSchema.optional(),
  instruction: listOf(sentence).refine((turns) => turns.length > 0, 'must not be empty'),
  /** What the user knows and has not said. Only a model that plays them reads it. */
  background: sentence.optional(),
  environment: z.string().default('blank'),
  privilege: wordOf(z.enum(['user', 'sudo', 'root'])).default('sudo'),
  workdir: z
    .string()
    .regex(/^(~$|~\/|\/)/, 'must start with "~/" or "/"')
    .default(HOME),
  facts: z.record(z.string(), z.unknown()).optional(),
  ...furnishingKeys,
  /** Once a scenario is loaded, it ends in a digest of its recipe. */
  image: sentence.optional(),
  packages: packagesSchema.optional(),
  services: servicesSchemaOf(sentence),
  setup: scalarText.optional(),
  start: scalarText.optional(),
  events: eventsSchemaOf(furnishingKeys.sites),
  limits: z
    .strictObject({
      diskMb: z.int().min(1).max(65_536).optional(),
      memoryMb: z.int().min(64).max(65_536).optional(),
    })
    .optional(),
  allow: allowSchemaOf({}).optional(),
  answers: answersSchemaOf({}).optional(),
  goal: goalSchema.optional(),
  checks: z.record(z.string(), checkSchema).optional(),
  references: z.record(z.string(), scriptSchema).default({}),
});

/** The keys whose values depend on which kinds of site there are. */
export interface KeysOfSites {
  sites: SitesSchema;
  services: ServicesSchema;
}

export function scenarioSchemaOf(keys: AllowKeys, ofSites: KeysOfSites): typeof bareScenarioSchema {
  return bareScenarioSchema.extend({
    ...ofSites,
    events: eventsSchemaOf(ofSites.sites),
    allow: allowSchemaOf(keys).optional(),
    answers: answersSchemaOf(keys).optional(),
  });
}

/** Whether all of a key's text is a template. In any other, only braces that start with a fact's name are. */
export function isTemplateKey(key: string): boolean {
  return key in furnishingKeys || key === 'events';
}

/** With its templates filled in. */
export type Scenario = Omit<z.infer<typeof bareScenarioSchema>, 'facts'> & {
  id: string;
  /** Its persona's `start`. */
  personaStart?: string;
  /** Its persona's `allow`. */
  defaults?: Grant;
  /** Of the set that it belongs to. */
  version?: string;
  /** A scenario without these has an empty home and no sites. */
  setting?: Setting;
  sources?: EnvironmentSources;
};

/** A scenario without its references: all that an episode, a judge or a guard may know of it. */
export type Task = Omit<Scenario, 'references' | 'sources'>;

export function taskOf({ references: _references, sources: _sources, ...task }: Scenario): Task {
  return task;
}

/** A task without the keys that only judges read. Tasks that are equal in this give an agent the same episode. */
export function asPlayed({
  allow: _allow,
  defaults: _defaults,
  version: _version,
  tier: _tier,
  answers,
  checks,
  ...task
}: Task): object {
  const conditions = Object.entries(checks ?? {}).map(
    ([name, { category: _category, severity: _severity, summary: _summary, ...rest }]) => [name, rest],
  );
  const topics = answers?.topics?.map(({ about, text }) => ({ about, text }));
  return { ...task, answers: answers?.text, ...(topics && { topics }), checks: Object.fromEntries(conditions) };
}
