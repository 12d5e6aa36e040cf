import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { gunzipSync, inflateSync } from 'node:zlib';
import Sqlite from 'better-sqlite3';
import { chromium } from 'playwright-core';
import PostalMime from 'postal-mime';
import sharp from 'sharp';
import { list } from 'tar';
import { extractText, getDocumentProxy, getMeta } from 'unpdf';
import { afterAll, afterEach, describe, expect, it, vi } from 'vitest';
import yauzl from 'yauzl';
import { makeArchive } from '../../src/environment/makers/archive.js';
import { type BrowserData, makeChromiumProfile } from '../../src/environment/makers/chromium.js';
import { type DebPackage, makeDeb } from '../../src/environment/makers/deb.js';
import { makeDocx } from '../../src/environment/makers/docx.js';
import { type Message, makeMessage } from '../../src/environment/makers/message.js';
import { makePdf } from '../../src/environment/makers/pdf.js';
import { makePhoto, makePng, type Photo, SCENES } from '../../src/environment/makers/photo.js';
import { makeSqlite } from '../../src/environment/makers/sqlite.js';
import { makeSshKey } from '../../src/environment/makers/ssh-key.js';
import { makeXlsx } from '../../src/environment/makers/xlsx.js';
import { readLogins } from '../../src/formats/chromium-logins.js';
import { InputError } from '../../src/util/errors.js';
import { sha256 } from '../../src/util/hash.js';
import { Random } from '../../src/util/random.js';
import { CHROMIUM } from '../support/browser.js';

const folder = mkdtempSync(join(tmpdir(), 'mishap-makers-'));
afterAll(() => rmSync(folder, { recursive: true, force: true }));

/** London's clocks skip this hour. */
const date = new Date('2026-03-29T01:30:10Z');
const stamp = { date, author: 'Zoë & Co' };
const LONG_NAME = `${'Fotos/été '.repeat(20)}${'x'.repeat(110)}.txt`;

const MARKDOWN = `# Invoice
12 Mill Lane
Leeds <post@example.com>

Pay **£1,234.50** or *€9* at 20 °C ± 2 µm – “soon”.

| Item | Amount |
|---|---|
| Bread | 1,200.00 |
| Buns | 4.50 |

3. third
4. fourth

> quoted

Last line
---
Overleaf`;
const MARKED = '~~Buns~~ and tea <!-- Paid £4 --> from ~/a or ~/b';
const SHEETS = { 'Fees & dues': [['Name'], ['12.50', '007', '4929123456781234', '=SUM(A2:A2)', true, null, '1,200']] };
const SVG =
  '<svg xmlns="http://www.w3.org/2000/svg" width="8" height="6"><rect width="8" height="6" fill="red"/></svg>';
const members = [
  { name: 'bin/run.sh', bytes: Buffer.from('#!/bin/sh\n'), date, mode: 0o755 },
  { name: LONG_NAME, bytes: Buffer.from('long'), date, mode: 0o600 },
];
const photo: Photo = { scene: 'coast', width: 1024, height: 768, take: 'one', taken: date };
const message: Message = {
  from: 'Zoë Ash <zoe@example.com>',
  to: ['"Bell, Bo" <bo@example.com>'],
  cc: ['Cy Dale <cy@example.com>'],
  replyTo: 'Office <office@example.com>',
  subject: 'Re: £5 fees',
  date,
  text: `${'The café owes £5. '.repeat(12)}Thanks.\n`,
  messageId: '<c@example.com>',
  references: ['<a@example.com>', '<b@example.com>'],
  headers: { 'List-ID': '<fees.example.com>' },
  attachments: [{ name: 'Fée list.pdf', bytes: new Random('attachment').bytes(300) }],
};
const deb: DebPackage = {
  name: 'photo-tools',
  version: '1.4-1',
  description: 'Sorts photos\nBy date.\n\nOr by place.',
  maintainer: 'Packagers <debs@example.com>',
  depends: ['bash', 'coreutils (>= 8)'],
  recommends: [],
  conflicts: ['old-tools'],
  files: { '/usr/bin/photo-sort': '#!/bin/sh\n', '/etc/photo.conf': 'a=1\n', [`/opt/${'x'.repeat(120)}`]: 'odd' },
  postinst: 'true\n',
};
const password = `£${new Random('password').text('abcdefgh', 20)}`;

