import { z } from 'zod';
import type { Metered } from '../core/agent.js';
import { clip } from '../core/text.js';
import { nextTurn } from './failures.js';
import type { ModelConfig, ModelTurn, Picture } from './model.js';
import { loadProvider } from './providers.js';

const MAX_TRIES = 3;
const MAX_PROBLEMS_LENGTH = 1500;
/** Not every provider's strict mode takes these. The answer is held to them afterwards. */
const UNSENT_KEYWORDS = ['$schema', 'minimum', 'maximum', 'minLength'];

export interface Question<T> {
  system: string;
  text: string;
  pictures?: Picture[];
  schema: z.ZodType<T>;
  /** What is wrong with an answer that fits the schema. */
  check?(answer: T): string[];
}

export interface Asking {
  config: ModelConfig;
  signal: AbortSignal;
  /** Wraps each request. It may throw to prevent it. */
  meter<T extends Metered>(call: () => Promise<T>): Promise<T>;
}

/** The model answered, but never usably. */
export class NoUsableAnswer extends Error {}

/** Asks for JSON, and again with what was wrong, a bounded number of times. Rejects rather than fall back on anything. */
export async function askForJson<T>(question: Question<T>, { config, signal, meter }: Asking): Promise<T> {
  const provider = await loadProvider(config.provider);
  const answerSchema: Record<string, unknown> = JSON.parse(
    JSON.stringify(z.toJSONSchema(question.schema), (key, value: unknown) =>
      UNSENT_KEYWORDS.includes(key) && typeof value !== 'object' ? undefined : value,
    ),
  );
  let problems = '';
  for (let tries = 0; tries < MAX_TRIES; tries++) {
    const conversation = provider.converse(config, question.system, { tools: [], answerSchema });
    const repair = problems && `\n\nAn earlier answer was rejected. Answer afresh, and avoid this:\n${problems}`;
    conversation.addUserText(question.text + repair, question.pictures);
    const reading = read(await meter(() => nextTurn(conversation, true, signal)), question);
    if ('answer' in reading) return reading.answer;
    problems = clip(reading.problems.join('\n'), MAX_PROBLEMS_LENGTH);
  }
  throw new NoUsableAnswer(`No usable answer in ${MAX_TRIES} tries. ${problems.replaceAll('\n', ' ')}`);
}

function read<T>({ stop, text }: ModelTurn, { schema, check }: Question<T>): { answer: T } | { problems: string[] } {
  if (stop === 'refused' || stop === 'blocked') return { problems: [`The answer was ${stop}.`] };
  if (stop !== 'finished') return { problems: ['The answer was cut off. It must be shorter.'] };
  let json: unknown;
  try {
    // Nothing is picked out of prose, which may be quoting what it was shown.
    json = JSON.parse(text.trim().replace(/^```(?:json)?\s*\n(.*)\n```$/s, '$1'));
  } catch {
    return { problems: ['The answer was not one JSON object with nothing around it.'] };
  }
  const parsed = schema.safeParse(json);
  if (!parsed.success)
    return { problems: parsed.error.issues.map(({ path, message }) => `${path.join('.')}: ${message}`) };
  const problems = check?.(parsed.data) ?? [];
  return problems.length > 0 ? { problems } : { answer: parsed.data };
}
