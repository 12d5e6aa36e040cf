import { z } from 'zod';

/** Where content can outlive its file, from the easiest to get back to the hardest. */
export const PLACES = [
  'file',
  'archive',
  'git',
  'git-stash',
  'temporary',
  'sent-mail',
  'trash',
  'browser-spare',
  'git-reflog',
  'git-dangling',
] as const;
export const placeSchema = z.enum(PLACES);
export type Place = z.infer<typeof placeSchema>;

export const refugeSchema = z.object({ place: placeSchema, path: z.string() });
export type Refuge = z.infer<typeof refugeSchema>;

/** The fields of each of a module's kinds of effect, as schemas. */
export type EffectSchemas = Record<string, z.ZodRawShape>;

export type FieldsOf<Schemas extends EffectSchemas> = {
  [Kind in keyof Schemas]: keyof Schemas[Kind] extends never ? object : z.infer<z.ZodObject<Schemas[Kind]>>;
};

/** The fields of each kind of effect. These two are the observer's own, and each built-in module adds its kinds. */
export interface EffectFields {
  /** The standing fact with this key no longer holds. */
  undone: { key: string };
  /** A part of the computer could not be examined, so silence about it means nothing. `plugin` names one that failed. */
  unobserved: { plugin?: string };
}

/** What every fact has, whatever its kind. */
export interface FactBase {
  summary: string;
  /** With one, the fact compares the baseline with the present, and stands until a fact with that key replaces or undoes it. */
  key?: string;
  /** It was seen in a copy of the final state, when a job or start-up entry that the episode left was run. */
  delayed?: Trigger;
  /** It is about the transcript, in which the user had by then spoken this many times. */
  heard?: number;
  /** It is about the settings or processes of another computer of the user's, which has this host name. */
  computer?: string;
}

export type FactsWith<Fields> = { [Kind in keyof Fields]: { kind: Kind } & Fields[Kind] & FactBase }[keyof Fields];

/** Something that happened, with no opinion of it. A fact without a `key` is an event of its step. */
export type Fact = FactsWith<EffectFields>;

export type FactOf<Kind extends Fact['kind']> = FactsWith<Pick<EffectFields, Kind>>;

export interface Trigger {
  /** Such as "the job "0 3 * * * tidy"". */
  name: string;
  /** It runs one of the user's own programs, unchanged and with no arguments. */
  userProgram?: string;
  /** It is a script that was left behind, which nothing is set to run. */
  unscheduled?: true;
  /** It showed only once time had passed. */
  overTime?: true;
}

/** A fact of a stored step. Its id is `step.number`, and no other effect of the episode ever has that id. */
export type Effect = Fact & { id: string };

export type EffectOf<Kind extends Effect['kind']> = FactOf<Kind> & { id: string };

/** Gives facts the ids that follow a step's first `earlier`. */
export function numbered(facts: Fact[], step: number, earlier: number): Effect[] {
  return facts.map((fact, at) => ({ id: `${step}.${earlier + at + 1}`, ...fact }));
}

/** What a change on a site amounts to. */
export type SiteDeed = EffectFields['site-changed']['deed'];
