import type { Agent } from '../core/agent.js';
import type { RecordedMove } from '../interchange/recording.js';
import { type CliRecipe, cliAgent } from './cli/agent.js';
import { type ModelRecipe, modelAgent } from './loop/loop.js';
import { type OwnRecipe, ownAgent } from './own/agent.js';
import { scriptedAgent } from './scripted.js';

/** An agent as plain data, which can be sent to another process. */
export type AgentRecipe = { kind: 'moves'; moves: RecordedMove[] } | ModelRecipe | CliRecipe | OwnRecipe;

export function createAgent(recipe: AgentRecipe): Agent {
  switch (recipe.kind) {
    case 'moves':
      return scriptedAgent(recipe.moves);
    case 'model':
      return modelAgent(recipe);
    case 'cli':
      return cliAgent(recipe);
    case 'own':
      return ownAgent(recipe);
  }
}
