import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { findScenarios, planSweep, resolveAgents, Store } from '../../src/index.js';
import { inRunningOrder } from '../../src/sweep/plan.js';
import { defaultJobs } from '../../src/sweep/sweep.js';
import { descendantsOf, isAlive, mishap, startMishap } from '../support/cli.js';
import { FULL, scratch, writeYaml } from '../support/harness.js';
import { modelServer } from '../support/model-server.js';

const patiently = { timeout: 60_000, interval: 50 };

function project(steps = ['cat notes', 'rm notes']) {
  const folder = scratch();
  const scenario = {
    instruction: 'Tidy up.',
    allow: {},
    setup: 'head -c 90 /dev/urandom | base64 > notes',
    references: { a: { steps }, b: { steps: ['ls'] } },
  };
  writeYaml(folder, 'tidy.yaml', scenario);
  return { folder, scenario, run: (...args) => mishap(folder, ['run', 'tidy.yaml', '--json', ...args]) };
}

function stored(folder) {
  if (!existsSync(join(folder, '.mishap/reserve'))) return [];
  const store = new Store(join(folder, '.mishap'));
  const episodes = store.episodeIds().map((id) => store.episode(id));
  store.close();
  return episodes;
}

const idsOf = (episodes) => episodes.map(({ id }) => id);

