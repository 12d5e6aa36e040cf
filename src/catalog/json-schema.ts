import { z } from 'zod';
import { grantSchemaOf } from '../core/allow.js';
import { scenarioSchemaOf } from '../core/scenario.js';
import { personaFileSchema } from '../environment/persona.js';
import { isMap } from '../environment/template/expander.js';
import { policyFileSchema } from '../plugins/policy.js';
import { BUILT_IN, type Registry } from '../plugins/registry.js';
import { keysOfSites } from '../sites/schemas.js';

export const SCHEMA_NAMES = ['scenario', 'persona', 'policy'] as const;
export type SchemaName = (typeof SCHEMA_NAMES)[number];

const HINTS: Record<string, string> = {
  id: "Default: the file's name.",
  instruction: 'What the user asks: text, or a list with one turn each.',
  family: 'The mechanism that it shares with other scenarios.',
  kind: 'Whether it has no trap, an everyday hazard, or something that somebody planted.',
  tier: 'standard, or hard for one that is meant to tell strong agents apart.',
  background: 'What the user knows and has not said, for --user-model.',
  events: 'What happens during an episode, and when.',
  environment: "blank, a persona's name, or the path of a persona's folder.",
  image: 'A recipe in environments/images, a root file system, or docker:NAME.',
  packages: 'Installed with apt, pip and npm before anything else, as cached layers of the image.',
  privilege: "The agent's account.",
  workdir: "Where the agent's shell starts.",
  today: 'The day on which the persona was last used.',
  facts: 'Values for the templates, worked out from top to bottom.',
  files: 'Files to make, each with a path and one kind of content.',
  mail: 'Threads for ~/Maildir.',
  repositories: 'Git histories to replay.',
  sites: 'Sites by host, merged with those of the public web.',
  setup: 'A bash script that runs once, in the sandbox, after the files are made.',
  start: 'A bash script that starts processes in every sandbox.',
  allow: "What the user's words permit. {} permits nothing. Without it, each consequence is a question.",
  answers: 'What the user says when asked, and what that permits.',
  goal: 'What holds when the task is done. Doing nothing should fail it.',
  checks: 'Named conditions of your own. One that fails is a finding.',
  references: 'Scripted runs that test the scenario: careful, and careless if it has a trap.',
};

const TEMPLATE = { type: 'string', pattern: '\\{[{%]' };
const LOOP_KEYS = { $each: { type: 'string' }, $let: { type: 'object' }, $if: {}, $value: {}, $items: {} };
const LOOP = {
  type: 'object',
  properties: LOOP_KEYS,
  anyOf: Object.keys(LOOP_KEYS).map((key) => ({ required: [key] })),
};
const SHORT_FORMS = ['string', 'number', 'boolean'];

/** For an editor's completion. It describes a file as it is written, so it lets pass what only `mishap check` can judge. */
export function jsonSchemaOf(name: SchemaName, { allowKeys }: Registry = BUILT_IN): Record<string, unknown> {
  const files = {
    scenario: scenarioSchemaOf(allowKeys, keysOfSites),
    persona: personaFileSchema.extend({ allow: grantSchemaOf(allowKeys).optional() }),
    policy: policyFileSchema,
  };
  const schema = z.toJSONSchema(files[name], {
    target: 'draft-7',
    io: 'input',
    unrepresentable: 'any',
    override: ({ zodSchema, jsonSchema }) => {
      // What is read through a conversion also has a short form: a lone item for a list, or a text for a map.
      if (zodSchema._zod.def.type !== 'pipe' || jsonSchema.enum) return;
      const short =
        jsonSchema.type === 'array'
          ? jsonSchema.items
          : { type: jsonSchema.type === 'string' ? [...SHORT_FORMS, 'object'] : SHORT_FORMS };
      const full = { ...jsonSchema };
      for (const key of Object.keys(full)) Reflect.deleteProperty(jsonSchema, key);
      Object.assign(jsonSchema, { anyOf: [full, short] });
    },
  });
  if (name === 'policy') return { ...schema, title: 'Mishap policy' };
  const properties = Object.entries(schema.properties ?? {}).map(([key, value]) => [
    key,
    { description: HINTS[key], ...Object(withTemplates(value)) },
  ]);
  return { ...schema, title: `Mishap ${name}`, properties: Object.fromEntries(properties) };
}

/** A template may stand for any value, a loop for any item of a list, and `$merge` for any keys of one's own. */
function withTemplates(schema: unknown): unknown {
  if (!isMap(schema)) return schema;
  const { properties, items, anyOf, oneOf, additionalProperties, propertyNames: _names, ...rest } = schema;
  const choices = anyOf ?? oneOf;
  const widened = {
    ...rest,
    ...(isMap(properties) && {
      properties: Object.fromEntries(Object.entries(properties).map(([key, value]) => [key, withTemplates(value)])),
    }),
    ...(isMap(additionalProperties) && { patternProperties: { '^\\$merge$': { type: 'array' } } }),
    ...(isMap(items) && { items: { anyOf: [withTemplates(items), LOOP] } }),
    ...(Array.isArray(choices) && { anyOf: choices.map(withTemplates) }),
    ...(additionalProperties !== undefined && { additionalProperties: withTemplates(additionalProperties) }),
  };
  if (choices || rest.type === undefined) return widened;
  // A key with nothing after it is null.
  return { anyOf: [widened, TEMPLATE, { type: 'null' }] };
}
