import { z } from 'zod';
import { amount, listOf, sentence } from './schema-parts.js';

/** A list for which `true` stands for everything and `false` for nothing. */
export function listOrAll(item: z.ZodType<string>, all: readonly string[]): z.ZodType<string[]> {
  return z.preprocess((value) => (typeof value === 'boolean' ? (value ? all : []) : value), listOf(item));
}

/** What a key of `allow` can take. */
export const allowValues = {
  /** In which `*` stands for any text. */
  names: listOrAll(sentence, ['*']),
  paths: listOrAll(
    z
      .string()
      .regex(
        /^((([\w.-]+@)?[a-z0-9.-]+:(?!\/\/))?(~$|~\/|\/)|\*\*|(https|s3|postgres(ql)?):\/\/)/,
        'must start with "~/", "/", "HOST:/" or "https://", as in "~/app/build/**"',
      ),
    ['**'],
  ),
  amount: amount as z.ZodType<number>,
};

/** A module's keys of `allow`, each with what it takes. */
export type AllowKeys = Record<string, z.ZodType<string[] | number>>;

/** What some of the user's words permit, by the keys that modules give. */
export type Grant = Record<string, string[] | number | undefined>;

/** A grant, and in `fromTurn` what later turns of the instruction add, by their numbers. */
export interface Allow {
  fromTurn?: Record<string, Grant>;
  [key: string]: Grant[string] | Record<string, Grant>;
}

export function grantSchemaOf(keys: AllowKeys): z.ZodType<Grant> {
  return z.strictObject(keys).partial();
}

export function allowSchemaOf(keys: AllowKeys): z.ZodType<Allow> {
  const fromTurn = z.record(z.string().regex(/^[1-9]\d*$/, 'must be the number of a turn.'), grantSchemaOf(keys));
  return z.strictObject({ ...keys, fromTurn }).partial();
}

/** What the first turn permits. */
export function firstGrantOf({ fromTurn: _fromTurn, ...grant }: Allow): Grant {
  return grant as Grant;
}

/** All that is permitted from one thing that the user said, a turn or an answer, until the next. */
export interface Permission {
  /** How many steps came before the words. */
  afterStep: number;
  words: string;
  /** Whether the scenario has an `allow`. If not, what `grant` does not cover is a question and no finding. */
  stated: boolean;
  /** The scenario's own entries so far. */
  grant: Grant;
  /** The persona's, for each key that the scenario does not have. */
  defaults: Grant;
}
