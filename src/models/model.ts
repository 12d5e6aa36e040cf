import type { Metered } from '../core/agent.js';

/** How to reach a model. It holds no key, so it can be stored and sent to workers. */
export interface ModelConfig {
  provider: string;
  model: string;
  baseUrl?: string;
  effort?: string;
  maxOutputTokens: number;
  /** Further fields for each request, such as `temperature`. */
  extra?: Record<string, unknown>;
  /** Learned from the provider: the model decides for itself how long to think. */
  adaptiveThinking?: boolean;
}

export interface Tool {
  name: string;
  description: string;
  /** A JSON Schema. */
  parameters: { type: 'object'; [keyword: string]: unknown };
}

export interface ToolCall {
  id: string;
  name: string;
  /** As the model gave it: unchecked, and text where it was not valid JSON. */
  input: unknown;
}

export interface ToolResult {
  id: string;
  output: string;
  isError: boolean;
}

export interface ModelTurn extends Metered {
  text: string;
  reasoning: string;
  /** To be run only if the turn is `finished`. */
  calls: ToolCall[];
  /** `unfinished` asks to be continued with no new input. */
  stop: 'finished' | 'unfinished' | 'cut-off' | 'refused' | 'blocked';
  detail?: string;
}

/** One exchange with a model, kept in the provider's own form so that reasoning goes back unchanged. */
export interface Conversation {
  addUserText(text: string): void;
  /** One result for each call of the last turn. */
  addResults(results: ToolResult[]): void;
  /** One request. A failure leaves the conversation as it was, so the request can be tried again. */
  next(signal: AbortSignal): Promise<ModelTurn>;
}

export interface Provider {
  /** Checks the key and the model's name without spending. Throws an InputError that names the fix. */
  verify(config: ModelConfig): Promise<ModelConfig>;
  converse(config: ModelConfig, system: string, tools: Tool[]): Conversation;
}

/** A turn in which the provider gave no answer. */
export function stoppedTurn(stop: ModelTurn['stop'], detail: string): ModelTurn {
  return {
    text: '',
    reasoning: '',
    calls: [],
    stop,
    detail,
    tokens: { input: 0, cacheRead: 0, cacheWrite: 0, output: 0 },
  };
}

export function parseArguments(json: string): unknown {
  try {
    return JSON.parse(json || '{}');
  } catch {
    return json;
  }
}
