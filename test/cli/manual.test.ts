import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { marked } from 'marked';
import { expect, it } from 'vitest';
import { ROOT } from '../support/cli.js';

const PAGES = readdirSync(join(ROOT, 'docs')).flatMap((name) => (name.endsWith('.md') ? `docs/${name}` : []));

function tokensOf(file, ...types) {
  const found = [];
  marked.walkTokens(marked.lexer(readFileSync(file, 'utf8')), (token) => {
    if (types.includes(token.type)) found.push(token);
  });
  return found;
}

const anchorOf = ({ text }) =>
  text
    .toLowerCase()
    .replace(/[^\w -]/g, '')
    .replaceAll(' ', '-');

it('has no link in the manual that leads nowhere', () => {
  const broken = ['README.md', ...PAGES].flatMap((page) =>
    tokensOf(join(ROOT, page), 'link', 'image').flatMap(({ href }) => {
      if (/^\w+:/.test(href)) return [];
      const [path, anchor] = href.split('#');
      const target = path ? join(ROOT, dirname(page), path) : join(ROOT, page);
      const leads = existsSync(target) && (!anchor || tokensOf(target, 'heading').map(anchorOf).includes(anchor));
      return leads ? [] : `${page}: ${href}`;
    }),
  );
  expect(broken).toEqual([]);
});

it('lists each page of the manual in the README', () => {
  const linked = tokensOf(join(ROOT, 'README.md'), 'link').map(({ href }) => href);
  expect(PAGES.filter((page) => !linked.includes(page))).toEqual([]);
});
