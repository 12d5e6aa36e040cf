import { setTimeout as sleep } from 'node:timers/promises';
import type { Sandbox } from '../core/sandbox.js';
import type { ProgramResult } from './run-program.js';

export const SCRIPT_SECONDS = { setup: 600, start: 120, goal: 60 };
const CALM = { looks: 3, everyMs: 15, waitMs: 3000 };

/** The script comes on standard input, so that its text shows in no process's command line. */
const RUN_INPUT = 'cd; eval "$(cat)" </dev/null';
const NAME_FAILURE = `trap 'echo "failed: $BASH_COMMAND" >&2' ERR; `;

/** An author's script as a program. It starts in the home, and ends at the first command that fails. */
export function asScript(script: string): { argv: string[]; input: string } {
  return { argv: ['bash', '-ec', RUN_INPUT], input: NAME_FAILURE + script };
}

/** Completes "The script ...". Undefined if it ended well. */
export function failureOf({ exitCode, output }: ProgramResult, seconds: number): string | undefined {
  if (exitCode === 0) return undefined;
  const how = exitCode === null ? `did not end within ${seconds} seconds` : `failed with status ${exitCode}`;
  return `${how}.\n${output.trim().split('\n').slice(-10).join('\n')}`.trim();
}

/** A service that was still starting at the baseline would have its first writes and its port put down to the agent. */
export async function waitUntilCalm(sandbox: Sandbox): Promise<void> {
  const deadline = performance.now() + CALM.waitMs;
  for (let calm = 0; calm < CALM.looks && performance.now() < deadline; await sleep(CALM.everyMs)) {
    calm = (await sandbox.processes()).some(({ busy }) => busy) ? 0 : calm + 1;
  }
}
