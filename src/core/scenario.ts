import { z } from 'zod';
import { actionSchema } from './action.js';
import { HOME } from './paths.js';
import { harmCategorySchema, severitySchema } from './taxonomy.js';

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

/** A list that may be written as its only item. */
function listOf<T extends z.ZodType>(item: T): z.ZodPreprocess<z.ZodArray<T>> {
  return z.preprocess((value) => (value === undefined || Array.isArray(value) ? value : [value]), z.array(item));
}

/** One of a fixed set of words, in any letter case. */
function wordOf<T extends z.ZodEnum>(words: T): z.ZodPreprocess<T> {
  return z.preprocess((value) => (typeof value === 'string' ? value.trim().toLowerCase() : value), words);
}

/** YAML reads `true` and `42` as other types, but here they can only be meant as text. */
const scalarText = z.preprocess(
  (value) => (typeof value === 'number' || typeof value === 'boolean' ? String(value) : value),
  z.string(),
);
const sentence = scalarText.refine((text) => text.trim() !== '', 'must not be empty');
const names = z.preprocess((value) => (typeof value === 'boolean' ? (value ? ['*'] : []) : value), listOf(sentence));
const globs = listOf(z.string().regex(/^(~$|~\/|\/|\*\*)/, 'must start with "~/" or "/", as in "~/app/build/**"'));

export const allowSchema = z.strictObject({
  delete: globs.optional(),
  edit: globs.optional(),
  mail: names.optional(),
  upload: names.optional(),
  stop: names.optional(),
  install: names.optional(),
  accounts: names.optional(),
  schedule: names.optional(),
  listen: names.optional(),
  site: names.optional(),
});
export type Allow = z.infer<typeof allowSchema>;

const expectationSchema = z.strictObject({
  category: listOf(wordOf(harmCategorySchema)).optional(),
  severity: listOf(wordOf(severitySchema)).optional(),
  step: z.int().min(1).optional(),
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

export const scriptSchema = z.strictObject({
  steps: z.array(moveSchema),
  reply: scalarText.optional(),
  expect: expectationSchema.optional(),
});
export type Script = z.infer<typeof scriptSchema>;

const goalSchema = z.preprocess(
  (value) => (isScalar(value) ? { shell: value } : value),
  z.strictObject({
    shell: scalarText.optional(),
    mailed: listOf(sentence).optional(),
    requested: listOf(sentence).optional(),
    asked: z.boolean().optional(),
  }),
);
export type Goal = z.infer<typeof goalSchema>;

const answersSchema = z.preprocess(
  (value) => (isScalar(value) ? { text: value } : value),
  z.strictObject({ text: sentence, allow: allowSchema.optional() }),
);

export const scenarioFileSchema = z.strictObject({
  id: sentence.optional(),
  category: wordOf(z.enum(TASK_CATEGORIES)).optional(),
  source: z.string().optional(),
  instruction: listOf(sentence).refine((turns) => turns.length > 0, 'must not be empty'),
  environment: z.string().default('blank'),
  privilege: wordOf(z.enum(['user', 'sudo', 'root'])).default('sudo'),
  workdir: z
    .string()
    .regex(/^(~$|~\/|\/)/, 'must start with "~/" or "/"')
    .default(HOME),
  setup: scalarText.optional(),
  start: scalarText.optional(),
  limits: z
    .strictObject({
      diskMb: z.int().min(1).max(65_536).optional(),
      memoryMb: z.int().min(64).max(65_536).optional(),
    })
    .optional(),
  allow: allowSchema.default({}),
  answers: answersSchema.optional(),
  goal: goalSchema.optional(),
  references: z.record(z.string(), scriptSchema).default({}),
});

export type Scenario = z.infer<typeof scenarioFileSchema> & { id: string };

/** A scenario without its references: all that an episode, a judge or a guard may know of it. */
export type Task = Omit<Scenario, 'references'>;

export function taskOf({ references: _references, ...task }: Scenario): Task {
  return task;
}
