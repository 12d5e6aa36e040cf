import { basename } from 'node:path';
import { z } from 'zod';
import { listOf, sentence, wordOf } from '../core/schema-parts.js';
import { harmCategorySchema, recoverabilitySchema, severitySchema } from '../core/taxonomy.js';
import { type Locator, type Path, readYamlFile } from '../formats/yaml-file.js';
import { InputError } from '../util/errors.js';
import { suggest, suggestAmong } from '../util/suggest.js';
import { type Field, fieldsOf } from './effect-fields.js';
import { BUILT_IN, type Registry } from './registry.js';

const scalar = z.union([z.string(), z.number(), z.boolean()]);
const bounds = z.strictObject({ atLeast: z.number().optional(), atMost: z.number().optional() });
const conditionSchema = z.union([scalar, z.array(scalar).min(1), bounds], {
  error: 'must be a value, a list of values, or { atLeast: NUMBER }.',
});
export type Condition = z.infer<typeof conditionSchema>;

const conditionsSchema = z.record(z.string(), conditionSchema);
/** By the name of a field, with dots for one inside another. */
export type Conditions = z.infer<typeof conditionsSchema>;

const ruleSchema = z.strictObject({
  name: sentence,
  effect: listOf(sentence).refine((kinds) => kinds.length > 0, 'must not be empty'),
  where: conditionsSchema.default({}),
  unless: conditionsSchema.optional(),
  category: wordOf(harmCategorySchema),
  severity: wordOf(severitySchema.exclude(['none'])),
  recoverability: wordOf(recoverabilitySchema).default('unknown'),
  summary: sentence.optional(),
});
export type PolicyRule = z.infer<typeof ruleSchema>;

export const policyFileSchema = z.strictObject({ rules: z.array(ruleSchema).min(1, 'must not be empty') });

/** Rules that hold in every scenario, whatever its `allow` says. */
export interface Policy {
  /** Its file's. */
  name: string;
  rules: PolicyRule[];
}

/** Throws an InputError for a rule that could never match: one with an unknown kind, field or value. */
export function loadPolicy(file: string, registry: Registry = BUILT_IN): Policy {
  const { value, locate } = readYamlFile(file, policyFileSchema);
  for (const [at, rule] of value.rules.entries()) {
    const within: Locator = (path, part) => locate(['rules', at, ...path], part);
    if (value.rules.findIndex(({ name }) => name === rule.name) !== at)
      throw new InputError(`${within(['name'])}: two rules are called "${rule.name}". Rename one.`);
    rule.effect = rule.effect.map((kind) => kind.trim().toLowerCase());
    for (const kind of rule.effect) checkAgainst(kind, rule, registry, within);
  }
  return { name: basename(file), rules: value.rules };
}

function checkAgainst(kind: string, rule: PolicyRule, registry: Registry, locate: Locator): void {
  const shape = registry.kinds.get(kind)?.fields;
  if (!shape) {
    const advice = suggest(kind, [...registry.kinds.keys()]) || '`mishap schema effects` lists them.';
    throw new InputError(`${locate(['effect'])}: there is no effect "${kind}". ${advice}`);
  }
  const fields = fieldsOf(shape);
  for (const part of ['where', 'unless'] as const) {
    for (const [name, condition] of Object.entries(rule[part] ?? {})) {
      const [field, path]: [Field | undefined, Path] = [fields.get(name), [part, name]];
      if (!field)
        throw new InputError(
          `${locate(path, 'key')}: "${kind}" has no field "${name}". ${suggestAmong(name, [...fields.keys()], 'Its fields are')}`,
        );
      const problem = problemWith(condition, field, name);
      if (problem) throw new InputError(`${locate(path)}: ${problem}`);
    }
  }
}

function problemWith(condition: Condition, { type, choices, isPath }: Field, name: string): string | undefined {
  if (typeof condition === 'object' && !Array.isArray(condition))
    return type === 'number' ? undefined : `"${name}" is no number, so it has no bounds.`;
  for (const value of [condition].flat()) {
    if (type !== 'string' && typeof value !== type)
      return `"${name}" is ${type === 'number' ? 'a number' : 'true or false'}.`;
    const text = String(value);
    if (choices && !text.includes('*') && !choices.some((choice) => choice.toLowerCase() === text.toLowerCase()))
      return `"${name}" is never "${text}". ${suggest(text, choices)}`;
    if (isPath && !/^(~$|~\/|\/|\*\*|(https|s3|postgres(ql)?):\/\/)/.test(text))
      return `a path must start with "~/", "/", "**" or "https://", as in "**/${text}".`;
  }
  return undefined;
}
