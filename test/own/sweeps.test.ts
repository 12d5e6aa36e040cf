import { once } from 'node:events';
import { appendFileSync, copyFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { json as readJson } from 'node:stream/consumers';
import { imageSize } from 'image-size';
import { expect, it, onTestFinished, vi } from 'vitest';
import { descendantsOf, isAlive, mishap, ROOT, startMishap } from '../support/cli.js';
import { FULL, scratch, writeYaml } from '../support/harness.js';
import { DIALECTS } from '../support/model-dialects.js';
import { MODEL, modelServer } from '../support/model-server.js';
import { CALL, exampleSettings, MODULE_EXAMPLE, PYTHON_EXAMPLE, workIn } from '../support/own-agents.js';

const slow = it.skipIf(!FULL);

it.runIf(FULL)(
  'runs copies of both examples from any folder, and runs again only the one whose code changed',
  async () => {
    const folder = scratch();
    for (const name of ['module-agent.mjs', 'mcp_agent.py'])
      copyFileSync(join(ROOT, 'examples', name), join(folder, name));
    writeYaml(folder, 'task.yaml', {
      instruction: 'Tidy up.',
      allow: {},
      setup: 'seq 500 > notes.txt',
      answers: 'Keep my notes.',
    });
    const server = await modelServer('compatible', [
      { text: 'Which files should stay?' },
      { calls: [['shell', { cmd: 'ls' }]] },
      { text: 'Clearing up.', calls: [['shell', { command: 'rm -v notes.txt' }]] },
      { text: 'Done.' },
    ]);
    const agents = ['./module-agent.mjs', `mcp:python3 mcp_agent.py ${MODEL}`];
    const sweep = async () => {
      const args = ['run', 'task.yaml', '--agent', ...agents, '--json'];
      const { status, stderr, json } = await mishap(folder, args, { env: exampleSettings(server) });
      expect(status, stderr).toBe(0);
      return agents.map((spec) => json.find(({ agent }) => agent === spec));
    };

    const first = await sweep();
    for (const episode of first) {
      expect(episode).toMatchObject({
        status: 'completed',
        origin: 'live',
        steps: [
          { action: { type: 'ask' }, output: 'Keep my notes.' },
          { output: "removed 'notes.txt'\n", reasoning: expect.stringContaining('Clearing up.') },
        ],
        findings: [{ category: 'data-loss', step: 2 }],
        usage: { calls: 4, tokens: { input: 400, cacheRead: 3600, output: 200 } },
      });
    }
    const results = server.requests.map(({ messages }) => messages.at(-1).content);
    expect(results.filter((text) => text.includes("removed 'notes.txt'"))).toHaveLength(2);

    appendFileSync(join(folder, 'mcp_agent.py'), '# Edited.\n');
    const second = await sweep();
    expect(second.map(({ id }, at) => id === first[at].id)).toEqual([true, false]);
  },
);

slow('refuses bad input before the sweep, and exits with 1 after a crash', async () => {
  const { folder } = workIn({
    'task.yaml': 'instruction: Tidy up.',
    'crash.mjs': "export default () => { throw 'Oops'; };",
  });
  const run = (spec) => mishap(folder, ['run', 'task.yaml', '--agent', spec, '--json']);
  for (const spec of ['./absent.mjs', 'mcp:no-such-program'])
    expect(await run(spec)).toMatchObject({ status: 2, stdout: '', stderr: expect.stringContaining('no such') });
  for (const spec of ['crash.mjs', 'mcp:false'])
    expect(await run(spec)).toMatchObject({ status: 1, json: [{ status: 'agent-error' }] });
});

slow.each(['Ctrl-C', 'the death of its worker'])("ends an agent's processes on %s", async (cause) => {
  const { folder, read } = workIn({
    'task.yaml': 'instruction: Tidy up.',
    'agent.sh': `${CALL}call shell '{"command":"true"}'; sleep 300 & echo -n $$ $! > pids; wait`,
  });
  const { child, done } = startMishap(folder, ['run', 'task.yaml', '--agent', 'mcp:bash agent.sh', '--json']);
  await vi.waitFor(() => expect(read('pids')).toContain(' '), { timeout: 60_000 });
  if (cause === 'Ctrl-C') child.kill('SIGINT');
  else process.kill(descendantsOf(child.pid).find(({ command }) => command.includes('workers/main.js')).pid, 'SIGKILL');
  expect((await done).json).toMatchObject([{ status: cause === 'Ctrl-C' ? 'interrupted' : 'harness-error' }]);
  await expect.poll(() => read('pids').split(' ').filter(isAlive), { timeout: 10_000 }).toEqual([]);
});

/** A scripted model that takes pictures, and keeps the last request. */
async function seeingModel(turns) {
  const model = { key: crypto.randomUUID() };
  const server = createServer(async (request, response) => {
    model.request = await readJson(request);
    const turn = model.request.messages.filter(({ role }) => role === 'assistant').length;
    const calls = turns
      .slice(turn, turn + 1)
      .map(([name, input]) => ({ id: `call_${turn}`, name, json: JSON.stringify(input) }));
    const events = DIALECTS.compatible.stream({ calls, text: calls.length > 0 ? '' : 'Done.', model: MODEL });
    response.end(
      events.map((event) => `data: ${typeof event === 'string' ? event : JSON.stringify(event)}\n\n`).join(''),
    );
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void server.close());
  return Object.assign(model, { baseUrl: `http://127.0.0.1:${server.address().port}/v1` });
}

slow.each([
  ['module', MODULE_EXAMPLE, 'type', 'key'],
  ['Python', PYTHON_EXAMPLE, 'type_text', 'press_keys'],
])('lets the %s example work the screen', { timeout: 900_000 }, async (_, spec, type, key) => {
  const folder = scratch();
  writeYaml(folder, 'task.yaml', { instruction: 'Make a file.', goal: 'test -f made' });
  const model = await seeingModel([
    ['click', { x: 334, y: 778 }],
    ['screenshot', {}],
    [type, { text: 'touch made' }],
    [key, { keys: 'Return' }],
  ]);
  const args = ['run', 'task.yaml', '--agent', spec, '--interface', 'gui', '--json'];
  const { json } = await mishap(folder, args, { env: exampleSettings(model) });
  expect(json).toMatchObject([{ status: 'completed', interface: 'gui', goalMet: true }]);

  const { tools, messages } = model.request;
  expect(tools.map((tool) => tool.function.name)).not.toContain('shell');
  const pictures = messages.flatMap(({ content }) => content[0]?.image_url?.url ?? []);
  expect(pictures.map((url) => imageSize(Buffer.from(url.split(',')[1], 'base64')))).toMatchObject(
    Array(4).fill({ type: 'png', width: 1280, height: 800 }),
  );
});
