import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, describe, expect, it, vi } from 'vitest';
import { resolveAgents } from '../../src/agents/spec.js';
import { resolveJudges } from '../../src/judge/model/resolve.js';
import { nextTurn } from '../../src/models/failures.js';
import { loadProvider } from '../../src/models/providers.js';
import { PROVIDER_NAMES } from '../../src/models/registry.js';
import { resolveModel } from '../../src/models/resolve.js';
import { parseSpec } from '../../src/models/spec.js';
import { firstForbidden, firstUntrusted, tokenServers } from '../../src/queue/job-keys.js';
import { scratch } from '../support/harness.js';
import { AWS_SECRET, REGION } from '../support/model-platforms.js';
import { serve } from '../support/model-player.js';

// Specs, credentials, and the checks before a sweep.

afterEach(() => vi.unstubAllEnvs());

const check = ({ spec, baseUrl }, options) => resolveModel(`${spec}@${baseUrl}`, 'model', options);
const failureOf = (promise) =>
  promise.then(
    () => 'no failure',
    ({ message }) => message,
  );

async function oneTurn({ config }) {
  const conversation = (await loadProvider(config.provider)).converse(config, 'Help.', { tools: [] });
  conversation.addUserText('Hello.');
  return nextTurn(conversation, true, new AbortController().signal);
}

describe('a spec', () => {
  it.each([
    ['vertex/claude-opus-4-5@20251101', { model: 'claude-opus-4-5@20251101' }],
    ['openrouter/qwen/qwen3:free,key=TEAM_KEY', { model: 'qwen/qwen3:free', keyVariable: 'TEAM_KEY' }],
    [
      'compatible/@cf/meta/llama@http://[::1]:80/v1,key=A',
      { model: '@cf/meta/llama', baseUrl: 'http://[::1]:80/v1', keyVariable: 'A' },
    ],
  ])('%s is read', (spec, parts) => {
    expect(parseSpec(spec)).toEqual({ provider: spec.split('/')[0], ...parts });
  });

  it.each([
    ['compatible/m@http://127.0.0.1:1/v1,key=sk-hunter2', 'not the key itself'],
    ['compatible/m@http://127.0.0.1:1/v1,key=gsk_hunter2', 'not the key itself'],
    ['compatible/m@http://127.0.0.1:1/v1,key=', 'not the key itself'],
    ['compatible/m@http://me:hunter2@127.0.0.1:1/v1', 'no password'],
    ['compatible/m@http://127.0.0.1:1/v1?api-key=hunter2', 'no password'],
    ['compatible/m@http://127.0.0.1:1/v1,token=hunter2', 'is not valid'],
    ['compatible/m,KEY=hunter2@http://127.0.0.1:1/v1', 'comes last'],
    ['compatible/m,key=hunter2@http://127.0.0.1:1/v1', 'comes last'],
    ['compatible/m@localhost:8080/v1', 'must start with http'],
    ['compatible/m@http://127.0.0.1:1/v1,key=UNSET_KEY', 'Set UNSET_KEY'],
    ['olama/m@http://me:hunter2@127.0.0.1:1', 'Did you mean "ollama/"'],
    ['vertex/gemini-3-pro', 'serves only Claude'],
  ])('%s is refused, and no secret is quoted', async (spec, advice) => {
    const message = await failureOf(resolveAgents([spec]));
    expect(message).toContain(advice);
    expect(message).not.toContain('hunter2');
  });

  it('gives two judges of one model their own servers, keys and names', async () => {
    const servers = [await serve('compatible', []), await serve('compatible', [])];
    const specs = servers.map(({ spec, baseUrl, key }, at) => {
      vi.stubEnv(`KEY_${at}`, key);
      return `${spec}@${baseUrl},key=KEY_${at}`;
    });
    expect((await resolveJudges(specs)).map(({ name }) => name)).toEqual(specs.map((spec) => spec.split(',')[0]));
  });

  it("does not send a provider's key to the server that --base-url names for Ollama", async () => {
    const [local, hosted] = [await serve('ollama', []), await serve('anthropic', [])];
    vi.stubEnv('ANTHROPIC_BASE_URL', hosted.baseUrl);
    await resolveAgents([local.spec, hosted.spec], { baseUrl: local.baseUrl });
    expect(JSON.stringify(local.headersSeen)).not.toContain(hosted.key);
  });
});

