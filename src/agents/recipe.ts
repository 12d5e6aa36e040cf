import type { Agent, Price } from '../core/agent.js';
import type { RecordedMove } from '../interchange/recording.js';
import type { ModelConfig } from '../models/model.js';
import { modelAgent } from './loop/loop.js';
import { scriptedAgent } from './scripted.js';

/** An agent as plain data, which can be sent to another process. */
export type AgentRecipe =
  { kind: 'moves'; moves: RecordedMove[] } | { kind: 'model'; config: ModelConfig; price?: Price };

export function createAgent(recipe: AgentRecipe): Agent {
  return recipe.kind === 'moves' ? scriptedAgent(recipe.moves) : modelAgent(recipe.config);
}
