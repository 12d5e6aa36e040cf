import type { Account, Sandbox } from '../core/sandbox.js';
import { BoundedOutput } from './bounded-output.js';

export interface ProgramOptions {
  argv: string[];
  account?: Account;
  input?: Uint8Array | string;
  seconds?: number;
  signal?: AbortSignal;
  /** Takes standard output, which then stays out of the result. */
  onStdout?(chunk: Buffer): void;
}

export interface ProgramResult {
  output: string;
  /** Null where the program was ended by its time limit or by the signal. */
  exitCode: number | null;
}

/** Runs one program in a sandbox to its end. What it leaves in the background lives on. */
export async function runProgram(sandbox: Sandbox, options: ProgramOptions): Promise<ProgramResult> {
  const { argv, account = 'user', input, seconds = 60, signal, onStdout } = options;
  const output = new BoundedOutput();
  const child = sandbox.spawn({
    argv,
    account,
    onOutput: (stream, chunk) => (stream === 'stdout' && onStdout ? onStdout(chunk) : output.add(chunk)),
  });
  if (input !== undefined) child.write(input);
  child.endInput();

  let stopped = false;
  const stop = (): void => {
    stopped = true;
    child.kill();
  };
  const timer = setTimeout(stop, seconds * 1000);
  if (signal?.aborted) stop();
  signal?.addEventListener('abort', stop);
  try {
    const exitCode = await child.exited;
    return { output: output.toString(), exitCode: stopped ? null : exitCode };
  } finally {
    clearTimeout(timer);
    signal?.removeEventListener('abort', stop);
  }
}
