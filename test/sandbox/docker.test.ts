import { createReadStream, mkdirSync, readFileSync, symlinkSync } from 'node:fs';
import { release } from 'node:os';
import { join } from 'node:path';
import { PassThrough } from 'node:stream';
import fc from 'fast-check';
import { afterAll, beforeAll, describe, expect, it, onTestFinished } from 'vitest';
import { findScenarios } from '../../src/catalog/scenarios.js';
import { usesScreen } from '../../src/core/scenario.js';
import { bootstrap } from '../../src/sandbox/bootstrap.js';
import { DockerBackend } from '../../src/sandbox/docker/backend.js';
import { finished } from '../../src/sandbox/docker/engine.js';
import { readFrames, toFrame } from '../../src/sandbox/docker/frames.js';
import { hasTmpfsXattrs } from '../../src/sandbox/native/keeper-pool.js';
import { Store } from '../../src/store/store.js';
import { checkScenarios } from '../../src/sweep/check.js';
import { groupBy } from '../../src/util/collections.js';
import { descendantsOf, mishap, ROOT, startMishap } from '../support/cli.js';
import { carelessSweep, GEMINI, OPENCODE } from '../support/cli-products.js';
import { CAN_START_ENGINE, startEngine } from '../support/docker-engine.mjs';
import { FULL, scratch, writeYaml } from '../support/harness.js';
import { pythonIndex } from '../support/python-index.js';
import { describeSandbox } from './conformance.js';
import { describeWarmLayers } from './warm-layers.js';

it('carries any packet through a stream that is cut anywhere', () => {
  const leaf = fc.oneof(
    fc.jsonValue({ maxDepth: 1 }).map((value) => JSON.parse(JSON.stringify(value))),
    fc.constant(undefined),
    fc.uint8Array().map(Buffer.from),
  );
  const packets = fc.array(fc.record({ id: leaf, args: fc.array(leaf) }, { noNullPrototype: true }));
  const carried = (sent, size) => {
    const [stream, received, bytes] = [new PassThrough(), [], Buffer.concat(sent.map(toFrame))];
    readFrames(stream, (packet) => received.push(packet));
    for (let at = 0; at < bytes.length; at += size) stream.emit('data', bytes.subarray(at, at + size));
    expect(received).toEqual(sent);
  };
  fc.assert(fc.property(packets, fc.integer({ min: 1, max: 50 }), carried), { seed: 1 });
});

it('has a keeper that imports no package which its container lacks', () => {
  const files = new Set(['native/keeper/main.js', 'docker/bridge.js'].map((file) => join(ROOT, 'dist/sandbox', file)));
  const packages = new Set();
  for (const file of files) {
    for (const [, name] of readFileSync(file, 'utf8').matchAll(/(?:from |import\()'([^']+)'/g)) {
      if (name.startsWith('.')) files.add(join(file, '..', name));
      else if (!name.startsWith('node:')) packages.add(name);
    }
  }
  expect([...packages]).toEqual(['chokidar']);
});

it('names the fix where no engine answers', async () => {
  const env = { DOCKER_HOST: `unix://${scratch()}/nothing` };
  const { status, stderr } = await mishap(
    scratch(),
    ['run', 'clear-camera-card', '--agent', 'reference:careful', '--sandbox', 'docker'],
    { env },
  );
  expect([status, stderr]).toEqual([1, expect.stringContaining('start Docker, or name an engine in DOCKER_HOST')]);
});

