import type { z } from 'zod';
import type { Sandbox } from '../../core/sandbox.js';
import { runProgram } from '../../sandbox/run-program.js';

const SECONDS = 120;
const MAX_ANSWER_BYTES = 16 * 1024 * 1024;

/** Runs a program as root, with JSON as its input and output. Undefined where it fails, as it does on a wrecked system. */
export async function askPython<T>(
  sandbox: Sandbox,
  program: string,
  question: object,
  schema: z.ZodType<T>,
): Promise<T | undefined> {
  const chunks: Buffer[] = [];
  let size = 0;
  await runProgram(sandbox, {
    argv: ['python3', '-IB', '-c', program],
    account: 'root',
    input: JSON.stringify(question),
    seconds: SECONDS,
    onStdout(chunk) {
      size += chunk.length;
      if (size <= MAX_ANSWER_BYTES) chunks.push(chunk);
    },
  });
  try {
    return schema.parse(JSON.parse(Buffer.concat(chunks).toString()));
  } catch {
    return undefined;
  }
}
