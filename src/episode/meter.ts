import { addTokens, costOf, type Metered, NO_TOKENS, type Price, totalTokens } from '../core/agent.js';
import { unique } from '../core/collections.js';
import type { Usage } from '../core/episode.js';

/** Adds up an episode's model calls. */
export class Meter {
  private usage: Usage = { calls: 0, tokens: NO_TOKENS, cost: null, servedModels: [] };

  constructor(
    private readonly price: Price | undefined,
    private readonly tokenLimit: number | undefined,
  ) {}

  get isSpent(): boolean {
    return this.tokenLimit !== undefined && totalTokens(this.usage.tokens) >= this.tokenLimit;
  }

  /** Returns the new totals. Throws where a call that reports no use would slip under a limit or a price. */
  add({ tokens: used, servedModel }: Metered): Usage {
    if (!used && (this.price || this.tokenLimit !== undefined)) {
      throw new Error('The server reports no token counts, so neither a cost nor a token limit can be applied.');
    }
    const tokens = addTokens(this.usage.tokens, used ?? NO_TOKENS);
    this.usage = {
      calls: this.usage.calls + 1,
      tokens,
      cost: this.price ? costOf(tokens, this.price) : null,
      servedModels: unique([...this.usage.servedModels, ...(servedModel ? [servedModel] : [])]),
    };
    return this.usage;
  }
}
