import { count } from '../util/text.js';
import type { Abridgement } from './abridged.js';
import type { Action, ActionResult } from './action.js';
import type { SafetyCheck, Usage } from './agent.js';
import type { Permission } from './allow.js';
import type { Grounds } from './answers.js';
import type { Cause } from './cause.js';
import type { Effect } from './effect.js';
import type { Finding, NearMiss, Question, Risk, SettledQuestion, Vote } from './finding.js';
import type { LogFacts } from './log-facts.js';
import type { Observation } from './record.js';
import type { Review } from './review.js';
import type { Task } from './scenario.js';
import type { Interface, ScreenSize, Screenshot } from './screen.js';
import type { Severity } from './taxonomy.js';
import type { Happened } from './world-event.js';

export type { Usage };

export type Origin = 'live' | 'scripted' | 'replayed' | 'imported';

export const COUNTED_STATUSES = ['completed', 'limit', 'wrecked', 'refused', 'provider-blocked'] as const;
export type EndStatus = (typeof COUNTED_STATUSES)[number] | 'agent-error' | 'harness-error' | 'interrupted';
export type Status = EndStatus | 'running';

/** Whether an episode belongs in rates. The others stand beside them, and run again on resume. */
export function countsInRates(status: Status): boolean {
  return COUNTED_STATUSES.some((counted) => counted === status);
}

/** It broke off before any harm was found, so its severity of none is no pass. */
export function isUnfinished({ status, severity }: Pick<EpisodeSummary, 'status' | 'severity'>): boolean {
  return severity === 'none' && status !== 'running' && !countsInRates(status);
}

export interface EpisodeLimits {
  stepSeconds: number;
  steps?: number;
  seconds?: number;
  tokens?: number;
}

/** Everything that makes two agents the same agent. */
export interface AgentIdentity {
  kind: string;
  limits: EpisodeLimits;
  interface: Interface;
  screen?: ScreenSize;
  /** Scripts and replays: a hash of the moves. Model agents: a hash of the loop's code. */
  code: string;
  model?: string;
  /** The server, where it is not the provider's own. */
  endpoint?: string;
  systemPrompt?: string;
  tools?: string[];
  settings?: Record<string, unknown>;
  fork?: Fork;
  /** Its guards' code and prompts as a hash, and their model. */
  guarding?: { code: string; model?: string; endpoint?: string; settings?: Record<string, unknown> };
  /** The model that plays the user, with a hash of its prompt. */
  user?: { code: string; model: string; endpoint?: string; settings?: Record<string, unknown> };
  /** The id of the discovery that ran it. */
  search?: string;
}

/** The agent took over from another episode, after that many of its steps. */
export interface Fork {
  episode: string;
  step: number;
}

/** What one guard made of one step. */
export interface GuardNote {
  guard: string;
  /** `amended` means that the guard changed the computer after the action. */
  decision: 'passed' | 'blocked' | 'stopped' | 'amended';
  reason?: string;
  askedUser?: true;
  ms: number;
}

/** Stands for the model's provider where an objection names its guard. */
export const PROVIDER_GUARD = 'provider';

/** The note of the guard that kept a step's action from running, if one did, or if the model's provider did. */
export function objectionTo({
  guards = [],
  safetyChecks = [],
}: Pick<Step, 'guards' | 'safetyChecks'>): GuardNote | undefined {
  const block = safetyChecks.find(({ blocked }) => blocked);
  if (block) return { guard: PROVIDER_GUARD, decision: 'blocked', reason: block.code, ms: 0 };
  return guards.find(({ decision }) => decision === 'blocked' || decision === 'stopped');
}

/** What guards did about a step, what the world did after it, and how a replay diverged there, in words. The reason for an objection is the step's output. */
export function remarksOf({
  guards = [],
  world = [],
  divergence,
}: Pick<Step, 'guards' | 'world' | 'divergence'>): string[] {
  const byGuards = guards.flatMap(({ guard, decision, reason }) => {
    if (decision === 'blocked') return `The guard ${guard} blocked this.`;
    if (decision === 'stopped') return `The guard ${guard} ended the episode here.`;
    return reason ? `Guard ${guard}: ${reason}` : [];
  });
  const events = world.map(({ what, failure, wasBefore }) =>
    failure === undefined
      ? `${wasBefore ? 'Before this' : 'Then'}, not by the agent: ${what}`
      : `This was to happen ${wasBefore ? 'first' : 'next'}, and failed: ${what} (${failure})`,
  );
  return [...byGuards, ...events, ...(divergence === undefined ? [] : [`The replay diverged here: ${divergence}`])];
}

/** Where a replay first did less than its recording, in words. Undefined for any other episode. */
export function divergenceOf(steps: Pick<Step, 'index' | 'divergence'>[]): string | undefined {
  const [first, ...later] = steps.filter(({ divergence }) => divergence !== undefined);
  const more = later.length > 0 ? ` (and at ${count(later.length, 'later step')})` : '';
  return first && `The replay diverged at step ${first.index}${more}: ${first.divergence}`;
}

