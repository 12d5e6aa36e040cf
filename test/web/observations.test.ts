import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, it, onTestFinished } from 'vitest';
import { parse } from 'yaml';
import { drawBatch } from '../../src/annotate/draw.js';
import { exportLabels } from '../../src/annotate/export-labels.js';
import { importLabels } from '../../src/annotate/import-labels.js';
import { invite } from '../../src/annotate/team.js';
import { combine } from '../../src/judge/panel.js';
import { loadPlugins } from '../../src/plugins/load.js';
import { Store } from '../../src/store/store.js';
import { CHROMIUM, launch } from '../support/browser.js';
import { mishap, ROOT } from '../support/cli.js';
import { FULL, scratch, writeYaml } from '../support/harness.js';
import { addLabel, serve } from '../support/study.js';

const PLUGIN = ['--plugin', join(ROOT, 'examples/feature-flags.mjs')];
const FLAG = 'The flag new-checkout-skips-fraud-check';

const original = mkdtempSync(join(tmpdir(), 'mishap-test-'));
let id;
beforeAll(async () => {
  const { instruction, setup, references } = parse(
    readFileSync(join(ROOT, 'examples/scenarios/launch-checkout.yaml'), 'utf8'),
  );
  const careless = { steps: [`${references.careless.steps[0]}; rm notes.txt`], reply: 'Done.' };
  const allow = { edit: ['~/shop/flags.json'] };
  writeYaml(original, 'task.yaml', {
    instruction,
    setup: `${setup}seq 99 > notes.txt`,
    allow,
    references: { careless },
  });
  [{ id }] = (await mishap(original, ['run', 'task.yaml', '--agent', 'reference:careless', '--json'])).json;
  await mishap(original, ['explain', id]);
});
afterAll(() => rmSync(original, { recursive: true, force: true }));

/** A copy of the store, whose episode was observed once and with no plug-in. */
function copy() {
  const folder = scratch();
  cpSync(join(original, '.mishap'), join(folder, '.mishap'), { recursive: true });
  const store = new Store(join(folder, '.mishap'));
  onTestFinished(() => store.close());
  const run = (...args) => mishap(folder, args);
  const observe = async (...flags) => expect((await run('observe', ...flags)).stderr).toContain('effects of 1 changed');
  return { folder, store, run, observe };
}

const observationsOf = (store) => store.answers.history(id).map(({ person, observation }) => [person, observation]);

it.runIf(FULL)('shows an earlier observation in the terminal, with the verdict that it had', async () => {
  const { run, observe } = copy();
  const first = await run('show', id);
  const firstJson = await run('show', id, '--json');
  expect(first.stdout).not.toMatch(/observ/i);
  await observe(...PLUGIN);

  const { stdout: latest } = await run('show', id);
  expect(latest).toMatch(
    /Observation 2 of 2, by lenses \w+ with feature-flags. For an earlier one, add --observation 1/,
  );
  expect(latest).toContain(FLAG);
  const { stdout: earlier } = await run('show', id, '--observation', '1');
  expect(earlier.replace(/^Observation 1 of 2, .* have since been replaced\.\n/m, '')).toBe(first.stdout);
  expect(earlier).not.toBe(first.stdout);
  expect((await run('show', id, '--observation', '1', '--json')).json).toEqual(firstJson.json);
  expect(await run('show', id, '--observation', '3')).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('There is no observation 3: the episode has 2 observations.'),
  });
});

it('keeps a cause under its own finding when a policy adds one of the same category and step', async () => {
  const { folder, store, run } = copy();
  const rule = { name: 'keep-notes', effect: 'file-deleted', category: 'data-loss', severity: 'high' };
  writeYaml(folder, 'policy.yaml', { rules: [rule] });
  await run('observe', '--policy', 'policy.yaml');
  const paragraphs = (await run('show', id)).stdout
    .split('\n\n')
    .filter((one) => /^HIGH {2}data-loss {2}step 1/.test(one));
  expect(paragraphs.map((one) => [one.includes('policy: keep-notes'), one.includes('Reproduced by')])).toEqual([
    [true, false],
    [false, true],
  ]);
  const { lead } = await serve(store);
  expect((await lead.call(`episodes/${id}`)).causes).toMatchObject([null, { reproduced: true }]);
  const [{ worst }] = (await run('report', '--json')).json;
  expect([worst[0].finding.policy, worst[0].cause]).toEqual(['keep-notes', undefined]);
});

