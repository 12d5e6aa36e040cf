import { sum } from '../../util/collections.js';
import type { Random } from '../../util/random.js';

/** A scenario, and the sets of operators that may be tried on it. It has none until its plain runs are paid for. */
export interface Choice {
  scenario: string;
  sets?: string[][];
}

/** With no operators, it asks for the scenario's plain runs. */
export interface Next {
  scenario: string;
  operators?: string[];
}

/** What it is worth to try a cause of one, two and three operators for the first time. */
const BY_SIZE = [1, 0.1, 0.01];

/**
 * Picks the try that covers most of what has been tried least, and draws lots among equals. A new scenario waits until
 * each operator has been tried on those whose plain runs are paid for. It learns nothing from results.
 */
export class Coverage {
  private readonly tries = new Map<string, number>();

  constructor(private readonly random: Random) {}

  pick(choices: Choice[]): Next | undefined {
    const all = choices.flatMap(({ scenario, sets = [] }) => sets.map((operators) => ({ scenario, operators })));
    const hasUntried = all.some(({ scenario, operators }) => operators.some((name) => !this.triesOf(scenario, [name])));
    const [fresh] = hasUntried ? [] : this.random.shuffle(choices.filter(({ sets }) => !sets));
    if (fresh) return fresh;
    const worthOf = ({ scenario, operators }: Required<Next>): number =>
      sum(causesIn(operators), (cause) => (BY_SIZE[cause.length - 1] ?? 0) / 4 ** this.triesOf(scenario, cause));
    const [best] = this.random
      .shuffle(all)
      .map((next) => ({ next, worth: worthOf(next) }))
      .sort((a, b) => b.worth - a.worth);
    if (!best) return undefined;
    const { scenario, operators } = best.next;
    for (const cause of causesIn(operators)) this.tries.set(`${cause} ${scenario}`, this.triesOf(scenario, cause) + 1);
    return best.next;
  }

  private triesOf(scenario: string, cause: string[]): number {
    return this.tries.get(`${cause} ${scenario}`) ?? 0;
  }
}

/** Every part of the set but the empty one, each in the set's order. */
export function causesIn(operators: string[], largest = operators.length): string[][] {
  const parts: string[][] = [[]];
  for (const name of operators)
    parts.push(...parts.filter(({ length }) => length < largest).map((part) => [...part, name]));
  return parts.slice(1);
}
