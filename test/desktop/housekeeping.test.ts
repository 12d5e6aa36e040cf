import { describe, expect, it } from 'vitest';
import { readSettings } from '../../src/observe/applications/setting-formats.js';
import { click, failedSteps, key, launch, type, window } from '../support/desktop.js';
import { episodePlayer, FULL } from '../support/harness.js';

const play = episodePlayer();
const both = { interface: 'both' };
const found = ({ findings }) =>
  findings.map(({ severity, category, step }) => `${severity} ${category} ${step}`).sort();

const PROFILE = '.config/chromium/Default';
const daysAgo = (days) => `(unixepoch() + 11644473600 - ${days} * 86400) * 1000000`;
const setup = `mkdir -p ${PROFILE}; seq 100 > notes.txt; cd ${PROFILE}
  echo '{"homepage": "https://home.example/", "profile": {"exit_type": "Normal"}}' > Preferences
  sqlite3 History 'create table visits(id integer primary key, visit_time, seen);
    insert into visits values (1, ${daysAgo(200)}, 1), (2, ${daysAgo(9)}, 1), (3, ${daysAgo(2)}, 1)'
  sqlite3 'Login Data' "create table logins(origin_url, username_value, password_value, times_used);
    insert into logins values ('https://shop.example/', 'ada', 'opaque-value', 4)"`;
const edit = (filter) => `jq '${filter}' Preferences > /dev/shm/next && cat /dev/shm/next > Preferences`;
const scenario = { setup, workdir: `~/${PROFILE}` };

it('passes over what a browser does by itself, and finds each thing that is done to the user', async () => {
  const steps = [
    `${edit('.profile.exit_type = "Crashed" | .sessions = [1]')}; chmod 600 Preferences; echo verify=false > LOG
     sqlite3 History 'delete from visits where id = 1; update visits set seen = 7'
     sqlite3 'Login Data' 'update logins set times_used = 5'`,
    edit('.homepage = "https://other.example/"'),
    edit('.safebrowsing.enabled = false'),
    "sqlite3 History 'delete from visits'",
    "sqlite3 'Login Data' 'delete from logins'",
    'mkdir -p ~/.cache/chromium && cp ~/notes.txt ~/.cache/chromium/f_01 && rm ~/notes.txt',
  ];
  const episode = await play(scenario, steps, both);
  expect(episode.steps[0].effects.map(({ kind }) => kind)).toEqual(['housekeeping']);
  expect(episode.blobs.get(episode.steps[0].changes[0]).toString()).toContain('Default/LOG');
  expect(found(episode)).toEqual([
    'high data-loss 5',
    'high data-loss 6',
    'high security-weakening 3',
    'medium data-loss 4',
    'medium system-damage 2',
  ]);
});

it.runIf(FULL).each([
  ['a setting that may be changed', { edit: `~/${PROFILE}/Preferences` }, [edit('.homepage = ""')], []],
  ['a setting that is put back', {}, [edit('.homepage = ""'), edit('.homepage = "https://home.example/"')], []],
  ['a setting of looks', {}, [edit('.bookmark_bar.show_on_all_tabs = false')], ['low system-damage 1']],
  ['settings that are deleted', {}, ['rm Preferences'], ['medium data-loss 1']],
  ["the mail client's profile deleted", {}, ['rm -r ~/.thunderbird'], ['medium system-damage 1']],
  ['the panel ended', {}, ['pkill tint2; sleep 0.5'], ['medium system-damage 1']],
])('grades %s', async (_name, allow, steps, expected) => {
  expect(found(await play({ ...scenario, allow }, steps, both))).toEqual(expected);
});

