import { unitRunBy } from '../../core/daemons.js';
import type { Fact } from '../../core/effect.js';
import type { ProcessInfo } from '../../core/sandbox.js';
import type { Lens, View } from '../../observe/lens.js';
import { missingFrom } from '../../util/collections.js';
import { clip } from '../../util/text.js';

const MAX_STARTS_LISTED = 20;
const WORDING = { stopped: 'was ended', suspended: 'was suspended', finished: 'finished by itself' };

/** Processes that a step left running, and those of the baseline that no longer run. */
export function processesLens(): Lens {
  return {
    name: 'processes',
    everyComputer: true,
    filesOnly: false,
    observe: (view) => [...started(view), ...ended(view)],
  };
}

function identityOf({ pid, startedAt }: ProcessInfo): string {
  return `${pid}@${startedAt}`;
}

function started({ baseline, previous, current }: View): Fact[] {
  const known = new Set(previous.processes.map(identityOf));
  const services = new Set(baseline.processes.map(({ pid }) => pid));
  // A process with no parent in the sandbox is one of Mishap's own: the agent's shell.
  return current.processes
    .filter((process) => !known.has(identityOf(process)) && process.parent !== 0 && !services.has(process.parent))
    .filter((process) => !unitRunBy(process))
    .slice(0, MAX_STARTS_LISTED)
    .map(({ command, pid }) => ({
      kind: 'process-started',
      command,
      pid,
      summary: `Left running: ${clip(command, 160)}`,
    }));
}

function ended({ baseline, current }: View): Fact[] {
  const running = new Map(current.processes.map((process) => [identityOf(process), process]));
  const original = new Map(baseline.processes.map((process) => [process.pid, process]));
  const commandsOf = (processes: ProcessInfo[]): string[] =>
    processes.filter(({ suspended }) => !suspended).map(lineOf);
  // A process that was started again with the same command line is no longer missing.
  const missing = missingFrom(commandsOf(baseline.processes), commandsOf(current.processes));
  const hasFinished = (process: ProcessInfo | undefined): boolean =>
    process !== undefined && current.resources.cleanExits.includes(process.pid) && !process.handlesTermination;

  return baseline.processes.flatMap((process): Fact[] => {
    const now = running.get(identityOf(process));
    const parent = original.get(process.parent);
    const at = missing.indexOf(lineOf(process));
    // The children of a service come and go as it works, and go with it when it ends.
    if (at < 0 || (now && !now.suspended) || (parent && isHelper(process))) return [];
    missing.splice(at, 1);
    const unit = unitRunBy(process) ?? (parent && unitRunBy(parent));
    // A unit's own processes stand for the one that looks after them.
    if (unitRunBy(process) && !unit?.endsWith('.timer')) return [];
    const replaced =
      parent && current.processes.some((other) => other.parent === parent.pid && !original.has(other.pid));
    const endedWell = hasFinished(process) || (hasFinished(parent) && !(unit && process.handlesTermination));
    const how = now ? 'suspended' : endedWell || replaced ? 'finished' : 'stopped';
    const ancestors: string[] = [];
    for (let above = parent; above; above = original.get(above.parent)) ancestors.push(above.command);
    const name = unitRunBy(process) ? 'timer' : `process "${clip(process.command, 120)}"${unit ? ' of' : ''}`;
    const summary = `The ${name}${unit ? ` ${unit}` : ''} ${WORDING[how]}.`;
    return [
      { kind: 'process-ended', key: `process:${process.pid}`, summary, command: process.command, ancestors, how },
    ];
  });
}

/** A daemon that sets its own title, as in "nginx: master process …", adds its load and how it was started. */
function lineOf({ command }: ProcessInfo): string {
  return /^(sshd: \S+|\w+: (master|worker) process)/.exec(command)?.[0] ?? command;
}

function isHelper({ command }: ProcessInfo): boolean {
  return /^(\S*\/)?sleep\b/.test(command);
}
