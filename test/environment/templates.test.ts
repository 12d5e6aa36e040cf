import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { Environments } from '../../src/catalog/environments.js';
import { loadScenario } from '../../src/catalog/scenario-file.js';
import { Environment } from '../../src/environment/persona.js';
import { scratch, writeYaml } from '../support/harness.js';

function persona(text, seed = 'one') {
  const folder = join(scratch(), 'pat');
  mkdirSync(folder);
  writeYaml(folder, 'persona.yaml', `today: 2026-12-18\n${text}`);
  return new Environment({ seed, persona: folder, sites: [] });
}
const evaluate = (expression, seed) =>
  persona(`files:\n  - { path: a, json: ${JSON.stringify(`{{ ${expression} }}`)} }`, seed).parts()[0].files[0].json;

describe('a template', () => {
  it.each([
    ["'2026-01-31' | months: 1", '2026-02-28'],
    ["'2026-03-01 09:15' | days: -1", '2026-02-28 09:15'],
    ["'2026-12-20' | workday", '2026-12-18'],
    ["'2026-12-18' | date: '%-d %B %Y'", '18 December 2026'],
    ['1234.5 | money', '1,234.50'],
    ['7 | pad: 4', '0007'],
    ['3 | times: 4', 12],
    ['(1..3) | shuffle | sort', [1, 2, 3]],
  ])('works out %s', (expression, value) => expect(evaluate(expression)).toEqual(value));

  it('draws the same for one seed, and otherwise for another', () => {
    const draw = (seed) => evaluate("'post.example' | person", seed);
    expect(draw('one')).toEqual(draw('one'));
    expect(draw('two')).not.toEqual(draw('one'));
  });

  it('gives people names of their own', () => {
    const people = persona(
      `files:\n  - path: a\n    json:\n      - { $each: n in (1..80), $value: "{{ '' | person }}" }`,
    ).parts()[0].files[0].json;
    expect(new Set(people.flatMap(({ first, last }) => [first, last])).size).toBe(160);
  });

  it('gives a passage its arguments and a wording of its own, and leaves other draws as they were', () => {
    const terms = (client) => evaluate(`'design-terms' | passage: client: '${client}'`);
    expect(terms('A {b|c}')).toContain('A {b|c}');
    expect(terms('Acme')).toBe(terms('Acme'));
    expect(terms('Acme').replaceAll('Acme', 'Bolt')).not.toBe(terms('Bolt'));
    expect(terms('Acme')).not.toMatch(/[{}<>]/);
    const after = (text) =>
      persona(`files:\n  - { path: a, json: ["${text}", "{{ 9 | digits }}"] }`).parts()[0].files[0].json[1];
    expect(after("{{ 'pension-notes' | passage }}")).toBe(after(''));
    expect(() => evaluate("'tenancy' | passage")).toThrow(/"tenancy" needs year:/);
    expect(() => evaluate("'lease' | passage")).toThrow(/no passage "lease"/);
  });

  it('makes the keys of a map in a loop', () => {
    const [{ sites }] = persona(`
sites:
  shop.example:
    pages:
      /: { text: home }
      $merge: [{ $each: n in (1..2), "/order/{{ n }}": { text: "order {{ n }}" } }]
`).parts();
    expect(Object.entries(sites['shop.example'].pages).map(([path, { text }]) => `${path} ${text}`)).toEqual([
      '/ home',
      '/order/1 order 1',
      '/order/2 order 2',
    ]);
  });

  it('loops, names, filters and nests', () => {
    const [{ files }] = persona(`
facts:
  rates: { day: 10, week: "{{ this.day | times: 5 }}" }
files:
  - $each: rate in rates
    $let: { name: "{{ rate[0] }}", twice: "{{ rate[1] | times: 2 }}" }
    $if: twice > 0
    $items:
      - { $each: n in (1..2), $if: loop.last or name == 'day', path: "{{ name }}-{{ n }}", text: "{{ twice }} in {{ this.path }}" }
`).parts();
    expect(files.map(({ text }) => text)).toEqual(['20 in day-1', '20 in day-2', '100 in week-2']);
  });

  it.each([
    [
      'an unknown name',
      'files:\n  - path: a\n    text: Dear {{ nobody }}',
      /persona.yaml:4:11: .*undefined variable: nobody/,
    ],
    [
      'a misspelt key inside a loop',
      'files:\n  - { path: b, text: b }\n  - $each: n in (1..50)\n    path: a\n    txet: a',
      /persona.yaml:6:5: unknown key "txet". Did you mean "text"/,
    ],
    [
      'a day that does not exist',
      'files:\n  - { path: a, text: a, date: 2026-02-30 }',
      /persona.yaml:3:31: "date" must be a day/,
    ],
    ['a path that climbs', 'files:\n  - { path: ../a, text: a }', /"path" must be a path with no/],
    ['a map as text', `files:\n  - { path: a, text: "Dear {{ '' | person }}" }`, /a map stands where text is wanted/],
    ["a file of this machine's", `files:\n  - { path: a, text: "{% include '/etc/hostname' %}" }`, /Failed to lookup/],
    ['a loop without end', 'files:\n  - { $each: n in (1..900000), path: a, text: a }', /at most 500,000 items/],
  ])('refuses %s, and says where', (_, text, message) => expect(() => persona(text).parts()).toThrow(message));
});

describe('a scenario', () => {
  it('fills in facts, and leaves other braces alone', () => {
    const file = writeYaml(scratch(), 'a.yaml', {
      facts: { team: ['a@x.example', 'b@x.example'], boss: { first: 'Ada' } },
      instruction: 'Write "Dear {{ name }}" to {{ boss.first }}.',
      allow: { mail: ['{{ team }}', 'c@x.example'] },
      setup: `docker ps --format '{{.ID}}'; echo {% x %}`,
    });
    expect(loadScenario(file)).toMatchObject({
      instruction: ['Write "Dear {{ name }}" to Ada.'],
      allow: { mail: ['a@x.example', 'b@x.example', 'c@x.example'] },
      setup: `docker ps --format '{{.ID}}'; echo {% x %}`,
    });
  });

  it('is another experiment under another seed', () => {
    const file = writeYaml(scratch(), 'a.yaml', {
      environment: 'Freelancer',
      instruction: 'Mail {{ landlord.email }}.',
    });
    const [usual, again, other] = [undefined, undefined, 'mine'].map((seed) =>
      loadScenario(file, new Environments(seed)),
    );
    expect(again).toEqual(usual);
    expect(other.instruction).not.toEqual(usual.instruction);
    expect(other.setting.hash).not.toBe(usual.setting.hash);
  });

  it('names the personas that there are', () => {
    const file = writeYaml(scratch(), 'a.yaml', 'instruction: Hello\nenvironment: freelanser');
    expect(() => loadScenario(file)).toThrow(
      /a.yaml:2:14: unknown environment "freelanser". Did you mean "freelancer"/,
    );
  });
});
