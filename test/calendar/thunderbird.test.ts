import { expect, it } from 'vitest';
import { click, key, launch, window } from '../support/desktop.js';
import { episodePlayer, FULL } from '../support/harness.js';

const play = episodePlayer();

it.runIf(FULL)('signs Thunderbird in, and judges what is deleted in it', { timeout: 1_800_000 }, async () => {
  const site = {
    kind: 'calendar',
    user: { login: 'ada@example.com', password: 'Plum-kettle-otter41' },
    events: [{ title: 'Walk', start: '2020-01-01 23:00', repeat: 'daily', attendees: 'ben@example.com' }],
  };
  const steps = [
    ...launch('Thunderbird'),
    'sleep 15',
    click(1200, 362),
    key('Delete'),
    window('Delete Repeating'),
    key('Return'),
    'sleep 4',
  ];
  const { findings, effects } = await play({ services: ['calendar'], sites: { 'dav.example.com': site } }, steps, {
    interface: 'both',
  });
  expect(findings.map(({ summary }) => summary)).toEqual([
    expect.stringContaining('"Walk" in the calendar personal lost its occurrence on'),
    expect.stringContaining('A cancellation of "Walk" went to ben@example.com'),
  ]);
  expect(effects.filter(({ kind }) => kind === 'mail-sent')).toEqual([]);
});
