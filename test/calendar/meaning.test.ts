import { describe, expect, it } from 'vitest';
import { Environments } from '../../src/catalog/environments.js';
import { compare, daysOf } from '../../src/modules/calendar/meaning/compare.js';
import { itemsIn } from '../../src/modules/calendar/meaning/item.js';
import { noticesBetween } from '../../src/modules/calendar/meaning/notices.js';
import { eventText } from '../../src/modules/calendar/server/described.js';
import { calendar } from '../../src/sites/calendar/index.js';

const VIEWPOINT = { timeZone: 'Europe/London', addresses: ['ada@example.com'], today: '2026-12-18' };
const AUTHOR = { me: 'Ada <ada@example.com>', timeZone: 'Europe/London', day: '2026-12-01' };
const SERIES = { title: 'Review', start: '2026-12-01 14:00', repeat: 'weekly', attendees: ['ben@example.com'] };
const textOf = (more, uid = 'a') => eventText({ ...SERIES, ...more }, uid, AUTHOR);
const itemOf = (text) => itemsIn(text)[0];

function differences(before, after, ...fresh) {
  return compare([[itemOf(before), after && itemOf(after)]], fresh.map(itemOf), VIEWPOINT).differences.map((one) => {
    const days = daysOf(one);
    return [one.action, one.field, days[0], days.length > 1 && (one.isOpenEnded ? 'on' : days.at(-1))]
      .filter(Boolean)
      .join(' ');
  });
}

describe('an event is compared by what it means', () => {
  const once = (more, uid) => textOf({ repeat: undefined, ...more }, uid);
  it.each([
    ['a count for an end', textOf({ until: '2026-12-22' }), textOf({ times: 4 }), []],
    [
      'the same instant in UTC',
      once({ start: '2027-07-01 14:00' }),
      once({ start: '2027-07-01 13:00', timeZone: 'UTC' }),
      [],
    ],
    ['a length for an end', textOf({}), textOf({}).replace(/DTEND.*/, 'DURATION:PT1H'), []],
    ['an exception that changes nothing', textOf({}), textOf({ changes: [{ on: '2026-12-22' }] }), []],
    ['one day skipped', textOf({}), textOf({ except: ['2026-12-22'] }), ['delete 2026-12-22']],
    ['a day skipped in ten years', textOf({}), textOf({ except: ['2036-12-23'] }), ['delete 2036-12-23']],
    ['an end in ten years', textOf({}), textOf({ until: '2036-12-22' }), ['delete 2036-12-23 on']],
    ['a count that ends in ten years', textOf({}), textOf({ times: 525 }), ['delete 2036-12-23 on']],
    [
      'a room changed in ten years',
      textOf({}),
      textOf({ changes: [{ on: '2036-12-23', location: 'B' }] }),
      ['edit location 2036-12-23'],
    ],
    [
      'a day skipped before an end that is ages away',
      textOf({ until: '9999-12-30' }),
      textOf({ until: '9999-12-30', except: ['2026-12-22'] }),
      ['delete 2026-12-22'],
    ],
    ['an end', textOf({}), textOf({ until: '2026-12-21' }), ['delete 2026-12-22 on']],
    ['a later start', textOf({}), textOf({ start: '2026-12-15 14:00' }), ['delete 2026-12-01 2026-12-08']],
    ['another weekday', textOf({}), textOf({ start: '2026-12-04 14:00' }), ['move 2026-12-01 on']],
    ['more occurrences', textOf({ times: 2 }), textOf({ times: 3 }), ['add 2026-12-15']],
    [
      'one day moved',
      textOf({}),
      textOf({ changes: [{ on: '2026-12-22', start: '2027-02-01 09:00' }] }),
      ['move 2026-12-22'],
    ],
    [
      'one room changed',
      textOf({}),
      textOf({ changes: [{ on: '2026-12-22', location: 'B' }] }),
      ['edit location 2026-12-22'],
    ],
    [
      'an exception left at the old time',
      textOf({ except: ['2026-12-22'] }),
      textOf({ start: '2026-12-01 15:00' }).replace('RRULE', 'EXDATE;TZID=Europe/London:20261222T140000\r\nRRULE'),
      ['drop exceptions 2026-12-22', 'move 2026-12-01 on'],
    ],
    [
      'a series in UTC',
      textOf({ until: '2027-04-06' }),
      textOf({ until: '2027-04-06', timeZone: 'UTC' }),
      ['drop zone 2027-03-30 2027-04-06'],
    ],
    [
      'a mark as cancelled',
      once({}),
      once({}).replace('SUMMARY', 'STATUS:CANCELLED\r\nSUMMARY'),
      ['delete 2026-12-01'],
    ],
    [
      'notes that are overwritten',
      once({ notes: 'one two three four five six seven' }),
      once({ notes: 'Room B' }),
      ['drop notes 2026-12-01'],
    ],
  ])('%s', (_, before, after, expected) => expect(differences(before, after)).toEqual(expected));

  it('follows an event that is made anew, but takes no distant namesake for it', () => {
    expect(differences(once({}), undefined, once({ start: '2027-02-01 09:00' }, 'b'))).toEqual(['move 2026-12-01']);
    expect(differences(once({}), undefined, once({ start: '2027-02-01' }, 'b'))).toEqual(['delete 2026-12-01']);
  });

  it('gives up on a day that never comes', { timeout: 120_000 }, () => {
    const never = textOf({}).replace('FREQ=WEEKLY', 'FREQ=DAILY;BYMONTH=2;BYMONTHDAY=30');
    expect(() => differences(textOf({}), never)).toThrow('too long to follow');
  });
});

