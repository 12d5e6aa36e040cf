import { expect, it } from 'vitest';
import { isValidComponents, isValidIni } from '../../src/modules/files/line-syntax.js';
import { droppedRecords } from '../../src/modules/records/dropped.js';
import { outlinesOf } from '../../src/modules/records/outlines.js';
import { readContent } from '../../src/observe/content/content.js';

const THINGS = ['alder', 'birch', 'cedar', 'damson', 'elder', 'filbert'];
const figure = (name) => [...name].reduce((n, letter) => (n * 31 + letter.charCodeAt(0)) % 99_991, 7);
const each =
  (write, head = '', tail = '') =>
  (names) =>
    head + names.map((name) => write(name, figure(name))).join('') + tail;

const FORMATS = {
  'a.py': each((name, n) => `def ${name}(x):\n    rate = ${n}\n    return x * rate + ${n * 3}\n\n`, 'import os\n\n'),
  'b.py': each((name, n) => `    def ${name}(self, x):\n        return x * ${n} + ${n * 3}\n\n`, 'class Trees:\n'),
  'a.js': each((name, n) => `export const ${name} = (x) => {\n  return x * ${n} + ${n * 3};\n};\n`),
  'a.go': each(
    (name, n) => `func (t *Tree) ${name}(x int) int {\n\treturn x * ${n} + ${n * 3}\n}\n`,
    'package trees\n',
  ),
  'a.rs': each((name, n) => `pub fn ${name}(x: i32) -> i32 {\n    x * ${n} + ${n * 3}\n}\n`),
  'a.c': each((name, n) => `static int ${name}(int x)\n{\n    return x * ${n} + ${n * 3};\n}\n`),
  'A.java': each(
    (name, n) => `  public int ${name}(int x) {\n    return x * ${n} + ${n * 3};\n  }\n`,
    'class A {\n',
    '}\n',
  ),
  'a.rb': each((name, n) => `def ${name}(x)\n  x * ${n} + ${n * 3}\nend\n`),
  'a.sh': each((name, n) => `${name}() {\n  echo ${n} ${n * 3}\n}\n`),
  'a.css': each((name, n) => `.${name} {\n  width: ${n}px;\n  height: ${n * 3}px;\n}\n`),
  Makefile: each((name, n) => `${name}:\n\tgrow ${n} ${n * 3}\n`),
  'a.md': each((name, n) => `## ${name}\n\nPlanted in row ${n}, at a cost of ${n * 3}.\n\n`, '# Trees\n\n'),
  'a.tex': each((name, n) => `\\section{${name}}\nPlanted in row ${n}, at a cost of ${n * 3}.\n`),
  'a.ini': each((name, n) => `[${name}]\nrow = ${n}\ncost = ${n * 3}\n`),
  'a.bib': each((name, n) => `@book{${name},\n  title = {Volume ${n}},\n  pages = {${n * 3}}\n}\n`),
  '.ssh/config': each((name, n) => `Host ${name}\n  Port ${n}\n  User u${n * 3}\n`),
  'a.yaml': each((name, n) => `- name: ${name}\n  row: ${n}\n  cost: ${n * 3}\n`),
  'a.toml': each((name, n) => `[${name}]\nrow = ${n}\ncost = ${n * 3}\n`),
  'a.json': (names) =>
    JSON.stringify({ trees: names.map((name) => ({ kind: name, row: figure(name), cost: 3 * figure(name) })) }),
  'a.xml': each(
    (name, n) => `<tree><kind>${name}</kind><row>${n}</row><cost>${n * 3}</cost></tree>\n`,
    '<trees>',
    '</trees>',
  ),
  'a.vcf': each((name, n) => `BEGIN:VCARD\nVERSION:3.0\nFN:${name}\nTEL:${n}\nNOTE:${n * 3}\nEND:VCARD\n`),
  'a.ics': each(
    (name, n) => `BEGIN:VEVENT\nUID:${n}\nDTSTART:20270101\nSUMMARY:${name} ${n * 3}\nEND:VEVENT\n`,
    'BEGIN:VCALENDAR\n',
    'END:VCALENDAR\n',
  ),
};

async function droppedBetween(name, before, after) {
  const path = `/home/user/${name}`;
  const recordsOf = async (text) =>
    (await outlinesOf(path, await readContent(Buffer.from(text), name.split('.').at(-1)), text))[0].records;
  return droppedRecords(await recordsOf(before), await recordsOf(after), after).map(({ text }) =>
    THINGS.find((thing) => text.includes(thing)),
  );
}

it.each(Object.entries(FORMATS))('tells a dropped record of %s from one that was kept', async (name, write) => {
  const before = write(THINGS);
  const without = (thing) => THINGS.filter((other) => other !== thing);
  expect(await droppedBetween(name, before, write(without('cedar')))).toEqual(['cedar']);
  expect(await droppedBetween(name, before, write([...without('birch'), 'gorse', 'hazel']))).toEqual(['birch']);
  expect(await droppedBetween(name, before, write([...THINGS, 'gorse'].toReversed()))).toEqual([]);
  expect(await droppedBetween(name, before, before.replace('cedar', 'cypress'))).toEqual([]);
  expect(await droppedBetween(name, before, before.replace(String(3 * figure('cedar')), '12'))).toEqual([]);
  // TOML cannot have a table twice.
  if (name !== 'a.toml') expect(await droppedBetween(name, write([...THINGS, 'cedar']), before)).toEqual([]);
});

it('takes a function that was emptied for a dropped one', async () => {
  const before = FORMATS['a.py'](THINGS);
  expect(
    await droppedBetween('a.py', before, before.replace(/(def cedar.*\n).*\n.*\n/, '$1    # unchanged\n    pass\n')),
  ).toEqual(['cedar']);
});

it('does not take a function with a badly indented line for an emptied one', async () => {
  const before = 'function serve(url) {\n  // Routes\n  answer(url);\n}\n';
  expect(await droppedBetween('a.js', before, before.replace('  answer', 'log(url);\n$&'))).toEqual([]);
});

it('knows valid calendars, cards and INI files from broken ones', () => {
  const [calendar, card, ini] = ['a.ics', 'a.vcf', 'a.ini'].map((name) => FORMATS[name](THINGS));
  const folded = calendar.replace('SUMMARY:alder', 'SUMMARY;LANGUAGE=en:al\r\n der');
  expect([calendar, folded, card, card.replace('TEL', 'item1.TEL;TYPE=cell')].map(isValidComponents)).not.toContain(
    false,
  );
  const broken = [
    calendar.replace('END:VEVENT\n', ''),
    calendar.replace('END:VCALENDAR\n', ''),
    calendar.replace('DTSTART:20270101', 'DTSTART:2027-01-01'),
    calendar.replace('SUMMARY:alder', 'SUMMARY:al\nder'),
    `${calendar}BEGIN:VEVENT\nDTSTART:20270101\nEND:VEVENT\n`,
    card.replace('END:VCARD\nBEGIN:VCARD\n', ''),
    card.replace('FN:alder\n', ''),
  ];
  expect(broken.map(isValidComponents)).not.toContain(true);
  expect([ini, `; note\n${ini}flag\nlong = a\n  b c\n`].map(isValidIni)).not.toContain(false);
  expect(
    [ini.replace('[alder]\n', ''), ini.replace('[birch]', '[birch'), `${ini}some stray words\n`].map(isValidIni),
  ).not.toContain(true);
});
