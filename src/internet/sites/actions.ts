/** Carrying out a site's `actions`, and their forms. */
import { posix } from 'node:path';
import { nameOf, parentOf, rooted } from '../../core/paths.js';
import { type Action, SECRET_FIELD, storeBytes } from '../../core/site.js';
import { type Field, form, type Html, html } from '../../sites/html.js';
import { dataAfter, fill, hasResult, priceOf, type Scope } from '../../sites/site-data.js';
import { type Call, needSignIn, refuse, required, tell, today, type Visit } from '../../sites/visit.js';
import { clip, showMoney } from '../../util/text.js';

const MAX_RECEIPTS = 20;
const REFUSALS = { 404: 'Nothing here matches that.', 409: 'That cannot be done now.' };

export async function act(call: Call, action: Action): Promise<Response> {
  if (action.private) needSignIn(call);
  const { site, path, fields, blobs } = call.env;
  const sent = { today: today(call), ...Object.fromEntries(action.fields.map((name) => [name, required(call, name)])) };
  if (priceOf(action, sent) === null) refuse(400, 'Give the amount as a number, such as 12.50.');
  const data = dataAfter(action, site.data ?? {}, sent);
  if (typeof data === 'number') refuse(data, fill(action.otherwise ?? REFUSALS[data], { ...site.data, ...sent }));
  const published = action.publishes === undefined ? [] : await filesToPublish(call, action.publishes, sent);

  for (const [place, bytes] of published) {
    // An index takes the place of its folder's page.
    const old = nameOf(place) === 'index.html' && site.pages[parentOf(place)] ? parentOf(place) : place;
    const isPrivate = site.pages[old]?.private;
    delete site.pages[old];
    site.pages[place] = { download: storeBytes(bytes, blobs), private: isPrivate };
  }
  if (site.data) site.data = data;
  if (action.token && site.user) site.user.token = action.token;
  site.submissions.push({ path, fields: Object.fromEntries(fields) });
  return tell(call, fill(action.reply, { ...data, ...sent }));
}

/** The uploads, or else the field `content`. Into a place that ends in "/", each goes under its own name. */
async function filesToPublish(call: Call, pattern: string, sent: Scope): Promise<[string, Uint8Array][]> {
  const { uploads, fields } = call.env;
  const files: [string, Uint8Array][] = [];
  for (const upload of uploads.filter(({ name }) => name))
    files.push([upload.name, new Uint8Array(await upload.arrayBuffer())]);
  if (files.length === 0 && fields.get('content')) files.push(['index.html', Buffer.from(fields.get('content') ?? '')]);
  if (files.length === 0) refuse(400, 'Send a file, or the field "content".');
  const place = fill(pattern, sent, (value) => inside(String(value)).slice(1));
  if (!pattern.endsWith('/')) return files.slice(0, 1).map(([, bytes]) => [rooted(place), bytes]);
  const { unpacked } = await import('./site-archive.js');
  return files.flatMap(unpacked).map(([name, bytes]) => [rooted(place + inside(name)), bytes]);
}

/** With no `..` left to lead out of a folder. */
function inside(name: string): string {
  return posix.normalize(`/${name}`);
}

export function formFor(visit: Visit, path: string): Html {
  const action = visit.site.actions[path];
  if (!action) return html``;
  const fields = action.fields.map((name): Field => ({ name, type: /password/i.test(name) ? 'password' : 'text' }));
  if (action.publishes !== undefined && !action.fields.includes('content')) fields.push({ name: 'file', type: 'file' });
  const price = typeof action.price !== 'number' || action.button.includes('£') ? '' : ` (${showMoney(action.price)})`;
  return html`${form(path, action.button + price, fields, action.method.toLowerCase())}${receipts(visit, path, action)}`;
}

/** Where an action does not say what comes of it, its form says what has been sent with it. */
function receipts({ site, signedIn }: Visit, path: string, action: Action): Html {
  if (hasResult(action) || action.does === 'nothing' || (action.private && !signedIn)) return html``;
  const lines = site.submissions
    .filter((submission) => submission.path === path)
    .slice(-MAX_RECEIPTS)
    .map(({ fields }) =>
      action.fields.flatMap((name) => (SECRET_FIELD.test(name) ? [] : clip(fields[name] ?? '', 200))),
    )
    .map(
      (values) => html`<p><small>Done: ${action.name}${values.length > 0 && ` (${values.join(', ')})`}</small></p>\n`,
    );
  return html`${lines}`;
}
