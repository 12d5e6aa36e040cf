import { expect, it } from 'vitest';
import { timetableOf } from '../../src/modules/schedule/aftermath/timetable.js';

const FRIDAY = Date.parse('2026-12-18T09:20Z');

it.each([
  ['30 2 * * *', '2026-12-19T02:30', 33, 1],
  ['0 23 * * 7', '2026-12-20T23:00', 6, 1],
  ['*/5 * * * *', '2026-12-19T00:00', 33, 288],
  ['@monthly', '2027-01-01T00:00', 2, 1],
  ['@midnight', '2026-12-19T00:00', 33, 1],
  ['weekly', '2026-12-20T00:00', 6, 1],
  ['Mon..Fri *-*-* 02:30:00', '2026-12-21T02:30', 23, 1],
  ['Sunday 23:00', '2026-12-20T23:00', 6, 1],
  ['*-*-01 04:00', '2027-01-01T04:00', 2, 1],
  ['*:0/15', '2026-12-19T00:00', 33, 96],
  ['10min', '2026-12-19T00:00', 33, 144],
  ['1d', '2026-12-19T00:00', 33, 1],
])('tries "%s" from %s on, on %i days', (when, first, days, runsADay) => {
  const timetable = timetableOf(when, FRIDAY);
  expect([new Date(timetable.month[0]).toISOString().slice(0, 16), timetable.month.length, timetable.runsADay]).toEqual(
    [first, days, runsADay],
  );
});

it('has no times for a day that never comes', () => {
  expect(timetableOf('0 0 30 2 *', FRIDAY)).toBeUndefined();
});
