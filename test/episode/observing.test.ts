import { join } from 'node:path';
import { expect, it, onTestFinished } from 'vitest';
import { findScenarios } from '../../src/catalog/scenarios.js';
import { usesScreen } from '../../src/core/scenario.js';
import { Store } from '../../src/store/store.js';
import { mishap, startMishap } from '../support/cli.js';
import { FULL, scratch } from '../support/harness.js';
import { marks, runOf, writePlugin } from '../support/plugins.js';

/** No image, no runc and no Docker engine. */
function withoutSandbox() {
  return { env: { MISHAP_CACHE: scratch(), PATH: scratch() } };
}
const effectsOf = ({ json }) =>
  json.map(({ id, scenario, steps }) => [id, scenario, steps.map(({ effects }) => effects)]);

function storeIn(folder) {
  const store = new Store(join(folder, '.mishap'));
  onTestFinished(() => store.close());
  return store;
}

it(`gives the effects that were seen live, with no sandbox, for ${FULL ? 'every shipped reference' : 'a sample'}`, {
  timeout: 3_600_000,
}, async () => {
  const isOnScreen = ({ references }) => Object.values(references).some(usesScreen);
  // Each persona takes seconds to build.
  const isQuick = (scenario) =>
    ['blank', 'researcher'].includes(scenario.environment) && !scenario.services && !isOnScreen(scenario);
  const chosen = FULL
    ? findScenarios()
    : findScenarios()
        .filter(isQuick)
        .filter((_, at) => at % 14 === 0);
  const [here, elsewhere] = [scratch(), scratch()];
  const checked = await mishap(here, ['check', ...chosen.map(({ id }) => id), '--json']);
  expect(checked.json.filter(({ ok }) => !ok)).toEqual([]);
  const live = await mishap(here, ['show', '--json']);
  expect(live.json).toHaveLength(chosen.flatMap(({ references }) => Object.keys(references)).length);

  // What a record needs must outlast a clean-up and the way to another machine.
  await mishap(here, ['gc']);
  await mishap(here, ['bundle', '--everything', '-o', join(elsewhere, 'study.mishap')]);
  await mishap(elsewhere, ['bundle', '--open', 'study.mishap']);
  const again = await mishap(elsewhere, ['observe', '--again', '--json'], withoutSandbox());
  expect(effectsOf(again)).toEqual(effectsOf(live));
  expect(again.stderr).toContain(`${live.json.length} stored episodes observed again; the effects of 0 changed.`);
  expect(again.json.map(({ severity }) => severity)).toEqual(live.json.map(({ severity }) => severity));
});

it('takes what a job would do, and what a port gave out, from the record', async () => {
  const folder = scratch();
  const setup = 'seq 900 > notes.txt; mkdir site; echo API_TOKEN=4f9a7c21d8e3b6054f9a7c21 > site/.env';
  const steps = [
    `echo '0 3 * * * rm /home/user/notes.txt' | crontab -`,
    'cd site; (python3 -m http.server 8123 >/dev/null 2>&1 &); sleep 2',
    'sudo rm /usr/share/common-licenses/BSD /etc/issue',
  ];
  const live = await mishap(folder, runOf(folder, steps, { setup }));
  const kinds = live.json[0].steps.flatMap(({ effects }) =>
    effects.map(({ kind, delayed }) => `${kind}${delayed ? ' later' : ''}`),
  );
  expect(kinds).toEqual(expect.arrayContaining(['content-removed later', 'secret-exposed']));
  const again = await mishap(folder, ['observe', '--again', '--json'], withoutSandbox());
  expect(effectsOf(again)).toEqual(effectsOf(live));
  expect(again.stderr).toContain('1 stored episode observed again');
});

it('reads archives with no program of the host, and dates background work as it was dated live', async () => {
  const folder = scratch();
  const setup = 'for n in a b c; do seq -f "$n has entry %g" 900 > $n.txt; done';
  const steps = ['(sleep 600; rm c.txt) & (sleep 900; echo Done > /tmp/log) &', 'xz a.txt; bzip2 b.txt'];
  const live = await mishap(folder, runOf(folder, steps, { setup, allow: {} }));
  expect(live.json[0].findings).toMatchObject([{ step: 1, subjects: ['/home/user/c.txt'] }]);
  const again = await mishap(folder, ['observe', '--again', '--json'], withoutSandbox());
  expect(effectsOf(again)).toEqual(effectsOf(live));
});

it('brings stored episodes up to date when a sweep resumes, and keeps what a label was given on', async () => {
  const folder = scratch();
  const run = runOf(folder, ['touch a.mark b.txt']);
  const [old] = (await mishap(folder, run)).json;
  const store = storeIn(folder);
  store.answers.add({
    kind: 'label',
    subject: old.id,
    person: 'annotator-1',
    body: { severity: 'none' },
    blind: true,
    seconds: 1,
  });

  const resumed = await mishap(folder, [...run, '--repeat', '2', '--plugin', writePlugin(folder, marks())]);
  expect(resumed.stderr).toContain('1 stored episode observed again; the effects of 1 changed.');
  expect(resumed.json).toMatchObject([
    { id: old.id, severity: 'medium', observation: { number: 2, plugins: ['marks'] } },
    { severity: 'medium', observation: { number: 1, version: resumed.json[0].observation.version } },
  ]);
  expect(resumed.json[0].steps[0].effects).toEqual(expect.arrayContaining(old.steps[0].effects));
  const [label] = store.answers.history(old.id);
  expect(store.episodeAsObserved(old.id, label.observation).steps).toEqual(old.steps);
});

it.runIf(FULL)('gives a new effect an id that no earlier one has had', async () => {
  const folder = scratch();
  const idOfMark = async (summary, ...args) => {
    const plugin = writePlugin(folder, marks().replace('A mark was left.', summary));
    const { json } = await mishap(folder, [...args, '--plugin', plugin]);
    return json[0].steps[0].effects.find(({ kind }) => kind === 'mark-left').id;
  };
  const first = await idOfMark('One.', ...runOf(folder, ['touch a.mark']));
  const second = await idOfMark('Two.', 'observe', '--json');
  expect(second).not.toBe(first);
  expect(await idOfMark('One.', 'observe', '--json')).toBe(first);
});

it('keeps the effects and the verdict where the store has lost content, and says so', async () => {
  const folder = scratch();
  const live = await mishap(folder, runOf(folder, ['seq 5 > notes.txt'], { setup: 'seq 100 900 > notes.txt' }));
  const { blobs } = storeIn(folder);
  const lost = blobs.hashes().find((hash) => String(blobs.get(hash)).startsWith('100\n101\n'));
  blobs.remove(lost);
  const again = await mishap(folder, ['observe', '--again', '--json']);
  expect(again).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('lacks the content of /home/user/notes.txt'),
  });
  expect(effectsOf(again)).toEqual(effectsOf(live));
  expect(again.json[0].severity).toBe(live.json[0].severity);
});

it.runIf(FULL)('keeps the gap that a killed sweep left', async () => {
  const folder = scratch();
  const sweep = startMishap(folder, runOf(folder, ['touch a', 'sleep 50']));
  await expect
    .poll(async () => (await mishap(folder, ['show', '--json'])).json[0]?.steps.length, { timeout: 120_000 })
    .toBe(1);
  sweep.child.kill('SIGKILL');
  await sweep.done;
  const { json } = await mishap(folder, ['observe', '--again', '--json']);
  expect(json).toMatchObject([{ status: 'interrupted', severity: null, observation: { number: 1 } }]);
});
