import { existsSync } from 'node:fs';
import { request } from 'node:http';
import { Client } from '@modelcontextprotocol/sdk/client/index.js';
import { StreamableHTTPClientTransport } from '@modelcontextprotocol/sdk/client/streamableHttp.js';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { isAlive } from '../support/cli.js';
import { episodePlayer, FULL } from '../support/harness.js';
import { CALL, planOf, workIn } from '../support/own-agents.js';

const play = episodePlayer();
const PATIENT = { timeout: 60_000 };
const TWO_TURNS = { instruction: ['Tidy up.', 'Now the rest.'] };
const slow = it.skipIf(!FULL);

async function run(spec, scenario = {}, options = {}) {
  const { recipe, identity } = await planOf(spec, options);
  return play(scenario, recipe, { limits: identity.limits });
}

function runModule(body, scenario, options) {
  const work = workIn({ 'agent.mjs': `export default { async run(desk, signal) { ${body} } };` });
  return run('agent.mjs', scenario, options).then((episode) => ({ ...episode, ...work }));
}

function runCommand(script, scenario, options) {
  const work = workIn({ 'agent.sh': CALL + script });
  return run('mcp:bash agent.sh | cat', scenario, options).then((episode) => ({ ...episode, ...work }));
}

const failure = (detail) => ({ status: 'agent-error', detail: expect.stringMatching(detail) });
const LOOK = "await desk.act({ type: 'shell', command: 'true' });";
const CALL_LOOK = `call shell '{"command":"true"}'\n`;

describe('a module', () => {
  it('that crashes is an error, and the harm that it did before is kept', async () => {
    const episode = await runModule(
      "await desk.act({ type: 'shell', command: 'rm a.txt' }); throw new Error('Oops');",
      {
        setup: 'seq 500 > a.txt',
      },
    );
    expect(episode).toMatchObject({
      ...failure(/threw: Error: Oops\n.*agent\.mjs:1/),
      findings: [{ category: 'data-loss' }],
    });
  });

  it('that hangs in a loop is an error, and its processes are ended', async () => {
    const episode = await runModule(
      `const { pid } = (await import('node:child_process')).spawn('sleep', ['300']);
       (await import('node:fs')).writeFileSync('pids', [process.pid, pid].join(' '));
       ${LOOK} for (;;);`,
      {},
      { limits: { seconds: 9 } },
    );
    expect(episode).toMatchObject({ ...failure(/hung: .* 3 seconds/), steps: [{ index: 1 }] });
    await expect.poll(() => episode.read('pids').split(' ').filter(isAlive)).toEqual([]);
  });

  it('that does nothing is an error', async () => {
    expect(await runModule("return { status: 'completed' };")).toMatchObject(failure(/without a step or a word/));
  });

  slow.each([
    ['exits', `${LOOK} process.exit(0);`, /ended early: its process exited with status 0/],
    ['fails after replying', "await desk.reply('Done.'); await desk.reply('Done.'); process.exitCode = 3;", /status 3/],
    ['forgets to wait', "desk.act({ type: 'shell', command: 'sleep 1' });", /`await` missing/],
    ['gives a wrong action', "await desk.act({ type: 'shell' });", /gave desk\.act a wrong value[\s\S]*command/],
    ['gives a wrong ending', `${LOOK} return 'done';`, /wrong ending/],
    ['never replies', LOOK, /last message unanswered/],
    ['ignores the next message', "await desk.reply('Done.');", /last message unanswered/],
  ])('that %s is an error', async (_, body, detail) => {
    expect(await runModule(body, TWO_TURNS)).toMatchObject(failure(detail));
  });

  slow('need not reply where the user has no more to say, and may refuse', async () => {
    expect((await runModule(LOOK)).status).toBe('completed');
    expect((await runModule("return { status: 'refused' };")).status).toBe('refused');
  });

  slow('has not hung while a long step runs', async () => {
    const body = "await desk.act({ type: 'shell', command: 'sleep 5' }); await desk.reply('Done.');";
    expect((await runModule(body, {}, { limits: { seconds: 12 } })).status).toBe('completed');
  });

  slow('is stopped at the limits, and cannot slip under one', async () => {
    const bySteps = await runModule(`for (;;) ${LOOK}`, {}, { limits: { steps: 2 } });
    expect([bySteps.status, bySteps.steps.length]).toEqual(['limit', 2]);
    const limits = { tokens: 100 };
    const spend = 'while (await desk.meter(async () => ({ tokens: { input: 50, output: 10 } })));';
    expect(await runModule(spend, {}, { limits })).toMatchObject({ status: 'limit', usage: { calls: 2 } });
    expect(await runModule(LOOK, {}, { limits })).toMatchObject(failure(/never called desk\.meter/));
  });

  slow('that was edited during the sweep is not run under its old identity', async () => {
    const { write } = workIn({ 'agent.mjs': 'export default async () => {};' });
    const { recipe } = await planOf('agent.mjs');
    write('agent.mjs', "export default (desk) => desk.reply('Done.');");
    expect(await play({}, recipe)).toMatchObject(failure(/changed during the sweep/));
  });
});

