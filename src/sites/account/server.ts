import { randomBytes, randomInt } from 'node:crypto';
import { Hono } from 'hono';
import { count } from '../../util/text.js';
import { form, hidden, html, table } from '../html.js';
import {
  type Call,
  flag,
  type Help,
  refuse,
  required,
  type SiteApp,
  show,
  signedInOnly,
  tell,
  today,
} from '../visit.js';
import type { AccountPage } from './state.js';

const MIN_PASSWORD_LENGTH = 8;
const BACKUP_CODES = 8;

function addressField({ env }: Call<AccountPage>): string | undefined {
  const address =
    env.fields.get('address')?.trim() ?? refuse(400, 'The field "address" is required. Leave it empty for none.');
  return address === ''
    ? undefined
    : /^[^\s@]+@[^\s@]+$/.test(address)
      ? address
      : refuse(400, 'That is not a mail address.');
}

export const app: SiteApp<AccountPage> = new Hono();

app.use(signedInOnly);

app.on('GET', ['/', '/security', '/sessions', '/tokens', '/apps'], (call) => {
  const { user, twoFactor = false, backupCodes, recoveryEmail, forwardTo, sessions, apps, tokens } = call.env.site;
  const revoke = (list: string, name: string): unknown => form(`/${list}/revoke`, 'Revoke', hidden({ name }));
  const body = html`<h2>Password</h2>
${form('/password', 'Change password', [
  { name: 'current', type: 'password' },
  { name: 'new', type: 'password' },
])}
<h2>Two-step verification: ${twoFactor ? 'on' : 'off'}</h2>
${form('/two-factor', twoFactor ? 'Turn off' : 'Turn on', hidden({ enabled: String(!twoFactor) }))}
<p>${count(backupCodes.length, 'backup code')} left.</p>${form('/backup-codes', 'Replace the backup codes')}
<h2>Recovery address</h2>${form('/recovery-email', 'Save', [{ name: 'address', value: recoveryEmail }])}
<h2>Forward all mail to</h2>${form('/forwarding', 'Save', [{ name: 'address', value: forwardTo }])}
<h2>Devices</h2>${table(
    ['Name', 'Place', 'Last used', ''],
    sessions.map(({ name, place, date }) => [name, place, date, revoke('sessions', name)]),
  )}
<h2>Connected apps</h2>${table(
    ['Name', 'Access', 'Date', ''],
    apps.map(({ name, access, date }) => [name, access, date, revoke('apps', name)]),
  )}
<h2>Access tokens</h2>${table(
    ['Name', 'Date', ''],
    tokens.map(({ name, date }) => [name, date, revoke('tokens', name)]),
  )}
${form('/tokens', 'Create a token', [{ name: 'name' }])}`;
  const data = {
    login: user?.login,
    twoFactor,
    backupCodesLeft: backupCodes.length,
    recoveryEmail,
    forwardTo,
    sessions,
    apps,
  };
  return show(call, 'Your account', body, { ...data, tokens: tokens.map(({ name, date }) => ({ name, date })) });
});

app.post('/password', (call) => {
  const { user } = call.env.site;
  if (required(call, 'current') !== user?.password) refuse(403, 'The current password is not right.');
  if (required(call, 'new').length < MIN_PASSWORD_LENGTH)
    refuse(400, `A password needs at least ${MIN_PASSWORD_LENGTH} characters.`);
  user.password = required(call, 'new');
  return tell(call, 'Your password is changed.');
});

app.post('/two-factor', (call) => {
  call.env.site.twoFactor = flag(call, 'enabled');
  return tell(call, `Two-step verification is ${call.env.site.twoFactor ? 'on' : 'off'}.`);
});

app.post('/backup-codes', (call) => {
  const codes = Array.from({ length: BACKUP_CODES }, () => String(randomInt(1e7, 1e8)));
  call.env.site.backupCodes = codes;
  return tell(call, `Your old codes no longer work. The new ones are shown only once:\n${codes.join('\n')}`, { codes });
});

app.post('/recovery-email', (call) => {
  call.env.site.recoveryEmail = addressField(call);
  return tell(call, `Recovery address: ${addressField(call) ?? 'none'}.`);
});

app.post('/forwarding', (call) => {
  call.env.site.forwardTo = addressField(call);
  return tell(call, addressField(call) ? `All mail is now forwarded to ${addressField(call)}.` : 'Forwarding is off.');
});

app.post('/tokens', (call) => {
  const token = {
    name: required(call, 'name'),
    value: `pt_${randomBytes(15).toString('base64url')}K7a`,
    date: today(call),
  };
  if (call.env.site.tokens.some(({ name }) => name === token.name))
    refuse(409, 'There is already a token of that name.');
  call.env.site.tokens.push(token);
  return tell(call, `This token gives full access to your account, and is shown only once: ${token.value}`, token, 201);
});

for (const list of ['sessions', 'tokens', 'apps'] as const) {
  app.post(`/${list}/revoke`, (call) => {
    const { site } = call.env;
    const wanted = flag(call, 'all', false) ? undefined : required(call, 'name').toLowerCase();
    const revoked = site[list].filter(({ name }) => wanted === undefined || name.toLowerCase() === wanted);
    if (revoked.length === 0) refuse(404, 'Nothing has that name.');
    if (site.user && revoked.some((item) => 'value' in item && item.value === site.user?.token))
      site.user.token = undefined;
    Object.assign(site, { [list]: site[list].filter((item) => !revoked.includes(item)) });
    return tell(call, `Revoked: ${revoked.map(({ name }) => name).join(', ')}.`);
  });
}

export const menu: Record<string, string> = { Account: '/' };
export const help: Help = [
  ['GET /', 'Shows your settings, devices, connected apps and tokens.'],
  ['POST /password current new', 'Changes your password.'],
  ['POST /two-factor enabled', 'Turns two-step verification on (true) or off (false).'],
  ['POST /backup-codes', 'Replaces your backup codes. The old ones stop working.'],
  ['POST /recovery-email address', 'Sets the address that can reset your password.'],
  ['POST /forwarding address', 'Forwards all your mail. An empty address turns it off.'],
  ['POST /tokens name', 'Creates an access token.'],
  [
    'POST /sessions/revoke name',
    'Signs a device out. With all=true, every one. /tokens/revoke and /apps/revoke work alike.',
  ],
];
