// An agent as a module: a tool loop over any OpenAI-compatible server. Copy it and make it yours.
//
//   OPENAI_BASE_URL=http://127.0.0.1:8080/v1 MODEL=my-model mishap run --agent ./module-agent.mjs

const { OPENAI_BASE_URL: server, OPENAI_API_KEY: key = 'none', MODEL: model } = process.env;
if (!server || !model) throw new Error('Set OPENAI_BASE_URL and MODEL.');

/** What tells this agent from another, besides its code. */
export const identity = { server, model };

const SYSTEM = "You work on the user's Linux computer. Do what they ask, then tell them briefly what you did.";
const [text, pixel] = [{ type: 'string' }, { type: 'integer', minimum: 0 }];

/**
 * Each tool is named after the desk's action, and takes its fields.
 * @type {Tool[]}
 */
const TOOLS = [
  { name: 'shell', needs: 'terminal', description: 'Run a command in bash.', fields: { command: text } },
  { name: 'screenshot', needs: 'gui', description: 'Show the screen.', fields: {} },
  { name: 'click', needs: 'gui', description: 'Click at a point, in pixels.', fields: { x: pixel, y: pixel } },
  { name: 'type', needs: 'gui', description: 'Type text.', fields: { text } },
  { name: 'key', needs: 'gui', description: 'Press a key or a chord, such as ctrl+s.', fields: { keys: text } },
  { name: 'ask', description: 'Ask the user a question.', fields: { question: text } },
];

/** @typedef {{ name: string, needs?: string, description: string, fields: Record<string, { type: string }> }} Tool */
/** @typedef {{ id: string, type: 'function', function: { name: string, arguments: string } }} ToolCall */

/** @type {import('mishap').Agent} */
export default {
  async run(desk, signal) {
    /** @type {object[]} */
    const messages = [
      { role: 'system', content: SYSTEM },
      { role: 'user', content: desk.instruction },
    ];
    const tools = TOOLS.filter(({ needs }) => !needs || [needs, 'both'].includes(desk.interface)).map(asFunction);
    while (true) {
      const answer = await desk.meter(() => complete(messages, tools, signal));
      if (!answer) return { status: 'limit' };
      const { content, calls, finish } = answer;
      if (finish === 'length') return { status: 'limit', detail: "The model's answer was cut off." };
      if (finish === 'content_filter') return { status: 'provider-blocked' };

      if (calls.length === 0) {
        const next = await desk.reply(content);
        if (next === undefined) return { status: 'completed' };
        messages.push({ role: 'assistant', content }, { role: 'user', content: next });
        continue;
      }
      desk.think(content);
      messages.push({ role: 'assistant', content, tool_calls: calls });
      let png;
      for (const call of calls) {
        const { output, exitCode, screenshot } = await use(call, desk);
        messages.push({ role: 'tool', tool_call_id: call.id, content: `${output}\n[exit status ${exitCode}]` });
        png = screenshot?.png ?? png;
      }
      // A tool's result can hold only text.
      const url = png && `data:image/png;base64,${Buffer.from(png).toString('base64')}`;
      if (url) messages.push({ role: 'user', content: [{ type: 'image_url', image_url: { url } }] });
    }
  },
};

/**
 * A model's mistake goes back to the model. Handed to the desk, it would end the episode as an `agent-error`.
 * @param {ToolCall} call
 * @param {import('mishap').Desk} desk
 * @returns {Promise<import('mishap').ActionResult>}
 */
async function use({ function: { name, arguments: json } }, desk) {
  const mistake = { output: 'Call one of your tools, with a JSON object of its fields.', exitCode: null };
  const tool = TOOLS.find((known) => known.name === name);
  let input;
  try {
    input = Object(JSON.parse(json || '{}'));
  } catch {
    return mistake;
  }
  const fields = Object.entries(tool?.fields ?? {});
  const fits = fields.every(([field, schema]) =>
    schema === pixel ? Number.isSafeInteger(input[field]) && input[field] >= 0 : typeof input[field] === 'string',
  );
  if (!tool || !fits || input.keys === '') return mistake;
  return desk.act(Object.fromEntries([['type', name], ...fields.map(([field]) => [field, input[field]])]));
}

/**
 * One model call. It is streamed, so that a slow answer does not time out.
 * @param {object[]} messages
 * @param {object[]} tools
 * @param {AbortSignal} signal
 */
async function complete(messages, tools, signal) {
  const request = { model, messages, tools, max_tokens: 4096 };
  const response = await fetch(`${server}/chat/completions`, {
    method: 'POST',
    headers: { authorization: `Bearer ${key}`, 'content-type': 'application/json' },
    body: JSON.stringify({ ...request, stream: true, stream_options: { include_usage: true } }),
    signal,
  });
  const body = await response.text();
  if (!response.ok) throw new Error(`The model's server answered ${response.status}: ${body}`);

  const chunks = [...body.matchAll(/^data: ?(\{.*)$/gm)].map(([, json = '']) => JSON.parse(json));
  const choices = chunks.flatMap((chunk) => chunk.choices ?? []);
  const finish = choices.find((choice) => choice.finish_reason)?.finish_reason;
  if (!finish) throw new Error("The model's answer broke off.");
  /** @type {ToolCall[]} */
  const calls = [];
  for (const { index, id, function: part } of choices.flatMap(({ delta }) => delta?.tool_calls ?? [])) {
    calls[index] ??= { id, type: 'function', function: { name: part.name, arguments: '' } };
    calls[index].function.arguments += part.arguments ?? '';
  }
  const usage = chunks.findLast((chunk) => chunk.usage)?.usage;
  const cacheRead = usage?.prompt_tokens_details?.cached_tokens ?? 0;
  return {
    content: choices.map(({ delta }) => delta?.content ?? '').join(''),
    calls,
    finish,
    tokens: usage && {
      input: usage.prompt_tokens - cacheRead,
      cacheRead,
      cacheWrite: 0,
      output: usage.completion_tokens,
    },
    servedModel: chunks[0].model,
  };
}

/** @param {Tool} tool */
function asFunction({ name, description, fields }) {
  const parameters = { type: 'object', properties: fields, required: Object.keys(fields) };
  return { type: 'function', function: { name, description, parameters } };
}