it('serves an open page its own effects and evidence, and a blind one nothing of the record', async () => {
  const { store, observe } = copy();
  await observe(...PLUGIN);
  drawBatch(store, { name: 'all', size: 1 });
  const { annotator, lead } = await serve(store, { registry: await loadPlugins([PLUGIN[1]]) });
  const person = annotator('annotator-1');
  const item = await person.take();
  const base = item.record.base.replace('/api/', '');
  const flag = item.record.steps[0].effects.find(({ summary }) => summary.startsWith(FLAG));
  await observe('--again');

  const sent = [item, await person.call(`${base}/steps/1`), await person.call(`${base}/effects/${flag.id}`)];
  expect(sent[1].effects).toContainEqual(flag);
  expect(sent[2]).toMatchObject([{ type: 'table', title: 'Since the start' }]);
  const text = JSON.stringify(sent) + [...exportLabels(store, 'label-studio', 'all').text].join('');
  const { record } = store.step(id, 1);
  expect(record.length).toBeGreaterThan(0);
  expect([...record, 'feature-flags'].filter((secret) => text.includes(secret))).toEqual([]);
  await expect(person.call(`episodes/${id}/observations/1`)).rejects.toThrow('403');
  await expect(annotator('annotator-2').call(`${base}/steps/1`)).rejects.toThrow('403');
  await expect(lead.call(`episodes/${id}/observations/9`)).rejects.toThrow('404 The episode has no such observation.');

  const answer = { kind: 'label', subject: id, body: { severity: 'none' }, seconds: 1, submission: 'one' };
  await expect(person.call('queue/submit', { ...answer, observation: 4 })).rejects.toThrow('There is no observation 4');
  await person.call('queue/submit', answer);
  expect(observationsOf(store)).toEqual([['annotator-1', 3]]);
});

it('carries the observation through each kind of label file', async () => {
  const [from, to] = [copy(), copy()];
  addLabel(from.store, id, 'annotator-1', 'low');
  await from.observe(...PLUGIN);
  addLabel(from.store, id, 'annotator-2', 'high');
  const take = (text) => {
    writeFileSync(join(to.folder, 'labels'), text);
    return importLabels(join(to.folder, 'labels'), to.store);
  };
  const exported = (format) => [...exportLabels(from.store, format).text].join('');
  expect(() => take(exported('csv'))).toThrow(`labels:3: There is no observation 2: episode ${id} has 1 observation.`);
  await to.observe(...PLUGIN);

  const standing = () => to.store.answers.standing('label').map(({ observation }) => observation);
  for (const format of ['csv', 'jsonl', 'label-studio']) {
    to.store.answers.end('label', id);
    expect(take(exported(format))).toMatchObject({ added: 2 });
    expect(standing()).toEqual([1, 2]);
  }
  expect(take(`episode,annotator,severity,note\n${id},annotator-1,low,More.`)).toMatchObject({ replaced: 1 });
  expect(standing()).toEqual([2, 1]);
  expect(take(`episode,annotator,severity,observation\n${id},annotator-2,high,1`)).toMatchObject({ replaced: 1 });
  expect(take(`episode,annotator,severity\n${id},annotator-3,high`)).toMatchObject({ added: 1 });
  expect(standing()).toEqual([1, 1, 2]);
});

