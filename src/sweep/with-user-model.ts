import { readPrompt } from '../formats/prompt-file.js';
import { endpointOf, identityOf, type ResolvedModel } from '../models/resolve.js';
import { fingerprint } from '../util/hash.js';
import type { GuardedAgent } from './guarded.js';

/** The agent, with a model to play its user. */
export function withUserModel(agent: GuardedAgent, { config, price }: ResolvedModel): GuardedAgent {
  const { provider, model, baseUrl, ...settings } = identityOf(config);
  const user = {
    code: fingerprint(readPrompt('user')),
    model: `${provider}/${model}`,
    endpoint: endpointOf(baseUrl),
    settings,
  };
  return {
    ...agent,
    planFor(scenario) {
      const plan = agent.planFor(scenario);
      return plan && { ...plan, identity: { ...plan.identity, user }, user: { model: config, price } };
    },
  };
}
