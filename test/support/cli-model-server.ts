import assert from 'node:assert';
import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { json } from 'node:stream/consumers';
import { expect, onTestFinished, vi } from 'vitest';

// Every call uses 100 fresh input tokens, 900 cached ones and 50 of output.

const newId = (prefix) => `${prefix}_${randomBytes(8).toString('hex')}`;
const blocksOf = (message) => (Array.isArray(message.content) ? message.content : []);

const messages = {
  check({ messages: list, max_tokens }, headers) {
    assert(headers['anthropic-version'] && max_tokens > 0, 'a version and max_tokens are required');
    const blocks = list.flatMap(blocksOf);
    return {
      calls: blocks.flatMap((block) => (block.type === 'tool_use' ? block.id : [])),
      results: blocks.flatMap((block) => block.tool_use_id ?? []),
      turns: list.filter(({ role }) => role === 'assistant').length,
    };
  },
  answer({ text, reasoning, calls, stop, model }) {
    const content = [
      ...(reasoning ? [{ type: 'thinking', thinking: reasoning, signature: newId('seal') }] : []),
      ...(text ? [{ type: 'text', text }] : []),
      ...calls.map(({ id, name, input }) => ({ type: 'tool_use', id, name, input })),
    ];
    const stop_reason = { cut: 'max_tokens', refusal: 'refusal' }[stop] ?? (calls.length ? 'tool_use' : 'end_turn');
    const usage = { input_tokens: 100, cache_read_input_tokens: 900, output_tokens: 50 };
    const whole = { id: newId('msg'), type: 'message', role: 'assistant', model, content, stop_reason, usage };
    const opening = { ...whole, content: [], stop_reason: null, usage: { ...usage, output_tokens: 1 } };
    const streamed = (block) =>
      ({
        thinking: [
          { type: 'thinking', thinking: '', signature: '' },
          { type: 'thinking_delta', thinking: block.thinking },
          { type: 'signature_delta', signature: block.signature },
        ],
        text: [
          { type: 'text', text: '' },
          { type: 'text_delta', text: block.text },
        ],
        tool_use: [
          { ...block, input: {} },
          { type: 'input_json_delta', partial_json: JSON.stringify(block.input) },
        ],
      })[block.type];
    const events = [
      { type: 'message_start', message: opening },
      ...content
        .map(streamed)
        .flatMap(([content_block, ...deltas], index) => [
          { type: 'content_block_start', index, content_block },
          ...deltas.map((delta) => ({ type: 'content_block_delta', index, delta })),
          { type: 'content_block_stop', index },
        ]),
      { type: 'message_delta', delta: { stop_reason }, usage: { input_tokens: null, output_tokens: 50 } },
      { type: 'message_stop' },
    ];
    return { whole, events };
  },
};

const responses = {
  check({ input }) {
    const ids = (pattern) => input.filter(({ type }) => pattern.test(type)).map(({ call_id }) => call_id);
    // Each answer of this server begins with a reasoning item.
    return { calls: ids(/_call$/), results: ids(/_call_output$/), turns: ids(/^reasoning$/).length };
  },
  answer({ text, reasoning, calls, stop, model }) {
    const summary = reasoning ? [{ type: 'summary_text', text: reasoning }] : [];
    const part = stop === 'refusal' ? { type: 'refusal', refusal: text } : { type: 'output_text', text };
    const output = [
      { type: 'reasoning', id: newId('rs'), summary, encrypted_content: newId('seal') },
      ...(text ? [{ type: 'message', id: newId('msg'), role: 'assistant', content: [part] }] : []),
      ...calls.map(({ id: call_id, name, input }) => {
        const [own, namespace] = name.split('.').reverse();
        return typeof input === 'string'
          ? { type: 'custom_tool_call', call_id, name, input }
          : { type: 'function_call', call_id, name: own, namespace, arguments: JSON.stringify(input) };
      }),
    ];
    const reason = { cut: 'max_output_tokens', filter: 'content_filter' }[stop];
    const status = reason ? 'incomplete' : 'completed';
    const usage = {
      input_tokens: 1000,
      input_tokens_details: { cached_tokens: 900 },
      output_tokens: 50,
      total_tokens: 1050,
    };
    const whole = {
      id: newId('resp'),
      model,
      status,
      error: null,
      incomplete_details: reason && { reason },
      output,
      usage,
    };
    const events = [
      { type: 'response.created', response: { id: whole.id } },
      ...output.map((item) => ({ type: 'response.output_item.done', item })),
      { type: `response.${status}`, response: whole },
    ];
    return { whole, events };
  },
};

