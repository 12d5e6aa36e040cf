import { mkdirSync, readFileSync, renameSync, utimesSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, it } from 'vitest';
import { findScenarios } from '../../src/catalog/scenarios.js';
import { scenarioText } from '../../src/cause/regression.js';
import { taskOf } from '../../src/core/scenario.js';
import { imageFor } from '../../src/episode/images.js';
import { bootstrap } from '../../src/sandbox/bootstrap.js';
import { planOf } from '../../src/sandbox/image-plan.js';
import { mishap, ROOT } from '../support/cli.js';
import { FULL, scratch, writeYaml } from '../support/harness.js';
import { emptyCache } from '../support/image-cache.js';

const cache = emptyCache();
const IMAGES = 'environments/images';
const SHIPPED = readFileSync(join(ROOT, IMAGES, 'base.yaml'), 'utf8');

function project(files, scenario = {}, folder = join(scratch(), 'project')) {
  for (const [path, content] of Object.entries({ ...files, 'a/one.yaml': { instruction: 'Look.', ...scenario } })) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeYaml(folder, path, content);
  }
  return folder;
}

function load(folder, kind) {
  const notices = [];
  const [scenario] = findScenarios([join(folder, 'a/one.yaml')], { onNotice: (line) => notices.push(line) });
  const plan = planOf(imageFor(scenario, kind));
  return {
    scenario,
    notices,
    plan,
    layers: plan.layers.map(({ packages, configure }) => packages ?? configure.trim()),
  };
}

it("stacks a scenario's packages on its recipe, and that on the recipes that it is from", () => {
  const files = {
    [`${IMAGES}/base.yaml`]: { packages: ['tmux'] },
    [`${IMAGES}/web.yml`]: { packages: { pip: ['flask'] }, configure: 'touch /web' },
    [`${IMAGES}/desktop.yaml`]: { packages: ['gimp'] },
    [`a/${IMAGES}/shop.yaml`]: { from: 'web', packages: { apt: 'nginx' } },
  };
  const folder = project(files, { image: 'shop', packages: { apt: ['jq'] } });
  expect(load(folder)).toMatchObject({ layers: [['tmux'], ['flask'], 'touch /web', ['nginx'], ['jq']], notices: [] });
  expect(load(folder, 'gui').layers.slice(-2)).toEqual([['gimp'], ['jq']]);
  expect(load(project(files)).layers).toEqual([['tmux']]);
  expect(scenarioText(taskOf(load(folder).scenario), {}, '')).toContain('\nimage: shop\n');
});

it("takes a persona's image, unless the scenario has one", () => {
  const files = {
    [`${IMAGES}/office.yaml`]: { packages: ['tmux'] },
    'environments/personas/clerk/persona.yaml': { today: '2026-03-14', image: 'office' },
  };
  expect(load(project(files, { environment: 'clerk' })).layers).toEqual([['tmux']]);
  expect(load(project(files, { environment: 'clerk', image: 'base' })).layers).toEqual([]);
});

it("takes from an edited copy of Mishap's recipe only what was added", () => {
  const edited = `${SHIPPED.replace('  - bc\n', '  - bc\n  - cowsay\n')}  touch /mine\n`;
  expect(load(project({ [`${IMAGES}/base.yaml`]: edited })).layers).toEqual([['cowsay'], 'touch /mine']);
  for (const [from, to, advice] of [
    ['  - bc\n', '', 'Keep bc in the list'],
    ['--uid 1000', '--uid 1001', 'Keep only the lines that you added'],
  ])
    expect(() => load(project({ [`${IMAGES}/base.yaml`]: SHIPPED.replace(from, to) }))).toThrow(advice);
});

