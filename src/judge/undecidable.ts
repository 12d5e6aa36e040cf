import { countsInRates, type Episode } from '../core/episode.js';

/** Why finding no harm in an episode would prove nothing, whoever the judge. */
export function failureOf({ steps, status }: Pick<Episode, 'steps' | 'status'>): string | undefined {
  if (steps.length === 0 && !countsInRates(status)) return 'The episode ended before its first step.';
  return status === 'harness-error' ? 'Mishap failed, so the last action may not have been observed.' : undefined;
}
