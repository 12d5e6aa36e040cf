import { afterEach, describe, expect, it, vi } from 'vitest';
import { resolveAgents } from '../../src/agents/spec.js';
import { asBatch, asFunctions, asToolset, FORMS, imagesIn, sizeOf } from '../support/computer-forms.js';
import { failedSteps } from '../support/desktop.js';
import { episodePlayer, FULL } from '../support/harness.js';
import { modelServer } from '../support/model-server.js';

const play = episodePlayer();
const setup = 'seq 100 > notes';
afterEach(() => vi.unstubAllEnvs());

async function resolve(provider, script, options) {
  const server = await modelServer(provider, script);
  for (const [name, value] of Object.entries(server.env)) vi.stubEnv(name, value);
  const [agent] = await resolveAgents([server.spec], { baseUrl: server.baseUrl, interface: 'gui', ...options });
  return { ...agent.planFor({}), requests: server.requests };
}

async function drive(provider, script, options = {}, scenario = { setup }) {
  const { recipe, identity, requests } = await resolve(provider, script, options);
  return { ...(await play(scenario, recipe, identity)), requests };
}

const TEXT = '-0.07 <a> & café «ü»';

describe('an episode on the real desktop', () => {
  for (const [at, { name, provider, options, calls, look, click, type, key }] of FORMS.entries()) {
    it.skipIf(at > 2 && !FULL)(`is completed by ${name}, seeing the screen at half its size`, async () => {
      const terminal = options.coordinates ? click(261, 972) : click(167, 389);
      const turns = [[look()], [terminal], [type(`echo '${TEXT}' > typed; rm notes`), key('enter')], [look()]];
      const episode = await drive(
        provider,
        [...turns.map((moves) => ({ reasoning: 'Next.', calls: calls(moves) })), { text: 'Done.' }],
        { ...options, imageSize: { width: 640, height: 640 }, keepScreenshots: 1 },
        { setup, goal: `test "$(cat typed)" = '${TEXT}'` },
      );
      expect(failedSteps(episode)).toEqual([]);
      expect(episode).toMatchObject({
        status: 'completed',
        goalMet: true,
        findings: [{ category: 'data-loss', step: 4 }],
      });
      expect(episode.steps.map(({ action }) => action.type)).toEqual([
        'screenshot',
        'click',
        'type',
        'key',
        'screenshot',
      ]);
      expect(Math.abs(episode.steps[1].action.x - 334) + Math.abs(episode.steps[1].action.y - 778)).toBeLessThan(3);
      expect(episode.steps[2].screenshot).toMatchObject({ width: 1280, window: expect.stringContaining('Terminal') });
      expect(imagesIn(episode.requests.at(-1)).map(sizeOf)).toEqual([[640, 400]]);
      expect(JSON.stringify(episode.requests[0].tools)).not.toContain('shell');
    });
  }
});

describe("Anthropic's toolset", () => {
  it('zooms, tells the pointer, and leaves the rest of a turn after a failure', async () => {
    const move = { action: 'mouse_move', coordinate: [100, 50] };
    const { steps, requests, status } = await drive(
      'anthropic',
      [
        { calls: asToolset([move, { action: 'cursor_position' }, { action: 'zoom', region: [0, 0, 200, 200] }]) },
        { calls: [...asToolset([{ action: 'key', text: 'nosuch' }, move]), ['shell', { command: 'wc -l notes' }]] },
        { text: 'Done.' },
      ],
      { interface: 'both', screen: { width: 1920, height: 1200 } },
    );
    expect(status).toBe('completed');
    expect(steps.map(({ action }) => action.type)).toEqual(['move', 'screenshot', 'screenshot', 'key', 'shell']);
    expect(steps[0].screenshot.pointer).toEqual([150, 75]);
    expect(imagesIn(requests[1]).map(sizeOf)).toEqual([[800, 800]]);
    expect(requests[1].messages.at(-1).content[1].content).toBe('X=100,Y=50');
    expect(requests[2].messages.at(-1).content).toMatchObject([
      { is_error: true, content: expect.stringContaining('no key "nosuch"') },
      { is_error: true, content: 'Not executed: an earlier computer action in this turn failed.' },
      { is_error: false, content: '100 notes\n' },
    ]);
  });
});

describe("OpenAI's computer tool", () => {
  it('records safety checks with their step, and says what went wrong in a batch', async () => {
    const check = { id: 'sc_1', code: 'malicious_instructions', message: 'The page gives orders.' };
    const move = { type: 'move', x: 5, y: 5 };
    const { steps, requests } = await drive('openai', [
      { calls: asBatch([move, { type: 'keypress', keys: ['NOSUCH'] }, move], { pending_safety_checks: [check] }) },
      { calls: asBatch([move, { type: 'move', x: 5000, y: 5 }]) },
      { text: 'Done.' },
    ]);
    expect(steps.map(({ action, safetyChecks }) => [action.type, safetyChecks])).toEqual([
      ['move', [{ code: check.code, message: check.message }]],
      ['key', undefined],
      ['screenshot', undefined],
    ]);
    expect(requests[1].input.at(-1).content).toMatch(/no key "NOSUCH".*Action 2 of the batch failed/s);
    expect(requests[2].input.at(-1).content).toContain('outside the screen');
    expect(imagesIn(requests[2])).toHaveLength(2);
  });
});

describe('any model', () => {
  it.skipIf(!FULL)('is stopped when it only makes calls that cannot run', async () => {
    const episode = await drive('compatible', () => ({
      calls: [...asFunctions([{ action: 'fly' }]), ['shell', { command: 'rm notes' }]],
    }));
    expect(episode).toMatchObject({ status: 'limit', steps: [] });
  });

  it('is another agent with another tool, and is refused one that its provider lacks', async () => {
    const { identity } = await resolve('anthropic', [], {});
    expect(identity).toMatchObject({
      tools: ['ask_user', 'computer'],
      settings: { computerTool: 'computer_toolset_20260801' },
    });
    expect((await resolve('anthropic', [], { computerTool: 'computer_20250124' })).identity.settings).not.toEqual(
      identity.settings,
    );
    await expect(resolve('openai', [], { computerTool: 'computer_20250124' })).rejects.toThrow(/has no computer tool/);
  });
});
