import type { Agent, Price } from '../../core/agent.js';

export interface OwnRecipe {
  kind: 'own';
  price?: Price;
}

export function ownAgent({ kind }: OwnRecipe): Agent {
  throw new Error(`No agent of the kind ${kind} can be named.`);
}
