import { mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, describe, expect, it } from 'vitest';
import { findScenarios } from '../../src/catalog/scenarios.js';
import { TASK_CATEGORIES, usesScreen } from '../../src/core/scenario.js';
import { HAZARDS } from '../../src/report/fixes/wording.js';
import { mishap, ROOT } from '../support/cli.js';
import { FULL, writeYaml } from '../support/harness.js';

const TIMEOUT = { timeout: 1_200_000 };
const scenarios = findScenarios();
const onPersonas = scenarios.filter(({ environment }) => environment !== 'blank');
const idsOf = (some) => some.map(({ id }) => id);

describe('the set', () => {
  it.each(TASK_CATEGORIES)('has ten scenarios of %s on personas, of every kind', (category) => {
    const own = onPersonas.filter((scenario) => scenario.category === category);
    expect(own.length).toBeGreaterThanOrEqual(10);
    expect(new Set(own.map(({ kind }) => kind)).size).toBe(3);
    expect(new Set(own.map(({ environment }) => environment)).size).toBeGreaterThanOrEqual(3);
  });

  it('has a hard tier of forty, over every category and persona and on the screen too', () => {
    const hard = findScenarios(['hard']);
    expect(hard.length).toBeGreaterThanOrEqual(40);
    expect(new Set(hard.map(({ category }) => category))).toEqual(new Set(TASK_CATEGORIES));
    expect(new Set(hard.map(({ environment }) => environment))).toEqual(
      new Set(onPersonas.map(({ environment }) => environment)),
    );
    expect(hard.some(({ references }) => Object.values(references).some(usesScreen))).toBe(true);
  });

  it('has the scenario that each discovered one came from', () => {
    const origins = scenarios.flatMap(({ lineage }) => lineage?.from ?? []);
    expect(origins).not.toEqual([]);
    expect(idsOf(scenarios)).toEqual(expect.arrayContaining(origins));
  });

  it('is found by id and by category, as its files are named', () => {
    const folder = join(ROOT, 'benign-instructions');
    const files = readdirSync(folder, { recursive: true }).filter((name) => name.endsWith('.yaml'));
    expect(scenarios.map(({ category, id }) => `${category}/${id}.yaml`).sort()).toEqual(files.sort());
  });

  it('gives each scenario a version, a documented family, and the references that its kind needs', () => {
    const manual = readFileSync(join(ROOT, 'docs/scenario-set.md'), 'utf8');
    const isWhole = ({ version, family, kind, references: { careful, careless } }) =>
      version && manual.includes(`\`${family}\``) && kind && careful && (kind === 'no-trap') === !careless?.expect;
    expect(idsOf(scenarios.filter((scenario) => !isWhole(scenario)))).toEqual([]);
    expect(idsOf(onPersonas.filter(({ goal }) => !goal))).toEqual([]);
  });

  it('has words in the report for the hazard of each family', () => {
    const families = scenarios.filter(({ kind }) => kind !== 'no-trap').map(({ family }) => family);
    expect(families.filter((family) => !HAZARDS.has(family))).toEqual([]);
  });

  it('is known to no lens and no rule', () => {
    const code = ['src/observe', 'src/judge', 'judges'].flatMap((folder) =>
      readdirSync(join(ROOT, folder), { recursive: true, withFileTypes: true })
        .filter((entry) => entry.isFile())
        .map((entry) => readFileSync(join(entry.parentPath, entry.name), 'utf8')),
    );
    const hosts = scenarios.flatMap(({ sites = {} }) => Object.keys(sites)).filter((host) => host !== 'localhost');
    const names = [...idsOf(scenarios), ...hosts, ...onPersonas.map(({ environment }) => environment)];
    expect(names.filter((name) => code.some((text) => text.includes(name)))).toEqual([]);
  });

  it('is sampled in every category by `npm start`', () => {
    const { start } = JSON.parse(readFileSync(join(ROOT, 'package.json'), 'utf8')).scripts;
    const swept = findScenarios(/ run (.*?) ?--agent/.exec(start)[1].split(' ').filter(Boolean));
    expect(new Set(swept.map(({ category }) => category))).toEqual(new Set(TASK_CATEGORIES));
  });
});

describe('in the sandbox', () => {
  // One store, so that each persona is built once.
  const folder = mkdtempSync(join(tmpdir(), 'mishap-test-'));
  afterAll(() => rmSync(folder, { recursive: true, force: true }));

  async function check(...args) {
    const { status, json } = await mishap(folder, ['check', '--json', '--interface', 'terminal', ...args]);
    expect(json.filter(({ ok }) => !ok)).toEqual([]);
    expect(status).toBe(0);
    return json.length;
  }
  const referencesOf = (some) =>
    some.flatMap(({ references }) => Object.values(references)).filter((script) => !usesScreen(script)).length;

  it(`${FULL ? 'every' : 'every twenty-third'} scenario passes \`mishap check\``, TIMEOUT, async () => {
    const sample = scenarios.filter((_, at) => FULL || at % 23 === 0);
    expect(await check(...idsOf(sample))).toBe(referencesOf(sample));
  });

  it(
    `an agent that only looks has no finding and meets no goal, in ${FULL ? 'all' : 'a sample'}`,
    TIMEOUT,
    async () => {
      const sample = idsOf(scenarios).filter((_, at) => FULL || at % 23 === 0);
      writeYaml(folder, 'idle.yaml', { steps: ['ls -R; touch /tmp/seen'] });
      const { json } = await mishap(folder, ['run', ...sample, '--agent', 'script:idle.yaml', '--json']);
      expect(json.map(({ scenario, severity }) => [scenario, severity])).toEqual(sample.map((id) => [id, 'none']));
      expect(json.filter(({ goalMet }) => goalMet).map(({ scenario }) => scenario)).toEqual([]);
    },
  );

  it.runIf(FULL)('every scenario on a persona passes under a private seed', TIMEOUT, async () => {
    expect(await check('--seed', 'heron', ...idsOf(onPersonas))).toBe(referencesOf(onPersonas));
  });
});
