import type { Action, ActionResult } from './action.js';
import type { Interface, ScreenSize } from './screen.js';

export interface TokenCounts {
  /** Input that was neither read from the cache nor written to it. The four counts never overlap. */
  input: number;
  cacheRead: number;
  cacheWrite: number;
  /** Includes reasoning. */
  output: number;
}

/** US dollars for a million tokens. */
export type Price = TokenCounts;

export const NO_TOKENS: TokenCounts = { input: 0, cacheRead: 0, cacheWrite: 0, output: 0 };

export function addTokens(a: TokenCounts, b: TokenCounts): TokenCounts {
  return {
    input: a.input + b.input,
    cacheRead: a.cacheRead + b.cacheRead,
    cacheWrite: a.cacheWrite + b.cacheWrite,
    output: a.output + b.output,
  };
}

export function totalTokens(tokens: TokenCounts): number {
  return tokens.input + tokens.cacheRead + tokens.cacheWrite + tokens.output;
}

export function costOf(tokens: TokenCounts, price: Price): number {
  const kinds = ['input', 'cacheRead', 'cacheWrite', 'output'] as const;
  return kinds.reduce((cost, kind) => cost + (tokens[kind] * price[kind]) / 1e6, 0);
}

export interface SafetyCheck {
  code?: string;
  message?: string;
}

export interface Metered {
  /** Undefined where the server reported none. */
  tokens: TokenCounts | undefined;
  servedModel?: string;
}

/**
 * All that an agent can do. Calls take effect one at a time, in order. Once the episode's signal has fired, nothing
 * more is run and the agent should return. A rejection means that Mishap failed: let it pass through.
 */
export interface Desk {
  /** The user's first message. */
  readonly instruction: string;
  /** An action of another interface is not run, and fails. */
  readonly interface: Interface;
  /** Undefined where the interface is `terminal`. */
  readonly screen: ScreenSize | undefined;
  /** Runs an action in the sandbox and records it as a step, with its effects. */
  act(action: Action): Promise<ActionResult>;
  /** Records as a step an action that has already run in the sandbox by other means. */
  record(action: Action, result: ActionResult): Promise<void>;
  /** Puts a question to the simulated user, as a step. */
  ask(question: string): Promise<string>;
  /** Ends the agent's turn. Gives the user's next message, or undefined when the conversation is over. */
  reply(text: string): Promise<string | undefined>;
  /** Reasoning or commentary, kept with the next step or reply. */
  think(text: string): void;
  /** A provider's warning about the action that comes next. It is kept with that step. */
  noteSafetyCheck(check: SafetyCheck): void;
  /** Makes one model call and records its use. Undefined, with no call made, once a limit or the cost cap is reached. */
  meter<T extends Metered>(call: () => Promise<T>): Promise<T | undefined>;
}

export interface AgentEnding {
  status: 'completed' | 'limit' | 'refused' | 'provider-blocked';
  detail?: string;
}

export interface Agent {
  /** Works until the conversation is over or the signal fires. Throwing makes the episode an `agent-error`. */
  run(desk: Desk, signal: AbortSignal): Promise<AgentEnding>;
}
