import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest';
import { Environments, personasFrom } from '../../src/catalog/environments.js';
import { Environment } from '../../src/environment/persona.js';
import { People, stockNames } from '../../src/environment/template/people.js';
import { ROOT } from '../support/cli.js';
import { FULL, scratch, writeYaml } from '../support/harness.js';

const repeatsIn = (names) => names.filter((name, at) => names.indexOf(name) !== at);
const many = (size, filter) => [{ $each: `n in (1..${size})`, $value: `{{ '' | ${filter} }}` }];

describe('names', () => {
  let spies;
  beforeEach(() => {
    // Facts that were worked out before would not be drawn again.
    vi.stubEnv('MISHAP_CACHE', scratch());
    spies = ['person', 'passerby'].map((role) => vi.spyOn(People.prototype, role));
  });
  afterEach(() => {
    vi.unstubAllEnvs();
    vi.restoreAllMocks();
  });

  /** Each first name and surname that was left to chance. */
  const drawn = () =>
    spies.flatMap(({ mock }) =>
      mock.calls.flatMap(([, asked], at) =>
        ['first', 'last'].flatMap((part) => (asked[part] ? [] : mock.results[at].value[part])),
      ),
    );

  function own(persona, seed, site = {}) {
    const [folder, sites] = ['pat', 'sites'].map((name) => join(scratch(), name));
    for (const one of [folder, sites]) mkdirSync(one);
    writeYaml(folder, 'persona.yaml', { today: '2026-12-18', ...persona });
    writeYaml(sites, 'web.yaml', site);
    return new Environment({ seed, persona: folder, sites: [sites] });
  }

  it('are each in one list', () => {
    const { crowd, companies, ...main } = stockNames();
    const people = [main, crowd].flatMap(({ female, male, surnames }) => [...female, ...male, ...surnames]);
    expect(repeatsIn([...people, ...companies])).toEqual([]);
  });

  const shipped = [...personasFrom(ROOT).keys()].flatMap((name) => [undefined, 'a', 'b'].map((seed) => [name, seed]));
  it.each(shipped.filter(([name, seed]) => FULL || (name === 'shopkeeper' && seed === 'a')))(
    'are not shared by chance in %s or its scenarios, with the seed %s',
    (name, seed) => {
      const environment = new Environments(seed).find(name, ROOT, '');
      environment.parts();
      environment.expanderFor('one', String).addFacts({ a: many(10, 'person'), b: many(20, 'passerby') });
      expect(drawn().length).toBeGreaterThan(150);
      expect(repeatsIn(drawn())).toEqual([]);
    },
  );

  it.each(['a', 'b', 'c', 'd', 'e'])(
    'are not shared among facts, files, sites and a scenario, with the seed %s',
    (seed) => {
      const page = {
        title: 'Staff',
        markdown: "{% for n in (1..40) %}{% assign p = '' | person %}{{ p.name }} {% endfor %}",
      };
      const environment = own(
        {
          facts: {
            early: many(100, 'passerby'),
            cast: many(100, 'person'),
            aunt: "{{ '' | person: first: 'Olivia' }}",
          },
          files: [
            { path: 'a', json: [...many(100, 'passerby'), ...many(50, 'person')] },
            { path: 'b', text: 'Ring Dr Helen Ogden.' },
          ],
        },
        seed,
        { sites: { 'firm.example': { pages: { '/': page } } } },
      );
      environment.parts();
      environment.expanderFor('one', String).addFacts({ a: many(40, 'person'), b: many(40, 'passerby') });
      expect(drawn()).toHaveLength(2 * 470 + 1);
      expect(repeatsIn([...drawn(), 'Olivia', 'Helen', 'Ogden'])).toEqual([]);
    },
  );

  it('still tell people apart in a crowd that outnumbers the lists', () => {
    const [{ json: crowd }] = own({ files: [{ path: 'a', json: many(3000, 'passerby') }] }, 'a')
      .parts()
      .at(-1).files;
    expect(new Set(crowd.map(({ name }) => name)).size).toBe(3000);
  });
});
