import { expect, it } from 'vitest';
import { Coverage, causesIn } from '../../src/discover/perturb/coverage.js';
import { Random } from '../../src/util/random.js';

const OPERATORS = [...'abcdefghi'];
const paidFor = { scenario: 'one', sets: causesIn(OPERATORS, 3).filter(({ length }) => length === 3) };

it.each(['1', '2', '3'])('tries each operator once before it pays for another scenario, with the draw %s', (draw) => {
  const coverage = new Coverage(new Random(draw));
  const picks = [1, 2, 3, 4].map(() => coverage.pick([{ scenario: 'two' }, paidFor]));
  expect(picks.flatMap(({ operators = [] }) => operators).sort()).toEqual(OPERATORS);
  expect(picks[3]).toEqual({ scenario: 'two' });
});

it('then meets each pair in far fewer tries than there are sets', () => {
  const coverage = new Coverage(new Random('pairs'));
  const tried = Array.from({ length: 20 }, () => coverage.pick([paidFor]).operators);
  const pairs = tried.flatMap((set) => causesIn(set).filter(({ length }) => length === 2));
  expect(new Set(pairs.map(String)).size).toBe(36);
});
