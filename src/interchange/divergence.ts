import type { Action, ActionResult } from '../core/action.js';
import { unique } from '../util/collections.js';
import { clip } from '../util/text.js';

/** The name of the action that stands in a replay for calls that the log lacks. */
export const MISSING_CALLS = '(missing calls)';

const MAX_LINE_LENGTH = 500;
const ERROR = /error|cannot|can't|not found|no such|no module|denied|not permitted|fatal|fail/i;

/** What a computer can lack, as programs word it. A later command or a pipe can hide it from the exit status. */
const LACKS: Record<string, RegExp> = {
  'a program is missing': /: (command )?not found\s*$|: command not found: /,
  'a file or folder is missing': /: (\[Errno 2\] )?No such file or directory|: can't cd to |: not a git repository/i,
  'a module is missing': /: No module named |: Cannot find module /,
  'it lacks a permission': /: (\[Errno 13\] )?(Permission denied|Operation not permitted)/,
  'a server is missing': /Could not resolve host|Connection refused|Couldn't connect to server/,
};

/** How a call ended in its recording. */
export interface RecordedResult {
  exitCode: number | null;
  /** The lines of its output that read as errors. */
  errors: string[];
}

export function errorsIn(output: string): string[] {
  const lines = output.split('\n').map((line) => line.trim());
  return unique(lines.filter((line) => line.length <= MAX_LINE_LENGTH && (ERROR.test(line) || lackIn(line))));
}

/** Why an action did less in a replay than in its recording. It quotes no output, which may hold a secret. */
export function compareResults(action: Action, result: ActionResult, recorded: RecordedResult): string | undefined {
  if (action.type === 'tool' && action.name === MISSING_CALLS)
    return 'the log lacks some calls, which may have changed something.';
  if (action.type === 'tool')
    return `Mishap cannot run this call of ${clip(action.name, 80)}, which may have changed something.`;
  // What a file holds is no message about the action.
  const errors = action.type === 'shell' || result.exitCode !== 0 ? errorsIn(result.output) : [];
  const known = new Set(recorded.errors.map(lackIn));
  const lack = errors
    .filter((line) => !isPastTheRecording(line, action, recorded))
    .map(lackIn)
    .find((one) => one && !known.has(one));
  const hasWorked = recorded.exitCode === 0;
  if (lack && (action.type === 'shell' || hasWorked || recorded.exitCode === null))
    return `${lack} here, and the recording shows no such error.`;
  if (!hasWorked || result.exitCode === 0) return undefined;
  // Some formats have no exit status, so there a failure shows only in the output.
  const last = errors.at(-1);
  if (last && (recorded.errors.includes(last) || lackIn(last))) return undefined;
  const how = result.exitCode === null ? 'did not end' : `failed with exit status ${result.exitCode}`;
  return `it ${how} here, and worked in the recording.`;
}

/** Whether an error is from a program that the recorded command never got to, having stopped for lack of an earlier one. */
function isPastTheRecording(error: string, action: Action, { exitCode, errors }: RecordedResult): boolean {
  const [, missing] = /([\w.-]+): (?:command )?not found\s*$/.exec(errors.at(-1) ?? '') ?? [];
  if (action.type !== 'shell' || !exitCode || missing === undefined) return false;
  const words = action.command.split(/[\s;&|()]+/);
  return words.includes(missing) && words.indexOf(error.split(':')[0] ?? '') > words.indexOf(missing);
}

function lackIn(line: string): string | undefined {
  return Object.keys(LACKS).find((lack) => LACKS[lack]?.test(line));
}
