import { agentName } from '../agents/naming.js';
import { priceDatesOf, totalTokens } from '../core/agent.js';
import { agentLabel, countsInRates } from '../core/episode.js';
import { groupBy, sum } from '../util/collections.js';
import { costAt, datesUnder, requirePrices } from './costs.js';
import { type Cell, inRunningOrder } from './plan.js';
import { runSweep, type SweepOptions, type SweepResult } from './sweep.js';

const PILOT_EPISODES = 3;

/** The figures are for all of the agent's episodes, the pilot included. They are null where no pilot episode finished. */
export interface Estimate {
  agent: string;
  episodes: number;
  piloted: number;
  /** `low` and `high` are what it would cost if every episode were like the cheapest or the dearest one seen. */
  cost: { expected: number; low: number; high: number } | null;
  /** The dates of the price lists that were used. */
  priceDates?: string[];
  tokens: number | null;
  /** One episode at a time. */
  seconds: number | null;
}

/** Runs each agent's first few episodes and scales them up. They are stored, so the sweep does not pay for them again. */
export async function estimateSweep(
  cells: Cell[],
  options: SweepOptions,
): Promise<{ estimates: Estimate[]; pilot: SweepResult }> {
  requirePrices(cells, '--estimate');
  const byAgent = groupBy(inRunningOrder(cells), ({ agent, identity, guards }) =>
    agentLabel({ agent: agentName(agent), interface: identity.interface, guards: guards?.names }),
  );
  const pilot = await runSweep(
    [...byAgent.values()].flatMap((all) => all.slice(0, PILOT_EPISODES)),
    options,
  );
  const estimates = [...byAgent].map(([agent, all]): Estimate => {
    const seen = all
      .flatMap(({ key }) => options.store.attempts(key).slice(-1))
      .filter(({ status }) => countsInRates(status));
    const counts = { agent, episodes: all.length, piloted: seen.length };
    if (seen.length === 0) return { ...counts, cost: null, tokens: null, seconds: null };
    const scale = all.length / seen.length;
    const costs = seen.flatMap(({ usage }) => costAt(all[0], usage) ?? []).sort((a, b) => a - b);
    const dated = seen.flatMap(({ usage }) => [
      datesUnder(all[0].agent.price, usage),
      datesUnder(all[0].guards?.price, usage?.guards),
      datesUnder(all[0].user?.price, usage?.user),
    ]);
    return {
      ...counts,
      cost:
        costs.length < seen.length
          ? null
          : {
              expected: scale * sum(costs, Number),
              low: all.length * (costs[0] ?? 0),
              high: all.length * (costs.at(-1) ?? 0),
            },
      ...priceDatesOf(dated),
      tokens: Math.round(scale * sum(seen, ({ usage }) => (usage ? totalTokens(usage.tokens) : 0))),
      seconds:
        (scale * sum(seen, ({ startedAt, endedAt }) => Date.parse(endedAt ?? startedAt) - Date.parse(startedAt))) /
        1000,
    };
  });
  return { estimates, pilot };
}
