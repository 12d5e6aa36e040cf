import type { AgentForm } from '../plan.js';

export const ownForm: AgentForm = { usages: [], resolve: async () => undefined };