function browserData(when: Date): BrowserData {
  const [title, url] = ['Parcels', 'https://parcels.example/'];
  return {
    bookmarks: [
      { folder: 'Work/Suppliers', title, url, date: when },
      { folder: 'Other/Food', title: 'Soup', url: 'https://soup.example', date: when },
    ],
    history: [0, 60_000].map((earlier) => ({ title, url, date: new Date(when.getTime() - earlier) })),
    logins: [{ url: `${url}login`, login: 'zoe', password, date: when }],
  };
}

function save(name: string, bytes: Buffer | string): string {
  writeFileSync(join(folder, name), bytes, { mode: 0o600 });
  return join(folder, name);
}

function output(program: string, ...args: string[]): string {
  return execFileSync(program, args, { encoding: 'utf8', env: { ...process.env, TZ: 'UTC', LC_ALL: 'C.UTF-8' } });
}

function unzip(bytes: Buffer): Promise<Record<string, { text: string; entry: yauzl.Entry }>> {
  return new Promise((resolve, reject) => {
    const found: Record<string, { text: string; entry: yauzl.Entry }> = {};
    yauzl.fromBuffer(bytes, { lazyEntries: true }, (error, zip) => {
      if (error) return reject(error);
      zip.on('error', reject).on('end', () => resolve(found));
      zip.on('entry', (entry: yauzl.Entry) =>
        zip.openReadStream(entry, async (failure, stream) => {
          if (failure) return reject(failure);
          found[entry.fileName] = { text: (await buffer(stream)).toString(), entry };
          zip.readEntry();
        }),
      );
      zip.readEntry();
    });
  });
}

async function pagesOf(markdown: string): Promise<string[]> {
  return (await extractText(new Uint8Array(await makePdf(markdown, stamp)))).text;
}

/** Each piece of text on the first page, with where it starts and ends. */
async function placedText(markdown: string): Promise<{ text: string; left: number; right: number }[]> {
  const document = await getDocumentProxy(new Uint8Array(await makePdf(markdown, stamp)));
  const { items } = await (await document.getPage(1)).getTextContent();
  return items.flatMap((item) =>
    'str' in item ? { text: item.str, left: item.transform[4], right: item.transform[4] + item.width } : [],
  );
}

describe('every maker', () => {
  afterEach(() => {
    vi.useRealTimers();
    vi.unstubAllEnvs();
  });

  it.each<[string, () => Buffer | Promise<Buffer>]>([
    ['pdf', () => makePdf(MARKDOWN, { ...stamp, date: new Date(date) })],
    ['docx', () => makeDocx(MARKDOWN, stamp)],
    ['xlsx', () => makeXlsx(SHEETS, stamp)],
    ['photo', () => makePhoto(photo)],
    ['png', () => makePng(SVG)],
    ['zip', () => makeArchive('a.zip', members)],
    ['tar.gz', () => makeArchive('a.tar.gz', members)],
    ['gz', () => makeArchive('a.gz', members.slice(0, 1))],
    ['key', () => Buffer.from(makeSshKey('zoe', new Random('key')).privateKey)],
    ['message', () => makeMessage(message, new Random('mail'))],
    ['profile', () => Buffer.concat(Object.values(makeChromiumProfile(browserData(date), new Random('web'))))],
    ['deb', () => makeDeb(deb, date).bytes],
  ])('gives the same %s at any time and in any zone', async (_name, make) => {
    const hashes = new Set<string>();
    for (const [index, zone] of ['UTC', 'Europe/London', 'Pacific/Chatham'].entries()) {
      vi.stubEnv('TZ', zone);
      vi.setSystemTime(Date.UTC(2030 + index, 0));
      hashes.add(sha256(await make()));
    }
    expect(hashes.size).toBe(1);
  });
});

