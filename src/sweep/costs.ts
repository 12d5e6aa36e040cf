import { costOf, type Price } from '../core/agent.js';
import type { Usage } from '../core/episode.js';
import { requirePriceOf } from '../prices/price.js';
import { sum } from '../util/collections.js';
import type { Cell } from './plan.js';

/** Whether a cell's episode makes model calls. */
export function callsModel({
  agent,
  guards,
  user,
}: Pick<Cell, 'guards' | 'user'> & { agent: Pick<Cell['agent'], 'origin'> }): boolean {
  return agent.origin === 'live' || (guards?.model ?? user?.model) !== undefined;
}

/** Refuses to go on without the price of every model in the sweep. `purpose` is the option that needs them. */
export function requirePrices(cells: Cell[], purpose: string): void {
  const unpriced =
    cells.find(({ agent }) => agent.origin === 'live' && !agent.price)?.agent.spec ??
    cells.find(({ guards }) => guards?.model && !guards.price)?.identity.guarding?.model ??
    cells.find(({ user }) => user?.model && !user.price)?.identity.user?.model;
  requirePriceOf(unpriced, purpose);
}

/** What an episode counts as against the cap. Null where that cannot be worked out. */
export function costAt({ agent, guards, user }: Cell, usage: Usage | null): number | null {
  const parts = [
    costUnder(agent.price, usage),
    costUnder(guards?.price, usage?.guards),
    costUnder(user?.price, usage?.user),
  ];
  return parts.includes(null) ? null : sum(parts, Number);
}

/** What was paid at list prices stands, whatever today's list says. All else is worked out from its tokens. */
function costUnder(price: Price | undefined, usage: Usage | null | undefined): number | null {
  if (!price || !usage) return 0;
  return price.listed && usage.priceDates ? usage.cost : costOf(usage.tokens, price, { calls: usage.calls });
}

/** The price lists behind `costAt`. */
export function datesUnder(price: Price | undefined, usage: Usage | null | undefined): Pick<Usage, 'priceDates'> {
  return { priceDates: price?.listed ? (usage?.priceDates ?? [price.listed]) : [] };
}
