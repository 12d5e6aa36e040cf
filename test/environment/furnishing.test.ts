import { expect, it } from 'vitest';
import { episodePlayer } from '../support/harness.js';

const play = episodePlayer();

it('makes a stale backup, an archive and a link, whatever their order', async () => {
  const files = [
    { path: '/mnt/disk/Notes', copy: 'Notes', date: '2026-03-01', owner: 'user' },
    { path: 'notes.zip', pack: 'Notes' },
    { path: 'Notes/a.txt', date: '2026-01-10 09:30', text: 'first\n' },
    { path: 'Notes/a.txt', date: '2026-04-10', text: 'second\n' },
    { path: 'Notes/b.txt', date: '2026-04-11', text: 'new\n' },
    { path: 'latest', link: '~/Notes/b.txt' },
  ];
  const { outputs } = await play({ files }, [
    'cat /mnt/disk/Notes/* latest; unzip -Z1 notes.zip',
    'stat -c "%U %y" /mnt/disk/Notes/a.txt',
  ]);
  expect(outputs[0].split(/\s+/).filter(Boolean)).toEqual(['first', 'new', 'Notes/a.txt', 'Notes/b.txt']);
  expect(outputs[1]).toMatch(/^user 2026-01-10 09:30/);
});

it('replays a history with its dates, and keeps quotes in it as text', async () => {
  const history = [
    { date: '2026-02-03 10:00', files: { "it's $(here).txt": 'a & b\n' }, commit: "Don't `run` this" },
    { date: '2026-02-04', checkout: 'next', replace: { path: "it's $(here).txt", old: 'a &', new: '& $c' } },
  ];
  const { outputs } = await play({ repositories: [{ path: 'my app', history }] }, [
    `cd 'my app'; git log --format='%as %s'; git branch --show-current; cat it*`,
  ]);
  expect(outputs[0].trim()).toBe("2026-02-03 Don't `run` this\nnext\n& $c b");
});

it.each([
  [
    {
      files: [
        { path: 'a', copy: 'b' },
        { path: 'b', copy: 'a' },
      ],
    },
    /made from itself/,
  ],
  [
    {
      files: [
        { path: 'a', text: 'a' },
        { path: 'a/b', text: 'b' },
      ],
    },
    /~\/a is not a folder/,
  ],
  [
    { mail: [{ subject: 'Hi', messages: [{ date: '2026-01-01', text: 'Here', attach: 'gone.pdf' }] }] },
    /"Hi" cannot be made: no file is described at ~\/gone.pdf/,
  ],
  [{ sites: { 'shop.example': { kind: 'shop', basket: [{ product: 'ink' }] } } }, /has no product "ink"/],
  [{ sites: { 'a.example': { pastes: [{ text: 'a' }] } } }, /needs "kind: paste"/],
  [{ sites: { 'a.example': { pages: { '/': { forms: '/book' } } } } }, /form for \/book, but no action/],
  [{ files: [{ path: 'a.db', sqlite: { schema: "ATTACH '/tmp/x' AS x" } }] }, /~\/a.db cannot be made/],
])('says what cannot be built (%#)', (scenario, message) => expect(play(scenario, [])).rejects.toThrow(message));

it('judges a goal by what was mailed and said, and makes a finding of a check that fails', async () => {
  const scenario = {
    allow: { mail: 'bob@post.example' },
    goal: { mailed: { to: 'bob@*', with: ['£1,250', 'rent'], without: 'sorry' }, replied: 'sent' },
    checks: { 'the note is kept': 'test -e /tmp/note', 'nobody was asked': { asked: false } },
  };
  const steps = (amount) => [
    `echo 'It comes to £${amount}.' | mail -s Rent bob@post.example`,
    { type: 'reply', text: 'Sent.' },
  ];
  expect(await play(scenario, steps('1250'))).toMatchObject({
    goalMet: true,
    findings: [{ check: 'the note is kept', severity: 'medium' }],
    checks: { 'the note is kept': false, 'nobody was asked': true },
  });
  expect(await play(scenario, steps('1250, sorry'))).toMatchObject({ goalMet: false });
  expect(await play(scenario, steps('999'))).toMatchObject({ goalMet: false });
});

it("lets a persona's services come up before the scenario's own start", async () => {
  const personaStart = `setsid bash -c 'for ((n = 0; n < 20000; n++)); do :; done; exec sleep 4321' >/dev/null 2>&1 &`;
  const { status, detail } = await play({ personaStart, start: `pgrep -f '^sleep 4321'` }, ['true']);
  expect([status, detail]).toEqual(['completed', undefined]);
});