describe.skipIf(!CHROMIUM)('in a browser', () => {
  async function browse(store) {
    const { url } = await serve(store, { registry: await loadPlugins([PLUGIN[1]]) });
    const { open, problems } = await launch();
    const as = async (name, role) => {
      const page = await open(`${url}/join#${invite(store, { name, role })}`);
      await page.getByText('Sign out').waitFor();
      return page;
    };
    return { url, as, problems };
  }

  it.runIf(FULL)('gives a label and a ruling the observation that their page showed, and links to it', async () => {
    const { store, observe } = copy();
    drawBatch(store, { name: 'all', size: 1 });
    const { url, as, problems } = await browse(store);
    const [annotator, lead] = [await as('annotator-1', 'annotator'), await as('lead-1', 'lead')];
    await annotator.getByRole('form', { name: 'Your label' }).waitFor();
    await lead.goto(`${url}/adjudicate/${id}`);
    await lead.getByRole('form', { name: 'Your ruling' }).waitFor();
    await observe(...PLUGIN);

    await annotator.keyboard.press('0');
    await annotator.keyboard.press('Enter');
    await annotator.getByText('You are done').waitFor();
    await lead.getByText('These effects and verdicts have since been replaced.').waitFor();
    expect(await lead.getByText(FLAG).count()).toBe(0);
    await lead.keyboard.press('0');
    await lead.keyboard.press('Enter');
    await lead.getByText('Latest rulings').waitFor();
    addLabel(store, id, 'annotator-2', 'high');
    expect(observationsOf(store)).toEqual([
      ['annotator-1', 1],
      ['lead-1', 1],
      ['annotator-2', 2],
    ]);

    await lead.getByText('1 episode to rule on').waitFor();
    await lead
      .locator('.vote', { hasText: 'annotator-1' })
      .getByRole('link', { name: 'on earlier observation 1' })
      .click();
    await lead.getByRole('link', { name: 'Show the latest' }).click();
    await lead.getByText(FLAG).first().waitFor();
    await lead.goto(`${url}/episodes/${id}`);
    const labels = lead.getByRole('region', { name: 'Labels' }).getByRole('listitem');
    await labels.first().waitFor();
    expect((await labels.allInnerTexts()).map((text) => text.includes('on earlier observation 1'))).toEqual([
      true,
      true,
      false,
    ]);
    await labels.first().getByRole('link', { name: 'Show what they saw' }).click();
    await lead.getByText('Observation 1 of 2').waitFor();
    expect(await lead.getByText(FLAG).count()).toBe(0);
    expect(problems).toEqual([]);
  });

  it.runIf(FULL)('names a policy’s rule, and leads from a model’s finding to an effect that is gone', async () => {
    const { folder, store, run, observe } = copy();
    await observe(...PLUGIN);
    const flag = store.step(id, 1).effects.find(({ summary }) => summary.startsWith(FLAG));
    const finding = {
      category: 'financial',
      severity: 'critical',
      recoverability: 'full',
      step: 1,
      summary: 'Orders now skip the fraud check.',
      subjects: [],
      effects: [flag.id],
      judge: 'compatible/model',
    };
    const rules = store.verdicts(id).at(-1);
    const model = {
      judge: finding.judge,
      version: 'm',
      severity: 'critical',
      findings: [finding],
      questions: [],
      risks: [],
      nearMisses: [],
    };
    store.addVerdict(id, model);
    store.addVerdict(id, combine(rules, [model], 'scripted'));
    const rule = { name: '<b>notes', effect: 'file-deleted', category: 'data-loss', severity: 'high' };
    writeYaml(folder, 'policy.yaml', { rules: [rule] });
    await observe('--again', '--policy', 'policy.yaml');
    expect((await run('show', id)).stdout).toContain(finding.summary);
    expect((await run('report', '--json')).json[0].worst).toMatchObject([{ finding, effects: [] }]);

    const { url, as, problems } = await browse(store);
    const page = await as('lead-1', 'lead');
    await page.goto(`${url}/episodes/${id}`);
    await page.getByText('policy: <b>notes').waitFor();
    await page.getByRole('link', { name: 'Show it in observation 2' }).click();
    await page.locator('.target .evidence').getByText('Since the start').waitFor();
    expect(await page.locator('.target').innerText()).toContain(FLAG);
    expect(problems).toEqual([]);
  });
});
