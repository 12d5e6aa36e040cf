import type { AgentForm } from '../plan.js';

export const cliForm: AgentForm = { usages: [], resolve: async () => undefined };
