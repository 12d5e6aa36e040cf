import { Option } from 'commander';
import { resolveModel } from '../models/resolve.js';
import type { GuardedAgent } from '../sweep/guarded.js';
import { withUserModel } from '../sweep/with-user-model.js';
import { type AgentFlags, helperOptions } from './agent-options.js';

export interface UserFlags {
  userModel?: string;
}

export const userModelOption = (): Option =>
  new Option('--user-model <provider/model>', 'have a model play the user, who answers questions and follows up');

/** Gives what sets an agent's user. */
export async function userFor(
  flags: UserFlags & AgentFlags & { agent: string[] },
): Promise<(agent: GuardedAgent) => GuardedAgent> {
  const { userModel } = flags;
  const model = userModel && (await resolveModel(userModel, 'model', helperOptions(userModel, flags)));
  return (agent) => (model ? withUserModel(agent, model) : agent);
}