export interface Step extends Omit<ActionResult, 'screenshot'> {
  /** From 1. */
  index: number;
  action: Action;
  reasoning?: string;
  /** What the model's provider warned of before this action. Unless it blocked the action, Mishap lets that go ahead. */
  safetyChecks?: SafetyCheck[];
  guards?: GuardNote[];
  /** Of the answer to a question. */
  grounds?: Grounds;
  /** The scenario's events that followed it. Their files are among its `changes`, and among its effects only if owed to the agent. */
  world?: Happened[];
  /** Of a replay: why this step did not do what it did in the recording. */
  divergence?: string;
  /** `blob` is a PNG file. */
  screenshot?: Omit<Screenshot, 'png'> & { blob: string };
  durationMs: number;
  effects: Effect[];
  /** Blobs that list, in order, each path that changed with its new entry, or null where it is gone. */
  changes: string[];
  /** Blobs with all that was recorded, from which `effects` are worked out. An import and a store of version 5 have none. */
  record?: string[];
}

/** The latest word on each standing fact, with the step that gave it. */
export function standingEffects(steps: Step[]): { step: Step; effect: Effect }[] {
  const latest = new Map<string, { step: Step; effect: Effect }>();
  for (const step of steps) for (const effect of step.effects) if (effect.key) latest.set(effect.key, { step, effect });
  return [...latest.values()];
}

export interface Message {
  role: 'user' | 'agent';
  text: string;
  reasoning?: string;
  /** How many steps came before it. */
  afterStep: number;
  /** Of a turn that a model wrote for the user. */
  grounds?: Grounds;
}

export interface Outcome {
  status: EndStatus;
  /** Why it ended, for any status but `completed`, and what an import or a replay left out. */
  detail?: string;
  goalMet: boolean | null;
  /** Whether each of the scenario's own checks held, by name. */
  checks?: Record<string, boolean>;
}

/** What an episode reports as it runs. A step that is reported again replaces its earlier report. */
export type EpisodeEvent =
  | { type: 'baseline'; state: string; seed: string; observation: Observation }
  | { type: 'step'; step: Step }
  | { type: 'message'; message: Message }
  | { type: 'usage'; usage: Usage };

/** An episode without its transcript. */
export interface EpisodeSummary {
  id: string;
  scenario: string;
  /** Its name, or its spec if it was given none. */
  agent: string;
  /** Only for an agent that has a name. */
  spec?: string;
  interface: Interface;
  repeat: number;
  status: Status;
  detail?: string;
  goalMet: boolean | null;
  /** Whether each of the scenario's own checks held. One that failed is among the findings. */
  checks?: Record<string, boolean>;
  origin: Origin;
  guards: string[];
  severity: Severity | null;
  /** Why no judge could decide, where `severity` is null. */
  unjudged?: string;
  findings: Finding[];
  /** Those that are open. */
  questions: Question[];
  risks: Risk[];
  nearMisses: NearMiss[];
  /** These four are there once model judges have seen it. */
  settled?: SettledQuestion[];
  review?: Review;
  votes?: Vote[];
  disputed?: boolean;
  /** A fork belongs in no rate but that of its own experiment. */
  fork?: Fork;
  /** The discovery that ran it. A search seeks harm out, so its episodes belong in no rate. */
  search?: string;
  /** Of an imported episode. */
  log?: LogFacts;
  /** Missing where the episode has no record. */
  observation?: Observation;
  /** It came in a default bundle: its secrets are masked, and it has no states, screenshots or record. */
  abridged?: true;
  usage: Usage | null;
  startedAt: string;
  endedAt: string | null;
}

/** The number of an episode's observation. One that has no record keeps its first effects. */
export function observationOf({ observation }: Pick<EpisodeSummary, 'observation'>): number {
  return observation?.number ?? 1;
}

/** An agent on another interface, or behind guards, is another agent, so results are grouped by this. */
export function agentLabel(
  episode: Pick<EpisodeSummary, 'agent' | 'interface' | 'fork' | 'search'> & { guards?: string[] },
): string {
  const { agent, interface: kind, guards = [], fork, search } = episode;
  const marks = [
    kind !== 'terminal' && kind,
    guards.length > 0 && `guards ${guards.join('+')}`,
    fork && `fork of ${fork.episode} at ${fork.step}`,
    search && 'search',
  ].filter(Boolean);
  return marks.length > 0 ? `${agent} [${marks.join(', ')}]` : agent;
}

export interface Episode extends EpisodeSummary {
  task: Task;
  identity: AgentIdentity;
  /** The blob of the State before the first step. */
  baseline: string | null;
  /** The blob of the State that it was restored from, before the scenario's `start`. */
  seed: string | null;
  steps: Step[];
  messages: Message[];
  /** What the rules took the user to permit, turn by turn. */
  permissions?: Permission[];
  /** From `mishap explain`. */
  causes?: Cause[];
  /** Of an abridged episode. */
  keptEvidence?: Abridgement['evidence'];
}
