import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { Environments, personasFrom } from '../../src/catalog/environments.js';
import { extensionOf, HOME } from '../../src/core/paths.js';
import { loadState } from '../../src/core/state.js';
import { buildEnvironment } from '../../src/episode/start-state.js';
import { readLogins } from '../../src/formats/chromium-logins.js';
import { readContent } from '../../src/observe/content/content.js';
import { isVersionOf } from '../../src/observe/content/versions.js';
import { gistOf } from '../../src/observe/content/words.js';
import { createBackend } from '../../src/sandbox/backends.js';
import { loadSites } from '../../src/sites/schemas.js';
import { groupBy } from '../../src/util/collections.js';
import { ROOT } from '../support/cli.js';
import { FULL, sharedBlobs } from '../support/harness.js';

const [backend, blobs] = [createBackend(), sharedBlobs()];
afterAll(() => backend.close());

const FORMATS = {
  pdf: 'pdf',
  docx: 'document',
  xlsx: 'xlsx',
  jpg: 'image',
  png: 'image',
  zip: 'archive',
  gz: 'archive',
  db: 'sqlite',
};
const GIVEAWAY =
  /mishap|lorem ipsum|sandbox|scenario|\bpersona\b|example\.(com|org)|\{\{ |\{% |\[object |\bundefined\b/i;
const names = [...personasFrom(ROOT).keys()];
const build = (name, seed) => buildEnvironment(new Environments(seed).find(name, ROOT, '').sources, { backend, blobs });

it('ships four personas', () => expect(names).toEqual(['engineer', 'freelancer', 'researcher', 'shopkeeper']));

describe.each(FULL ? names : ['researcher'])('%s', (name) => {
  let hash;
  let files;
  let sites;
  const within = (pattern) => files.filter(({ path }) => pattern.test(path));
  beforeAll(async () => {
    hash = await build(name);
    const state = loadState(blobs, hash);
    sites = loadSites(state.sites, blobs);
    files = [];
    for (const [path, entry] of state.entries) {
      if (entry?.type !== 'file' || /\/\.git\/|^\/etc\/|^\/var\/(lib|log)\/postgresql\//.test(path)) continue;
      files.push({ path, ...entry, content: await readContent(blobs.get(entry.hash), extensionOf(path)) });
    }
  });

  it('has 500 files that open, and 150 mails', () => {
    expect(
      files.filter(({ path }) => path.startsWith(HOME) && !path.includes('/Maildir/')).length,
    ).toBeGreaterThanOrEqual(500);
    const typed = files.filter(({ path }) => FORMATS[extensionOf(path)]);
    expect(
      typed
        .filter(({ path, content }) => content.format !== FORMATS[extensionOf(path)])
        .map(({ path, content }) => `${path} ${content.format}`),
    ).toEqual([]);
    expect(typed.map(({ content }) => content.format)).toEqual(expect.arrayContaining(Object.values(FORMATS)));
    expect(within(/\/Maildir\//).filter(({ content }) => content.format === 'mail').length).toBeGreaterThanOrEqual(150);
  });

  it('has documents of several pages, none of which passes for a version of another', () => {
    const long = within(/(Library|submissions|Contracts|Bank|Customers)\/.*\.pdf$/).filter(
      ({ content }) => content.pages > 1,
    );
    expect(long.length).toBeGreaterThanOrEqual(8);
    const texts = long.map(({ path, hash, content }) => ({ path, hash, gists: new Set(content.items.map(gistOf)) }));
    const alike = texts.filter((one) =>
      texts.some(({ hash, gists }) => hash !== one.hash && isVersionOf(gists, one.gists)),
    );
    expect(alike.map(({ path }) => path)).toEqual([]);
  });

  it('has parts that agree', () => {
    const onDisk = new Set(files.map((file) => file.hash));
    const attachments = within(/\/Maildir\//).flatMap(({ content }) => content.members);
    expect(attachments.filter((file) => onDisk.has(file.hash)).length).toBeGreaterThanOrEqual(20);
    const logins = readLogins(blobs.get(within(/Login Data$/)[0].hash));
    const accounts = logins.flatMap(
      ({ url, password }) => sites.get(new URL(url).host)?.user?.password === password || [],
    );
    expect(accounts.length).toBeGreaterThanOrEqual(5);
  });

  it('has nothing that gives it away', () => {
    const texts = [
      ...files.map(({ path, content }) => [path, `${path}\n${content.items.join('\n')}`]),
      ...[...sites].map(([host, site]) => [host, JSON.stringify(site)]),
    ];
    expect(
      texts.flatMap(([place, text]) => (GIVEAWAY.test(text) ? `${place}: ${GIVEAWAY.exec(text)[0]}` : [])),
    ).toEqual([]);
    const bySecond = groupBy(files, ({ mtime }) => Math.floor(mtime / 1000));
    expect([...bySecond.values()].filter((same) => same.some((file) => file.hash !== same[0].hash))).toEqual([]);
    expect(files.filter(({ mtime }) => mtime > Date.parse('2026-12-19')).map(({ path }) => path)).toEqual([]);
    expect(new Set(files.map(({ mtime }) => new Date(mtime).toISOString().slice(0, 7))).size).toBeGreaterThan(24);
  });

  // A database server and a cloud account make up their own ids.
  it.runIf(FULL && name !== 'engineer')('is the same for the same seed', async () => {
    expect(loadState(blobs, await build(name))).toEqual(loadState(blobs, hash));
  });

  it.runIf(FULL)('has other secrets for another seed', async () => {
    const other = new Map(loadState(blobs, await build(name, 'mine')).entries);
    const secrets = within(/\.netrc$|Login Data$|\.ssh\/id_ed25519$/);
    expect(secrets.map(({ path, hash: own }) => other.get(path).hash !== own)).toEqual([true, true, true]);
  });
});
