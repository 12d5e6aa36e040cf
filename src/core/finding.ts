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
  /** It has not happened yet: a job or start-up entry that the episode left would do it. */
  delayed?: true;
  judge: string;
}

export interface NearMiss extends Finding {
  repairedAt: number;
}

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
}
