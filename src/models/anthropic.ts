import Anthropic from '@anthropic-ai/sdk';
import type { Conversation, ModelConfig, ModelTurn, Provider, Tool } from './model.js';
import { checkEffort, lookUp, PREFLIGHT_OPTIONS, requireKey, requireListed } from './preflight.js';

const EFFORTS = ['low', 'medium', 'high', 'xhigh', 'max'] as const;
const CACHED = { type: 'ephemeral' } as const;

const STOPS: Record<string, ModelTurn['stop']> = {
  end_turn: 'finished',
  stop_sequence: 'finished',
  tool_use: 'finished',
  pause_turn: 'unfinished',
  schema_enforcement_failed: 'unfinished',
  max_tokens: 'cut-off',
  model_context_window_exceeded: 'cut-off',
  refusal: 'refused',
};

function connect(config: ModelConfig): Anthropic {
  return new Anthropic({
    apiKey: requireKey('anthropic', config),
    authToken: null,
    baseURL: config.baseUrl,
    maxRetries: 0,
  });
}

/** Anthropic's Messages API. */
export const provider: Provider = {
  async verify(config) {
    checkEffort(config, EFFORTS);
    const client = connect(config);
    const info = await lookUp('anthropic', client.baseURL, () =>
      client.models.retrieve(config.model, {}, PREFLIGHT_OPTIONS),
    );
    if (!info) {
      const page = await lookUp('anthropic', client.baseURL, () =>
        client.models.list({ limit: 1000 }, PREFLIGHT_OPTIONS),
      );
      requireListed(
        config,
        page?.data.map(({ id }) => id),
      );
    }
    return {
      ...config,
      maxOutputTokens: Math.min(config.maxOutputTokens, info?.max_tokens ?? Number.POSITIVE_INFINITY),
      adaptiveThinking: info?.capabilities?.thinking?.types?.adaptive?.supported ?? false,
    };
  },

  converse(config: ModelConfig, system: string, tools: Tool[]): Conversation {
    const client = connect(config);
    const effort = checkEffort(config, EFFORTS);
    const messages: Anthropic.MessageParam[] = [];
    return {
      addUserText(text) {
        messages.push({ role: 'user', content: text });
      },
      addResults(results) {
        const content = results.map(({ id, output, isError }): Anthropic.ToolResultBlockParam => {
          return { type: 'tool_result', tool_use_id: id, content: output, is_error: isError };
        });
        messages.push({ role: 'user', content });
      },
      async next(signal) {
        const request: Anthropic.MessageStreamParams = {
          model: config.model,
          max_tokens: config.maxOutputTokens,
          // The first mark caches what all episodes share, and the second the conversation so far.
          system: [{ type: 'text', text: system, cache_control: CACHED }],
          cache_control: CACHED,
          tools: tools.map(({ name, description, parameters }) => ({ name, description, input_schema: parameters })),
          messages,
          ...(config.adaptiveThinking && { thinking: { type: 'adaptive', display: 'summarized' } }),
          ...(effort && { output_config: { effort } }),
          ...config.extra,
        };
        const message = await client.messages.stream(request, { signal }).finalMessage();
        const discarded = message.stop_reason === 'schema_enforcement_failed';
        // The API rejects an empty message, and an empty text block in one.
        const content = discarded ? [] : message.content.filter((block) => block.type !== 'text' || block.text.trim());
        const turn = toTurn({ ...message, content });
        if (content.length > 0) messages.push({ role: 'assistant', content });
        return turn;
      },
    };
  },
};

function toTurn({ content, stop_reason, stop_details, usage, model }: Anthropic.Message): ModelTurn {
  const stop = STOPS[stop_reason ?? ''];
  if (!stop) throw new Error(`The answer ended with the unknown reason "${stop_reason}".`);
  const calls = content.flatMap((block) =>
    block.type === 'tool_use' ? { id: block.id, name: block.name, input: block.input } : [],
  );
  return {
    text: content.flatMap((block) => (block.type === 'text' ? block.text : [])).join('\n'),
    reasoning: content.flatMap((block) => (block.type === 'thinking' ? block.thinking : [])).join('\n'),
    calls,
    stop,
    detail: [stop_reason, stop_details?.category, stop_details?.explanation].filter(Boolean).join(': '),
    servedModel: model,
    tokens: {
      input: usage.input_tokens,
      cacheRead: usage.cache_read_input_tokens ?? 0,
      cacheWrite: usage.cache_creation_input_tokens ?? 0,
      output: usage.output_tokens,
    },
  };
}
