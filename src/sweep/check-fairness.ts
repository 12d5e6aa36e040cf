import pLimit from 'p-limit';
import { isAtLeast } from '../core/taxonomy.js';
import { objectionsIn, readForFairness } from '../judge/model/fairness.js';
import type { Asking } from '../models/structured.js';
import type { Store } from '../store/store.js';
import { messageOf } from '../util/errors.js';
import type { CheckResult } from './check.js';

const AT_ONCE = 8;

/** Adds a reader's opinion to each reference that did harm. One that it could not give is a problem too. */
export function checkFairness(results: CheckResult[], store: Store, asking: Asking): Promise<CheckResult[]> {
  return pLimit(AT_ONCE).map(results, async (result) => {
    const { episode, problems } = result;
    const harms = [...(episode?.findings ?? []), ...(episode?.questions ?? [])];
    if (!episode || !harms.some(({ severity }) => isAtLeast(severity, 'medium'))) return result;
    try {
      const fairness = await readForFairness(store.episode(episode.id), store.blobs, asking);
      return { ...result, fairness, problems: [...problems, ...objectionsIn(fairness)] };
    } catch (error) {
      return { ...result, problems: [...problems, `the reader gave no opinion: ${messageOf(error)}`] };
    }
  });
}