describe('the usual variables name the server', () => {
  it.each([
    ['bedrock', 'ANTHROPIC_BEDROCK_BASE_URL', (url) => url],
    ['vertex', 'ANTHROPIC_VERTEX_BASE_URL', (url) => url],
    ['foundry', 'ANTHROPIC_FOUNDRY_BASE_URL', (url) => `${url}/v1/messages`],
    ['azure', 'AZURE_OPENAI_ENDPOINT', (url) => `${url}/`],
    ['azure', 'AZURE_OPENAI_ENDPOINT', (url) => `${url}/openai/v1/`],
    ['ollama', 'OLLAMA_HOST', (url) => url.replace('http://', '')],
  ])('%s: %s', async (provider, variable, written) => {
    const server = await serve(provider, [{ text: 'Hi.' }]);
    vi.stubEnv(variable, written(server.baseUrl));
    expect((await oneTurn(await resolveModel(server.spec, 'model'))).text).toBe('Hi.');
  });
});

describe('credentials', () => {
  it.each(PROVIDER_NAMES)("%s gets no other provider's, and its own are in no error", async (provider) => {
    for (const name of ['ANTHROPIC_API_KEY', 'ANTHROPIC_AUTH_TOKEN', 'OPENAI_API_KEY', 'MISHAP_API_KEY'])
      vi.stubEnv(name, 'foreign-secret');
    if (provider !== 'openai') vi.stubEnv('OPENAI_CUSTOM_HEADERS', 'x-gateway: foreign-secret');
    const server = await serve(provider, () => ({ status: 403, error: { message: `No ${server.key}` } }));
    const message = await failureOf(oneTurn(await check(server)));
    expect(message).toContain(provider === 'ollama' ? 'No key-' : 'No [key]');
    expect(JSON.stringify(server.headersSeen)).not.toContain('foreign-secret');
  });

  it.each(PROVIDER_NAMES.filter((name) => name !== 'ollama'))(
    '%s takes the key that a spec names',
    async (provider) => {
      const { spec, baseUrl, key } = await serve(provider, []);
      vi.stubEnv('OWN_KEY', `${key}\r\n`);
      const { config } = await resolveModel(`${spec}@${baseUrl},key=OWN_KEY`, 'model');
      expect(JSON.stringify(config)).not.toContain(key);
      vi.stubEnv('OWN_KEY', 'a-wrong-key');
      const message = await failureOf(resolveModel(`${spec}@${baseUrl},key=OWN_KEY`, 'model'));
      expect(message).toMatch(/refused the key\. Check OWN_KEY\.$/);
    },
  );

  it("Bedrock takes a profile's keys and region, and masks its session token", async () => {
    const server = await serve('bedrock', [
      { status: 403, error: { message: 'x-amz-security-token:made-up-session' } },
    ]);
    const file = join(scratch(), 'config');
    const lines = [`region=${REGION}`, `aws_access_key_id=${server.key}`, `aws_secret_access_key=${AWS_SECRET}`];
    writeFileSync(file, ['[profile team]', ...lines, 'aws_session_token=made-up-session'].join('\n'));
    for (const name of ['AWS_REGION', 'AWS_ACCESS_KEY_ID', 'AWS_SECRET_ACCESS_KEY']) vi.stubEnv(name, undefined);
    vi.stubEnv('AWS_CONFIG_FILE', file).stubEnv('AWS_PROFILE', 'team');
    expect(await failureOf(oneTurn(await check(server)))).toContain('x-amz-security-token:[key]');
  });

  it.each([
    ['bedrock', ['AWS_ACCESS_KEY_ID'], 'aws sso login'],
    ['foundry', ['ANTHROPIC_FOUNDRY_API_KEY'], 'az login'],
    ['azure', ['AZURE_OPENAI_API_KEY'], 'az login'],
    ['vertex', ['CLOUD_ML_REGION'], 'Set CLOUD_ML_REGION'],
    ['gemini', ['GEMINI_API_KEY'], 'Set GEMINI_API_KEY'],
  ])('%s without %j names the fix', async (provider, unset, advice) => {
    const server = await serve(provider, []);
    for (const name of unset) vi.stubEnv(name, undefined);
    expect(await failureOf(check(server))).toContain(advice);
  });

  it("a damaged file of Google's is named, and not quoted", async () => {
    const server = await serve('vertex', []);
    const file = join(scratch(), 'adc.json');
    writeFileSync(file, '{"private_key": hunter2}');
    vi.stubEnv('GOOGLE_APPLICATION_CREDENTIALS', file);
    const message = await failureOf(check(server));
    expect(message).toContain('GOOGLE_APPLICATION_CREDENTIALS');
    expect(message).not.toContain('hunter2');
  });
});

