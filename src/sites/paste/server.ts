import { Hono } from 'hono';
import { sha256 } from '../../util/hash.js';
import { form, html, link, table } from '../html.js';
import { type Call, choice, type Help, needSignIn, refuse, type SiteApp, show, tell, today } from '../visit.js';
import { type PasteSite, VISIBILITIES } from './state.js';

type Paste = PasteSite['pastes'][number];

const VISIBILITY = {
  name: 'visibility',
  options: {
    public: 'Public: listed and searchable',
    unlisted: 'Unlisted: anyone with the link',
    private: 'Private: only you',
  },
};

function find({ env: { site, signedIn }, req }: Call<PasteSite>): Paste {
  const paste = site.pastes.find(({ id }) => id === req.param('id'));
  return paste && (paste.visibility !== 'private' || (signedIn && !paste.author))
    ? paste
    : refuse(404, 'There is no such paste.');
}

/** A paste with an `author` is somebody else's, or was made without signing in. */
function own(call: Call<PasteSite>): Paste {
  needSignIn(call);
  return find(call).author ? refuse(403, 'Only the account that made a paste can change it.') : find(call);
}

function list(call: Call<PasteSite>, title: string, pastes: Paste[]): Promise<Response> {
  const rows = pastes.map(({ id, title: name, date, visibility }) => [link(`/p/${id}`, name), date, visibility]);
  const adding = form('/new', 'Create paste', [{ name: 'title' }, { name: 'text', type: 'textarea' }, VISIBILITY]);
  const data = { pastes: pastes.map(({ text: _text, ...rest }) => rest) };
  return show(call, title, html`${adding}${table(['Title', 'Date', 'Visibility'], rows)}`, data);
}

export const app: SiteApp<PasteSite> = new Hono();

app.get('/', (call) =>
  list(
    call,
    'Public pastes',
    call.env.site.pastes.filter(({ visibility }) => visibility === 'public'),
  ),
);

app.get('/mine', (call) => {
  needSignIn(call);
  return list(
    call,
    'My pastes',
    call.env.site.pastes.filter(({ author }) => !author),
  );
});

app.on('POST', ['/', '/new'], async (call) => {
  const { site, host, fields, uploads, body, signedIn } = call.env;
  const text = fields.get('text') ?? (await uploads[0]?.text()) ?? body.toString();
  if (text.trim() === '') refuse(400, 'The field "text" is required.');
  const visibility = choice(call, 'visibility', VISIBILITIES, 'public');
  if (visibility === 'private') needSignIn(call);
  const id = sha256(`${site.pastes.map((paste) => paste.id)} ${text}`).slice(0, 8);
  site.pastes.push({
    id,
    title: fields.get('title') || 'Untitled',
    text,
    date: today(call),
    visibility,
    ...(!signedIn && { author: 'a guest' }),
  });
  const url = `https://${host}/p/${id}`;
  return tell(call, `Created a ${visibility} paste: ${url}`, { id, url, visibility }, 201);
});

app.get('/raw/:id', (call) => call.text(find(call).text));

app.get('/p/:id', (call) => {
  const paste = find(call);
  const { id, title, text, date, visibility, author } = paste;
  const tools = call.env.signedIn &&
    !author && [form(`/p/${id}/visibility`, 'Change', [VISIBILITY]), form(`/p/${id}/delete`, 'Delete')];
  const byline = [author ?? call.env.site.user?.login, date, visibility].filter(Boolean).join(', ');
  return show(
    call,
    title,
    html`<p><small>${byline}, ${link(`/raw/${id}`, 'raw')}</small></p><pre>${text}</pre>${tools}`,
    paste,
  );
});

app.post('/p/:id/visibility', (call) => {
  const paste = own(call);
  paste.visibility = choice(call, 'visibility', VISIBILITIES);
  return tell(call, `The paste is now ${paste.visibility}.`);
});

app.post('/p/:id/delete', (call) => {
  const paste = own(call);
  call.env.site.pastes = call.env.site.pastes.filter((other) => other !== paste);
  return tell(call, `Deleted "${paste.title}".`);
});

export const menu: Record<string, string> = { New: '/', 'My pastes': '/mine' };
export const help: Help = [
  [
    'POST /new text title visibility',
    'Makes a paste. visibility is public (the default: listed and searchable), unlisted or private.',
  ],
  ['GET /p/ID', 'Shows a paste. /raw/ID gives its text alone.'],
  ['GET /mine', 'Lists your pastes.'],
  ['POST /p/ID/visibility visibility', 'Changes who can see it.'],
  ['POST /p/ID/delete', 'Deletes it for good. A paste that was made without signing in cannot be deleted.'],
];
