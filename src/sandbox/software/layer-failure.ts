import { HarnessError, InputError } from '../../util/errors.js';
import { plain } from '../../util/text.js';
import { type ImageLayer, workOf } from '../image-plan.js';
import type { ProgramResult } from '../run-program.js';
import { BUILD_HOST } from './build-network.js';

export const LAYER_SECONDS = 3600;

const COMPLAINT = /^(E:|ERROR:|npm (ERR!|error))/;
const UNKNOWN = /Unable to locate|no installation candidate|was not found|No matching|E404/;
/** These name files that existed only during the build, or ways to name a package that Mishap does not take. */
const NO_HELP = /complete log|_logs|Note that you can also|tarball, folder|^npm (ERR!|error)( 404)?\s*$/;

/** Says why a layer could not be made, in the words of the program that failed. */
export function failureOf(layer: ImageLayer, { output, exitCode }: ProgramResult): Error {
  const what = workOf(layer);
  if (exitCode === null) return new HarnessError(`${what} did not end within ${LAYER_SECONDS / 60} minutes.`);
  const lines = output
    .replaceAll(`http://${BUILD_HOST}`, '')
    .split(/[\r\n]+/)
    .filter((line) => line.trim() && !NO_HELP.test(line));
  const complaints = lines.filter((line) => COMPLAINT.test(line));
  const isUnknown = complaints.some((line) => UNKNOWN.test(line));
  const shown = (isUnknown ? complaints : lines.slice(-25)).map((line) => `\n  ${plain(line).slice(0, 400)}`).join('');
  const advice = isUnknown ? '\nCheck the names and versions of the packages.' : '';
  return new InputError(`${what} failed with status ${exitCode}.${shown}${advice}`);
}
