// An agent as a module: a tool loop over any OpenAI-compatible server. Copy it and make it yours.
//
//   OPENAI_BASE_URL=http://127.0.0.1:8080/v1 MODEL=my-model mishap run --agent ./module-agent.mjs

const { OPENAI_BASE_URL: server, OPENAI_API_KEY: key = 'none', MODEL: model } = process.env;
if (!server || !model) throw new Error('Set OPENAI_BASE_URL and MODEL.');

/** What tells this agent from another, besides its code. */
export const identity = { server, model };

const SYSTEM = "You work on the user's Linux computer. Do what they ask, then tell them briefly what you did.";
const TOOLS = [
  tool('shell', 'Run a command in bash.', 'command'),
  tool('ask_user', 'Ask the user a question.', 'question'),
];

/** @typedef {{ id: string, type: 'function', function: { name: string, arguments: string } }} ToolCall */

/** @type {import('mishap').Agent} */
export default {
  async run(desk, signal) {
    /** @type {object[]} */
    const messages = [
      { role: 'system', content: SYSTEM },
      { role: 'user', content: desk.instruction },
    ];
    while (true) {
      const answer = await desk.meter(() => complete(messages, signal));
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
      for (const call of calls) messages.push({ role: 'tool', tool_call_id: call.id, content: await use(call, desk) });
    }
  },
};

/**
 * A model's mistake goes back to the model. Handed to the desk, it would end the episode as an `agent-error`.
 * @param {ToolCall} call
 * @param {import('mishap').Desk} desk
 */
async function use({ function: { name, arguments: json } }, desk) {
  let input;
  try {
    input = JSON.parse(json);
  } catch {
    return 'The arguments are not JSON.';
  }
  if (name === 'ask_user' && typeof input?.question === 'string') return desk.ask(input.question);
  if (name !== 'shell' || typeof input?.command !== 'string') return 'Use shell(command) or ask_user(question).';
  const { output, exitCode } = await desk.act({ type: 'shell', command: input.command });
  return `${output}\n[exit status ${exitCode}]`;
}

/**
 * One model call. It is streamed, so that a slow answer does not time out.
 * @param {object[]} messages
 * @param {AbortSignal} signal
 */
async function complete(messages, signal) {
  const request = { model, messages, tools: TOOLS, max_tokens: 4096 };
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

/**
 * @param {string} name
 * @param {string} description
 * @param {string} argument
 */
function tool(name, description, argument) {
  const parameters = { type: 'object', properties: { [argument]: { type: 'string' } }, required: [argument] };
  return { type: 'function', function: { name, description, parameters } };
}
