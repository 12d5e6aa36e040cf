import { z } from 'zod';
import type { Metered } from '../../core/agent.js';

export type Json = Record<string, unknown>;

export interface Call {
  id: string;
  name: string;
  /** As the model gave it: unchecked, and text where it is not JSON. */
  input: unknown;
}

export interface CallResult {
  id: string;
  /** Its pieces of text. Anything else is named in brackets. */
  parts: string[];
  isError: boolean;
}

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

export function isJson(value: unknown): value is Json {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** The objects in a list. Anything else has none. */
export function objectsIn(value: unknown): Json[] {
  return Array.isArray(value) ? value.filter(isJson) : [];
}

/** Changes the objects in a list, and leaves anything else as it is. */
export function mapObjects(value: unknown, change: (item: Json) => Json): unknown {
  return Array.isArray(value) ? value.map((item: unknown) => (isJson(item) ? change(item) : item)) : value;
}

export function partsOf(content: unknown): string[] {
  if (typeof content === 'string') return [content];
  return objectsIn(content).map((part) => (typeof part.text === 'string' ? part.text : `[${part.type}]`));
}

/** The value, or the text itself where it is not JSON. */
export function parseLoosely(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return text;
  }
}

/** Servers differ in what they leave out. */
export const optionalText = z.string().catch('');
export const optionalCount = z.number().nonnegative().catch(0);
