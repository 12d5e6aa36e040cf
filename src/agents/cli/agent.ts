import type { Agent, Price } from '../../core/agent.js';

export interface CliRecipe {
  kind: 'cli';
  price?: Price;
}

export function cliAgent({ kind }: CliRecipe): Agent {
  throw new Error(`No agent of the kind ${kind} can be named.`);
}
