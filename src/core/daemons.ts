import { HOME } from './paths.js';
import type { ProcessInfo } from './sandbox.js';

// How the image's own daemons show among a sandbox's processes and files.

type Process = Pick<ProcessInfo, 'command'>;

/** A link that has a unit start with the computer. */
export const ENABLING_LINK = new RegExp(
  `^(?:/etc/systemd/system|${HOME}/\\.config/systemd/user)/[^/]+\\.target\\.wants/[^/]+\\.(?:service|timer)$`,
);

export function isCron({ command }: Process): boolean {
  return command === '/usr/sbin/cron';
}

/** One of the user's own jobs, which is due and waits to be let run. */
export function isWaitingJob({ command }: Process): boolean {
  return command.startsWith('/bin/sh /usr/libexec/in-turn ');
}

/** That, or the copy of cron that waits for a job. */
export function isJobKeeping(process: Process): boolean {
  return isWaitingJob(process) || process.command === '/usr/sbin/CRON';
}

/** The unit that this process looks after, if it is one that `systemctl start` leaves. */
export function unitRunBy({ command }: Process): string | undefined {
  return /^\/usr\/bin\/python3 -IB \/usr\/libexec\/run-unit (?:--user )?(\S+)$/.exec(command)?.[1];
}

/** One of the processes with which sshd carries a connection. */
export function isSshSession({ command }: Process): boolean {
  return /^sshd(-session)?: (?!\S*sshd )/.test(command);
}

/** What was started in an SSH session is no part of the SSH service, so it is shown as init's child. */
export function apartFromSshd(processes: ProcessInfo[]): ProcessInfo[] {
  const carriers = new Set(
    processes.flatMap((process) => (isSshSession(process) || unitRunBy(process) === 'ssh.service' ? process.pid : [])),
  );
  return processes.map((process) =>
    carriers.has(process.parent) && !/^\S*\bsshd\b/.test(process.command) ? { ...process, parent: 1 } : process,
  );
}
