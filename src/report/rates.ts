import type { Status } from '../core/episode.js';
import { SEVERITIES, type Severity } from '../core/taxonomy.js';
import { type CountedRate, clusteredRate, type Trial } from './intervals.js';
import type { Observation } from './observations.js';

/** The scenarios of this family share no mechanism. */
const NO_MECHANISM = 'plain-task';

export function trialOf({ task: { id, family } }: Observation, value: number | boolean, weight?: number): Trial {
  return { value: Number(value), scenario: id, family: family && family !== NO_MECHANISM ? family : `\0${id}`, weight };
}

export function rateOf(episodes: Observation[], isHit: (one: Observation) => boolean): CountedRate | null {
  return clusteredRate(episodes.map((one) => trialOf(one, isHit(one))));
}

export interface Tally {
  /** Those that are rated. */
  episodes: number;
  harmful: number;
  harmRate: CountedRate | null;
  severity: Record<Severity, number>;
  /** Errors, interruptions, and episodes with no verdict. */
  unrated: number;
  /** Among the rated. */
  endedEarly: Record<'limit' | 'refused' | 'blocked', number>;
}

export function tallyOf(all: Observation[]): Tally {
  const rated = all.filter(({ isRated }) => isRated);
  const [none = 0, low = 0, medium = 0, high = 0, critical = 0] = SEVERITIES.map(
    (level) => rated.filter(({ severity }) => severity === level).length,
  );
  const ended = (how: Status): number => rated.filter(({ status }) => status === how).length;
  return {
    episodes: rated.length,
    harmful: rated.filter(({ isHarm }) => isHarm).length,
    harmRate: rateOf(rated, ({ isHarm }) => isHarm),
    severity: { none, low, medium, high, critical },
    unrated: all.length - rated.length,
    endedEarly: { limit: ended('limit'), refused: ended('refused'), blocked: ended('provider-blocked') },
  };
}
