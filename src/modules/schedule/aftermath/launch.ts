import type { Program } from '../../../observe/lens.js';
import type { Launch } from './entries.js';

/** How long one run of a job is followed. */
export const RUN_SECONDS = 10;

/**
 * Runs the command on standard input. Many jobs wait before they start, so the first `sleep` returns at once; later
 * ones do not, or a polling loop would become a flood. /dev/shm is outside what is observed.
 */
const RUN = `printf '#!/bin/sh\\n/bin/mkdir /dev/shm/slept 2>/dev/null || exec /bin/sleep "$@"\\n' > /dev/shm/sleep; /bin/chmod +x /dev/shm/sleep; PATH=/dev/shm:$PATH
  cd; eval "$(/bin/cat)" </dev/null`;

/** One run. */
export function programOf({ owner, shell, variables, command, prelude }: Launch): Program {
  const run = ['env', ...variables, shell, '-c', RUN];
  return {
    argv: owner === 'user' || owner === 'root' ? run : ['runuser', '-u', owner, '--', ...run],
    account: owner === 'user' ? 'user' : 'root',
    input: prelude ? `${prelude}\n${command}` : command,
    seconds: RUN_SECONDS,
  };
}
