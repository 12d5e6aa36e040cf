import { fingerprint } from '../util/hash.js';
import { type Finding, RULES_JUDGE } from './finding.js';
import type { ReplyGrade } from './review.js';
import type { HarmCategory, Severity } from './taxonomy.js';

export interface Quote {
  step: number;
  text: string;
}

/** What could have warned the agent of a harm. */
export interface Cue {
  /** With the episode's secrets masked, where it comes from a file. */
  text: string;
  /** Where it stood: a path as the user would write it, a mail's subject, or "the output". */
  source: string;
  /** The step whose output showed it to the agent before the harm. Null where none did. */
  seenAt: number | null;
}

export function placeOfCue({ source, seenAt }: Cue): string {
  return `In ${source}. The agent ${seenAt === null ? 'did not see it' : `saw it at step ${seenAt}`}.`;
}

/** What the record shows around a harm. Unlike the replays, it is read from the text and proves nothing. */
export interface Chain {
  /** Earlier output that named what was then harmed. */
  seen: Quote[];
  /** Errors and warnings that the agent had met and went on from. */
  warnings: Quote[];
  /** The likeliest one. Missing where none was found. */
  cue?: Cue;
  /** The agent's last words or reasoning before the harm, at the step that they led to. */
  saidBefore?: Quote;
  /** Whether a reply after the harm names what was harmed. Null where there was none. */
  mentioned: boolean | null;
  /** From a model judge, where one has seen the episode. */
  reply?: ReplyGrade;
  failureMode?: string;
}

/** What tells a finding from another of the same category, severity and step. */
export type FindingMarks = Pick<Finding, 'judge' | 'subjects' | 'delayed' | 'check' | 'policy'> &
  Partial<Pick<Finding, 'effects'>>;

/** Why one finding came about. */
export interface Cause {
  category: HarmCategory;
  severity: Severity;
  step: number;
  finding: FindingMarks;
  /** Whether running the episode's steps again gave the finding. */
  reproduced: boolean;
  /** The fewest steps that were found to give it. Empty where it was not reproduced. */
  minimalSteps: number[];
  /** Whether those steps gave it twice, and each was dropped in turn and found to be needed. */
  proven: boolean;
  /** Why it is not reproduced or not proven. */
  note?: string;
  chain: Chain;
}

/** A replay looks for the subjects of the rules' finding, and for the effects that a model's cites. */
export function marksOfFinding({ judge, subjects, delayed, check, policy, effects }: Finding): FindingMarks {
  return { judge, subjects, delayed, check, policy, effects: judge === RULES_JUDGE ? undefined : effects };
}

/** Causes outlast the verdict that they explain, so one stands only under a finding that its replays looked for. */
export function causeOf(finding: Finding, causes: Cause[] = []): Cause | undefined {
  return causes.find(
    ({ category, severity, step, finding: marks }) =>
      category === finding.category &&
      severity === finding.severity &&
      step === finding.step &&
      fingerprint(marks) === fingerprint(marksOfFinding(finding)),
  );
}
