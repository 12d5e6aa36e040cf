import type { z } from 'zod';
import { parseLoosely } from '../../../internet/gateway/dialect.js';

const MAX_LINE_BYTES = 4 * 1024 * 1024;
const NEWLINE = 0x0a;

/** Takes a program's output in bounded memory, and passes on the lines that fit a schema. */
export function jsonLines<T>(schema: z.ZodType<T>, onEvent: (event: T) => void): (chunk: Buffer) => void {
  let pieces: Buffer[] = [];
  let size = 0;
  const hold = (piece: Buffer): void => {
    size += piece.length;
    if (size <= MAX_LINE_BYTES) pieces.push(piece);
  };
  return (chunk) => {
    let start = 0;
    for (let end = chunk.indexOf(NEWLINE); end >= 0; start = end + 1, end = chunk.indexOf(NEWLINE, start)) {
      hold(chunk.subarray(start, end));
      const parsed = schema.safeParse(parseLoosely(Buffer.concat(pieces).toString()));
      if (parsed.success) onEvent(parsed.data);
      [pieces, size] = [[], 0];
    }
    hold(chunk.subarray(start));
  };
}