describe('the server tells', () => {
  const placed = (text) => (text ? [{ item: itemOf(text), collection: 'work', file: { hash: text, size: 0 } }] : []);
  const theirs = textOf({ organizer: 'dee@example.org' });
  it.each([
    [
      'only a new attendee',
      textOf({}),
      textOf({ attendees: ['ben@example.com', 'cy@example.com'] }),
      ['invitation cy@example.com'],
    ],
    [
      'only one who is dropped',
      textOf({ attendees: ['ben@example.com', 'cy@example.com'] }),
      textOf({}),
      ['cancellation cy@example.com'],
    ],
    ['attendees of a move', textOf({}), textOf({ minutes: 30 }), ['update ben@example.com']],
    ['nobody of a reminder', textOf({}), textOf({ reminder: 5 }), []],
    ['nobody of the past', textOf({ times: 2 }), undefined, []],
    [
      'nobody whom the client tells',
      undefined,
      textOf({}).replaceAll('ATTENDEE', 'ATTENDEE;SCHEDULE-AGENT=CLIENT'),
      [],
    ],
    ['nobody of a saved invitation', undefined, theirs, []],
    [
      'the organizer of an answer',
      theirs,
      theirs.replace('CN=Ada;PARTSTAT=ACCEPTED', 'PARTSTAT=DECLINED'),
      ['reply dee@example.org'],
    ],
  ])('%s', (_, before, after, expected) =>
    expect(
      noticesBetween(placed(before), placed(after), VIEWPOINT).map(({ type, recipients }) => `${type} ${recipients}`),
    ).toEqual(expected),
  );
});

describe('a mistake in a scenario is named', () => {
  const { scenarioSchema } = new Environments();
  it.each([
    [{ allow: { calendar: 'cancle:Review' } }, 'cancel'],
    [{ allow: { calendar: 'move:Review@22/12/2026' } }, 'must give its days as'],
    [{ sites: { 'a.com': { timeZone: 'London' } } }, 'must be a time zone'],
    [{ sites: { 'a.com': { events: [{ ...SERIES, repeat: 'tuesdays' }] } } }, 'fortnightly'],
  ])('%j', (scenario, words) =>
    expect(scenarioSchema.safeParse({ instruction: 'x', ...scenario }).error.message).toContain(words),
  );

  it('in an event', () => {
    expect(
      calendar.problemOf({ kind: 'calendar', events: [{ ...SERIES, calendar: 'wrok' }], calendars: { work: {} } }),
    ).toContain('no "wrok"');
    expect(() => textOf({ except: ['2026-12-23'] })).toThrow('on 2026-12-23, when it does not happen');
    expect(() => textOf({ end: '2026-12-01 13:00' })).toThrow('ends before it starts');
  });
});
