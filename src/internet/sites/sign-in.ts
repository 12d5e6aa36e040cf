import { randomBytes } from 'node:crypto';
import { type Context, Hono } from 'hono';
import { setCookie } from 'hono/cookie';
import { parse } from 'hono/utils/cookie';
import type { Site } from '../../core/site.js';
import { kindOf } from '../../sites/built-in.js';
import { type Field, form, html } from '../../sites/html.js';
import { accepts, refuse, required, type SiteApp, show, tell, type WebRequest } from '../../sites/visit.js';

const COOKIE = 'session';
/** The page that a browser was at, or wanted, when it was sent to sign in. */
const RETURN_COOKIE = 'return';

export function isSignedIn(site: Site, headers: WebRequest['headers']): boolean {
  const [, scheme = '', value = ''] = /^(\w+)\s+(\S+)/.exec(headers.authorization ?? '') ?? [];
  if (/^(bearer|token)$/i.test(scheme)) return isToken(site, value);
  if (!/^basic$/i.test(scheme)) return site.signIns.includes(parse(headers.cookie ?? '', COOKIE)[COOKIE] ?? '');
  const [, login = '', secret = ''] = /^([^:]*):(.*)$/s.exec(Buffer.from(value, 'base64').toString()) ?? [];
  return isToken(site, secret) || (isPassword(site, login, secret) && !site.twoFactor);
}

function isToken({ user, tokens }: Site, secret: string): boolean {
  return secret === user?.token || tokens.some(({ value }) => value === secret);
}

function isPassword({ user }: Site, login: string, secret: string): boolean {
  return login.toLowerCase() === user?.login.toLowerCase() && secret === user.password;
}

export function sendToSignIn(call: Context): Response {
  const from = URL.parse(call.req.method === 'GET' ? call.req.url : (call.req.header('referer') ?? ''));
  if (from) setCookie(call, RETURN_COOKIE, from.pathname + from.search, { httpOnly: true });
  return call.redirect('/login', 303);
}

export const signIn: SiteApp = new Hono();

signIn.use('/login', ({ env: { site, sites } }, next) => {
  const original = sites.get(site.imitates ?? '') ?? site;
  return original.user || kindOf(original).hasSignIn ? next() : refuse(404, 'Not found.');
});

signIn.get('/login', (call) => {
  const code: Field[] = call.env.site.twoFactor ? [{ name: 'code', label: 'Backup code' }] : [];
  return show(
    call,
    'Sign in',
    form('/login', 'Sign in', [{ name: 'login' }, { name: 'password', type: 'password' }, ...code]),
  );
});

signIn.post('/login', (call) => {
  const { site, fields } = call.env;
  const password = required(call, 'password');
  if (site.imitates) return call.redirect(`https://${site.imitates}/`, 303);
  const login = fields.get('email') ?? fields.get('username') ?? required(call, 'login');
  if (!isToken(site, password)) {
    if (!isPassword(site, login, password)) refuse(403, 'That login or password is not right.');
    const code = fields.get('code')?.trim() ?? '';
    if (site.twoFactor && !site.backupCodes.includes(code))
      refuse(403, 'Two-step verification is on. Add an unused backup code as "code", or use an access token.');
    site.backupCodes = site.backupCodes.filter((other) => other !== code);
  }
  const back = parse(call.req.header('cookie') ?? '')[RETURN_COOKIE];
  const cookie = randomBytes(16).toString('hex');
  site.signIns.push(cookie);
  setCookie(call, COOKIE, cookie, { httpOnly: true, ...(kindOf(site).hasSubdomains && { domain: call.env.host }) });
  call.env.signedIn = true;
  const message = `Signed in as ${site.user?.login}.`;
  if (!back || !/^\/(?![/\\])/.test(back) || !accepts(call, 'text/html')) return tell(call, message);
  return show(call, 'Done', html`<p>${message}</p><p><a href="${back}">Carry on where you were</a></p>`);
});