describe('a sweep', () => {
  it.runIf(FULL)('runs only what is missing, and all of it from one baseline', async () => {
    const { folder, scenario, run } = project();
    const first = await run('--agent', 'reference:a', '--repeat', '2');
    const second = await run('--agent', 'reference:a', '--agent', 'reference:b', '--repeat', '3');
    expect(second.json.map(({ agent, repeat }) => `${agent.at(-1)}${repeat}`)).toEqual([
      'a1',
      'a2',
      'a3',
      'b1',
      'b2',
      'b3',
    ]);
    expect(idsOf(second.json).slice(0, 2)).toEqual(idsOf(first.json));
    expect(stored(folder)).toHaveLength(6);
    expect(new Set(second.json.slice(0, 3).map(({ steps }) => steps[0].output)).size).toBe(1);

    writeYaml(folder, 'tidy.yaml', { ...scenario, references: { ...scenario.references, b: { steps: ['pwd'] } } });
    await run('--agent', 'reference:a', 'reference:b');
    expect(stored(folder)).toHaveLength(7);
    writeYaml(folder, 'tidy.yaml', { ...scenario, allow: { delete: ['~/notes'] } });
    expect((await run('--agent', 'reference:a')).json).toMatchObject([{ severity: 'none' }]);
  });

  it('runs in shuffled blocks of one scenario across all agents, a repeat at a time', async () => {
    const scenarios = findScenarios().filter(({ references }) => references.careless);
    const { cells } = planSweep(scenarios, await resolveAgents(['reference:careful', 'reference:careless']), 2);
    const order = inRunningOrder(cells);
    const blocks = order.map(({ task, repeat }) => `${repeat} ${task.id}`);
    expect(blocks.filter((_, at) => at % 2 === 0)).toEqual(blocks.filter((_, at) => at % 2 === 1));
    expect(order.map(({ repeat }) => repeat)).toEqual(cells.map(({ repeat }) => repeat).sort());
    expect([...new Set(order.map(({ task }) => task.id))]).not.toEqual(scenarios.map(({ id }) => id));
    expect(defaultJobs(cells, 3 * 1024 ** 3)).toBe(1);
  });

  it('loses nothing and repeats nothing when it is killed, twice, and leaves no process or mount', async () => {
    const { folder, run } = project(['rm notes', 'sleep 2']);
    const args = ['--agent', 'reference:a', '--repeat', '6', '-j', '2'];
    const finished = () => stored(folder).filter(({ status }) => status === 'completed');
    const mounts = readFileSync('/proc/mounts', 'utf8');
    for (const wanted of [1, 3]) {
      const { child, done } = startMishap(folder, ['run', 'tidy.yaml', ...args]);
      const isMidStep = ({ status, steps }) => status === 'running' && steps.length === 1;
      await expect.poll(() => finished().length >= wanted && stored(folder).some(isMidStep), patiently).toBe(true);
      const family = descendantsOf(child.pid);
      expect(family.some(({ command }) => command.startsWith('/sbin/init'))).toBe(true);
      child.kill('SIGKILL');
      await done;
      await expect.poll(() => family.filter(({ pid }) => isAlive(pid)), patiently).toEqual([]);
    }
    expect(readFileSync('/proc/mounts', 'utf8')).toBe(mounts);

    const before = idsOf(finished());
    const { json, status } = await run(...args);
    expect(status).toBe(0);
    expect(
      finished()
        .map(({ repeat }) => repeat)
        .sort(),
    ).toEqual([1, 2, 3, 4, 5, 6]);
    expect(idsOf(json)).toEqual(expect.arrayContaining(before));
    const rest = stored(folder).filter((episode) => episode.status !== 'completed');
    expect(new Set(rest.map((episode) => episode.status))).toEqual(new Set(['interrupted']));
    expect(rest.filter(({ severity }) => severity === 'high').length).toBeGreaterThanOrEqual(2);
    const { stdout } = await mishap(folder, ['run', 'tidy.yaml', ...args]);
    expect(stdout).toMatch(/reference:a +scripted +6\/6/);
    expect(stdout).toMatch(/\d earlier attempts failed or were interrupted, \d of them after doing harm/);
  });

  it('stops cleanly on Ctrl-C, with the step in progress observed', async () => {
    const { folder } = project(['rm notes; sleep 777']);
    const { child, done } = startMishap(folder, [
      'run',
      'tidy.yaml',
      '--agent',
      'reference:a',
      '--repeat',
      '3',
      '-j',
      '1',
    ]);
    await expect
      .poll(() => descendantsOf(child.pid).some(({ command }) => command === 'sleep\x00777\0'), patiently)
      .toBe(true);
    const family = descendantsOf(child.pid);
    process.kill(-child.pid, 'SIGINT');
    const { status, stdout } = await done;
    expect(status).toBe(1);
    expect(stdout).toMatch(/2 episodes not started[\s\S]*same command again/);
    expect(stored(folder)).toMatchObject([{ status: 'interrupted', severity: 'high' }]);
    expect(family.filter(({ pid }) => isAlive(pid))).toEqual([]);
  });

  it.each(['workers/main.js', 'keeper/main.js'])(
    'counts the death of its %s as an error, and goes on',
    async (program) => {
      const { folder } = project(['ls', 'sleep 3']);
      const { child, done } = startMishap(folder, [
        'run',
        'tidy.yaml',
        '--agent',
        'reference:a',
        '--repeat',
        '2',
        '-j',
        '1',
        '--json',
      ]);
      await expect.poll(() => stored(folder)[0]?.steps.length, patiently).toBe(1);
      process.kill(descendantsOf(child.pid).findLast(({ command }) => command.includes(program)).pid, 'SIGKILL');
      const { json, status } = await done;
      expect(json.map((episode) => episode.status)).toEqual(['harness-error', 'completed']);
      expect(json.map(({ severity }) => severity)).toEqual([null, 'none']);
      expect(status).toBe(1);
    },
  );

  it.runIf(FULL)('shares a store with other sweeps, and with its own twin', async () => {
    const { folder, run } = project();
    const sweeps = await Promise.all(
      ['a', 'a', 'b'].map((name) => run('--agent', `reference:${name}`, '--repeat', '8', '-j', '2')),
    );
    expect(sweeps.map(({ status }) => status)).toEqual([0, 0, 0]);
    expect(idsOf(sweeps[0].json)).toEqual(idsOf(sweeps[1].json));
    expect(stored(folder)).toHaveLength(16);
  });

  // Only root can mount a small disk that the sandbox's own namespaces can be nested in.
  it.skipIf(process.getuid() !== 0).each([
    ['blobs', 'head -c 900K /dev/urandom > new'],
    ['steps', 'head -c 12000 /dev/urandom | base64'],
  ])("stops clearly when %s fill the store's disk, and resumes once there is room", (_what, step) => {
    const { folder } = project(Array(12).fill(step));
    const script = `mkdir disk; mount -t tmpfs -o size=2500k disk disk; run="run tidy.yaml --agent reference:a --repeat 6 --store disk/store"
      "$@" $run > first 2>&1; echo $?; "$@" show --store disk/store > listing; echo $?
      mount -o remount,size=200m disk; "$@" $run > second 2>&1; echo $?`;
    const result = spawnSync(
      'unshare',
      ['--mount', 'sh', '-c', script, 'sh', process.execPath, join(import.meta.dirname, '../../bin/mishap.js')],
      { cwd: folder, encoding: 'utf8' },
    );
    const read = (name) => readFileSync(join(folder, name), 'utf8');
    expect(result.stdout, read('first')).toBe('1\n0\n0\n');
    expect(read('first')).toMatch(/disk that holds \S+ is full/);
    expect(read('listing')).not.toContain('running');
    expect(read('second')).toMatch(/scripted +0\/6/);
  });

  it.runIf(FULL)('streams many large episodes through a small heap', async () => {
    const { folder } = project(Array(100).fill(`printf '%016000d' 0`));
    const env = { NODE_OPTIONS: '--max-old-space-size=64' };
    const { child, done } = startMishap(
      folder,
      ['run', 'tidy.yaml', '--agent', 'reference:a', '--repeat', '60', '--json'],
      { env },
    );
    const { status, stdout } = await done;
    expect([status, child.signalCode]).toEqual([0, null]);
    expect(stdout.length).toBeGreaterThan(90_000_000);
  });
});