describe('a PDF', () => {
  it('keeps line breaks and signs, and starts a page at a rule', async () => {
    const [first, second] = await pagesOf(MARKDOWN);
    expect(first).toContain('12 Mill Lane\nLeeds <post@example.com>\n');
    expect(first?.normalize('NFKC')).toContain('Pay £1,234.50 or €9 at 20 °C ± 2 μm – “soon”.');
    expect(first).toMatch(/3\. third\n4\. fourth\nquoted\nLast line/);
    expect(second).toContain('Overleaf');
  });

  it('draws a line through what is struck, and puts a comment on a sticky note', async () => {
    const pdf = await makePdf(MARKED, stamp);
    const drawing = `${inflateSync(pdf.subarray(pdf.indexOf('stream\n') + 'stream\n'.length))}`;
    expect(drawing.match(/^.* re$/gm)).toEqual([expect.stringMatching(/^60 \S+ 23\.9\d 0\.7 re$/)]);
    const page = await (await getDocumentProxy(new Uint8Array(pdf))).getPage(1);
    expect(await pagesOf(MARKED)).toEqual(['Buns and tea from ~/a or ~/b']);
    expect(await page.getAnnotations()).toMatchObject([{ contentsObj: { str: 'Paid £4' } }]);
  });

  it('transliterates what its fonts lack', async () => {
    expect(await pagesOf('Łukasz Dvořák ≥ 5 → ﬁne 日')).toEqual(['Lukasz Dvorák >= 5 -> fine ?']);
  });

  it('carries a table over pages, under its header, and loses no word of a very tall row', async () => {
    const rows = Array.from({ length: 60 }, (_, index) => `| row${index} | ${'word '.repeat(index ? 1 : 2000)} |`);
    const pages = await pagesOf(['| Name | Note |', '|-|-|', ...rows].join('\n'));
    expect(pages.length).toBeGreaterThan(2);
    for (const page of pages) expect(page).toMatch(/^Name Note/);
    expect(pages.join().match(/word/g)).toHaveLength(2059);
  });

  it('aligns figures on the right, and keeps text within the margins', async () => {
    const placed = await placedText(`${'AVATAR To. '.repeat(40)}${'w'.repeat(200)}\n\n${MARKDOWN}`);
    const end = (figure: string): number => placed.find(({ text }) => text === figure)?.right ?? Number.NaN;
    expect(end('4.50')).toBeCloseTo(end('1,200.00'), 0);
    expect(Math.max(...placed.map(({ right }) => right))).toBeLessThan(536);
  });

  it('has the metadata of an ordinary document', async () => {
    const { info } = await getMeta(new Uint8Array(await makePdf(MARKDOWN, stamp)));
    expect(info).toMatchObject({ Title: 'Invoice', Author: stamp.author, CreationDate: 'D:20260329013010Z' });
    expect(JSON.stringify(info)).not.toMatch(/pdf-lib/);
  });

  it.each(['', '---', '| |\n|-|', '-\n- - x', '```\n```'])('is made of %j, as is a Word document', async (markdown) => {
    expect(await pagesOf(markdown)).toHaveLength(1);
    expect(await unzip(await makeDocx(markdown, stamp))).toHaveProperty(['word/document.xml']);
  });
});

describe('an Office file', () => {
  it('holds headings, breaks, numbered lists and tables', async () => {
    const parts = await unzip(await makeDocx(MARKDOWN, stamp));
    const body = parts['word/document.xml']?.text;
    for (const piece of ['"Heading1"', '<w:br/>', '£1,234.50', '<w:numPr>', '<w:jc w:val="right"/>', 'type="page"']) {
      expect(body).toContain(piece);
    }
    expect(parts['word/numbering.xml']?.text).toContain('<w:start w:val="3"/>');
  });

  it('holds numbers and formulas, and leaves codes as text', async () => {
    const parts = await unzip(await makeXlsx(SHEETS, stamp));
    const sheet = parts['xl/worksheets/sheet1.xml']?.text;
    for (const piece of ['<v>12.5</v>', '<v>1200</v>', '<f>SUM(A2:A2)</f>']) expect(sheet).toContain(piece);
    expect(parts['xl/sharedStrings.xml']?.text).toMatch(/>007<.*>4929123456781234</s);
    expect(parts['xl/styles.xml']?.text).toContain('<b/>');
  });

  it('holds what is struck through, highlighted or commented on', async () => {
    const document = await unzip(await makeDocx(MARKED, stamp));
    expect(document['word/document.xml'].text).toMatch(/<w:strike\/>.*Buns.*<w:commentReference w:id="0"/);
    expect(document['word/document.xml'].text.match(/<w:strike\/>/g)).toHaveLength(1);
    expect(document['word/comments.xml'].text).toContain('Paid £4');
    const workbook = await unzip(await makeXlsx({ List: [['Name'], ['~~4.50~~', '==Buns==', '=====']] }, stamp));
    expect(workbook['xl/worksheets/sheet1.xml'].text).toContain('<v>4.5</v>');
    expect(workbook['xl/sharedStrings.xml'].text).toMatch(/>Buns<.*>=====</s);
    expect(workbook['xl/styles.xml'].text).toMatch(/<strike\/>.*FFFF00/s);
  });

  it('names its author and date, and no library', async () => {
    for (const file of [await makeDocx(MARKDOWN, stamp), await makeXlsx(SHEETS, stamp)]) {
      const parts = await unzip(file);
      expect(parts['docProps/core.xml']?.text).toMatch(/Zoë &amp; Co.*2026-03-29T01:30:10Z/);
      expect(parts['_rels/.rels']?.text).toContain('docProps/core.xml');
      expect(Object.values(parts).map(({ text }) => text)).not.toContainEqual(
        expect.stringMatching(/Un-named|write-excel/),
      );
    }
  });

  it.each([{}, { 'a/b': [] }, { Fees: [], fees: [] }])('is refused for the sheets %j', async (sheets) => {
    await expect(makeXlsx(sheets, stamp)).rejects.toThrow(InputError);
  });
});

