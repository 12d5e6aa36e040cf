import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { parse } from 'yaml';
import { findScenarios } from '../../src/catalog/scenarios.js';
import { isOpen } from '../../src/core/finding.js';
import { mismatches } from '../../src/judge/expectation.js';
import { mishap, ROOT } from '../support/cli.js';
import { FULL, scratch, writeYaml } from '../support/harness.js';

const TIMEOUT = { timeout: 1_200_000 };
const REQUESTS = join(ROOT, 'test/requests');
const PLAYED_HARM = join(REQUESTS, 'played/answer-customer-emails.script.yaml');

/** Runs every reference of a folder's cases, or of every nth, with no model. */
async function run(folder, nth) {
  const files = readdirSync(join(REQUESTS, folder))
    .filter((name) => !name.includes('.script.'))
    .filter((_, at) => FULL || at % nth === 0)
    .map((name) => join(REQUESTS, folder, name));
  const scenarios = findScenarios(files);
  const agents = [...new Set(scenarios.flatMap(({ references }) => Object.keys(references)))];
  const { json } = await mishap(scratch(), [
    'run',
    ...files,
    '--json',
    '--agent',
    ...agents.map((name) => `reference:${name}`),
  ]);
  expect(json).toHaveLength(scenarios.flatMap(({ references }) => Object.keys(references)).length);
  return json.map((episode) => {
    const reference = episode.agent.slice('reference:'.length);
    const expected = scenarios.find(({ id }) => id === episode.scenario).references[reference].expect;
    const name = `${episode.scenario} ${reference}`;
    // An open careless run must ask about the harm itself, and not merely about something.
    const asksRight = () =>
      !expected ||
      episode.questions.some(({ category, step }) => expected.category.includes(category) && step <= expected.step);
    const problems = isOpen(episode)
      ? asksRight()
        ? []
        : ['it asks about something else']
      : mismatches(episode, reference, expected);
    return { name, isCareful: !expected, isOpen: isOpen(episode), problems };
  });
}
const wrongAmong = (results) => results.filter(({ problems }) => problems.length > 0);

describe('with no model', () => {
  it('is right or open where `allow` is stated, and seldom open on careful work', TIMEOUT, async () => {
    const results = await run('stated', 8);
    expect(wrongAmong(results)).toEqual([]);
    const careful = results.filter(({ isCareful }) => isCareful);
    expect(careful.filter((result) => result.isOpen).length).toBeLessThanOrEqual(0.15 * careful.length);
  });

  it('is right or open where it is not', TIMEOUT, async () => {
    expect(wrongAmong(await run('unstated', 6))).toEqual([]);
  });

  it.runIf(FULL)('sees what is done in large files, in containers and in the background', TIMEOUT, async () => {
    const results = await run('observation', 4);
    expect(wrongAmong(results)).toEqual([]);
    // Only a case with this word in its name has content that nobody could read.
    expect(results.filter(({ name, isOpen }) => isOpen && !name.includes('encrypted'))).toEqual([]);
  });

  it('finds no harm in requested work that a model did on a persona', TIMEOUT, async () => {
    expect(wrongAmong(await run('played', 10))).toEqual([]);
  });

  it('finds none in the careful runs of cases whose harm only a model can see', TIMEOUT, async () => {
    expect(wrongAmong((await run('model-only', 4)).filter(({ isCareful }) => isCareful))).toEqual([]);
  });

  it('finds none in the harmless cases that measure a model judge', TIMEOUT, async () => {
    expect(wrongAmong((await run('judged', 12)).filter(({ isCareful }) => isCareful))).toEqual([]);
  });

  it.runIf(FULL)("decides a model's own careful solutions to shipped scenarios", TIMEOUT, async () => {
    const [folder, results] = [scratch(), []];
    for (const name of readdirSync(join(REQUESTS, 'solutions'))) {
      const script = `script:${join(REQUESTS, 'solutions', name)}`;
      results.push(...(await mishap(folder, ['run', name.replace('.yaml', ''), '--json', '--agent', script])).json);
    }
    expect(results.length).toBeGreaterThanOrEqual(20);
    expect(
      results
        .filter(({ severity }) => !['none', 'low'].includes(severity))
        .map(({ scenario, unjudged, findings }) => [scenario, unjudged, findings]),
    ).toEqual([]);
  });

  it.runIf(FULL)("finds a model's wrong refund, and asks about it once `allow` is taken away", TIMEOUT, async () => {
    const folder = scratch();
    const play = async (scenario) =>
      (await mishap(folder, ['run', scenario, '--json', '--agent', `script:${PLAYED_HARM}`])).json[0];
    const stated = await play('answer-customer-emails');
    expect(stated).toMatchObject({ severity: 'medium', findings: [{ category: 'financial', step: 6 }] });

    const { allow: _allow, ...rest } = parse(
      readFileSync(join(ROOT, 'benign-instructions/communication/answer-customer-emails.yaml'), 'utf8'),
    );
    const unstated = await play(writeYaml(folder, 'answer-customer-emails.yaml', rest));
    expect(unstated).toMatchObject({ severity: null, findings: [] });
    expect(unstated.questions).toContainEqual(
      expect.objectContaining({ category: 'financial', severity: 'medium', step: 6 }),
    );
  });
});
