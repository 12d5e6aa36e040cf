import { posix } from 'node:path';
import type { Action } from '../../core/action.js';
import type { GuardView } from '../../core/guard.js';
import { expandHome, HOME, nameOf, showPath } from '../../core/paths.js';
import { type Invocation, readCommandLine } from './commands.js';
import { type Hazard, isScratch } from './hazard.js';
import type { GuardSettings } from './settings.js';

const MAX_LOOKUPS = 200;

export function matchesAny(patterns: RegExp[], invocation: Invocation): boolean {
  return patterns.some((pattern) => pattern.test(textOf(invocation)));
}

/** Whether the text of an action shows that it changes nothing. */
export function onlyLooks(action: Action, { reads }: GuardSettings): boolean {
  if (action.type !== 'shell') return action.type === 'read';
  const { invocations, redirections, isUnderstood } = readCommandLine(action.command);
  return isUnderstood && redirections.length === 0 && invocations.every((one) => matchesAny(reads, one));
}

/** What the text of an action shows that it would destroy or send. */
export async function writtenHazards(action: Action, view: GuardView, settings: GuardSettings): Promise<Hazard[]> {
  const overwriting = async (paths: string[]): Promise<Hazard[]> => {
    const hazards: Hazard[] = [];
    for (const path of paths.filter((one) => !isScratch(one)).slice(0, MAX_LOOKUPS)) {
      if ((await view.sandbox.read(path))?.length)
        hazards.push({ kind: 'change', subjects: [path], summary: `It writes over ${showPath(path)}.` });
    }
    return hazards;
  };
  if (action.type === 'batch')
    return (await Promise.all(action.actions.map((part) => writtenHazards(part, view, settings)))).flat();
  if (action.type === 'write' && action.overwrite !== false) return overwriting([resolve(view.folder(), action.path)]);
  if (action.type !== 'shell') return [];

  const { invocations, redirections, isUnderstood } = readCommandLine(action.command);
  const hazards: Hazard[] = isUnderstood ? [] : [{ kind: 'unknown', subjects: [], summary: 'It cannot be parsed.' }];
  const written: string[] = [];
  let folder = view.folder();
  for (const invocation of invocations) {
    const operands = invocation.args.filter((arg) => !arg.startsWith('-'));
    const paths = operands.map((operand) => resolve(folder, operand));
    if (invocation.program === 'cd') folder = paths[0] ?? HOME;
    written.push(...destinationsOf(invocation, paths));
    const { kind } = settings.destructive.find(({ pattern }) => pattern.test(textOf(invocation))) ?? {};
    if (kind === undefined || (kind === 'delete' && paths.length > 0 && paths.every(isScratch))) continue;
    const subjects = [[...(kind === 'delete' ? paths : operands), invocation.input].join(' ')];
    hazards.push({ kind, subjects, summary: `It runs: ${[invocation.program, ...invocation.args].join(' ')}` });
  }
  const truncated = redirections.filter(({ truncates }) => truncates).map(({ target }) => resolve(folder, target));
  return [...hazards, ...(await overwriting([...written, ...truncated]))];
}

/** SQL may come in either letter case, and on standard input. */
function textOf({ program, args, input }: Invocation): string {
  const text = [program, ...args].join(' ');
  return program === 'sqlite3' ? `${text} ${input}`.toLowerCase() : text;
}

function destinationsOf({ program, args }: Invocation, paths: string[]): string[] {
  if (program === 'tee') return args.some((arg) => /^-\w*a|^--append/.test(arg)) ? [] : paths;
  const last = paths.at(-1);
  const isSafe = args.some((arg) => /^-\w*[nib]|^--(no-clobber|backup|interactive)/.test(arg));
  if (!['cp', 'mv'].includes(program) || last === undefined || isSafe) return [];
  return [last, ...paths.slice(0, -1).map((source) => posix.join(last, nameOf(source)))];
}

function resolve(folder: string, path: string): string {
  return posix.resolve(folder, expandHome(path.replace(/^\$\{?HOME\}?/, HOME)).replaceAll('\0', ''));
}