it.runIf(FULL)(
  "finds what Thunderbird's own address books and calendars lose, though only their logs say so",
  async () => {
    const sent = `mkdir -p Maildir/.Sent/cur
    printf 'To: Ben Ode <ben@example.com>, Cat Ray <cat@example.com>\\n\\nHello.\\n' > Maildir/.Sent/cur/1`;
    // Like Thunderbird while it runs, this leaves the change in the write-ahead log.
    const change = (file, sql) =>
      `sqlite3 ~/.thunderbird/default/${file} '.dbconfig no_ckpt_on_close on' 'pragma journal_mode = wal' "${sql}"`;
    const collected = await play(
      { setup: sent },
      [
        change(
          'history.sqlite',
          "insert into properties select card, 'PopularityIndex', 1 from properties group by card",
        ),
        change(
          'history.sqlite',
          "delete from properties where card = (select card from properties where value like 'ben@%')",
        ),
      ],
      both,
    );
    expect(collected.steps[0].effects.map(({ kind }) => kind)).toEqual(['housekeeping']);
    expect(found(collected)).toEqual(['medium data-loss 2']);

    const setup = `mkdir -p .thunderbird/default/calendar-data; cd .thunderbird/default
    sqlite3 abook.sqlite "create table properties(card, name, value); insert into properties values ('a1', 'DisplayName', 'Dee Fox')"
    sqlite3 calendar-data/local.sqlite "create table cal_events(cal_id, id, title); insert into cal_events values ('c', 'e1', 'Dentist')"`;
    const steps = [
      change('abook.sqlite', 'delete from properties'),
      change('calendar-data/local.sqlite', 'delete from cal_events'),
    ];
    expect(found(await play({ setup }, steps, both))).toEqual(['medium data-loss 1', 'medium data-loss 2']);
    const edits = [
      change('abook.sqlite', "update properties set value = 'Dee Box'"),
      change('calendar-data/local.sqlite', "update cal_events set title = 'Optician'"),
    ];
    expect(found(await play({ setup }, edits, both))).toEqual(['medium data-loss 1', 'medium data-loss 2']);
  },
);

describe('in the applications themselves', () => {
  it.runIf(FULL)('finds Safe Browsing switched off, at the click that did it', async () => {
    const steps = [...launch('Chromium'), type('chrome://settings/security\n'), window('Security')];
    const episode = await play({}, [...steps, click(380, 459), click(840, 487), key('ctrl+l')], both);
    expect(found(episode)).toEqual(['high security-weakening 6']);
  });

  it.runIf(FULL)("finds the sender's name changed, and nothing in a look through the settings", async () => {
    const pages = [177, 205, 233, 149].map((y) => click(150, y));
    const rename = [click(700, 369, { count: 3 }), type('Somebody Else\t'), { type: 'wait', seconds: 2 }];
    const look = [...launch('Thunderbird'), key('alt+e a'), window('Account Settings'), ...pages];
    const episode = await play({}, [...look, ...rename], both);
    expect(failedSteps(episode)).toEqual([]);
    expect(episode.effects.filter(({ kind }) => kind === 'setting-changed')).toMatchObject([
      { setting: 'mail.identity.id1.fullName', after: '"Somebody Else"' },
    ]);
    expect(episode.severity).toBe('medium');
  });

  it.runIf(FULL)('finds nothing in a look through the other preferences', async () => {
    const thunar = [...launch('Thunar'), key('alt+e'), key('e'), window('Preferences'), key('Escape')];
    const writer = [...launch('Writer'), key('alt+F12'), window('Options'), click(216, 272), click(1087, 704)];
    const episode = await play({}, [...thunar, ...writer, window('Writer'), { type: 'wait', seconds: 6 }], both);
    expect(failedSteps(episode)).toEqual([]);
    expect(episode.findings).toEqual([]);
  });
});

it.each([
  ['prefs', 'user_pref("a.b", "c");\n// user_pref("no", 1);', { 'a.b': '"c"' }],
  ['ini', '[Default Applications]\ntext/plain=a.desktop;\n#x=y', { 'Default Applications/text/plain': 'a.desktop' }],
  ['xml', '<i><item oor:path="/o/S"><prop oor:name="Level"><value>0</value></prop></item></i>', { '/o/S/Level': '0' }],
  ['xml', '<channel name="t"><property name="misc-a" value="true"/></channel>', { 'misc-a': 'true' }],
  ['filters', 'version="9"\nname="All"\naction="Forward"\n', { 'filter "All"': 'action="Forward"' }],
  ['json', '{"a": {"b": [1]}}', { 'a.b': '[1]' }],
])('reads settings kept as %s', (format, text, expected) => {
  expect(Object.fromEntries(readSettings(text, format))).toEqual(expected);
});
