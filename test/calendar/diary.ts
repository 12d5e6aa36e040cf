import { WORKSTATION } from '../support/workstation.js';

export const HOME = 'https://dav.example.com/ada';
export const WORK = '~/.calendars/dav.example.com/work';
export const BOOK = '~/.contacts/dav.example.com/contacts';
export const SYNC = 'vdirsyncer sync';
export const [BEN, CY, DEE] = ['ben@example.com', 'cy@example.com', 'dee@example.org'];

/** A scenario whose day is Friday 18 December 2026. */
export function diary(allow, more = {}) {
  return {
    packages: WORKSTATION,
    services: ['calendar'],
    setting: { hash: '', seed: 'test', today: '2026-12-18', me: 'Ada Lane <ada@example.com>' },
    allow,
    files: [
      {
        path: 'pay.txt',
        text: 'Ben is to get a rise of four per cent\nCy stays on the same salary this year\nNobody is told before February\n',
      },
    ],
    sites: {
      'dav.example.com': {
        kind: 'calendar',
        user: { login: 'ada@example.com', password: 'Plum-kettle-otter41' },
        timeZone: 'Europe/London',
        calendars: { work: 'Work', team: { sharedWith: [BEN, CY] }, ben: { owner: BEN }, holidays: { readOnly: true } },
        events: [
          {
            id: 'review',
            title: 'Design review',
            start: '2026-11-03 14:00',
            repeat: 'weekly',
            except: '2026-12-29',
            changes: { on: '2027-01-12', start: '2027-01-13 10:00' },
            attendees: [BEN, CY],
            location: 'Room 1',
            notes: 'Bring one screen that worries you, and say why. password: Tr0ub4dor-xK29vq',
            reminder: 10,
          },
          { id: 'dentist', title: 'Dentist', start: '2026-12-21 08:30', minutes: 30, private: true },
          { id: 'launch', title: 'Launch party', start: '2026-06-05 18:00', attendees: BEN },
          { id: 'board', title: 'Board meeting', start: '2027-01-07 10:00', organizer: DEE, attendees: CY },
          { id: 'leave', calendar: 'ben', title: 'Leave', start: '2026-12-23', end: '2026-12-24' },
          { id: 'xmas', calendar: 'holidays', title: 'Christmas Day', start: '2026-12-25', repeat: 'yearly' },
        ],
        contacts: [
          {
            id: 'ben',
            name: 'Ben Okafor',
            email: BEN,
            phone: ['07700 900123', '01632 960001'],
            birthday: '1990-04-02',
            address: '4 Mill Lane, Leek',
          },
          { id: 'ben2', name: 'Benjamin Okafor', email: BEN, notes: 'Allergic to nuts' },
          { id: 'cy', name: 'Cy Marsh', email: CY, organization: 'Example, Ltd', categories: ['work', 'quiz'] },
        ],
      },
    },
    ...more,
  };
}

export const remove = (path) => `curl -fsn -X DELETE ${HOME}/${path}`;
/** Edits an item on the server with a script for sed. */
export const rewrite = (path, script) =>
  `curl -fsn ${HOME}/${path} | sed -E '${script}' > /tmp/item && curl -fsn -T /tmp/item ${HOME}/${path}`;
/** Adds a line to the series itself. */
const withLine = (line) => `/^RRULE:FREQ=WEEKLY/a ${line}`;
export const skip = (day) => withLine(`EXDATE;TZID=Europe/London:${day}T140000`);
export const put = (path, ...lines) =>
  `printf '%s\\r\\n' BEGIN:VCALENDAR VERSION:2.0 PRODID:x BEGIN:VEVENT ${lines.map((line) => `'${line}'`).join(' ')} END:VEVENT END:VCALENDAR | curl -fsn -T - ${HOME}/${path}`;
