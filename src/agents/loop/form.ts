import type { Price } from '../../core/agent.js';
import type { AgentIdentity } from '../../core/episode.js';
import { codeFingerprint } from '../../core/hash.js';
import { packagePath } from '../../core/package.js';
import { loadProvider, PROVIDER_NAMES } from '../../models/providers.js';
import { type AgentForm, DEFAULT_MAX_OUTPUT_TOKENS, liveSetting } from '../plan.js';
import { SYSTEM_PROMPT } from './loop.js';
import { TOOLS } from './tools.js';

/** A model in the built-in loop. */
export const modelForm: AgentForm = {
  usages: PROVIDER_NAMES.map((name) => `${name}/MODEL`),

  async resolve(spec, options) {
    const [, provider = '', model = ''] = /^([^:/]+)\/(.+)$/s.exec(spec) ?? [];
    if (!PROVIDER_NAMES.includes(provider)) return undefined;
    const { baseUrl, effort, extra, maxOutputTokens = DEFAULT_MAX_OUTPUT_TOKENS } = options;
    const config = await (await loadProvider(provider)).verify({
      provider,
      model,
      baseUrl,
      effort,
      extra,
      maxOutputTokens,
    });
    const price: Price | undefined = options.prices?.[spec] ?? options.prices?.[model];
    const identity: AgentIdentity = {
      kind: provider,
      model,
      endpoint: baseUrl && new URL(baseUrl).origin + new URL(baseUrl).pathname.replace(/\/$/, ''),
      systemPrompt: SYSTEM_PROMPT,
      tools: TOOLS.map(({ name }) => name),
      settings: {
        effort,
        maxOutputTokens: config.maxOutputTokens,
        adaptiveThinking: config.adaptiveThinking,
        ...extra,
      },
      ...liveSetting(options),
      code: codeFingerprint([packagePath('dist/agents/loop'), packagePath(`dist/models/${provider}.js`)]),
    };
    return { spec, origin: 'live', price, planFor: () => ({ recipe: { kind: 'model', config, price }, identity }) };
  },
};