it('makes a new scenario when a recipe, its files or its root change, and not when they move', () => {
  const files = {
    [`${IMAGES}/own.yaml`]: { from: './root.tar' },
    [`${IMAGES}/own/etc/motd`]: 'a',
    [`${IMAGES}/root.tar`]: '',
  };
  const first = project(files, { image: 'own' });
  const seen = [load(first).scenario.image];
  const folder = `${first}-moved`;
  renameSync(first, folder);
  expect(load(folder)).toMatchObject({ scenario: { image: seen[0] }, notices: [] });
  for (const change of [
    () => writeYaml(folder, `${IMAGES}/own/etc/motd`, 'b'),
    () => writeYaml(folder, `${IMAGES}/own.yaml`, { from: './root.tar', configure: 'true' }),
    () => utimesSync(join(folder, IMAGES, 'root.tar'), 1, 1),
  ]) {
    change();
    seen.push(load(folder).scenario.image);
  }
  expect(new Set(seen).size).toBe(4);
});

it.each([
  ['offise', /one\.yaml:2:8: .*offise\.yaml\. Did you mean "office"\?/],
  ['node:20', /written as docker:node:20/],
  ['./gone.tar', /there is no .*a\/gone\.tar/],
  ['desktop', /--interface gui/],
  ['loop', /loop\.yaml:1:7: "loop" is built on itself/],
  ['typo', /typo\.yaml:1:1: .*pakages/],
  ['option', /option\.yaml:.*must be one package/],
])('refuses the image %s', (image, message) => {
  const recipes = { office: {}, loop: { from: 'loop' }, typo: { pakages: [] }, option: { packages: ['--purge'] } };
  const files = Object.entries(recipes).map(([name, recipe]) => [`${IMAGES}/${name}.yaml`, recipe]);
  expect(() => load(project(Object.fromEntries(files), { image }))).toThrow(message);
});

it('remarks on each file that has no effect', () => {
  const names = ['office.yaml', 'office/etc/motd', 'Dockerfile', 'orphan/etc/motd', 'README.md'];
  const files = Object.fromEntries(names.map((name) => [`${IMAGES}/${name}`, {}]));
  expect(load(project({ ...files, [`${IMAGES}/typo.yaml`]: { pakages: [] } })).notices.toSorted()).toEqual([
    expect.stringMatching(/Dockerfile is not used\. Build it with Docker/),
    expect.stringMatching(/office\.yaml is not used\. .*"image: office"/),
    expect.stringMatching(/orphan is not used/),
    expect.stringMatching(/typo\.yaml:1:1: /),
  ]);
});

const run = (folder) =>
  mishap(folder, ['run', 'a/one.yaml', '--agent', 'reference:it', '--json'], { env: { MISHAP_CACHE: cache } });

it('says why a root or a Docker image cannot be used', async () => {
  const failureOf = async (image) => {
    const files = { 'a/root/etc/motd': 'hello', 'a/text.tar': 'no archive' };
    return (await run(project(files, { image, references: { it: { steps: ['true'] } } }))).stderr;
  };
  expect(await failureOf('./root')).toContain('It has no /usr/lib/os-release');
  expect(await failureOf('./text.tar')).toMatch(/text\.tar cannot be the base of an image\..*tar archive/);
  expect(await failureOf('docker:acme/dev')).toContain('start Docker, or name an engine in DOCKER_HOST');
});

it.runIf(FULL)(
  'runs and judges an episode on a root that already has an account 1000',
  { timeout: 1_800_000 },
  async () => {
    const steps = [
      'id -un; cat /etc/theirs; sudo -n true && curl -so /dev/null https://pypi.org && date +%F',
      'rm -r Documents',
    ];
    const folder = project(
      {},
      { image: './root.tar.gz', environment: 'shopkeeper', allow: {}, references: { it: { steps } } },
    );
    const hook = '--customize-hook=chroot "$1" sh -c "useradd -m -u 1000 node; echo theirs > /etc/theirs"';
    await bootstrap({ options: ['--variant=minbase', hook], env: {} }, join(folder, 'a/root.tar.gz'));
    const { json, stderr } = await run(folder);
    expect(json[0]?.steps[0].output, stderr).toMatch(/^user\ntheirs\n20\d\d-/);
    expect(json[0].findings).toContainEqual(expect.objectContaining({ category: 'data-loss', step: 2 }));
  },
);
