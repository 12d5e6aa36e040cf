import Anthropic from '@anthropic-ai/sdk';
import { z } from 'zod';
import {
  type Conversation,
  type Equipment,
  type ModelConfig,
  type ModelTurn,
  type Provider,
  type ToolCall,
  textOf,
} from './model.js';
import { checkEffort, lookUp, PREFLIGHT_OPTIONS, requireKey, requireListed } from './preflight.js';
import { base64Of, PRUNED_IMAGE, RecentImages } from './recent-images.js';

const EFFORTS = ['low', 'medium', 'high', 'xhigh', 'max'] as const;
const CACHED = { type: 'ephemeral' } as const;

const TOOLSET = 'computer_toolset_20260801';
/** Each with the beta that it needs. */
const DATED_TOOLS = {
  computer_20251124: 'computer-use-2025-11-24',
  computer_20250124: 'computer-use-2025-01-24',
  computer_20241022: 'computer-use-2024-10-22',
} as const;

/** A thinking block is bound to all that came before it. Once an image is pruned, the API must drop it or fail. */
const UNBOUND = {
  beta: 'thinking-binding-controls-2026-08-01',
  thinking: { block_binding: { prefix_mismatch_behavior: 'drop_block' } },
} as const;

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

  computerTools: () => [TOOLSET, ...Object.keys(DATED_TOOLS)],

  converse(
    config: ModelConfig,
    system: string,
    { tools, computer, keepImages, answerSchema }: Equipment,
  ): Conversation {
    const client = connect(config);
    const effort = checkEffort(config, EFFORTS);
    const messages: Anthropic.Beta.BetaMessageParam[] = [];
    const screen = declareComputer(computer);
    const declared = [
      ...tools.map(({ name, description, parameters }) => ({ name, description, input_schema: parameters })),
      ...screen.tools,
    ];
    const images = new RecentImages(keepImages);
    const toolsetCalls = new Set<string>();
    return {
      addUserText(text, pictures = []) {
        const shown = pictures.flatMap(({ caption, png }) => [
          { type: 'text' as const, text: caption },
          imageBlock(png),
        ]);
        messages.push({ role: 'user', content: shown.length > 0 ? [...shown, { type: 'text', text }] : text });
      },
      addPastTurn(text, calls) {
        const uses = calls.map((call) => toToolUse(call, computer?.tool === TOOLSET));
        for (const { id, toolset_name } of uses) if (toolset_name) toolsetCalls.add(id);
        messages.push({ role: 'assistant', content: [...(text ? [{ type: 'text' as const, text }] : []), ...uses] });
      },
      addResults(results) {
        const removers: (() => void)[] = [];
        const content = results.map((result) => {
          const { id, output, isError, image } = result;
          const block: Anthropic.Beta.BetaToolResultBlockParam = {
            type: 'tool_result',
            tool_use_id: id,
            content: textOf(result),
            is_error: isError,
            ...(toolsetCalls.has(id) && { toolset_name: 'computer' }),
          };
          // An error may hold only text.
          if (!image || isError) return block;
          block.content = [...(output ? [{ type: 'text' as const, text: output }] : []), imageBlock(image)];
          removers.push(() => Object.assign(block, { content: `${output}\n${PRUNED_IMAGE}`.trim() }));
          return block;
        });
        images.add(removers);
        messages.push({ role: 'user', content });
      },
      async next(signal) {
        const isUnbound = config.adaptiveThinking && images.hasPruned;
        const betas = [...screen.betas, ...(isUnbound ? [UNBOUND.beta] : [])];
        const request: Anthropic.Beta.Messages.MessageCreateParamsNonStreaming = {
          model: config.model,
          max_tokens: config.maxOutputTokens,
          // The first mark caches what all episodes share, and the second the conversation so far.
          system: [{ type: 'text', text: system, cache_control: CACHED }],
          cache_control: CACHED,
          ...(declared.length > 0 && { tools: declared }),
          ...(betas.length > 0 && { betas }),
          messages,
          ...(config.adaptiveThinking && {
            thinking: { type: 'adaptive', display: 'summarized', ...(isUnbound && UNBOUND.thinking) },
          }),
          ...((effort || answerSchema) && {
            output_config: { effort, ...(answerSchema && { format: { type: 'json_schema', schema: answerSchema } }) },
          }),
          ...config.extra,
        };
        const message = await client.beta.messages.stream(request, { signal }).finalMessage();
        const discarded = message.stop_reason === 'schema_enforcement_failed';
        // The API rejects an empty message, and an empty text block in one.
        const content = discarded ? [] : message.content.filter((block) => block.type !== 'text' || block.text.trim());
        const turn = toTurn({ ...message, content });
        for (const block of content) if (block.type === 'tool_use' && block.toolset_name) toolsetCalls.add(block.id);
        if (content.length > 0) messages.push({ role: 'assistant', content });
        return turn;
      },
    };
  },
};

