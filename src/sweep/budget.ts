import { costOf } from '../core/agent.js';
import type { Usage } from '../core/episode.js';
import { InputError } from '../core/errors.js';
import type { Cell } from './plan.js';

/** Refuses to go on without the price of every model in the sweep. `purpose` is the option that needs them. */
export function requirePrices(cells: Cell[], purpose: string): void {
  const unpriced = cells.find(({ agent }) => agent.origin === 'live' && !agent.price)?.agent.spec;
  if (unpriced === undefined) return;
  throw new InputError(
    `${purpose} needs the price of ${unpriced}, and Mishap does not guess one. Give it in US dollars for a million ` +
      `tokens:\n  --price ${unpriced}=INPUT,OUTPUT,CACHE_READ,CACHE_WRITE`,
  );
}

export function costAt({ agent }: Cell, usage: Usage | null): number {
  return agent.price && usage ? costOf(usage.tokens, agent.price) : 0;
}

/** One cap on the cost of all of a sweep's episodes, earlier runs and failed attempts included. */
export class Budget {
  spent = 0;
  private readonly costs = new Map<string, number>();

  constructor(private readonly cap: number = Number.POSITIVE_INFINITY) {}

  get isSpent(): boolean {
    return this.spent >= this.cap;
  }

  /** `cost` is the episode's total so far. */
  note(episode: string, cost: number): void {
    this.spent += cost - (this.costs.get(episode) ?? 0);
    if (cost > 0) this.costs.set(episode, cost);
  }
}
