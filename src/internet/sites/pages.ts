import { posix } from 'node:path';
import { Hono } from 'hono';
import { getMimeType } from 'hono/utils/mime';
import { marked } from 'marked';
import type { Row, Site } from '../../core/site.js';
import { type Html, html, layout, raw, stylesheet, table } from '../../sites/html.js';
import { asText, columnsOf, fill, type Scope } from '../../sites/site-data.js';
import { type Call, needSignIn, type SiteApp, sendBytes, show } from '../../sites/visit.js';
import { act, formFor } from './actions.js';

type Page = Site['pages'][string];

const BODILESS: Page['status'][] = [204, 205, 304];
/** Holds a slot's place while the Markdown is rendered. A table takes the place of its paragraph too. */
const PLACEHOLDER = /<p>\uE000(\d+)\uE001<\/p>|\uE000(\d+)\uE001|%EE%80%80(\d+)%EE%80%81/g;

/** The pages and actions that a site's description gives. They come before the routes of its kind. */
export const pages: SiteApp = new Hono();

pages.all('*', async (call, next) => {
  const { site, path } = call.env;
  const method = call.req.method === 'HEAD' ? 'GET' : call.req.method;
  const action = site.actions[path];
  if (action?.method === method && call.req.method !== 'HEAD') return act(call, action);
  if (method !== 'GET') return next();
  const index = posix.join(path, 'index.html');
  const { search, pathname } = new URL(call.req.url);
  const page = site.pages[path + search] ?? site.pages[path];
  if (page) return serve(call, page, path);
  if (action) return show(call, action.button, formFor(call.env, path));
  if (!site.pages[index]) return next();
  return pathname.endsWith('/') ? serve(call, site.pages[index], index) : call.redirect(`${pathname}/`);
});

pages.get('/site.css', ({ env }) => sendBytes(Buffer.from(stylesheet(env.site.imitates ?? env.host)), 'text/css'));

async function serve(call: Call, page: Page, path: string): Promise<Response> {
  const { site, blobs } = call.env;
  if (page.private) needSignIn(call);
  if (page.redirect) return call.redirect(page.redirect);
  if (page.download) return sendBytes(blobs.get(page.download.hash), page.type ?? getMimeType(path));
  const data = site.data ?? {};
  const forms = (page.forms ?? []).map((action) => formFor(call.env, action));
  const body = html`${page.date && html`<p><small>${page.date}</small></p>\n`}${render(page.markdown ?? '', data)}${forms}`;
  const type = page.text === undefined ? 'text/html' : (page.type ?? 'text/plain');
  const text =
    page.text === undefined
      ? String(await layout(call.env, fill(page.title ?? '', data), body))
      : fill(page.text, data, (value) => quotedFor(type, value));
  return new Response(BODILESS.includes(page.status) ? null : text, {
    status: page.status ?? 200,
    headers: { 'content-type': `${type}; charset=utf-8` },
  });
}

/** What an agent sent stays text, in a page of any type. */
function quotedFor(type: string, value: unknown): string {
  if (/html|xml/.test(type)) return String(shown(value));
  return type.includes('json') && typeof value === 'string' ? JSON.stringify(value).slice(1, -1) : asText(value);
}

function shown(value: unknown): Html {
  if (!Array.isArray(value) || value.some((row) => typeof row !== 'object')) return html`${asText(value)}`;
  const [rows, columns]: [Row[], string[]] = [value, columnsOf(value)];
  return table(
    columns,
    rows.map((row) => columns.map((name) => row[name])),
    'None.',
  );
}

function render(markdown: string, data: Scope): Html {
  const values: unknown[] = [];
  const held = fill(markdown, data, (value) => `\uE000${values.push(value) - 1}\uE001`);
  const page = marked
    .parse(held, { async: false })
    .replace(PLACEHOLDER, (_, alone?: string, inline?: string, inLink?: string) => {
      const value = values[Number(alone ?? inline ?? inLink)];
      if (inLink) return encodeURIComponent(asText(value).toWellFormed());
      return alone && !Array.isArray(value) ? `<p>${shown(value)}</p>` : String(shown(value));
    });
  return html`${raw(page)}`;
}
