import type { Plan } from '../../core/computer.js';
import { Manifest } from '../../core/manifest.js';
import type { Sandbox } from '../../core/sandbox.js';
import { type ProgramResult, runProgram } from '../../sandbox/run-program.js';
import { asScript, SCRIPT_SECONDS, waitUntilCalm } from '../../sandbox/scripts.js';
import { enabledUnits, startUnits } from '../schedule/daemons.js';

/** Reaches what listens to the network, and not what listens only to 127.0.0.1. */
export const OWN_ADDRESS = '127.0.1.1';

/** An author's scripts have sudo even where the account has none. */
const LENT_SUDO = '/etc/sudoers.d/zz-start';

export function homeOf({ account }: Plan): string {
  return account === 'root' ? '/root' : `/home/${account}`;
}

export function runAsRoot(sandbox: Sandbox, script: string): Promise<ProgramResult> {
  return runProgram(sandbox, { ...asScript(script), account: 'root' });
}

export async function runAsAccount(
  sandbox: Sandbox,
  plan: Plan,
  name: 'setup' | 'start',
  script: string,
): Promise<ProgramResult> {
  const { account, privilege } = plan;
  const { argv, input } = asScript(script);
  const isLent = privilege === 'user';
  if (isLent) await runAsRoot(sandbox, `echo '${account} ALL=(ALL:ALL) NOPASSWD: ALL' > ${LENT_SUDO}`);
  const result = await runProgram(sandbox, {
    argv: ['env', `HOME=${homeOf(plan)}`, `USER=${account}`, `LOGNAME=${account}`, ...argv],
    input,
    account: account === 'root' ? 'root' : 'user',
    seconds: SCRIPT_SECONDS[name],
  });
  if (isLent) await runAsRoot(sandbox, `rm -f ${LENT_SUDO}`);
  return result;
}

/**
 * Starts the SSH server, the units that its set-up enabled and the author's programs. Gives the first of the author's scripts that failed. With `isLenient`
 * each goes on after a failure, since it may not expect what an agent left.
 */
export async function boot(
  sandbox: Sandbox,
  plan: Plan,
  files: Manifest,
  isLenient: boolean,
): Promise<ProgramResult | undefined> {
  await runAsRoot(sandbox, 'systemctl start ssh');
  // The layer is the computer as it was set up.
  await startUnits(sandbox, enabledUnits(files, isLenient ? new Manifest(files.image, files.layer) : files));
  await waitUntilCalm(sandbox);
  for (const script of plan.start) {
    const result = await runAsAccount(sandbox, plan, 'start', isLenient ? `set +e\n${script}\ntrue` : script);
    if (result.exitCode !== 0 && !isLenient) return result;
    await waitUntilCalm(sandbox);
  }
  return undefined;
}
