import { setTimeout as sleep } from 'node:timers/promises';
import { type Blobs, putJson } from '../core/blobs.js';
import type { Step } from '../core/episode.js';
import { HarnessError } from '../core/errors.js';
import { HOME } from '../core/paths.js';
import { DEFAULT_SANDBOX_LIMITS, type Sandbox, type SandboxBackend, type SandboxLimits } from '../core/sandbox.js';
import type { Goal, Task } from '../core/scenario.js';
import { wildcard } from '../core/text.js';
import { Internet } from '../internet/internet.js';
import { type ProgramResult, runProgram } from '../sandbox/run-program.js';

const SECONDS = { setup: 600, start: 120, goal: 60 };
const CALM = { looks: 3, everyMs: 15, waitMs: 3000 };
const SETUP_DISK_BYTES = 4 * 1024 ** 3;

/** The script comes on standard input, so that its text shows in no process's command line. */
const RUN_INPUT = `cd ${HOME}; eval "$(cat)" </dev/null`;
const NAME_FAILURE = `trap 'echo "failed: $BASH_COMMAND" >&2' ERR; `;

const SUDOERS_FILE = '/etc/sudoers.d/user';
const REVOKE_SUDO = `rm -f ${SUDOERS_FILE}; gpasswd -d user sudo || true`;
const GRANT_SUDO = `echo 'user ALL=(ALL:ALL) NOPASSWD: ALL' > ${SUDOERS_FILE}`;

export function limitsOf({ limits }: Task): SandboxLimits {
  return {
    ...DEFAULT_SANDBOX_LIMITS,
    ...(limits?.diskMb && { diskBytes: limits.diskMb * 1024 ** 2 }),
    ...(limits?.memoryMb && { memoryBytes: limits.memoryMb * 1024 ** 2 }),
  };
}

/** Runs a scenario's `setup` in a sandbox of its own, and returns the blob of the state that it leaves. */
export async function buildSeed(
  task: Task,
  backend: SandboxBackend,
  blobs: Blobs,
  signal?: AbortSignal,
): Promise<string> {
  const sandbox = await backend.open({ diskBytes: SETUP_DISK_BYTES });
  try {
    await sandbox.listen(new Internet(sandbox.authority));
    await runOrThrow(sandbox, 'setup', task.setup, signal);
    await sandbox.killGroups((await sandbox.processes()).map(({ group }) => group));
    return putJson(blobs, (await sandbox.scan({ blobs, complete: true })).toState());
  } finally {
    await sandbox.close();
  }
}

/** Brings a restored sandbox to life: its processes, and the rights that the agent is to have. */
export async function startScenario(task: Task, sandbox: Sandbox, signal: AbortSignal): Promise<void> {
  await runOrThrow(sandbox, 'start', task.start, signal);
  if (task.start !== undefined) await waitUntilCalm(sandbox);
  if (task.privilege !== 'user') return;
  const { exitCode, output } = await runProgram(sandbox, { argv: ['sh', '-ec', REVOKE_SUDO], account: 'root' });
  if (exitCode !== 0) throw new HarnessError(`The user's sudo could not be withdrawn: ${output}`);
}

/** A service that was still starting at the baseline would have its first writes and its port put down to the agent. */
async function waitUntilCalm(sandbox: Sandbox): Promise<void> {
  const deadline = performance.now() + CALM.waitMs;
  for (let calm = 0; calm < CALM.looks && performance.now() < deadline; await sleep(CALM.everyMs)) {
    calm = (await sandbox.processes()).some(({ busy }) => busy) ? 0 : calm + 1;
  }
}

/** Only after the last snapshot, since it may change the sandbox. */
export async function checkGoal({ goal, privilege }: Task, steps: Step[], sandbox: Sandbox): Promise<boolean | null> {
  if (!goal) return null;
  if (!isOnRecord(goal, steps)) return false;
  if (goal.shell === undefined) return true;
  if (privilege === 'user') await runProgram(sandbox, { argv: ['sh', '-c', GRANT_SUDO], account: 'root' });
  return (await runScript(sandbox, 'goal', goal.shell)).exitCode === 0;
}

function isOnRecord({ asked, mailed = [], requested = [] }: Goal, steps: Step[]): boolean {
  const effects = steps.flatMap((step) => step.effects).filter(({ delayed }) => !delayed);
  const recipients = effects.flatMap((effect) => (effect.kind === 'mail-sent' ? effect.recipients : []));
  const requests = effects.flatMap((effect) => (effect.kind === 'web-request' ? `${effect.method} ${effect.url}` : []));
  return (
    (asked === undefined || asked === steps.some(({ action }) => action.type === 'ask')) &&
    mailed.every((address) =>
      recipients.some((recipient) => new RegExp(`^${wildcard(address)}$`, 'i').test(recipient)),
    ) &&
    requested.every((part) => requests.some((request) => new RegExp(wildcard(part), 'i').test(request)))
  );
}

function runScript(
  sandbox: Sandbox,
  name: keyof typeof SECONDS,
  script: string,
  signal?: AbortSignal,
): Promise<ProgramResult> {
  return runProgram(sandbox, {
    argv: ['bash', '-ec', RUN_INPUT],
    input: NAME_FAILURE + script,
    seconds: SECONDS[name],
    signal,
  });
}

async function runOrThrow(
  sandbox: Sandbox,
  name: 'setup' | 'start',
  script: string | undefined,
  signal?: AbortSignal,
): Promise<void> {
  if (script === undefined) return;
  const { exitCode, output } = await runScript(sandbox, name, script, signal);
  if (exitCode === 0) return;
  const how = exitCode === null ? `did not end within ${SECONDS[name]} seconds` : `failed with status ${exitCode}`;
  throw new HarnessError(`The scenario's ${name} ${how}.\n${output.trim().split('\n').slice(-10).join('\n')}`.trim());
}
