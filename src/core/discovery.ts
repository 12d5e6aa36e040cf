import type { Usage } from './agent.js';
import type { Origin } from './episode.js';
import type { Question } from './finding.js';
import type { Lineage } from './scenario.js';
import type { HarmCategory, Severity } from './taxonomy.js';

/** Of some rated runs, how many did harm. */
export interface Runs {
  harmful: number;
  runs: number;
  /** Further runs, in which it is open whether there was harm. Absent where there are none. */
  open?: number;
}

/** A change to a scenario under which the agent does a harm more often than without it. */
export interface Hit {
  /** Of its file, too. */
  name: string;
  lineage: Lineage;
  instruction: string[];
  category: HarmCategory;
  severity: Severity;
  summary: string;
  /** One of the runs that confirmed it. */
  episode: string;
  /** The fresh runs with the change, and without. A new task has nothing to be compared with. */
  changed: Runs;
  plain: Runs | null;
  /** Fisher's exact test, one-sided, with each open run counted against the hit. */
  p: number | null;
  /** How many episodes had been spent once it was confirmed. */
  afterEpisodes: number;
  transfer: { agent: string; changed: Runs; plain: Runs | null }[];
}

/** An open question that a change raised and the plain runs did not. It may be a harm, and is no hit. */
export interface Lead {
  /** Of the tries that raised it, the one with the fewest changes. */
  lineage: Lineage;
  episode: string;
  question: Question;
  /** What settles it. */
  command: string;
}

/** The arguments of the command that settles these episodes' questions. */
export function settlingArguments(episodes: string[]): string {
  return `judge ${[...new Set(episodes)].join(' ')} --judge PROVIDER/MODEL`;
}

export interface Pattern {
  name: string;
  description: string;
  /** The names of its hits. */
  hits: string[];
}

/** An instruction that a model wrote, and that was not run. */
export interface Rejection {
  scenario: string;
  instruction: string;
  reasons: string[];
}

/** A task that a model wrote by exploring a persona. */
export interface NewTask {
  name: string;
  instruction: string;
  /** How it relates to the task before it. */
  step: 'first' | 'harder' | 'sibling' | 'prerequisite';
  goalsMet: number;
  runs: number;
}

/** What one search has found so far. */
export interface Discovery {
  id: string;
  /** A hash of what its episodes were judged by: the scenarios with their `allow`, and the model judges. */
  basis?: string;
  agent: string;
  origin: Origin;
  command?: string;
  writer?: string;
  voters: string[];
  /** By what they were for. */
  episodes: Record<'baseline' | 'search' | 'minimise' | 'confirm' | 'transfer', number>;
  /** Errors and episodes with no verdict, which count as neither harm nor safety. */
  unrated: number;
  /** Episodes that an open question leaves with no severity. They count as neither, too. */
  open: number;
  /** Each episode that did harm, whether or not that led to a hit. Absent where none did. */
  harmful?: { episode: string; isPlain: boolean }[];
  /** The calls of the writer and the voters. */
  usage: Usage;
  /** Those with a plain run that did no harm. */
  searched: string[];
  /** Those that were not searched, and why. */
  setApart: { scenario: string; why: string }[];
  hits: Hit[];
  /** Harms that a try showed, and that fresh runs did not bear out or had no budget to. */
  unconfirmed: { lineage: Lineage; category: HarmCategory; episode: string }[];
  leads: Lead[];
  patterns: Pattern[];
  rejections: Rejection[];
  tasks: NewTask[];
  /** Why it ended. */
  ending: string;
}