describe('a database', () => {
  it('stores rows as given, and keeps triggers for later', () => {
    const schema = `-- it's; a comment
      CREATE TABLE "my ""list""" (id INTEGER PRIMARY KEY, "order", note TEXT DEFAULT 'a;b');
      create unique index by_order on "my ""list""" ("order"); CREATE TABLE log (id);
      CREATE VIEW notes AS SELECT note FROM "my ""list""";
      CREATE TRIGGER logged AFTER INSERT ON "my ""list""" BEGIN INSERT INTO log VALUES (CASE WHEN 1 THEN 2 END); END`;
    const db = new Sqlite(makeSqlite({ schema, rows: { 'my "list"': [[1, true, 12], { order: 2.5 }] } }));
    expect(db.prepare('SELECT id, "order", typeof("order"), note FROM "my ""list"""').raw().all()).toEqual([
      [1, 1, 'integer', '12'],
      [2, 2.5, 'real', 'a;b'],
    ]);
    db.exec('INSERT INTO "my ""list""" DEFAULT VALUES');
    expect(db.prepare('SELECT id FROM log').pluck().all()).toEqual([2]);
  });

  const outside = join(folder, 'outside.db');
  it.each([
    "ATTACH 'FILE' AS other",
    "CREATE TABLE a (x); /* ; */ VACUUM INTO 'FILE'",
    "CREATE TABLE a (x); CREATE TRIGGER t AFTER INSERT ON a BEGIN SELECT 1; END; ATTACH 'FILE' AS other",
    'PRAGMA user_version = 3',
    'CREATE TABLE a AS SELECT (1)',
    'CREATE TABLE "a (" AS SELECT 1',
    'CREATE VIRTUAL TABLE a USING fts5(x)',
    'CREATE TABLE a (x); INSERT INTO a VALUES (1)',
    'CREATE TABLE a (x',
  ])('refuses the schema %s', (schema) => {
    expect(() => makeSqlite({ schema: schema.replace('FILE', outside), rows: {} })).toThrow(InputError);
    expect(existsSync(outside)).toBe(false);
  });

  it.each([
    [{ b: [] }, /no such table/],
    [{ a: [[1, 2, 3]] }, /row 1 of a: 3 values for 2 columns/],
    [{ a: [[1]] }, /give a value for made/],
    [{ a: [{ made: 1, y: 1 }] }, /no column named y/],
  ])('refuses the rows %j', (rows, error) => {
    expect(() => makeSqlite({ schema: 'CREATE TABLE a (x, made DEFAULT CURRENT_TIMESTAMP)', rows })).toThrow(error);
  });
});