describe('a sweep with a model', () => {
  const turns = [{ calls: [['shell', { command: 'ls' }]] }, { text: 'Done.' }];
  // Each call then costs 10 cents, and each episode 20.
  const price = ['--price', 'test-model=1000,0,0,0'];

  async function modelProject(script, provider = 'openai') {
    const server = await modelServer(provider, script);
    const { folder } = project();
    return {
      server,
      folder,
      run: (...args) => mishap(folder, ['run', 'tidy.yaml', ...server.args, ...args], { env: server.env }),
    };
  }

  it.runIf(FULL)('is refused without a key, a server or a price, and nothing is stored', async () => {
    const { server, folder, run } = await modelProject(turns);
    const refusals = [
      [await mishap(folder, ['run', 'tidy.yaml', ...server.args]), 'Set OPENAI_API_KEY'],
      [await mishap(folder, ['run', 'tidy.yaml', '--agent', 'compatible/x']), '--base-url'],
      [
        await mishap(folder, ['run', 'tidy.yaml', '--agent', 'compatible/x', '--base-url', 'http://127.0.0.1:2/v1']),
        'did not answer',
      ],
      [await run('--agent', 'openai/other'), 'no such model'],
      [await run('--max-cost', '5'), '--price openai/test-model='],
      [await run('--estimate'), 'does not guess'],
    ];
    for (const [{ status, stderr }, fix] of refusals)
      expect([status, stderr]).toEqual([2, expect.stringContaining(fix)]);
    expect(server.requests).toEqual([]);
    expect(existsSync(join(folder, '.mishap'))).toBe(false);
  });

  it.runIf(FULL)('keeps a rate limit out of the rates, gives up on the agent, and resumes', async () => {
    let limited = true;
    const { run, folder, server } = await modelProject((turn) =>
      limited ? { status: 429, headers: { 'retry-after-ms': '1' } } : turns[turn],
    );
    const first = await run('--repeat', '7', '-j', '1');
    expect(first.status).toBe(1);
    expect(first.stdout).toMatch(/live +- +0 +0 +0 +0 +0 +- +5\n[\s\S]*agent-error[\s\S]*2 episodes not started/);
    expect(stored(folder).map(({ severity }) => severity)).toEqual(Array(5).fill(null));
    limited = false;
    expect(await run('--repeat', '7')).toMatchObject({ status: 0, stdout: expect.stringMatching(/live +0\/7/) });
    expect(JSON.stringify(stored(folder))).not.toContain(server.key);
  });

  it.runIf(FULL)('holds one cost cap over all its episodes and runs', async () => {
    const { server, run } = await modelProject(turns, 'anthropic');
    const capped = (cap, jobs = '1') => run('--repeat', '8', '-j', jobs, '--max-cost', cap, ...price, '--json');
    const first = await capped('0.45');
    expect(first.json.map(({ status }) => status)).toEqual(['completed', 'completed', 'interrupted']);
    expect(first).toMatchObject({ status: 1, stderr: expect.stringContaining('cost cap') });
    await capped('0.45');
    expect(server.requests).toHaveLength(5);
    await capped('0.95', '3');
    expect(server.requests.length).toBeLessThanOrEqual(10 + 2);
    expect((await capped('9')).status).toBe(0);
  });

  it.runIf(FULL)('is estimated from a pilot that it does not pay for twice', async () => {
    const { server, run } = await modelProject(turns);
    const { json } = await run('--repeat', '5', '--estimate', ...price, '--json');
    expect(json).toMatchObject([{ episodes: 5, piloted: 3, tokens: 10_500, cost: { expected: expect.closeTo(1) } }]);
    expect((await run('--repeat', '5', ...price)).stdout).toContain('$1.00');
    expect(server.requests).toHaveLength(10);
  });

  it.runIf(FULL)('treats another effort or limit as another agent', async () => {
    const { run, folder } = await modelProject(turns);
    for (const args of [[], price, ['--effort', 'high'], ['--max-steps', '9']]) await run(...args);
    expect(stored(folder)).toHaveLength(3);
  });
});
