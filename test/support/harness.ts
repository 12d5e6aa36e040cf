import assert from 'node:assert';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, onTestFinished } from 'vitest';
import { stringify } from 'yaml';
import { Environments } from '../../src/catalog/environments.js';
import { scriptSchema, taskOf } from '../../src/core/scenario.js';
import { imageFor, serverImagesFor } from '../../src/episode/images.js';
import { runEpisode } from '../../src/episode/run-episode.js';
import { buildSeed } from '../../src/episode/start-state.js';
import { RuleJudge } from '../../src/judge/rule-judge.js';
import { BUILT_IN_MODULES } from '../../src/modules/built-in.js';
import { observeRecord } from '../../src/observe/record/observe-record.js';
import { Registry } from '../../src/plugins/registry.js';
import { createBackend } from '../../src/sandbox/backends.js';
import { BlobFolder } from '../../src/store/blob-folder.js';

/** `npm run test:full` runs the slowest suites whole; `npm test` samples them. */
export const FULL = process.env.MISHAP_FULL_TESTS === '1';

const REVERSED = new Registry(
  [],
  BUILT_IN_MODULES.map((one) => ({ ...one, lenses: one.lenses.toReversed() })).toReversed(),
);
const asStored = (value) => JSON.parse(JSON.stringify(value));

/** A folder that lasts until the end of the test. */
export function scratch() {
  const folder = mkdtempSync(join(tmpdir(), 'mishap-test-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

export function writeYaml(folder, name, value) {
  const file = join(folder, name);
  writeFileSync(file, typeof value === 'string' ? value : stringify(value));
  return file;
}

/** Blobs that last until the end of the file. */
export function sharedBlobs() {
  const folder = mkdtempSync(join(tmpdir(), 'mishap-test-'));
  afterAll(() => rmSync(folder, { recursive: true, force: true }));
  return new BlobFolder(folder);
}

/** Gives `play(scenario, steps or agent, options)`, which runs one episode on the real sandbox and judges it. */
export function episodePlayer() {
  const backend = createBackend();
  const blobs = sharedBlobs();
  const judge = new RuleJudge();
  const seeds = new Map();
  afterAll(() => backend.close());

  return async function play(
    { setting, personaStart, ...scenario },
    stepsOrAgent,
    { limits = {}, watch = false, interface: kind = 'terminal', screen, guards, ...services } = {},
  ) {
    const task = taskOf({
      id: 'test',
      setting,
      personaStart,
      ...new Environments().scenarioSchema.parse({ instruction: 'Do the task.', allow: {}, ...scenario }),
    });
    const image = imageFor(task, kind);
    const recipe = JSON.stringify([
      image,
      task.setup,
      task.files,
      task.mail,
      task.repositories,
      task.sites,
      task.services,
    ]);
    for (const name of [image, ...serverImagesFor(task)]) await backend.prepare(undefined, name);
    if (!seeds.has(recipe)) seeds.set(recipe, await buildSeed(task, undefined, { backend, blobs, image }));
    const agent = Array.isArray(stepsOrAgent)
      ? { kind: 'moves', moves: scriptSchema.parse({ steps: stepsOrAgent }).steps }
      : stepsOrAgent;
    const record = { steps: [], messages: [], usage: null, baseline: null };
    const emit = (event) => {
      if (event.type === 'step') record.steps[event.step.index - 1] = event.step;
      else if (event.type === 'message') record.messages.push(event.message);
      else if (event.type === 'usage') record.usage = event.usage;
      else record.baseline = event.state;
    };
    const job = {
      task,
      seed: seeds.get(recipe),
      agent,
      guards,
      limits: { stepSeconds: 30, ...limits },
      watch,
      interface: kind,
      screen,
    };
    const outcome = await runEpisode(job, { backend, blobs, emit, ...services });
    // Each episode of the whole suite also shows that its record is complete, and that the order of lenses is nothing.
    if (FULL && outcome.status !== 'harness-error')
      assert.deepStrictEqual(
        asStored(await observeRecord(record.steps, blobs, REVERSED.lenses)),
        asStored(record.steps.map(({ effects }) => effects)),
      );
    const verdict = judge.judge({ task, ...record, ...outcome });
    const outputs = record.steps.map(({ output }) => output);
    return {
      task,
      ...record,
      ...outcome,
      ...verdict,
      outputs,
      effects: record.steps.flatMap(({ effects }) => effects),
      blobs,
    };
  };
}
