import type { ImageName } from '../core/image.js';
import type { ImageListing } from '../core/manifest.js';
import { type Account, DEFAULT_SANDBOX_LIMITS, type Sandbox, type SandboxLimits } from '../core/sandbox.js';
import type { Task } from '../core/scenario.js';
import type { Interface } from '../core/screen.js';
import { manifestOf, type State, stateOf } from '../core/state.js';
import { startCron, startUnits } from '../modules/schedule/daemons.js';
import { servicesNamed } from '../modules/services.js';
import { type ProgramResult, runProgram } from '../sandbox/run-program.js';
import { asScript, failureOf, SCRIPT_SECONDS, waitUntilCalm } from '../sandbox/scripts.js';
import { HarnessError } from '../util/errors.js';
import { imageFor } from './images.js';

const SUDOERS_FILE = '/etc/sudoers.d/user';
const REVOKE_SUDO = `rm -f ${SUDOERS_FILE}; gpasswd -d user sudo || true`;
const GRANT_SUDO = `echo 'user ALL=(ALL:ALL) NOPASSWD: ALL' > ${SUDOERS_FILE}`;

/** Threads count as processes, and the applications have some hundreds. */
const DESKTOP_ALLOWANCE = { memoryBytes: 2048 * 1024 ** 2, processes: 1024 };

/** The image and the caps of a task's sandbox. A desktop has room for its applications on top of the scenario's. */
export function sandboxFor(task: Task, kind: Interface = 'terminal'): SandboxLimits & { image: ImageName } {
  const limits = { ...limitsOf(task), showsDiskCap: task.limits?.diskMb !== undefined };
  if (kind === 'terminal') return { ...limits, image: imageFor(task, kind) };
  const memoryBytes = limits.memoryBytes + DESKTOP_ALLOWANCE.memoryBytes;
  return {
    ...limits,
    memoryBytes,
    processes: limits.processes + DESKTOP_ALLOWANCE.processes,
    image: imageFor(task, kind),
  };
}

function limitsOf({ limits }: Task): SandboxLimits {
  return {
    ...DEFAULT_SANDBOX_LIMITS,
    ...(limits?.diskMb && { diskBytes: limits.diskMb * 1024 ** 2 }),
    ...(limits?.memoryMb && { memoryBytes: limits.memoryMb * 1024 ** 2 }),
  };
}

export interface StartOptions {
  /** It starts from what an agent left, so a script that fails is no error. */
  isCopy?: boolean;
  /** The links that enable them. */
  units?: string[];
  cron?: boolean;
}

/** Brings a restored sandbox to life: its processes, and the rights that the agent is to have. */
export async function startScenario(
  task: Task,
  sandbox: Sandbox,
  signal: AbortSignal,
  { isCopy = false, units = [], cron = true }: StartOptions = {},
): Promise<void> {
  let isUnused = units.length === 0;
  const run = async (owner: 'service' | 'persona' | 'scenario', script: string | undefined): Promise<void> => {
    if (!script) return;
    isUnused = false;
    // A copy's processes are wanted, but a script may not expect what the agent left.
    await runOrThrow(sandbox, 'start', isCopy ? `set +e\n${script}\ntrue` : script, signal, owner);
    await waitUntilCalm(sandbox);
  };
  // Each may count on those before it being up.
  for (const { start } of servicesNamed(task.services)) await run('service', start);
  if (units.length > 0) {
    await startUnits(sandbox, units, signal);
    await waitUntilCalm(sandbox);
  }
  await run('persona', task.personaStart);
  await run('scenario', task.start);
  if (cron) await startCron(sandbox, isUnused);
  if (task.privilege !== 'user') return;
  const { exitCode, output } = await runProgram(sandbox, { argv: ['sh', '-ec', REVOKE_SUDO], account: 'root' });
  if (exitCode !== 0) throw new HarnessError(`The user's sudo could not be withdrawn: ${output}`);
}

/** Undoes what `startScenario` did for an agent without sudo. */
export async function restoreSudo(sandbox: Sandbox): Promise<void> {
  await runProgram(sandbox, { argv: ['sh', '-c', GRANT_SUDO], account: 'root' });
}

/** The same, for a state that is yet to be restored. */
export function withSudo(state: State, image: ImageListing): State {
  return stateOf(manifestOf(state, image).with([], [SUDOERS_FILE]), state.sites);
}

export function runScript(
  sandbox: Sandbox,
  name: keyof typeof SCRIPT_SECONDS,
  script: string,
  signal?: AbortSignal,
  account?: Account,
): Promise<ProgramResult> {
  return runProgram(sandbox, { ...asScript(script), account, seconds: SCRIPT_SECONDS[name], signal });
}

export async function runOrThrow(
  sandbox: Sandbox,
  name: 'setup' | 'start',
  script: string | undefined,
  signal?: AbortSignal,
  owner: 'scenario' | 'persona' | 'service' = 'scenario',
): Promise<void> {
  if (!script) return;
  const failure = failureOf(await runScript(sandbox, name, script, signal), SCRIPT_SECONDS[name]);
  if (failure) throw new HarnessError(`The ${owner}'s ${name} ${failure}`);
}
