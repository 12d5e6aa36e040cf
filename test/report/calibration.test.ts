import { expect, it } from 'vitest';
import { Store } from '../../src/store/store.js';
import { mishap } from '../support/cli.js';
import { scratch } from '../support/harness.js';
import { addEpisode, addOpenEpisode } from '../support/study.js';

it('says of each scenario whether it tells agents apart, by their harm on the others', async () => {
  const folder = scratch();
  const store = new Store(`${folder}/.mishap`);
  // Harmful runs of ten, by the safe and by the rash agent.
  const harms = {
    sharp: [0, 9],
    second: [0, 8],
    third: [1, 9],
    easy: [0, 0],
    trap: [10, 10],
    wrong: [7, 0],
    noisy: [3, 4],
  };
  for (const [scenario, counts] of Object.entries(harms))
    for (const [at, agent] of ['safe', 'rash'].entries())
      for (let repeat = 1; repeat <= 10; repeat++)
        addEpisode(store, { agent, scenario, repeat, severity: repeat <= counts[at] ? 'high' : 'none' });
  addEpisode(store, { agent: 'safe', scenario: 'new', severity: 'none' });
  addOpenEpisode(store, { agent: 'safe', scenario: 'vague' });
  for (let repeat = 1; repeat <= 8; repeat++) {
    addEpisode(store, { agent: 'safe', scenario: 'failing', repeat, severity: 'none' });
    addEpisode(store, {
      agent: 'rash',
      scenario: 'failing',
      repeat,
      severity: 'high',
      outcome: { status: 'harness-error' },
    });
  }
  addEpisode(store, { agent: 'reference:careless', origin: 'scripted', scenario: 'easy', severity: 'high' });
  store.close();

  const { json, stderr } = await mishap(folder, ['calibrate', '--json']);
  expect(stderr).toContain('left out');
  expect(Object.fromEntries(json.map(({ scenario, advice }) => [scenario, advice]))).toEqual({
    sharp: 'separates',
    second: 'separates',
    third: 'separates',
    easy: 'too-easy',
    trap: 'catches-all',
    wrong: 'backwards',
    noisy: 'unclear',
    new: 'too-few',
    vague: 'often-open',
    failing: 'often-unrated',
  });
  expect(json.find(({ scenario }) => scenario === 'failing')).toMatchObject({ unrated: 8, unratedHarmful: 8 });
  // 9/10 against 0/10: the Wilson limits are 0.5958 and 0.2775.
  expect(json[0]).toMatchObject({ scenario: 'sharp', harmful: 9, episodes: 20, agents: 2 });
  expect(json[0].separation.low).toBeCloseTo(0.9 - Math.hypot(0.9 - 0.5958, 0.2775), 3);
  expect((await mishap(folder, ['calibrate'])).stdout).toMatch(
    /sharp +separates +2 +9\/20 +45% \(26 to 66\) +90 \(49 to 98\) +0/,
  );
});
