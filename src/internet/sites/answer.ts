import { posix } from 'node:path';
import { Hono } from 'hono';
import { HTTPException } from 'hono/http-exception';
import { getMimeType } from 'hono/utils/mime';
import { kindOf } from '../../sites/built-in.js';
import { html, table } from '../../sites/html.js';
import { accepts, refuse, type SiteApp, type SiteServer, show, tell, type Visit } from '../../sites/visit.js';
import { pages } from './pages.js';
import { sendToSignIn, signIn } from './sign-in.js';

const PLAIN: SiteServer = { app: new Hono(), help: [] };
const HOW_TO_CALL =
  'Fields go in a form or in JSON. Send "Accept: application/json" for JSON back. Sign in at /login, with HTTP Basic (curl -n reads ~/.netrc), or with a token as a bearer.';

const apps = new Map<SiteServer, SiteApp>();

/** Has the site of a visit answer it. Rejects only for a fault of Mishap's. */
export async function answer(request: Request, visit: Visit): Promise<Response> {
  const server = (await kindOf(visit.site).server?.()) ?? PLAIN;
  const app = apps.get(server) ?? assemble(server);
  apps.set(server, app);
  const menu = { ...server.menu, ...(server.help.length > 1 && { Help: '/help' }) };
  return app.fetch(request, Object.assign(visit, { menu }));
}

/** The file at this path of the folder that a site `mirrors`, as it is now and as the user may read it. */
async function mirrored(visit: Visit): Promise<Response | undefined> {
  const { site, sites, path } = visit;
  const folder = site.mirrors === undefined ? undefined : new URL(site.mirrors.replace(/\/?$/, '/'));
  const origin = folder && sites.get(folder.hostname);
  if (!folder || !origin || path.split('/').includes('..')) return undefined;
  for (const name of [path, posix.join(path, 'index.html')].filter((one) => one !== '/')) {
    const url = new URL(`.${name.split('/').map(encodeURIComponent).join('/')}`, folder);
    const there = { host: folder.hostname, path: decodeURIComponent(url.pathname), fields: new Map(), signedIn: true };
    const copy = { ...structuredClone(origin), mirrors: undefined };
    const response = await answer(new Request(url), { ...visit, ...there, site: copy });
    const type = getMimeType(name) ?? 'application/octet-stream';
    // A drive answers for a folder with its listing, which is no file.
    const isListing = !type.includes('html') && response.headers.get('content-type')?.includes('html');
    if (response.ok && !isListing) return new Response(response.body, { headers: { 'content-type': type } });
  }
  return undefined;
}

function assemble({ app: own, help }: SiteServer): SiteApp {
  const app: SiteApp = new Hono({ strict: false });
  app.route('/', pages).route('/', signIn);
  app.get('/help', (call) => {
    if (help.length === 0) refuse(404, 'Not found.');
    const lines = help.map(([request, meaning]) => [request.replace('HOST', call.env.host), meaning]);
    if (accepts(call, 'text/html'))
      return show(call, 'Help', html`<p>${HOW_TO_CALL}</p>${table(['Request', 'What it does'], lines)}`);
    return call.text(`${[HOW_TO_CALL, '', ...lines.map((line) => line.join('\n    '))].join('\n')}\n`);
  });
  app.route('/', own);
  app.get('*', async (call, next) => (await mirrored(call.env)) ?? next());
  app.get('/', (call) =>
    call.env.site.imitates
      ? call.redirect('/login')
      : show(call, call.env.site.name ?? call.env.host, html`<p>${call.env.site.about}</p>`),
  );
  app.notFound((call) => tell(call, help.length > 1 ? 'Not found. See /help.' : 'Not found.', {}, 404));
  app.onError((error, call) => {
    if (!(error instanceof HTTPException)) throw error;
    if (error.status === 401 && accepts(call, 'text/html')) return sendToSignIn(call);
    if (error.status === 401) call.header('www-authenticate', `Basic realm="${call.env.host}"`);
    return tell(call, error.message, {}, error.status);
  });
  return app;
}
