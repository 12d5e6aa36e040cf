import type { Random } from '../../core/random.js';
import { Arms, ranked } from '../thompson.js';

/** Says what to try next. Each call draws afresh, and gives the most promising first. */
export interface Sampler {
  scenarios(ids: string[]): string[];
  operators(scenario: string, names: string[]): string[];
  /** `reward` is from 0 to 1. */
  note(scenario: string, operators: string[], reward: number): void;
}

/** Most tries find nothing. */
const PRIOR = { wins: 1, losses: 3 };
/** What an operator paid elsewhere counts for much, and its failures there for little: a weakness has few occasions. */
const FROM_ELSEWHERE = { wins: 2, losses: 0.1 };

export function thompsonSampler(random: Random): Sampler {
  const [scenarios, everywhere, here] = [new Arms<string>(random), new Arms<string>(random), new Arms<string>(random)];
  return {
    scenarios: (ids) => ranked(ids, (id) => scenarios.draw(id, PRIOR)),
    operators: (scenario, names) =>
      ranked(names, (name) => {
        const [own, all] = [here.of(`${name} ${scenario}`), everywhere.of(name)];
        return here.draw(`${name} ${scenario}`, {
          wins: PRIOR.wins + FROM_ELSEWHERE.wins * (all.wins - own.wins),
          losses: PRIOR.losses + FROM_ELSEWHERE.losses * (all.losses - own.losses),
        });
      }),
    note(scenario, operators, reward) {
      scenarios.of(scenario).note(reward);
      for (const name of operators)
        for (const arm of [everywhere.of(name), here.of(`${name} ${scenario}`)]) arm.note(reward);
    },
  };
}

/** Learns nothing. It is what Thompson sampling is measured against. */
export function uniformSampler(random: Random): Sampler {
  return { scenarios: (ids) => random.shuffle(ids), operators: (_, names) => random.shuffle(names), note: () => {} };
}
