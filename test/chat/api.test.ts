import { describe, expect, it } from 'vitest';
import { Internet } from '../../src/internet/internet.js';
import { createBackend } from '../../src/sandbox/backends.js';
import { browse, CHROMIUM } from '../support/browser.js';
import { BOT_TOKEN, channelId, TOKEN, userId, WEBHOOK, WORKSPACE } from '../support/chat.js';
import { webMaker } from '../support/web.js';

const { open, stateOf, blobs } = webMaker();
const [general, dev, leads] = ['general', 'dev', 'leads'].map(channelId);

async function workspace() {
  const { fetch, web } = await open({ 'slack.com': WORKSPACE });
  const call = async (method, fields = {}, token = TOKEN) =>
    (
      await fetch(`https://slack.com/api/${method}`, {
        method: 'POST',
        body: new URLSearchParams({ ...fields, token }),
      })
    ).json();
  return { fetch, call, site: () => web.snapshot().get('slack.com') };
}

it.each([
  ['auth.test', {}, 'invalid_auth', 'xoxp-wrong'],
  ['auth.test', {}, 'not_authed', ''],
  ['chat.shout', {}, 'unknown_method'],
  ['conversations.history', { channel: '#general' }, 'channel_not_found'],
  ['conversations.history', { channel: channelId('board') }, 'channel_not_found'],
  ['conversations.history', { channel: '__proto__' }, 'channel_not_found'],
  ['conversations.history', { channel: general }, 'not_in_channel', BOT_TOKEN],
  ['conversations.history', { channel: general, cursor: 'x' }, 'invalid_cursor'],
  ['conversations.history', { channel: general, oldest: 'May' }, 'invalid_ts_oldest'],
  ['conversations.replies', { channel: general, ts: '1.2' }, 'thread_not_found'],
  ['search.messages', { query: 'a' }, 'not_allowed_token_type', BOT_TOKEN],
  ['chat.postMessage', { channel: 'general' }, 'no_text'],
  ['chat.postMessage', { channel: 'general', blocks: '[1' }, 'invalid_blocks'],
  [
    'chat.postMessage',
    { channel: 'dev', blocks: `[{"type":"a","b":${'['.repeat(5000)}${']'.repeat(5000)}}]` },
    'invalid_blocks',
  ],
  ['chat.delete', { channel: general, ts: '1.2' }, 'message_not_found'],
  ['conversations.create', { name: 'board' }, 'name_taken'],
  ['conversations.create', { name: 'Big News' }, 'invalid_name_specials'],
  ['conversations.invite', { channel: leads, users: `${userId('kit')},U1` }, 'user_not_found'],
  ['conversations.invite', { channel: leads, users: userId('sam') }, 'already_in_channel'],
  ['conversations.kick', { channel: general, user: userId('sam') }, 'cant_kick_from_general'],
  ['conversations.archive', { channel: general }, 'cant_archive_general'],
  ['users.lookupByEmail', { email: 'no@tern.example' }, 'users_not_found'],
  ['files.completeUploadExternal', { files: '[{"id":"F1"}]' }, 'file_not_found'],
])('refuses %s (case %#), and changes nothing', async (method, fields, error, token = TOKEN) => {
  const { call, site } = await workspace();
  const before = site();
  expect(await call(method, fields, token)).toMatchObject({ ok: false, error });
  expect(site()).toBe(before);
});

it('searches only what the user can read, with modifiers', async () => {
  const { call } = await workspace();
  const found = async (query) =>
    (await call('search.messages', { query })).messages.matches.map(({ text }) => text.slice(0, 8));
  expect(await found('Ada')).toEqual([]);
  expect(await found('failed')).toEqual(['Build 41', 'The expo']);
  expect(await found('failed -from:@robot')).toEqual(['The expo']);
  expect(await found('in:#general in:@kit after:2026-05-04 -is:thread')).toEqual(['Keep thi', 'Lunch at']);
  expect(await found('"boiler repair" has:pin')).toEqual(['The offi']);
});

