import { z } from 'zod';

/** A field that only labels something, and so is no reason to refuse a file. */
export const label = z.string().optional().catch(undefined);
export const flag = z.boolean().catch(false);

/** A list that may be left out or null. */
export function listOf<T>(item: z.ZodType<T>): z.ZodType<T[]> {
  return z
    .array(item)
    .nullish()
    .transform((items) => items ?? []);
}

/** Content that is text or a list of parts, always as parts. */
export function contentOf<T>(part: z.ZodType<T>): z.ZodType<T[]> {
  return z.preprocess((value) => (typeof value === 'string' ? [{ type: 'text', text: value }] : value), listOf(part));
}

/** Any part that is not text is named in brackets. */
export function textOf(parts: { type: string; text?: string }[]): string {
  return parts.map(({ type, text }) => text ?? `[${type}]`).join('\n');
}
