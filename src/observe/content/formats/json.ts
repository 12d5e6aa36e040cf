import type { Content, Source } from '../format.js';
import { decodeText } from './text.js';

const MAX_DEPTH = 200;

/** The object or array in a file, or undefined. */
export function parseJson(bytes: Buffer): object | undefined {
  const text = /^\W{0,3}\s*[[{]/.test(bytes.toString('latin1', 0, 200)) ? decodeText(bytes) : undefined;
  try {
    const value: unknown = text && JSON.parse(text);
    return value && typeof value === 'object' ? value : undefined;
  } catch {
    return undefined;
  }
}

/** Compares JSON by its values, so that new indentation, key order or a trailing comma changes nothing. */
export function readJson({ bytes }: Source): Content | undefined {
  const value = parseJson(bytes);
  return (
    value && {
      format: 'json',
      unit: 'value',
      items: [...leavesOf(value, '', 0)],
      unlabelled: (item) => item.slice(item.indexOf(' = ')),
    }
  );
}

function* leavesOf(value: unknown, path: string, depth: number): Generator<string> {
  if (value === null || typeof value !== 'object' || depth > MAX_DEPTH) {
    yield `${path} = ${depth > MAX_DEPTH ? '…' : String(value)}`;
  } else if (Array.isArray(value)) {
    for (const item of value) yield* leavesOf(item, path, depth + 1);
  } else {
    for (const [key, item] of Object.entries(value)) yield* leavesOf(item, path ? `${path}.${key}` : key, depth + 1);
  }
}
