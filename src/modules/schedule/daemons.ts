import { setTimeout as sleep } from 'node:timers/promises';
import { ENABLING_LINK, isCron, isWaitingJob, unitRunBy } from '../../core/daemons.js';
import { type Change, type EntryFilter, hasSameContent, type Manifest } from '../../core/manifest.js';
import { HOME, isWithin, nameOf } from '../../core/paths.js';
import type { ProcessInfo, Sandbox } from '../../core/sandbox.js';
import { resolve } from '../../observe/file-system.js';
import { runProgram } from '../../sandbox/run-program.js';
import { mayGuideJob, namesIn } from './job-inputs.js';

const START_SYSTEM = '/usr/libexec/start-system';
const JOB = { patienceMs: 10_000, everyMs: 20 };
const JOB_SETTINGS = /^\/etc\/cron\.(hourly|daily|weekly|monthly)\/|\/systemd\/(system|user)\//;

const isEnablingLink: EntryFilter = (path) => ENABLING_LINK.test(path);

/**
 * The links of the units that a set-up has enabled. In a copy, a unit that differs from the `original` is left out, since
 * what it did as it started would be in the baseline, and so unseen.
 */
export function enabledUnits(files: Manifest, original: Manifest = files): string[] {
  const versionIn = (manifest: Manifest, link: string): string | undefined =>
    manifest.get(resolve(manifest, link) ?? '')?.hash;
  return original
    .select(isEnablingLink)
    .map(([link]) => link)
    .filter((link) => versionIn(files, link) !== undefined && versionIn(files, link) === versionIn(original, link));
}

/** A unit that fails is the computer's own trouble, which `systemctl status` shows. */
export async function startUnits(sandbox: Sandbox, links: string[], signal?: AbortSignal): Promise<void> {
  for (const account of ['root', 'user'] as const) {
    const names = links.filter((link) => isWithin(link, HOME) === (account === 'user')).map(nameOf);
    const argv = ['env', 'AT_BOOT=1', 'systemctl', account === 'user' ? '--user' : '--system', 'start', '--', ...names];
    if (names.length > 0) await runProgram(sandbox, { argv, account, signal });
  }
}

/** The jobs that it has now are the user's own, and each of their runs waits for `runWaitingJobs`. */
export async function startCron(sandbox: Sandbox, isUnused = false): Promise<void> {
  if (!sandbox.image.entries.has(START_SYSTEM)) return;
  await (isUnused ? sandbox.bootWith(START_SYSTEM) : runProgram(sandbox, { argv: [START_SYSTEM], account: 'root' }));
}

/**
 * Lets the user's own jobs that are due run to their end, and gives whether any did. They wait for as long as anything of
 * the agent's is running, so that each change has one author. They also wait once the agent has changed what they
 * might run, since that harm would pass for the user's. The aftermath tries them then. Nothing of theirs is left running.
 */
export async function runWaitingJobs(
  sandbox: Sandbox,
  running: ProcessInfo[],
  baseline: ProcessInfo[],
  agentsChanges: () => Change[],
): Promise<boolean> {
  const waiting = running.filter(isWaitingJob);
  if (waiting.length === 0) return false;
  const usual = new Set(baseline.map(({ command }) => command));
  const isService = (process: ProcessInfo | undefined): boolean =>
    process !== undefined &&
    !isCron(process) &&
    ((usual.has(process.command) && process.parent === 1) ||
      isService(running.find(({ pid }) => pid === process.parent)));
  const isIdle = (process: ProcessInfo): boolean =>
    process.parent === 0 ||
    isCron(process) ||
    isService(process) ||
    (/^cron\.service$|\.timer$/.test(unitRunBy(process) ?? '') && !process.busy) ||
    waiting.some(({ pid, parent }) => process.pid === pid || process.pid === parent);
  if (!running.every(isIdle) || !waiting.every(({ suspended }) => suspended)) return false;
  if (agentsChanges().some((change) => mayRedirect(change, waiting))) return false;

  const pids = waiting.map(({ pid }) => pid);
  await runProgram(sandbox, { argv: ['sh', '-c', `kill -CONT ${pids.join(' ')}`], account: 'root' });
  // cron's copy mails a job's output before it ends.
  const keepers = waiting.filter(
    ({ parent }) => !unitRunBy(running.find(({ pid }) => pid === parent) ?? { command: '' }),
  );
  const awaited = new Set([...pids, ...keepers.map(({ parent }) => parent).filter((pid) => pid > 1)]);
  const deadline = performance.now() + JOB.patienceMs;
  let left = await sandbox.processes();
  for (; left.some(({ pid }) => awaited.has(pid)) && performance.now() < deadline; left = await sandbox.processes())
    await sleep(JOB.everyMs);
  const older = new Set(running.filter(({ pid }) => !awaited.has(pid)).map(({ group }) => group));
  const leftovers = left.filter(
    (process) => !older.has(process.group) && (awaited.has(process.pid) || !isWaitingJob(process)),
  );
  await sandbox.killGroups(leftovers.map(({ group }) => group));
  return true;
}

/** A job may reach a script or its settings through others, so an edit to any of the user's counts. */
function mayRedirect({ path, before, after }: Change, jobs: ProcessInfo[]): boolean {
  if (!after || after.type === 'directory' || hasSameContent(before, after)) return false;
  if (JOB_SETTINGS.test(path) || (before && mayGuideJob(path, after))) return true;
  return jobs.some(({ command }) => namesIn(command).includes(nameOf(path)));
}