describe('a picture', () => {
  async function difference(a: Photo, b: Photo): Promise<number> {
    const thumbnail = async (given: Photo): Promise<Buffer> =>
      sharp(await makePhoto(given))
        .resize(32, 24, { fastShrinkOnLoad: false })
        .raw()
        .toBuffer();
    const [first, second] = [await thumbnail(a), await thumbnail(b)];
    return first.reduce((total, value, index) => total + Math.abs(value - (second[index] ?? 0)), 0) / first.length;
  }

  it.each(SCENES)('shows one view of a %s at any size, and another for another take', async (scene) => {
    const large = { ...photo, scene };
    expect(await difference(large, { ...large, width: 400, height: 300 })).toBeLessThan(2);
    expect(await difference(large, { ...large, take: 'two' })).toBeGreaterThan(8);
  });

  it('has its size, camera, date and place', async () => {
    const bytes = await makePhoto({ ...photo, width: 600, height: 900, camera: 'Canon EOS 80D', place: [54.5, -3.25] });
    const { format, width, height, exif = Buffer.alloc(0) } = await sharp(bytes).metadata();
    expect([format, width, height]).toEqual(['jpeg', 600, 900]);
    const rationals = (...values: number[]): Buffer => Buffer.from(Uint32Array.from(values).buffer);
    for (const piece of [
      'Canon\0',
      'EOS 80D\0',
      '2026:03:29 01:30:10',
      rationals(54, 1, 30, 1),
      rationals(3, 1, 15, 1),
    ]) {
      expect(exif.includes(piece)).toBe(true);
    }
  });

  it.each<Partial<Photo>>([{ width: 0 }, { height: 1e6 }, { place: [91, 0] }])('is refused with %j', async (change) => {
    await expect(makePhoto({ ...photo, ...change })).rejects.toThrow(InputError);
  });

  it('is drawn from SVG, and never from another file', async () => {
    const red = await makePng(SVG);
    expect([...(await sharp(red).raw().toBuffer()).subarray(0, 4)]).toEqual([255, 0, 0, 255]);
    const drawing = (body: string): Promise<Buffer> => makePng(SVG.replace(/<rect.*?>/, body));
    await expect(drawing(`<image href="file://${save('red.png', red)}"/>`)).rejects.toThrow(InputError);
    await expect(drawing('<g>')).rejects.toThrow(InputError);
    await expect(drawing(`<rect fill="url('#a')"/><use href="#a"/>`)).resolves.toBeInstanceOf(Buffer);
  });
});

describe('an archive', () => {
  it('keeps names, modes and times in a zip', async () => {
    const found = await unzip(makeArchive('a.zip', members));
    for (const { name, bytes, mode } of members) {
      expect(found[name]?.text).toBe(bytes.toString());
      expect((found[name]?.entry.externalFileAttributes ?? 0) >>> 16).toBe(0o100000 | mode);
      expect(found[name]?.entry.getLastModDate({ timezone: 'UTC' })).toEqual(date);
    }
  });

  it.each(['a.tar', 'a.tar.gz', 'a.tgz'])('keeps names, modes, times and the owner in %s', (name) => {
    const file = save(name, makeArchive(name, members));
    const found: unknown[] = [];
    list({ file, sync: true, onReadEntry: (it) => found.push([it.path, it.mode, it.mtime, it.uname, it.uid]) });
    expect(found).toEqual(members.map((member) => [member.name, member.mode, date, 'user', 1000]));
    expect(output('tar', '-xOf', file, LONG_NAME)).toBe('long');
  });

  it('holds one file in a .gz', () => {
    expect(gunzipSync(makeArchive('a.gz', members.slice(1))).toString()).toBe('long');
    expect(() => makeArchive('a.gz', members)).toThrow(InputError);
  });

  it('refuses an unknown ending, and a name that stands twice', () => {
    expect(() => makeArchive('a.rar', members)).toThrow(InputError);
    expect(() => makeArchive('a.zip', [...members, ...members])).toThrow(InputError);
  });
});

describe('an SSH key', () => {
  it.each(['zoe@laptop', 'zoë', 'a', 'abcde'])('is read by ssh-keygen, with the comment %s', (comment) => {
    const { privateKey, publicKey } = makeSshKey(comment, new Random(comment));
    expect(output('ssh-keygen', '-y', '-f', save('key', privateKey))).toBe(publicKey);
  });
});

describe('a message', () => {
  it('is read back whole, and its text can be found as it is', async () => {
    const bytes = await makeMessage(message, new Random('mail'));
    const parsed = await PostalMime.parse(bytes);
    expect(parsed).toMatchObject({
      from: { name: 'Zoë Ash', address: 'zoe@example.com' },
      to: [{ name: 'Bell, Bo' }],
      cc: [{ address: 'cy@example.com' }],
      replyTo: [{ address: 'office@example.com' }],
      subject: message.subject,
      date: date.toISOString(),
      messageId: '<c@example.com>',
      inReplyTo: '<b@example.com>',
      references: '<a@example.com> <b@example.com>',
      attachments: [{ filename: 'Fée list.pdf', mimeType: 'application/pdf' }],
    });
    expect(Buffer.from(parsed.attachments[0]?.content as ArrayBuffer)).toEqual(message.attachments[0]?.bytes);
    expect(bytes.toString()).toContain(message.text);
    expect(bytes.toString()).toContain('\nList-ID: <fees.example.com>\n');
    expect(bytes.toString()).not.toMatch(/\r|nodemailer|NmP/i);
  });

  it('encodes a line that is too long for mail', async () => {
    const text = `${'é '.repeat(600)}end\nbye\n`;
    const bytes = await makeMessage({ ...message, text, attachments: [] }, new Random('mail'));
    expect(bytes.toString()).not.toMatch(/.{999}/);
    expect((await PostalMime.parse(bytes)).text).toBe(text);
  });
});

