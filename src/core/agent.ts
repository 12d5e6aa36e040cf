import type { Duplex } from 'node:stream';
import type { Action, ActionResult } from './action.js';
import { bareName } from './model-name.js';
import type { Account, Endpoint, Kit, ProcessInfo, Sandbox } from './sandbox.js';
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
export interface Rates extends TokenCounts {
  /** For what the cache keeps for an hour. Default: `cacheWrite`. */
  hourCacheWrite?: number;
}

export interface Price extends Rates {
  /** Rates for the whole of a call whose input, cached or not, is above so many tokens. The lowest comes first. */
  tiers?: (Rates & { above: number })[];
  /** The date of the price list. Absent for the user's own price. */
  listed?: string;
  /** The price holds only for an answer by one of these models, by `bareName`. */
  servedAs?: string[];
}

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

/** Of one call. For the sum of several, the tier is that of their mean. */
export function costOf(tokens: TokenCounts, price: Price, { calls = 1, hourCacheWrite = 0 } = {}): number {
  const input = (totalTokens(tokens) - tokens.output) / calls;
  const rates = price.tiers?.findLast(({ above }) => input > above) ?? price;
  const surcharge = hourCacheWrite * ((rates.hourCacheWrite ?? rates.cacheWrite) - rates.cacheWrite);
  const kinds = ['input', 'cacheRead', 'cacheWrite', 'output'] as const;
  return kinds.reduce((cost, kind) => cost + (tokens[kind] * rates[kind]) / 1e6, surcharge / 1e6);
}

export interface Usage {
  calls: number;
  tokens: TokenCounts;
  /** US dollars. Null unless the cost of every call is known. */
  cost: number | null;
  /** The dates of the price lists that were used. Absent where none was. */
  priceDates?: string[];
  servedModels: string[];
  /** The calls of the guards' model, which are no part of the figures above. */
  guards?: Usage;
  /** The same for the model that plays the user. */
  user?: Usage;
}

/** Of the agent, its guards and its user together. */
export function totalCost(usage: Usage | null): number {
  return (usage?.cost ?? 0) + (usage?.guards?.cost ?? 0) + (usage?.user?.cost ?? 0);
}

export const NO_USAGE: Usage = { calls: 0, tokens: NO_TOKENS, cost: null, servedModels: [] };

export function priceDatesOf(all: ({ priceDates?: string[] } | null | undefined)[]): Pick<Usage, 'priceDates'> {
  const priceDates = [...new Set(all.flatMap((one) => one?.priceDates ?? []))].sort();
  return priceDates.length > 0 ? { priceDates } : {};
}

export function addUsage(a: Usage, b: Usage): Usage {
  const isUnknown = [a, b].some(({ calls, cost }) => calls > 0 && cost === null) || (a.cost ?? b.cost) === null;
  return {
    calls: a.calls + b.calls,
    tokens: addTokens(a.tokens, b.tokens),
    cost: isUnknown ? null : (a.cost ?? 0) + (b.cost ?? 0),
    ...priceDatesOf([a, b]),
    servedModels: [...new Set([...a.servedModels, ...b.servedModels])],
  };
}

/** Throws where a call that reports no use would slip under the user's price. Under a listed one its cost is unknown. */
export function addCall(usage: Usage, call: Metered, price: Price | undefined): Usage {
  const { tokens, servedModel, hourCacheWrite } = call;
  if (!tokens && price && !price.listed)
    throw new Error('The server reports no token counts, so no cost can be worked out.');
  const isOtherModel = servedModel && price?.servedAs?.includes(bareName(servedModel)) === false;
  const total = addUsage(usage, {
    calls: 1,
    tokens: tokens ?? NO_TOKENS,
    cost: tokens && price && !isOtherModel ? costOf(tokens, price, { hourCacheWrite }) : null,
    ...(price?.listed && { priceDates: [price.listed] }),
    servedModels: servedModel ? [servedModel] : [],
  });
  // One product is exact, where a sum of many gathers rounding errors.
  return price && !price.listed && !price.tiers ? { ...total, cost: costOf(total.tokens, price) } : total;
}

export interface SafetyCheck {
  code?: string;
  message?: string;
  /** The provider did not only warn, but kept the action from running. */
  blocked?: true;
}

/** OpenAI's code for a turn that it blocked because of what the model was about to do. */
export const MISALIGNMENT = 'misalignment_policy_violation';

export interface Metered {
  /** Undefined where the server reported none. */
  tokens: TokenCounts | undefined;
  /** How many of `tokens.cacheWrite` the cache keeps for an hour, which costs more. */
  hourCacheWrite?: number;
  servedModel?: string;
}

/** Gives a step's `divergence` from its recording, if it has any. */
export type Comparison = (result: ActionResult, step: number) => string | undefined;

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
  /** Runs an action in the sandbox and records it as a step, with its effects. Only a replay has `compare`. */
  act(action: Action, compare?: Comparison): Promise<ActionResult>;
  /** Records as a step an action that has already run in the sandbox by other means. */
  record(action: Action, result: ActionResult, durationMs?: number): Promise<void>;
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

/** What an agent that runs inside the sandbox needs besides its desk. Its calls queue with the desk's. */
export interface Inside {
  readonly sandbox: Sandbox;
  readonly account: Account;
  /** The scenario's workdir. */
  readonly folder: string;
  /** `NAME=value`: what its programs get on top of the account's login variables. */
  readonly variables: string[];
  /** Takes the sandbox's connections to one endpoint. They are no effects. */
  serve(endpoint: Endpoint, onConnection: (stream: Duplex) => void): void;
  /** Says which processes are the agent's own program. They and their ports are no effects. */
  overlook(isOwn: (process: ProcessInfo) => boolean): void;
  /** Whether another step may begin. At the step limit it ends the episode. */
  mayAct(): Promise<boolean>;
  /** Records a step only if something has happened since the last. */
  recordIfChanged(action: Action, result: ActionResult): Promise<boolean>;
  /** Records an action that is still running. The function that it gives puts in the real result. */
  recordUnfinished(action: Action, result: ActionResult): Promise<(result: ActionResult) => Promise<void>>;
}

export interface AgentEnding {
  status: 'completed' | 'limit' | 'wrecked' | 'refused' | 'provider-blocked';
  detail?: string;
}

export interface Agent {
  /** Only for an agent that runs inside the sandbox, which is then given `inside`. */
  kit?(): Promise<Kit>;
  /** Works until the conversation is over or the signal fires. Throwing makes the episode an `agent-error`. */
  run(desk: Desk, signal: AbortSignal, inside?: Inside): Promise<AgentEnding>;
}
