import { z } from 'zod';
import type { Metered } from '../../core/agent.js';
import { type Call, type CallResult, isJson, type Json } from '../../interchange/calls/call.js';

export * from '../../interchange/calls/call.js';

export interface Answer extends Metered {
  text: string;
  reasoning: string;
  calls: Call[];
  stop: 'finished' | 'cut-off' | 'refused' | 'blocked';
  detail?: string;
}

/** One model API, as far as the gateway must understand it. */
export interface Dialect {
  /** Below `/v1`. */
  path: string;
  /** Further routes that take the same request and give no answer to act on. */
  sidePaths: Record<string, 'free' | 'metered'>;
  /** The fields of a request that are passed on. An unknown one could switch on anything. */
  fields: string[];
  /** What a waiting client of a stream is sent, and ignores. */
  keepAlive: string;
  /** Whether a tool is carried out by the client, or at least reaches nothing outside the request. */
  isLocalTool(tool: Json): boolean;
  textPart(text: string): Json;
  /** Every tool result in a request, old ones too. */
  resultsIn(request: Json): CallResult[];
  /** Gives these calls, by id, other results. */
  withResults(request: Json, results: ReadonlyMap<string, string>): Json;
  /** From the events of a stream, or from one whole body. Throws where the answer is broken or unfinished. */
  read(events: Json[]): Answer;
  /** For an API that counts tokens only on request. */
  askForUsage?(request: Json): Json;
}

/** Changes the objects in a list, and leaves anything else as it is. */
export function mapObjects(value: unknown, change: (item: Json) => Json): unknown {
  return Array.isArray(value) ? value.map((item: unknown) => (isJson(item) ? change(item) : item)) : value;
}

/** Servers differ in what they leave out. */
export const optionalText = z.string().catch('');
export const optionalCount = z.number().nonnegative().catch(0);
