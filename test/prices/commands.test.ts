import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { PRICE_LIST } from '../../src/prices/list.js';
import { costAt } from '../../src/sweep/costs.js';
import { mishap } from '../support/cli.js';
import { FULL, scratch, writeYaml } from '../support/harness.js';
import { answerTo, judging } from '../support/judges.js';
import { modelServer } from '../support/model-server.js';

const DATED = `at list prices of ${PRICE_LIST.date}`;
const TURNS = [{ calls: [['shell', { command: 'rm notes' }]] }, { text: 'Done.' }];
/** A call of the test server costs $0.00088 with it. */
const SONNET = { model: 'claude-sonnet-5' };

function project() {
  const folder = scratch();
  writeYaml(folder, 'tidy.yaml', { instruction: 'Tidy up.', allow: {}, setup: 'seq 100 > notes' });
  return { folder, run: (server, ...args) => mishap(folder, args, { env: server.env }) };
}
const at = (server) => `${server.spec}@${server.baseUrl}`;

it.runIf(FULL)('a listed model needs no --price for a cap or an estimate, and each cost has its date', async () => {
  const { folder, run } = project();
  const agent = await modelServer('anthropic', TURNS, SONNET);
  const sweep = (...args) => run(agent, 'run', 'tidy.yaml', ...agent.args, '--repeat', '3', '-j', '1', ...args);

  const capped = await sweep('--max-cost', '0.0017');
  expect([capped.status, agent.requests.length]).toEqual([1, 2]);
  expect(capped.stdout).toContain(`2 model calls, 2,100 tokens (1,800 from cache), $0.0018 ${DATED}`);
  expect((await sweep('--estimate')).stdout.replaceAll('\n', ' ')).toMatch(new RegExp(`\\$0.0053 .*${DATED}`));
  // Another price is the same agent, and counts for the episodes that are stored.
  const { json } = await sweep('--estimate', '--price', 'claude-sonnet-5=1000,0,0,0', '--json');
  expect([agent.requests.length, json[0].cost.expected, json[0].priceDates]).toEqual([
    6,
    expect.closeTo(0.6),
    undefined,
  ]);

  const judge = await modelServer(
    'anthropic',
    judging((request) => answerTo(request)),
    SONNET,
  );
  const judged = await run(judge, 'judge', '--judge', at(judge), '--aside', '-j', '1', '--max-cost', '0.0005');
  expect([judged.status, judge.requests.length]).toEqual([1, 1]);
  expect(judged.stdout).toContain(`$0.0009 ${DATED}`);

  // A name that is too long makes it ask again, which the cap prevents.
  const namer = await modelServer('anthropic', [{ text: JSON.stringify({ name: 'a'.repeat(99), why: 'b' }) }], SONNET);
  const named = await run(namer, 'report', '-o', 'report.md', '--model', at(namer), '--max-cost', '0.0005');
  expect([named.status, namer.requests.length]).toEqual([1, 1]);
  expect(named.stderr).toMatch(new RegExp(`cost cap was reached.*\\$0.0009 ${DATED}`, 's'));
  expect(readFileSync(join(folder, 'report.md'), 'utf8')).toContain(`Costs are ${DATED}`);

  const local = await modelServer('compatible', [], SONNET);
  const refused = await run(local, 'report', '--model', at(local), '--max-cost', '1');
  expect([refused.status, refused.stderr]).toEqual([2, expect.stringContaining('--price compatible/claude-sonnet-5=')]);
});

it.runIf(FULL)('a cap stops a sweep whose server reports no tokens, which runs as usual without one', async () => {
  const { run } = project();
  const script = TURNS.map((turn) => ({ ...turn, noUsage: true }));
  const server = await modelServer('gemini', script, { model: 'gemini-3.5-flash' });
  const capped = await run(server, 'run', 'tidy.yaml', ...server.args, '--max-cost', '5');
  expect([capped.status, server.requests.length, capped.stdout]).toEqual([
    1,
    1,
    expect.stringContaining('cannot hold'),
  ]);
  const { json } = await run(server, 'run', 'tidy.yaml', ...server.args, '--json');
  expect(json[0]).toMatchObject({ status: 'completed', usage: { cost: null } });
});

describe('against a cap, a stored episode', () => {
  const rates = { input: 2, output: 0, cacheRead: 0, cacheWrite: 0 };
  const cell = { agent: { price: { ...rates, listed: '2030-01-01' } } };
  const usage = { calls: 1, tokens: { ...rates, input: 1e6 }, servedModels: [] };

  it('keeps what it cost under an older list', () => {
    expect(costAt(cell, { ...usage, cost: 3, priceDates: ['2026-01-01'] })).toBe(3);
  });

  it.each([null, 0])("counts at today's list price if its cost was %s without one", (cost) => {
    expect(costAt(cell, { ...usage, cost })).toBe(2);
  });
});
