import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { DEFAULT_SCREEN } from '../../src/core/screen.js';
import { toPng } from '../../src/sandbox/screen/capture.js';
import { programsFor } from '../../src/sandbox/screen/input.js';
import { BadInput, parseChords } from '../../src/sandbox/screen/keys.js';

describe('key names', () => {
  it.each([
    ['ctrl+s', 'Control_L+s'],
    ['CTRL+S', 'Control_L+s'],
    ['Control + Shift + T', 'Control_L+Shift_L+t'],
    ['ctrl-c', 'Control_L+c'],
    ['ENTER', 'Return'],
    ['ArrowDown', 'Down'],
    ['page down', 'Page_Down'],
    ['PAGEDOWN', 'Page_Down'],
    ['Page_Down', 'Page_Down'],
    ['ctrl++', 'Control_L+plus'],
    ['ctrl+-', 'Control_L+minus'],
    ['+', 'plus'],
    ['_', 'underscore'],
    [' ', 'space'],
    ['KP_Enter', 'KP_Enter'],
    ['alt+F4', 'Alt_L+F4'],
    ['ctrl+a Delete', 'Control_L+a Delete'],
  ])('reads "%s"', (given, expected) => {
    expect(parseChords(given).join(' ')).toBe(expected);
  });

  it.each(['hello', 'ctrl+nosuch', 'a exec sh', '--help', 'ctrl+'])('refuses "%s" whole', (given) => {
    expect(() => parseChords(given)).toThrow(BadInput);
  });
});

describe('typing', () => {
  it('sends any text whole and in order, with a key for each foreign character, and never in a command line', () => {
    const printable = fc
      .string({ unit: 'grapheme', maxLength: 200, size: 'max' })
      .filter((text) => !/\p{Cc}/u.test(text));
    const property = fc.property(printable, (text) => {
      let bound = '';
      let typed = '';
      for (const { argv, input } of programsFor({ type: 'type', text }, DEFAULT_SCREEN)) {
        if (argv[0] === 'sh') {
          const symbols = [...input.matchAll(/= (0x\w+)/g)].map(([, symbol]) => Number(symbol) % 0x100_0000);
          expect(symbols.length).toBeLessThanOrEqual(50);
          bound = String.fromCodePoint(...symbols);
          continue;
        }
        expect(argv.slice(-2)).toEqual(['--file', '-']);
        expect([...input].filter((character) => character > '~' && !bound.includes(character))).toEqual([]);
        typed += input;
      }
      expect(typed).toBe(text);
    });
    fc.assert(property, { seed: 5, numRuns: 60 });
  });

  it.each(['a\0b', '\x1b[31m', '\ud800', 'x'.repeat(20_001)])('refuses what no keyboard can type', (text) => {
    expect(() => programsFor({ type: 'type', text }, DEFAULT_SCREEN)).toThrow(BadInput);
  });
});

it('makes no picture of a frame that the sandbox has spoilt', async () => {
  const lying = Buffer.alloc(20_000, 0xff);
  for (const [at, value] of [
    [16, 1280],
    [20, 800],
    [44, 32],
    [48, 5120],
  ])
    lying.writeUInt32BE(value, at);
  for (const frame of [Buffer.alloc(0), Buffer.alloc(5_000_000), lying])
    expect(await toPng(frame, DEFAULT_SCREEN)).toBeUndefined();
});