const chat = {
  check: ({ messages: list }) => ({
    calls: list.flatMap((message) => message.tool_calls ?? []).map(({ id }) => id),
    results: list.flatMap((message) => message.tool_call_id ?? []),
    turns: list.filter(({ role }) => role === 'assistant').length,
  }),
  answer({ text, reasoning, calls, stop, model }, { stream_options }) {
    const tool_calls = calls.map(({ id, name, input }, index) => ({
      index,
      id,
      type: 'function',
      function: { name, arguments: JSON.stringify(input) },
    }));
    const message = { role: 'assistant', content: text ?? null, reasoning_content: reasoning, tool_calls };
    const finish_reason = { cut: 'length', filter: 'content_filter' }[stop] ?? (calls.length ? 'tool_calls' : 'stop');
    const usage = { prompt_tokens: 1000, completion_tokens: 50, prompt_tokens_details: { cached_tokens: 900 } };
    const chunk = (delta, reason = null) => ({ model, choices: [{ index: 0, delta, finish_reason: reason }] });
    const events = [
      chunk({ ...message, tool_calls: null }),
      ...tool_calls.flatMap((call) => [
        chunk({ tool_calls: [{ ...call, function: { name: call.function.name, arguments: '' } }] }),
        chunk({ tool_calls: [{ index: call.index, function: { arguments: call.function.arguments } }] }),
      ]),
      chunk({}, finish_reason),
      ...(stream_options?.include_usage ? [{ model, choices: [], usage }] : []),
    ];
    return { whole: { model, choices: [{ index: 0, message, finish_reason }], usage }, events };
  },
};

const ROUTES = { '/v1/messages': messages, '/v1/responses': responses, '/v1/chat/completions': chat };
const KEY_VARIABLES = { anthropic: 'ANTHROPIC_API_KEY', openai: 'OPENAI_API_KEY', compatible: 'MISHAP_API_KEY' };
const HOSTED = /"type":"(web_search|web_fetch|mcp|code_execution|code_interpreter|image_generation|file_search)/;

/**
 * A scripted model for agents that write their own requests, on loopback, with its key put in the environment. The test
 * fails on a request for another route, key or model, with a hosted tool, or with a call that lacks its result.
 * `script` is a list of turns, or a function of the number of turns so far and the request. A turn is
 * `{text, reasoning, calls: [[name, input]], stop}`, or `{status, headers, error}` or `{breakOff}` for a failure.
 */
export async function cliModelServer(provider, model, script) {
  const key = `key-${randomBytes(16).toString('hex')}`;
  const requests = [];
  const rejections = [];

  const server = createServer(async (request, response) => {
    const send = (status, body, headers) =>
      response.writeHead(status, { 'content-type': 'application/json', ...headers }).end(JSON.stringify(body));
    const { pathname } = new URL(request.url, 'http://localhost');
    if (pathname === '/v1/models') return send(200, { data: [{ id: model }], has_more: false });
    if (pathname.startsWith('/v1/models/')) return send(pathname.endsWith(`/${model}`) ? 200 : 404, { id: model });
    try {
      const dialect = ROUTES[pathname];
      assert(dialect, `no route ${pathname}`);
      assert.equal(request.headers['x-api-key'] ?? request.headers.authorization?.replace('Bearer ', ''), key);
      const body = await json(request);
      assert.equal(body.model, model);
      assert.doesNotMatch(JSON.stringify(body), HOSTED);
      const { calls, results, turns } = dialect.check(body, request.headers);
      assert.deepEqual(results.toSorted(), calls.toSorted(), 'each call needs its result');
      requests.push(body);

      const turn = await (Array.isArray(script) ? script[turns] : script(turns, body));
      assert(turn, `the script has no turn ${turns}`);
      if (turn.status)
        return send(turn.status, { error: turn.error ?? { message: `No luck with ${key}` } }, turn.headers);
      const made = (turn.calls ?? []).map(([name, input]) => ({ id: newId('call'), name, input }));
      const { whole, events } = dialect.answer({ ...turn, calls: made, model }, body);
      if (!body.stream) return send(200, whole);
      const frame = (event) => `${event.type ? `event: ${event.type}\n` : ''}data: ${JSON.stringify(event)}\n\n`;
      response.writeHead(200, { 'content-type': 'text/event-stream' });
      response.end((turn.breakOff ? events.slice(0, -2) : events).map(frame).join(''));
    } catch (error) {
      rejections.push(error.message.slice(0, 500));
      send(400, { error: { message: 'Rejected' } });
    }
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  vi.stubEnv(KEY_VARIABLES[provider], key);
  onTestFinished(() => {
    vi.unstubAllEnvs();
    server.closeAllConnections();
    server.close();
    expect(rejections).toEqual([]);
  });
  const baseUrl = `http://127.0.0.1:${server.address().port}${provider === 'anthropic' ? '' : '/v1'}`;
  return { key, requests, baseUrl, env: { [KEY_VARIABLES[provider]]: key } };
}