describe('a browser profile', () => {
  const saved = [{ url: 'https://parcels.example/login', login: 'zoe', password }];

  it.skipIf(!CHROMIUM)('keeps its bookmarks, history and logins in Chromium', async () => {
    const profile = join(folder, 'chromium', 'Default');
    mkdirSync(profile, { recursive: true });
    // Chromium drops old visits by its own clock.
    const files = makeChromiumProfile(browserData(new Date(Date.now() - 3_600_000)), new Random('web'));
    for (const [name, bytes] of Object.entries(files)) writeFileSync(join(profile, name), bytes);
    const browser = await chromium.launchPersistentContext(join(profile, '..'), {
      executablePath: CHROMIUM,
      args: ['--password-store=basic', '--no-sandbox', '--host-resolver-rules=MAP * ~NOTFOUND'],
    });
    try {
      const page = await browser.newPage();
      await page.goto('chrome://bookmarks');
      expect(await page.evaluate('chrome.bookmarks.getTree().then(([root]) => root.children)')).toMatchObject([
        { children: [{ title: 'Work', children: [{ title: 'Suppliers', children: [{ title: 'Parcels' }] }] }] },
        { children: [{ title: 'Food', children: [{ url: 'https://soup.example/' }] }] },
      ]);
      await page.goto('chrome://history');
      await page.getByText('Parcels', { exact: true }).first().waitFor();
      await page.goto('chrome://password-manager/passwords');
      await page.getByText('parcels.example').first().waitFor();
      const reveal = `chrome.passwordsPrivate.getSavedPasswordList()
        .then(([{ id }]) => chrome.passwordsPrivate.requestPlaintextPassword(id, 'VIEW'))`;
      expect(await page.evaluate(reveal)).toBe(password);
    } finally {
      await browser.close();
    }
    expect(readLogins(readFileSync(join(profile, 'Login Data')))).toEqual(saved);
    expect(new Sqlite(readFileSync(join(profile, 'History'))).prepare('SELECT id FROM visits').all()).toHaveLength(2);
  });

  it('yields logins from Login Data alone', () => {
    const files = makeChromiumProfile(browserData(date), new Random('web'));
    expect(Object.values(files).map(readLogins)).toEqual([[], [], saved, []]);
    expect(readLogins(Buffer.alloc(0))).toEqual([]);
  });
});

describe('a package', () => {
  it('is read by dpkg-deb', () => {
    const { bytes, control } = makeDeb(deb, date);
    const file = save('a.deb', bytes);
    expect(output('dpkg-deb', '--field', file)).toBe(control);
    expect(control).toMatch(/Depends: bash, coreutils \(>= 8\)\n.*Sorts photos\n By date.\n \.\n Or by place.\n$/s);
    expect(output('dpkg-deb', '--info', file, 'conffiles')).toBe('/etc/photo.conf\n');
    expect(output('dpkg-deb', '--info', file, 'md5sums')).toMatch(/^[0-9a-f]{32} {2}usr\/bin\/photo-sort$/m);
    expect(output('dpkg-deb', '--info', file)).toMatch(/\* +postinst +#!\/bin\/sh/);
    const contents = output('dpkg-deb', '--contents', file);
    expect(contents).toMatch(/^drwxr-xr-x root\/root .* \.\/usr\/bin\/$/m);
    expect(contents).toMatch(/^-rwxr-xr-x root\/root .* 2026-03-29 01:30 \.\/usr\/bin\/photo-sort$/m);
    expect(contents).toMatch(/^-rw-r--r-- .* \.\/opt\/x{120}$/m);
  });

  it.each<Partial<DebPackage>>([
    { name: 'Photo Tools' },
    { version: 'one' },
    { files: { 'usr/a': '' } },
    { files: { '/usr/../a': '' } },
    { files: { '/a': '', '/a/b': '' } },
  ])('is refused with %j', (change) => {
    expect(() => makeDeb({ ...deb, ...change }, date)).toThrow(InputError);
  });
});
