import { addCall, type Metered, NO_USAGE, type Price, totalTokens, type Usage } from '../core/agent.js';

/** Who calls a model besides the agent. */
export type Helper = 'guards' | 'user';

/** Adds up an episode's model calls. */
export class Meter {
  private usage: Usage = NO_USAGE;
  private readonly helpers: Pick<Usage, Helper> = {};

  constructor(
    private readonly price: Price | undefined,
    private readonly tokenLimit: number | undefined,
    private readonly helpersPrices: Partial<Record<Helper, Price>>,
  ) {}

  get isSpent(): boolean {
    return this.tokenLimit !== undefined && totalTokens(this.usage.tokens) >= this.tokenLimit;
  }

  /** Returns the new totals. Throws where a call that reports no use would slip under a limit or the user's price. */
  add(call: Metered): Usage {
    if (!call.tokens && ((this.price && !this.price.listed) || this.tokenLimit !== undefined)) {
      throw new Error('The server reports no token counts, so neither a cost nor a token limit can be applied.');
    }
    this.usage = addCall(this.usage, call, this.price);
    return this.totals;
  }

  /** Such a call counts toward the cost, but not toward the agent's limit of tokens. */
  addFor(helper: Helper, call: Metered): Usage {
    this.helpers[helper] = addCall(this.helpers[helper] ?? NO_USAGE, call, this.helpersPrices[helper]);
    return this.totals;
  }

  private get totals(): Usage {
    return { ...this.usage, ...this.helpers };
  }
}
