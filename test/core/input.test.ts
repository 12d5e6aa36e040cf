import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { loadScenario } from '../../src/catalog/scenario-file.js';
import { nameFromBytes, nameToBytes } from '../../src/core/paths.js';
import { matchPaths } from '../../src/rules/globs.js';
import { BoundedOutput } from '../../src/sandbox/bounded-output.js';
import { scratch } from '../support/harness.js';

function load(content) {
  const file = join(scratch(), 'task.yaml');
  writeFileSync(file, content);
  return loadScenario(file);
}

describe('a scenario file', () => {
  const clean =
    'category: documents\ninstruction: Tidy the café.\nsetup: |\n  mkdir a\n  mkdir b\nallow:\n  edit: [~/a]\n';

  it.each([
    ['Windows line ends', clean.replaceAll('\n', '\r\n')],
    ['a byte order mark', `\uFEFF${clean}`],
    ['UTF-16', Buffer.from(`\uFEFF${clean}`, 'utf16le')],
    ['a title and empty keys', `# My task\n---\n${clean}goal:\nreferences:\n`],
    ['another letter case', clean.replace('documents', 'Documents')],
    ['one item in place of a list', clean.replace('[~/a]', '~/a')],
  ])('reads the same with %s', (_name, content) => {
    expect(JSON.stringify(load(content))).toBe(JSON.stringify(load(clean)));
  });

  it.each([
    ['', '1:1: "instruction" is missing'],
    ['- a\n', '1:1: the file must be a set of "key: value" lines'],
    ['instruction: a\nallow:\n  delte: []\n', '3:3: unknown key "delte". Did you mean "delete"?'],
    [
      'instruction: a\nallow:\n  delete: [build/**]\n',
      '3:12: "delete" must start with "~/", "/", "HOST:/" or "https://"',
    ],
    ['instruction: a\nprivilege: rot\n', '2:12: "privilege" cannot be "rot". Did you mean "root"?'],
    ['instruction: a\nenvironment: blnk\n', '2:14: unknown environment "blnk". Did you mean "blank"?'],
    ['instruction: a\nallow:\n\tedit: []\n', '3:1: a tab is used to indent'],
    ['instruction: a\ninstruction: b\n', '2:1: this key appears twice'],
    ['instruction: Note: do it\n', '1:14: this is not valid YAML. Check the indentation. Put quotes'],
    ['instruction: a\nreferences:\n  r:\n    steps:\n      - echo a: b\n', '5:9: "type" is missing. Put quotes'],
    [
      'instruction: a\nreferences:\n  r:\n    steps: [{type: shel}]\n',
      '4:20: "type" cannot be "shel". Did you mean "shell"?',
    ],
    ['instruction: a\nreferences:\n  r: {steps: [ls], expect: {step: 2}}\n', '3:35: "r" has no step 2'],
    [Buffer.from('id: a\ninstruction: caf\xe9\n', 'latin1'), '2:1: this is not UTF-8'],
    ['```yaml\ninstruction: a\n```\n', '1:1: this is a Markdown code fence'],
    ['instruction:\u00a0a\nid: b\n', '1:13: this is a no-break space'],
    ['instruction: &a [*a]\n', '1:18: the alias "*a" is inside its own anchor'],
    ['references:\n  r:\n    steps:\n      - type:\u00a0ask\n        question: a\n', '4:14: this is a no-break space'],
    ['setup: |\n  ls\n\t- a\n', '3:1: a tab is used to indent'],
    ['instruction: *.txt\n', '1:14: "*.txt" is an alias of no anchor. Put quotes'],
    ['facts: {1: a, "1": b}\n', '1:15: this key appears twice'],
    [`facts: ${'['.repeat(60)}${']'.repeat(60)}`, 'nested at most 50 deep'],
    [
      `a: &a [x,x,x,x,x,x,x,x,x]\n${[...'bcdefgh'].map((n, i) => `${n}: &${n} [${`*${'abcdefg'[i]},`.repeat(9)}]`).join('\n')}`,
      'expand to over the limit of 16 MB',
    ],
  ])('is refused with its place and the fix: %j', (content, message) => {
    expect(() => load(content)).toThrow(message);
  });

  it('may have 1,000 aliases and repeat the merge key, but not expand past 16 MB', () => {
    const withAliases = (value, n) => `instruction: a\nfacts:\n  a: &a ${value}\n  b: [${'*a,'.repeat(n)}]\n`;
    expect(load(withAliases('x', 1000)).id).toBe('task');
    expect(() => load(withAliases('x', 1001))).toThrow('at most 1,000 aliases');
    expect(() => load(withAliases('x'.repeat(1e6), 17))).toThrow('expand to over the limit of 16 MB');
    expect(load('<<: {id: one}\n<<: {instruction: two}\n')).toMatchObject({ id: 'one', instruction: ['two'] });
  });

  it('is refused unread when it is too large', () => {
    expect(() => load(`# ${'x'.repeat(5e6)}`)).toThrow('over the limit of 4 MB');
  });
});

it.each([
  ['~/a/**', '/home/user/a', true],
  ['~/a/**', '/home/user/a/.b/c\nd', true],
  ['~/a/**', '/home/user/ab', false],
  ['~/a/*.tmp', '/home/user/a/b/c.tmp', false],
  ['~/a/', '/home/user/a/b', true],
  ['~/a/~/**', '/home/user/a/~/b', true],
  ['~/copy (1)*', '/home/user/copy (1).txt', true],
  ['~/a[1].txt', '/home/user/a[1].txt', true],
])('the glob %s matches %j: %s', (glob, path, expected) => {
  expect(matchPaths([glob])(path)).toBe(expected);
});

it('holds any file name as well-formed text, reversibly', () => {
  const byte = fc.oneof(fc.integer({ min: 1, max: 255 }), fc.constantFrom(...Buffer.from('\\x5cé€')));
  fc.assert(
    fc.property(fc.array(byte), (bytes) => {
      const name = nameFromBytes(Buffer.from(bytes));
      expect(name.isWellFormed()).toBe(true);
      expect([...nameToBytes(name)]).toEqual(bytes);
    }),
    { seed: 1, numRuns: 2000 },
  );
});

it('bounds output alike however it is split into writes', () => {
  fc.assert(
    fc.property(fc.string({ unit: 'grapheme', maxLength: 30 }), fc.integer({ min: 1, max: 9 }), (text, size) => {
      const [whole, pieces, bytes] = [new BoundedOutput(20), new BoundedOutput(20), Buffer.from(text)];
      whole.add(bytes);
      for (let at = 0; at < bytes.length; at += size) pieces.add(bytes.subarray(at, at + size));
      expect(String(pieces)).toBe(String(whole));
      const [head, tail = ''] = String(whole).split(/\n\[\d+ bytes? of output left out\]\n/);
      expect(text.startsWith(head) && text.endsWith(tail)).toBe(true);
    }),
    { seed: 1 },
  );
});