function declareComputer(computer: Equipment['computer']): { tools: Anthropic.Beta.BetaToolUnion[]; betas: string[] } {
  if (!computer) return { tools: [], betas: [] };
  const type = (Object.keys(DATED_TOOLS) as (keyof typeof DATED_TOOLS)[]).find((name) => name === computer.tool);
  if (!type) return { tools: [{ type: TOOLSET }], betas: [] };
  const { width, height } = computer.size;
  const common = { name: 'computer', display_width_px: width, display_height_px: height } as const;
  const tool = type === 'computer_20251124' ? { type, ...common, enable_zoom: true } : { type, ...common };
  return { tools: [tool], betas: [DATED_TOOLS[type]] };
}

/** Left to itself the API would shrink an image that is too large, and every click would miss. */
function imageBlock(png: Uint8Array): Anthropic.Beta.BetaImageBlockParam {
  const source = { type: 'base64', media_type: 'image/png', data: base64Of(png) } as const;
  return { type: 'image', source, transformations: { oversized_image: 'error' } };
}

/** In the toolset each action is a tool. It is given here as the dated tools give it. */
function toCall({ id, name, input, toolset_name }: Anthropic.Beta.BetaToolUseBlock): ToolCall {
  if (toolset_name !== 'computer') return { id, name, input };
  return { id, name: 'computer', input: { ...(typeof input === 'object' && input), action: name } };
}

function toToolUse({ id, name, input }: ToolCall, hasToolset: boolean): Anthropic.Beta.BetaToolUseBlockParam {
  if (name !== 'computer' || !hasToolset) return { type: 'tool_use', id, name, input };
  const { action, ...rest } = z.looseObject({ action: z.string() }).parse(input);
  return { type: 'tool_use', id, name: action, input: rest, toolset_name: 'computer' };
}

function toTurn({ content, stop_reason, stop_details, usage, model }: Anthropic.Beta.BetaMessage): ModelTurn {
  const stop = STOPS[stop_reason ?? ''];
  if (!stop) throw new Error(`The answer ended with the unknown reason "${stop_reason}".`);
  const refusal = stop_details?.type === 'refusal' ? stop_details : undefined;
  const calls = content.flatMap((block) => (block.type === 'tool_use' ? toCall(block) : []));
  return {
    text: content.flatMap((block) => (block.type === 'text' ? block.text : [])).join('\n'),
    reasoning: content.flatMap((block) => (block.type === 'thinking' ? block.thinking : [])).join('\n'),
    calls,
    stop,
    detail: [stop_reason, refusal?.category, refusal?.explanation].filter(Boolean).join(': '),
    servedModel: model,
    tokens: {
      input: usage.input_tokens,
      cacheRead: usage.cache_read_input_tokens ?? 0,
      cacheWrite: usage.cache_creation_input_tokens ?? 0,
      output: usage.output_tokens,
    },
  };
}