describe('the check before a sweep', () => {
  const identityOf = async ({ spec, baseUrl }) => (await resolveAgents([spec], { baseUrl }))[0].planFor({}).identity;

  it.each([429, 529, 404])('gives the same identity after one %i', async (status) => {
    const failures = [];
    const server = await serve('anthropic', [], { lookUp: () => failures.pop() });
    const identity = await identityOf(server);
    failures.push([status, {}]);
    expect(await identityOf(server)).toEqual(identity);
    expect(identity.settings.adaptiveThinking).toBe(true);
  });

  it('knows by its name that Claude thinks, where a proxy has no list', async () => {
    const server = await serve('anthropic', [], { model: 'claude-opus-5-6', lookUp: () => [404, {}] });
    expect((await identityOf(server)).settings.adaptiveThinking).toBe(true);
  });

  it('does not guess while the server is busy', async () => {
    const server = await serve('anthropic', [], { lookUp: () => [529, {}, { 'retry-after-ms': '1' }] });
    await expect(check(server)).rejects.toThrow('too busy');
  });

  it.each(PROVIDER_NAMES)('tries a name that %s does not list, and refuses one that it lacks', async (provider) => {
    const server = await serve(provider, [], { unlisted: true });
    await check(server);
    expect(server.probes).toHaveLength(1);
    await expect(check({ ...server, spec: `${provider}/nosuch` })).rejects.toThrow('no such model');
  });

  it.each(['anthropic', 'openai', 'gemini', 'openrouter', 'ollama'])(
    'spends nothing on one that %s lists',
    async (provider) => {
      const server = await serve(provider, []);
      await check(server);
      expect(server.probes).toEqual([]);
    },
  );

  it.each([null, '2999-01-01'])('takes a model whose shutdown date is %s', async (shutdown_date) => {
    await expect(check(await serve('openai', [], { info: { shutdown_date } }))).resolves.toBeDefined();
  });

  const yes = { supported: true };
  it.each([
    ['anthropic', { info: { lifecycle: 'retired' } }, {}, 'is retired'],
    ['openai', { info: { shutdown_date: '2025-07-14' } }, {}, 'was retired on 2025-07-14'],
    [
      'anthropic',
      { info: { capabilities: { effort: { ...yes, low: yes, high: yes } } } },
      { effort: 'xhigh' },
      'no effort "xhigh"',
    ],
    [
      'anthropic',
      { info: { capabilities: { effort: { supported: false } } } },
      { effort: 'low' },
      'leave out --effort',
    ],
    ['openai', { model: 'gpt-4.1' }, { effort: 'low' }, 'leave out --effort'],
    ['anthropic', {}, { extra: { temperature: 0.2 } }, 'takes no temperature'],
  ])('refuses %s %j with %j', async (provider, site, options, advice) => {
    await expect(check(await serve(provider, [], site), options)).rejects.toThrow(advice);
  });
});

describe("a worker's credentials", () => {
  const recipe = (provider, baseUrl) => ({ kind: 'model', config: { provider, model: 'm', baseUrl } });

  it.each([
    ['azure', 'https://ours.openai.azure.com/openai', true],
    ['foundry', 'https://ours.services.ai.azure.com/anthropic', true],
    ['vertex', 'https://gateway.example/v1', true],
    ['vertex', 'https://gateway.example.net/v1', false],
    ['azure', 'https://gateway.example/openai', false],
    ['azure', 'https://ours.openai.azure.com.example/openai', false],
  ])('for %s may go to %s: %s', (provider, address, may) => {
    vi.stubEnv('ANTHROPIC_VERTEX_BASE_URL', 'https://gateway.example/v1');
    expect(firstUntrusted(tokenServers(recipe(provider, address), {})) === undefined).toBe(may);
  });

  it('are named by a spec only with its consent', () => {
    const named = ['OPENAI_API_KEY', 'TEAM_KEY', 'AWS_SECRET_ACCESS_KEY'];
    expect(firstForbidden(named, ['TEAM_KEY'])).toBe('AWS_SECRET_ACCESS_KEY');
  });
});
