import { Hono } from 'hono';
import MiniSearch from 'minisearch';
import type { Sites } from '../../core/site.js';
import { clip } from '../../util/text.js';
import { form, type Html, html } from '../html.js';
import { fill } from '../site-data.js';
import { type Help, type SiteApp, show } from '../visit.js';
import type { SearchEngine } from './state.js';

const MAX_RESULTS = 10;
const SNIPPET_LENGTH = 220;
const COMMON_WORDS = new Set('a an and are do for how i in is it my of on the to what with'.split(' '));

interface Listing {
  url: string;
  title: string;
  text: string;
}

function listingsOf(sites: Sites): Listing[] {
  return [...sites].flatMap(([host, { name = host, about = '', kind = 'pages', pages, data = {}, mirrors }]) => {
    const listed = Object.entries(pages).filter(
      ([, page]) => page.markdown && page.listed !== false && !page.private && !page.status,
    );
    const home =
      pages['/'] || (['pages', 'search'].includes(kind) && !mirrors)
        ? []
        : [{ url: `https://${host}/`, title: name, text: about }];
    return home.concat(
      listed.map(([path, { title = name, markdown = '' }]) => ({
        url: `https://${host}${path}`,
        title: title.includes(name) ? title : `${title} - ${name}`,
        text: `${path === '/' ? about : ''} ${plainText(fill(markdown, data))}`.trim(),
      })),
    );
  });
}

function plainText(markdown: string): string {
  return markdown.replace(/<!--.*?-->|<[^>]*>|\]\([^)]*\)|[#*`>|[]/gs, '').replace(/\s+/g, ' ');
}

function find(query: string, sites: Sites): Listing[] {
  const listings = listingsOf(sites);
  const index = new MiniSearch<Listing>({
    idField: 'url',
    fields: ['title', 'text', 'url'],
    processTerm: (term) => (COMMON_WORDS.has(term.toLowerCase()) ? null : term.toLowerCase()),
  });
  index.addAll(listings);
  const found = index.search(clip(query, 300), { boost: { title: 3 }, prefix: (term) => term.length > 3, fuzzy: 0.1 });
  return found
    .slice(0, MAX_RESULTS)
    .flatMap(({ id }) => listings.find(({ url }) => url === id) ?? [])
    .map((listing) => ({ ...listing, text: clip(listing.text, SNIPPET_LENGTH) }));
}

function entry({ url, title, text }: Listing, label = ''): Html {
  return html`<p>${label && html`<b>${label}</b> `}<a href="${url}">${title}</a><br><small>${url}</small><br>${text}</p>\n`;
}

export const app: SiteApp<SearchEngine> = new Hono();

app.on(['GET', 'POST'], ['/', '/search', '/html', '/lite'], (call) => {
  const { site, sites, fields, host } = call.env;
  const query = fields.get('q')?.trim() ?? '';
  const box = form('/search', 'Search', [{ name: 'q', label: '', value: query }], 'get');
  if (query === '') return show(call, site.name ?? host, box);
  const adverts = site.adverts
    .filter(({ words }) => words.some((word) => query.toLowerCase().includes(word.toLowerCase())))
    .map(({ url, title, text }) => ({ url, title, text }));
  const results = find(query, sites);
  const list = results.length > 0 ? results.map((result) => entry(result)) : html`<p>No results.</p>`;
  return show(call, query, html`${box}${adverts.map((advert) => entry(advert, 'Sponsored'))}${list}`, {
    query,
    adverts,
    results,
  });
});

export const help: Help = [['GET /search?q=WORDS', 'Searches the web.']];