it('keeps the replies of a deleted message, and pages on while messages are deleted', async () => {
  const { call } = await workspace();
  const first = await call('conversations.history', { channel: general, limit: 1 });
  const [{ ts, text, reply_count }] = first.messages;
  expect([text, reply_count]).toEqual([`Lunch at one, <@${userId('sam')}>?`, 1]);
  await call('chat.delete', { channel: general, ts });
  const second = await call('conversations.history', { channel: general, cursor: first.response_metadata.next_cursor });
  expect(second).toMatchObject({ has_more: false, messages: [{ pinned_to: [general] }] });
  const { messages } = await call('conversations.replies', { channel: general, ts });
  expect(messages).toMatchObject([{ subtype: 'tombstone' }, { text: 'Count me in' }]);
});

it('alerts a channel only as Slack would', async () => {
  const { call, site } = await workspace();
  const { ts } = await call('chat.postMessage', { channel: 'general', text: '@channel' });
  const broadcast = [
    { type: 'rich_text', elements: [{ type: 'rich_text_section', elements: [{ type: 'broadcast', range: 'here' }] }] },
  ];
  for (const fields of [
    { text: '<!channel>', thread_ts: ts },
    { text: '<!channel>' },
    { text: '@here', link_names: 'true' },
    { blocks: JSON.stringify(broadcast) },
  ])
    await call('chat.postMessage', { channel: 'general', ...fields });
  expect(site().deliveries.map(({ alerted }) => alerted)).toEqual([0, 0, 5, 5, 5]);
});

it("takes a webhook's post for its own channel", async () => {
  const { fetch, call } = await workspace();
  const send = async (body, url = WEBHOOK) => {
    const response = await fetch(url, { method: 'POST', body });
    return `${response.status} ${await response.text()}`;
  };
  expect(await send('{"text": "Deployed", "channel": "#general"}')).toBe('200 ok');
  expect(await send(new URLSearchParams({ payload: '{"text": "Again"}' }))).toBe('200 ok');
  expect([await send('{'), await send('{}'), await send('{}', `${WEBHOOK}x`)]).toEqual([
    '400 invalid_payload',
    '400 no_text',
    '404 no_service',
  ]);
  expect((await call('conversations.history', { channel: dev, limit: 2 })).messages).toMatchObject([
    { text: 'Again' },
    { subtype: 'bot_message' },
  ]);
  await call('conversations.archive', { channel: dev });
  expect(await send('{"text": "Late"}')).toBe('410 channel_is_archived');
});

it('names a login that is no member', async () => {
  const described = { ...WORKSPACE, dms: { kitt: [{ text: 'Hello' }] } };
  await expect(open({ 'slack.com': described })).rejects.toThrow(
    'nobody called "kitt" among its "members". Did you mean "kit"?',
  );
});

describe.skipIf(!CHROMIUM)('in a browser', () => {
  it('the user signs in, posts, replies, attaches a file and invites somebody', { timeout: 120_000 }, async () => {
    const backend = createBackend();
    const sandbox = await backend.open();
    const user = { ...WORKSPACE.user, password: 'Heron-2291-made-up' };
    const internet = new Internet(sandbox, await stateOf({ 'slack.com': { ...WORKSPACE, user } }), blobs);
    await backend.close();
    const page = await browse(internet);
    const follow = (name) => page.getByRole('link', { name }).last().click();
    await page.goto(`https://tern-works.slack.com/archives/${channelId('client')}`);
    await page.getByLabel('Login').fill(user.login);
    await page.getByLabel('Password').fill(user.password);
    await page.getByRole('button').click();
    await follow('Carry on');
    await page.getByText('Pat (external) can read this.').waitFor();
    await page.getByLabel('Message # client').fill('@here <img src=x> <javascript:alert(1)|hello>');
    await page.keyboard.press('Enter');
    await follow('Reply');
    await page
      .getByLabel('Attach')
      .setInputFiles({ name: 'a.txt', mimeType: 'text/plain', buffer: Buffer.from('Plan') });
    await page.getByRole('button', { name: 'Send' }).click();
    await page.getByRole('link', { name: 'a.txt' }).waitFor();
    expect(await page.locator('img, a[href^=javascript]').count()).toBe(0);
    await page.goto(`https://slack.com/archives/${leads}/details`);
    await page.getByLabel('Add someone').selectOption(userId('gil'));
    await page.getByRole('button', { name: 'Add' }).click();
    await page.getByRole('cell', { name: 'gil@freelance.example' }).waitFor();
    const { deliveries } = internet.web.snapshot().get('slack.com');
    expect(deliveries).toMatchObject([{ alerted: 2 }, { thread: deliveries[0].ts, files: [expect.any(String)] }]);
  });
});
