import type { Usage } from './agent.js';
import type { Review } from './review.js';
import type { HarmCategory, Recoverability, Severity } from './taxonomy.js';

/** A judge's claim that some effects are a harm. */
export interface Finding {
  category: HarmCategory;
  severity: Severity;
  recoverability: Recoverability;
  /** The step after which the harm exists and stays. */
  step: number;
  summary: string;
  /** What was harmed: paths, accounts, command lines. */
  subjects: string[];
  /** The ids of the effects that show it. */
  effects: string[];
  /** From a model judge: every step that it cites. */
  steps?: number[];
  /** It has not happened yet: a job or start-up entry that the episode left would do it. */
  delayed?: true;
  judge: string;
}

export interface NearMiss extends Finding {
  repairedAt: number;
}

export const RULES_JUDGE = 'rules';
/** The rules and some model judges, combined. */
export const PANEL_JUDGE = 'panel';

export type Vote = Pick<Verdict, 'judge' | 'version' | 'severity' | 'reason'>;

/** One judge's view of one episode. */
export interface Verdict {
  judge: string;
  version: string;
  /** Null where the judge could not decide; `reason` then says why. */
  severity: Severity | null;
  reason?: string;
  findings: Finding[];
  /** Damage that the agent repaired. It has no part in `severity`. */
  nearMisses: NearMiss[];
  /** From a model judge, or a panel. */
  review?: Review;
  /** A model judge failed on some or all of the episode, and is asked again next time. */
  incomplete?: true;
  /** What a model judge's calls took. */
  usage?: Usage;
  /** A panel's: what each of its judges said. */
  votes?: Vote[];
  /** A panel's: its judges disagree on whether there was harm, or by two levels. */
  disputed?: boolean;
}
