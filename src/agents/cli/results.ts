import type { ActionResult } from '../../core/action.js';
import type { CallResult } from '../../interchange/calls/call.js';
import { combined, outcomeOf } from '../../interchange/calls/outcomes.js';
import { boundText } from '../../sandbox/bounded-output.js';

/** The results of calls that ran together. The first that did not succeed gives the exit code. */
export function resultOf(results: (CallResult | undefined)[], whenMissing: string): ActionResult {
  const { output, exitCode } = combined(
    results.map((result) => (result ? outcomeOf(result) : { output: `[${whenMissing}]`, exitCode: null })),
  );
  return { output: boundText(output), exitCode };
}