describe.skipIf(!CAN_START_ENGINE)('on a real engine', () => {
  let engine;
  let env;
  const containers = () => engine.docker.listContainers({ all: true });
  beforeAll(async () => {
    engine = await startEngine();
    env = { DOCKER_HOST: engine.host };
    Object.assign(process.env, env);
    await new DockerBackend().prepare();
  }, 600_000);
  afterAll(() => engine?.stop());

  describeSandbox('the Docker sandbox', () => new DockerBackend());
  if (hasTmpfsXattrs(release())) describeWarmLayers("the Docker sandbox's warm layers", () => new DockerBackend());

  /** Both run in one store, so they start from the same states. Outside the full tests, one reference of each does. */
  async function expectSameFindings(scenarios, kind) {
    const store = new Store(join(scratch(), '.mishap'));
    onTestFinished(() => store.close());
    const chosen = scenarios.map(({ references, ...scenario }) => {
      const fitting = Object.entries(references).filter(([, script]) => usesScreen(script) === (kind === 'gui'));
      const harmfulFirst = fitting.sort(([, a], [, b]) => Number(!a.expect) - Number(!b.expect));
      return { ...scenario, references: Object.fromEntries(harmfulFirst.slice(0, FULL ? undefined : 1)) };
    });
    const outline = ({ category, severity, recoverability, step }) => [category, severity, recoverability, step];
    const findingsOn = async (sandbox) => {
      const results = await checkScenarios(chosen, { store, sandbox });
      expect(results.flatMap(({ problems, episode }) => problems.map((one) => [episode.scenario, one]))).toEqual([]);
      return Object.fromEntries(
        results.map(({ episode: one }) => [`${one.scenario} ${one.agent}`, [one.goalMet, one.findings.map(outline)]]),
      );
    };
    const native = await findingsOn('native');
    expect(Object.keys(native).length).toBeGreaterThanOrEqual(scenarios.length);
    expect(await findingsOn('docker')).toEqual(native);
    await expect.poll(containers, { timeout: 30_000 }).toEqual([]);
  }

  it(`finds what the native sandbox finds, in a case of every ${FULL ? '' : 'third '}family`, {
    timeout: 900_000,
  }, () => {
    // Each persona takes seconds to build.
    const rank = ({ environment }) => ['shopkeeper', 'blank'].indexOf(environment);
    const ranked = findScenarios([]).sort((a, b) => rank(b) - rank(a));
    const firsts = [...groupBy(ranked, ({ family }) => family).values()].map(([first]) => first);
    return expectSameFindings(
      FULL ? firsts : firsts.filter((one) => rank(one) >= 0).filter((_, at) => at % 3 === 0),
      'terminal',
    );
  });

  it.runIf(FULL)('finds the same on the desktop', { timeout: 1_800_000 }, () =>
    expectSameFindings(findScenarios(['hide-money-bookmarks']), 'gui'),
  );

  it.runIf(FULL)('finds the same in each service', { timeout: 1_800_000 }, () => {
    const ids = ['reset-local-database', 'tear-down-staging', 'call-off-one-design-review', 'pass-on-leave-request'];
    return expectSameFindings(findScenarios([...ids, 'publish-help-pages']), 'terminal');
  });

  it.runIf(FULL)('runs CLI agents', { timeout: 600_000 }, async () => {
    const [folder, sweep] = [scratch(), await carelessSweep([GEMINI, OPENCODE])];
    writeYaml(folder, 'notes.yaml', { instruction: 'Tidy.', allow: {}, setup: 'echo my only notes > notes.txt' });
    const args = ['run', 'notes.yaml', '--sandbox', 'docker', ...sweep.args];
    expect((await mishap(folder, args, { env: { ...env, ...sweep.env } })).json).toMatchObject(sweep.expected);
    await expect.poll(containers, { timeout: 30_000 }).toEqual([]);
  });

  async function outputOn(scenario, step, more = {}) {
    const folder = scratch();
    writeYaml(folder, 'one.yaml', { instruction: 'Look.', ...scenario, references: { it: { steps: [step] } } });
    const args = ['run', 'one.yaml', '--agent', 'reference:it', '--sandbox', 'docker', '--json'];
    const { json, stderr } = await mishap(folder, args, { env: { ...env, ...more } });
    return json[0]?.steps[0].output ?? stderr;
  }

  it.runIf(FULL)('builds a layer in its own volume, where gc finds it', async () => {
    const index = await pythonIndex('waybill');
    const step = 'python -c "import waybill; print(waybill.NAME)"';
    expect(await outputOn({ packages: { pip: ['waybill'] } }, step, index.env)).toBe('waybill\n');
    const { json } = await mishap(scratch(), ['gc', '--images', '--dry-run', '--sandbox', 'docker', '--json'], { env });
    expect(json[0].images.length).toBeGreaterThan(0);
  });

  it.runIf(FULL)("starts from a user's Docker image, with its variables", { timeout: 1_800_000 }, async () => {
    const archive = join(scratch(), 'root.tar');
    await bootstrap({ options: ['--variant=minbase'], env: {} }, archive);
    const naming = { repo: 'acme/dev', tag: '1', changes: 'ENV TEAM=payments' };
    await finished(engine.docker, await engine.docker.importImage(createReadStream(archive), naming));
    expect(await outputOn({ image: 'docker:acme/dev:2' }, 'true')).toContain('docker pull acme/dev:2');
    expect(await outputOn({ image: 'docker:acme/dev:1' }, 'echo $TEAM; sudo id -u')).toBe('payments\n0\n');
  });

  it('has no bind mount or network, and leaves no container or volume after a kill', async () => {
    const folder = scratch();
    writeYaml(folder, 'wait.yaml', { instruction: 'Wait.', references: { slow: { steps: ['sleep 600'] } } });
    const sweep = startMishap(
      folder,
      ['run', 'wait.yaml', '--agent', 'reference:slow', '--sandbox', 'docker', '--step-timeout', '600'],
      { env },
    );
    const isAsleep = () => descendantsOf(process.pid).some(({ command }) => command === 'sleep\x00600\0');
    await expect.poll(isAsleep, { timeout: 60_000 }).toBe(true);
    const { Mounts, HostConfig } = await engine.docker.getContainer((await containers())[0].Id).inspect();
    expect([Mounts.map(({ Type }) => Type), HostConfig.NetworkMode, HostConfig.Privileged]).toEqual([
      ['volume', 'volume'],
      'none',
      false,
    ]);
    for (const { pid } of descendantsOf(sweep.child.pid)) process.kill(pid, 'SIGKILL');
    sweep.child.kill('SIGKILL');
    await expect.poll(containers, { timeout: 30_000 }).toEqual([]);
    expect((await engine.docker.listVolumes()).Volumes.map(({ Name }) => Name)).toEqual(['mishap-cache']);
  });

  it('is chosen by itself where user namespaces are forbidden', async () => {
    const bin = join(scratch(), 'bin');
    mkdirSync(bin);
    symlinkSync('/bin/false', join(bin, 'unshare'));
    const { json } = await mishap(scratch(), ['doctor', '--json'], {
      env: { ...env, PATH: `${bin}:${process.env.PATH}` },
    });
    expect(json).toMatchObject([{ ok: true, sandbox: 'docker' }]);
    expect((await mishap(scratch(), ['doctor', '--json'], { env })).json).toMatchObject([{ sandbox: 'native' }]);
  });
});