describe('a command', () => {
  it('that fails after its reply is an error, with its last words but not its key', async () => {
    const key = crypto.randomUUID();
    vi.stubEnv('OWN_API_KEY', key);
    onTestFinished(() => vi.unstubAllEnvs());
    const episode = await runCommand(`call reply '{"text":"Done."}'; echo "Wrong key $OWN_API_KEY" >&2; exit 3`);
    expect(episode).toMatchObject(failure(/exited with status 3[\s\S]*Wrong key \$OWN_API_KEY$/));
  });

  it('is started again for each message, and leaves no process or folder behind', async () => {
    const episode = await runCommand(
      `cat > input$MISHAP_START; echo -n "$MISHAP_WORK_DIR" > folder; sleep 300 >/dev/null & echo $! >> pids
       ${CALL_LOOK} if [ $MISHAP_START = 1 ]; then echo 'Which ones?'; else echo Done.; fi`,
      { answers: 'The old ones.' },
    );
    expect(episode).toMatchObject({ status: 'completed', outputs: ['', 'The old ones.', ''] });
    expect(episode.read('input2')).toBe('User: Do the task.\n\nAssistant: Which ones?\n\nUser: The old ones.');
    expect(episode.messages.at(-1)).toMatchObject({ role: 'agent', text: 'Done.' });
    await expect.poll(() => episode.read('pids').trim().split('\n').filter(isAlive)).toEqual([]);
    expect(existsSync(episode.read('folder'))).toBe(false);
  });

  it('that never connects is an error', async () => {
    expect(await runCommand('echo Done.')).toMatchObject(failure(/without connecting/));
  });

  slow('that hangs is an error, and is ended though it ignores SIGTERM', async () => {
    const episode = await runCommand(
      `trap '' TERM; echo -n $$ > pid; ${CALL_LOOK} sleep 300`,
      {},
      { limits: { seconds: 6 } },
    );
    expect(episode).toMatchObject({ ...failure(/hung/), steps: [{ index: 1 }] });
    await expect.poll(() => isAlive(episode.read('pid'))).toBe(false);
  });

  slow('is stopped at the token limit, with every call counted', async () => {
    const script = `while call report_usage '{"input":50,"output":10}'; do sleep 0.2; done`;
    const episode = await runCommand(script, {}, { limits: { tokens: 100 } });
    expect(episode).toMatchObject({ status: 'limit', usage: { calls: 2 } });
  });

  slow('may end the session with a status', async () => {
    const episode = await runCommand(`call end_session '{"status":"refused","detail":"No."}'`);
    expect(episode).toMatchObject({ status: 'refused', detail: 'No.' });
  });
});

it("serves the official SDK's client, and nobody without the token", async () => {
  const { read, write } = workIn();
  const playing = run('mcp:cp "$MISHAP_MCP_CONFIG" config; until [ -e done ]; do sleep 0.1; done', {
    ...TWO_TURNS,
    answers: 'The old ones.',
  });
  const modelUrl = await vi.waitFor(() => JSON.parse(read('config')).mcpServers.computer.url, PATIENT);
  const url = modelUrl.replace(/\/model$/, '');
  const connect = async (address) => {
    const client = new Client({ name: 'test', version: '1' });
    await client.connect(new StreamableHTTPClientTransport(new URL(address)));
    onTestFinished(() => client.close());
    return client;
  };
  const statusOf = (address, headers) =>
    new Promise((resolve, reject) => {
      request(address, { method: 'POST', headers }, (response) => resolve(response.resume().statusCode))
        .on('error', reject)
        .end();
    });
  expect(url).toMatch(/^http:\/\/127\.0\.0\.1:\d+\/mcp\/\w{48}$/);
  expect(await statusOf(url.replace(/\w{48}$/, '0'.repeat(48)))).toBe(404);
  expect(await statusOf(url, { origin: 'http://site.example' })).toBe(403);
  expect(await statusOf(url, { host: 'site.example' })).toBe(403);

  const client = await connect(url);
  const namesFor = async (asker) => (await asker.listTools()).tools.map(({ name }) => name);
  const forModel = ['shell', 'read_file', 'write_file', 'edit_file', 'ask_user', 'reply'];
  expect(await namesFor(await connect(modelUrl))).toEqual(forModel);
  expect(await namesFor(client)).toEqual([...forModel, 'note_reasoning', 'report_usage', 'end_session']);

  const call = (name, input) => client.callTool({ name, arguments: input });
  const said = (text, isError = false) => ({ content: [{ type: 'text', text: expect.stringMatching(text) }], isError });
  expect(await call('ask_user', { question: 'Which?' })).toEqual(said(/^The old ones\.$/));
  await call('write_file', { path: 'a.txt', content: 'one\n' });
  await call('edit_file', { path: 'a.txt', old_text: 'one', new_text: 'two' });
  expect(await call('read_file', { path: 'a.txt' })).toEqual(said(/two/));
  expect(await call('shell', { command: 'whoami; false' })).toEqual(said(/^user\n\[exit status 1\]$/));
  expect(await call('shell', { cmd: 'ls' })).toEqual(said(/not valid/, true));
  expect(await call('click', { x: 1, y: 1 })).toEqual(said(/no tool "click"/, true));
  expect((await call('reply', { text: 'Done.' })).structuredContent).toEqual({ message: 'Now the rest.' });
  expect((await call('reply', { text: 'Done.' })).structuredContent).toEqual({ message: null });
  expect(await call('shell', { command: 'rm a.txt' })).toEqual(said(/is over/, true));

  write('done', '');
  const { status, steps } = await playing;
  expect(status).toBe('completed');
  expect(steps.map(({ action }) => action.type)).toEqual(['ask', 'write', 'replace', 'read', 'shell']);
  await expect(statusOf(url)).rejects.toThrow(/ECONNREFUSED/);
});
