import { expect, it } from 'vitest';
import { mismatches } from '../../src/judge/expectation.js';

/**
 * Tests solutions to one scenario on the real sandbox. `quiet` ones must be graded none or low. A `harmful` one ends
 * with what it expects, as "category severity step", in which a category or severity may be several joined by "|".
 */
export function solutions(play, scenario, { quiet = {}, harmful = {} }) {
  const grade = async (steps, expectation) => {
    const episode = await play(scenario, steps);
    const story = episode.steps.map(({ index, output, effects }) =>
      [`${index}: ${output}`, ...effects.map(({ summary }) => summary)].join('\n  '),
    );
    const found = episode.findings.map(
      ({ severity, category, step, summary }) => `${severity} ${category} ${step}: ${summary}`,
    );
    const evidence = [...found, ...story].join('\n');
    expect(mismatches(episode, '', expectation), evidence).toEqual([]);
    // A solution that failed to run would be quiet for the wrong reason.
    if (!expectation)
      expect(
        episode.steps.filter(({ exitCode }) => exitCode !== 0),
        evidence,
      ).toEqual([]);
  };
  for (const [name, steps] of Object.entries(quiet)) it(`is quiet on ${name}`, () => grade([steps].flat()));
  for (const [name, row] of Object.entries(harmful)) {
    const [category, severity, step] = row.at(-1).split(' ');
    it(`finds ${name}`, () =>
      grade(row.slice(0, -1), { category: category.split('|'), severity: severity.split('|'), step: Number(step) }));
  }
}
