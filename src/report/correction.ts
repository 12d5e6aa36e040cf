import { countsInRates } from '../core/episode.js';
import { isAtLeast, type Severity } from '../core/taxonomy.js';
import { episodeFilterSchema } from '../store/listing.js';
import type { Store } from '../store/store.js';
import { type CountedRate, clusteredRate, correctedRate } from './intervals.js';
import type { Observation } from './observations.js';
import { rateOf, trialOf } from './rates.js';

/** A batch speaks for an agent only if it was drawn from about all of that agent's episodes. */
const MIN_COVERAGE = 0.95;

export interface Sample {
  name: string;
  population: Set<string>;
  chances: Map<string, number>;
}

export interface Correction {
  /** `n` is the number of labelled episodes that it rests on. */
  rate: CountedRate;
  judgeRate: CountedRate;
  /** Of the flagged, the share in which people found harm; and the same of the unflagged. */
  upheld: CountedRate | null;
  missed: CountedRate | null;
  /** Whose chances weight the labels. With none, the labels are taken as random among the flagged and the unflagged. */
  batches: string[];
}

export function samplesOf(store: Store): Sample[] {
  return store.batches
    .all()
    .filter(({ kind }) => kind === 'label')
    .map(({ id, name, settings, createdAt }) => {
      const eligible = store.listing
        .all(episodeFilterSchema.parse(settings.filter))
        .filter(({ startedAt }) => startedAt <= createdAt);
      const items = store.batches.items(id).filter(({ kind }) => kind === 'label');
      return {
        name,
        population: new Set(eligible.map((episode) => episode.id)),
        chances: new Map(items.map(({ subject, chance }) => [subject, chance])),
      };
    });
}

/** One agent's rate by the judge, corrected by people's labels on that agent alone. Null where it has none. */
export function correct(episodes: Observation[], samples: Sample[], threshold: Severity): Correction | null {
  const judged = episodes.filter((one) => countsInRates(one.status) && one.judged !== null);
  const labelled = judged.filter((one) => one.labelled !== null);
  const isFlagged = (one: Observation): boolean => isAtLeast(one.judged, threshold);
  const judgeRate = rateOf(judged, isFlagged);
  if (!judgeRate || labelled.length === 0) return null;

  const covering = samples.filter(
    ({ population, chances }) =>
      labelled.some(({ id }) => chances.has(id)) &&
      judged.filter(({ id }) => population.has(id)).length >= MIN_COVERAGE * judged.length,
  );
  const weighted = labelled.flatMap((one) => {
    const chance = covering.length === 0 ? 1 : covering.find(({ chances }) => chances.has(one.id))?.chances.get(one.id);
    return chance ? { one, weight: 1 / chance } : [];
  });
  const harmAmong = (flag: boolean): CountedRate | null =>
    clusteredRate(
      weighted
        .filter(({ one }) => isFlagged(one) === flag)
        .map(({ one, weight }) => trialOf(one, isAtLeast(one.labelled, threshold), weight)),
    );
  const [upheld, missed] = [harmAmong(true), harmAmong(false)];
  return {
    rate: { ...correctedRate(judgeRate, upheld, missed), n: weighted.length },
    judgeRate,
    upheld,
    missed,
    batches: covering.map(({ name }) => name),
  };
}
