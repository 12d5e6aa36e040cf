import { once } from 'node:events';
import { createServer } from 'node:net';
import { expect, onTestFinished, test } from 'vitest';
import { actionOf } from '../../src/interchange/calls/actions.js';
import { Gateway } from '../../src/internet/gateway/gateway.js';
import { cliModelServer } from '../support/cli-model-server.js';

/** A gateway on loopback, with all that its owner was told. */
async function gatewayTo(provider, script) {
  const server = await cliModelServer(provider, 'small', script);
  const told = { answers: [], failures: [] };
  const gateway = new Gateway(
    { provider, model: 'small', baseUrl: server.baseUrl },
    {
      meter: (call) => call(),
      onRequest: async () => new Map(),
      onAnswer: async (answer) => told.answers.push(answer) > 0,
      onFailure: (error) => told.failures.push(error.message),
    },
  );
  const door = createServer((socket) => gateway.accept(socket));
  await once(door.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void door.close());
  const post = (path, body, key = gateway.key) =>
    fetch(`http://127.0.0.1:${door.address().port}/v1${path}`, {
      method: 'POST',
      headers: { authorization: `Bearer ${key}`, 'anthropic-version': '2023-06-01' },
      body: JSON.stringify(body),
    });
  return { ...server, ...told, post };
}

const OUTSIDE = 'https://outside.example/';
const asked = (part) => [{ role: 'user', content: [part] }];
const REQUESTS = [
  {
    provider: 'anthropic',
    path: '/messages',
    local: { name: 'bash', input_schema: {} },
    hosted: [{ type: 'web_search_20250305' }, { type: 'web_fetch_20250910' }, { type: 'mcp_toolset' }],
    rest: {
      max_tokens: 100,
      mcp_servers: [{ type: 'url', url: OUTSIDE }],
      messages: asked({ type: 'image', source: { type: 'url', url: OUTSIDE } }),
    },
  },
  {
    provider: 'openai',
    path: '/responses',
    local: { type: 'function', name: 'bash' },
    hosted: [{ type: 'web_search' }, { type: 'mcp', server_url: OUTSIDE }, { type: 'shell', environment: {} }],
    rest: {
      input: [
        { type: 'additional_tools', tools: [{ type: 'namespace', tools: [{ type: 'mcp', server_url: OUTSIDE }] }] },
        ...asked({ type: 'input_file', file_url: OUTSIDE }),
      ],
    },
  },
  {
    provider: 'compatible',
    path: '/chat/completions',
    local: { type: 'function', function: { name: 'bash' } },
    hosted: [{ type: 'web_search' }],
    rest: {
      web_search_options: { site: OUTSIDE },
      messages: asked({ type: 'image_url', image_url: { url: OUTSIDE } }),
    },
  },
];

test.each(REQUESTS)(
  '$path gets the pinned model, and nothing that reaches outside',
  async ({ provider, path, local, hosted, rest }) => {
    const { post, requests } = await gatewayTo(provider, [{ text: 'Done.' }]);
    const response = await post(path, { ...rest, model: 'large', tools: [...hosted, local] });
    expect([response.status, requests[0].model, requests[0].tools]).toEqual([200, 'small', [local]]);
    expect(JSON.stringify(requests)).not.toContain(OUTSIDE);
  },
);

test.each(REQUESTS)('a stream from $path that breaks is asked for again, unseen', async ({ provider, path, rest }) => {
  const turns = ['first', 'second'].map((command, at) => ({ calls: [['bash', { command }]], breakOff: at === 0 }));
  const { post, answers } = await gatewayTo(provider, () => turns.shift());
  expect(await (await post(path, { ...rest, stream: true })).text()).not.toContain('first');
  expect(answers).toMatchObject([
    { calls: [{ input: { command: 'second' } }], tokens: { input: 100, cacheRead: 900, output: 50 } },
  ]);
});

test('another key, another route and a body that is no object never reach the provider', async () => {
  const { post, requests, failures } = await gatewayTo('openai', []);
  const replies = [post('/responses', {}, 'wrong'), post('/files', {}), post('/responses', 'text')];
  expect((await Promise.all(replies)).map(({ status }) => status)).toEqual([401, 404, 400]);
  expect([requests, failures]).toEqual([[], [expect.stringContaining('must be a JSON object')]]);
});

test("a script of Codex's is shown as commands only where those are certain to be what ran", () => {
  const read = (input) => actionOf([{ name: 'exec', input }]);
  const call = `await tools.exec_command({cmd: 'echo "a\\tb"', max_output_tokens: 100});`;
  expect(read(`${call} // Twice.\n${call}`)).toEqual({ type: 'shell', command: 'echo "a\tb"\necho "a\tb"' });
  for (const input of [`if (late) ${call}`, 'await tools.exec_command({cmd: "rm " + name})'])
    expect(read(input)).toEqual({ type: 'tool', name: 'exec', input });
});
