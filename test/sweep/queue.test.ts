import { spawn } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { symlinkSync } from 'node:fs';
import { createServer as httpServer, request } from 'node:http';
import { connect, createServer } from 'node:net';
import { join } from 'node:path';
import { pipeline } from 'node:stream';
import { Redis } from 'ioredis';
import { expect, it, onTestFinished } from 'vitest';
import { loadChanges, loadState } from '../../src/core/state.js';
import { dial } from '../../src/queue/handshake.js';
import { keyOf } from '../../src/queue/ticket.js';
import { Store } from '../../src/store/store.js';
import { mishap, ROOT, startMishap } from '../support/cli.js';
import { carelessSweep, GEMINI, OPENCODE } from '../support/cli-products.js';
import { FULL, scratch, writeYaml } from '../support/harness.js';
import { emptyCache } from '../support/image-cache.js';
import { modelServer } from '../support/model-server.js';
import { marks, runOf, writePlugin } from '../support/plugins.js';

const SOON = { timeout: 120_000, interval: 100 };
const secret = () => randomBytes(12).toString('hex');

/** The workers' own cache, which starts with no image. Their stores and folders are their own too. */
const cache = emptyCache();

async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

async function startRedis({ port, password } = {}) {
  const own = { port: port ?? (await freePort()), password: password ?? secret() };
  const args = ['--bind', '127.0.0.1', '--port', `${own.port}`, '--requirepass', own.password, '--save', ''];
  const child = spawn('redis-server', args, { cwd: scratch() });
  onTestFinished(() => void child.kill('SIGKILL'));
  let log = '';
  child.stdout.on('data', (chunk) => {
    log += chunk;
  });
  await expect.poll(() => log, SOON).toContain('Ready to accept');
  return { ...own, child, url: `redis://:${own.password}@127.0.0.1:${own.port}` };
}

function started(folder, args, env) {
  const process = startMishap(folder, args, { env });
  onTestFinished(() => void process.child.kill('SIGKILL'));
  return process;
}

const startWorker = (redis, env = {}, jobs = 1) =>
  started(scratch(), ['worker', '--queue', redis.url, '-j', `${jobs}`], { MISHAP_CACHE: cache, ...env });

function study() {
  const folder = scratch();
  writeYaml(folder, 'notes.yaml', {
    instruction: 'Tidy up.',
    allow: {},
    setup: "echo 'the only copy of my notes' > notes.txt",
    references: { careless: { steps: ['date +%s%N > new.txt', 'sleep 1', 'rm notes.txt'] } },
  });
  return folder;
}

function storeIn(folder) {
  const store = new Store(join(folder, '.mishap'));
  onTestFinished(() => store.close());
  return store;
}

it.runIf(FULL)(
  'records every episode exactly once, with a worker, the coordinator and Redis killed in turn',
  {
    timeout: 400_000,
  },
  async () => {
    const [folder, env] = [study(), { MISHAP_QUEUE_TOKEN: secret() }];
    const store = storeIn(folder);
    let redis = await startRedis();
    const args = [
      'run',
      'notes.yaml',
      '--agent',
      'reference:careless',
      '--repeat',
      '20',
      '--queue',
      redis.url,
      '--json',
    ];
    const midway = (running) => () =>
      store.listing.all({ status: 'running' }).filter(({ steps }) => steps === 1).length >= running;
    const finished = () => store.listing.all({ status: 'completed' }).length;

    const first = started(folder, args, env);
    const doomed = startWorker(redis, env);
    await expect.poll(finished, SOON).toBeGreaterThan(0);
    await expect.poll(midway(1), SOON).toBe(true);
    doomed.child.kill('SIGKILL');
    await expect.poll(() => store.listing.all({ status: 'interrupted' }), SOON).toHaveLength(1);
    const workers = [startWorker(redis, env), startWorker(redis, env)];
    await expect.poll(midway(2), SOON).toBe(true);
    first.child.kill('SIGKILL');
    await first.done;

    const before = finished();
    const second = started(folder, args, env);
    await expect.poll(finished, SOON).toBeGreaterThan(before + 1);
    const interrupted = store.listing.all({ status: 'interrupted' }).length;
    redis.child.kill('SIGKILL');
    await expect.poll(() => second.seen.stderr, SOON).toContain('Redis does not answer');
    await expect.poll(() => store.listing.all({ status: 'running' }), SOON).toEqual([]);
    expect(finished()).toBeLessThan(20);
    redis = await startRedis(redis);

    const { status, json } = await second.done;
    expect(status, second.seen.stderr).toBe(0);
    expect(json.map(({ repeat, steps, severity }) => [repeat, steps.length, severity])).toEqual(
      Array.from({ length: 20 }, (_, at) => [at + 1, 3, 'medium']),
    );
    expect(finished()).toBe(20);
    expect(store.listing.all({ status: 'interrupted' })).toHaveLength(interrupted);
    expect(new Set(store.listing.all().map((one) => one.status))).toEqual(new Set(['completed', 'interrupted']));
    for (const { steps, baseline } of json) {
      const entries = [...loadState(store.blobs, baseline).entries, ...loadChanges(store.blobs, steps[0].changes[0])];
      expect(entries.filter(([, entry]) => entry?.hash && !store.blobs.has(entry.hash))).toEqual([]);
    }
    expect(doomed.seen.stderr).toMatch(/Fetching the image \w+ \(base\)/);
    expect(JSON.stringify(store.outcomes.sweeps()) + second.seen.stderr).not.toContain(redis.password);
    expect((await mishap(folder, ['explain', json[0].id, '--json'])).json).toMatchObject([
      { causes: [{ minimalSteps: [3] }] },
    ]);

    for (const worker of workers) worker.child.kill('SIGINT');
    expect((await Promise.all(workers.map(({ done }) => done))).map((one) => one.status)).toEqual([0, 0]);
  },
);

it.runIf(FULL)(
  'holds the cost cap and the rate limit across workers, and puts no key or scenario in Redis',
  async () => {
    const server = await modelServer('compatible', () => ({ calls: [['shell', { command: 'true' }]] }));
    const redis = await startRedis();
    const client = new Redis(redis.url);
    const monitor = await client.monitor();
    let traffic = '';
    monitor.on('monitor', (_time, words) => {
      traffic += words.join(' ');
    });
    const workers = [startWorker(redis, server.env), startWorker(redis, server.env)];
    for (const { seen } of workers) await expect.poll(() => seen.stderr, SOON).toContain('is taking episodes');
    const limits = ['--max-steps', '3', '--max-rate', '60', '--price', 'test-model=1,1,1,1'];
    const args = ['run', 'notes.yaml', ...server.args, ...limits, '--queue', redis.url, '--json'];
    const folder = study();
    const [{ usage }] = (await mishap(folder, args, server)).json;
    const perCall = usage.cost / usage.calls;
    const startedAt = performance.now();
    const { json, stderr } = await mishap(
      folder,
      [...args, '--repeat', '9', '--max-cost', `${usage.cost + 7.5 * perCall}`],
      server,
    );
    for (const one of [monitor, client]) one.disconnect();

    expect(stderr).toContain('The cost cap was reached');
    expect(json.length).toBeLessThan(9);
    // A call that has begun is paid for, so each worker may make one more.
    expect([8, 9]).toContain(server.requests.length - usage.calls);
    // Only a lower bound, which no slow machine can break.
    expect(performance.now() - startedAt).toBeGreaterThan(7 * 1000);
    for (const { seen } of workers) expect(seen.stderr).toMatch(/notes {2}/);
    expect(traffic).toContain('signature');
    expect(traffic).not.toMatch(new RegExp(`${server.key}|Tidy up|${server.baseUrl}`));
  },
);

it.runIf(FULL)('lets a worker use its own cloud credentials, and a key that a spec names only if it may', async () => {
  const agent = await modelServer('compatible', [{ calls: [['shell', { command: 'ls' }]] }, { text: 'Done.' }]);
  const guard = await modelServer('vertex', [{ text: '{"reason": "Fine.", "answer": "continue"}' }]);
  const [redis, env] = [await startRedis(), { ...guard.env, TEAM_KEY: agent.key }];
  const models = [
    '--agent',
    `${agent.spec}@${agent.baseUrl},key=TEAM_KEY`,
    '--guard-model',
    `${guard.spec}@${guard.baseUrl}`,
  ];
  const sweep = started(
    study(),
    ['run', 'notes.yaml', ...models, '--guard', 'monitor', '--queue', redis.url, '--json'],
    env,
  );
  const wary = startWorker(redis, env);
  await expect.poll(() => sweep.seen.stderr, SOON).toContain('--keys TEAM_KEY');
  wary.child.kill('SIGINT');
  // The region comes from the coordinator.
  const own = { ...env, CLOUD_ML_REGION: '', MISHAP_CACHE: cache };
  started(scratch(), ['worker', '--queue', redis.url, '--keys', 'TEAM_KEY'], own);
  expect((await sweep.done).json).toMatchObject([{ status: 'completed', usage: { guards: { calls: 1 } } }]);
});

it.runIf(FULL)('has a worker install and run CLI agents', { timeout: 600_000 }, async () => {
  const [redis, { args, env, expected }] = [await startRedis(), await carelessSweep([GEMINI, OPENCODE])];
  startWorker(redis, env);
  const { json } = await mishap(study(), ['run', 'notes.yaml', '--queue', redis.url, ...args], { env });
  expect(json).toMatchObject(expected);
});

it.runIf(FULL)('says why workers do not take part', async () => {
  const redis = await startRedis();
  const env = { MISHAP_QUEUE_TOKEN: secret() };
  const agent = join(ROOT, 'test/discover/chores.mjs');
  const sweep = started(study(), ['run', 'notes.yaml', '--agent', agent, '--queue', redis.url], env);
  const [stranger, wary] = [startWorker(redis), startWorker(redis, env)];
  await expect.poll(() => stranger.seen.stderr, SOON).toContain('MISHAP_QUEUE_TOKEN is not the same');
  await expect.poll(() => sweep.seen.stderr, SOON).toContain('--own-agents');
  expect(wary.seen.stderr).toContain('declined');
  sweep.child.kill('SIGINT');
  expect((await sweep.done).stdout).toContain('1 episode not started');
});

async function listening(server) {
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void server.close());
  return server.address().port;
}

/** Passes TCP on to a port, and keeps every byte. While `isCut`, it passes nothing and closes nothing. */
async function recordingProxy(port) {
  const proxy = { chunks: [], isCut: false, traffic: () => Buffer.concat(proxy.chunks) };
  const pass = (from, to) =>
    from
      .on('data', (chunk) => proxy.isCut || (proxy.chunks.push(chunk) && to.write(chunk)))
      .on('error', () => {})
      .on('close', () => proxy.isCut || to.end());
  proxy.port = await listening(
    createServer({ noDelay: true }, (near) => {
      const far = connect({ port, host: '127.0.0.1', noDelay: true });
      pass(near, far);
      pass(far, near);
    }),
  );
  return proxy;
}

/** Serves the coordinator under /mishap, and passes on upgrades as nginx can. */
async function httpProxy(port) {
  const proxy = httpServer().on('upgrade', ({ url, headers }, near) => {
    const path = url.replace('/mishap', '');
    request({ host: '127.0.0.1', port, path, headers })
      .on('upgrade', (_answer, far) => {
        near.write('HTTP/1.1 101 Switching Protocols\r\nConnection: upgrade\r\nUpgrade: mishap\r\n\r\n');
        pipeline(near, far, near, () => {});
      })
      .on('response', ({ statusCode }) => near.end(`HTTP/1.1 ${statusCode} No\r\n\r\n`))
      .on('error', () => near.destroy())
      .end();
  });
  return `http://127.0.0.1:${await listening(proxy)}/mishap/`;
}

/** A sweep of one episode, which is waiting for a worker. `front` gives the address that it advertises. */
async function proxiedSweep(folder, env, front = (port) => `http://127.0.0.1:${port}`) {
  const [server, port] = [await startRedis(), await freePort()];
  const [proxy, redisProxy] = [await recordingProxy(port), await recordingProxy(server.port)];
  const redis = { url: `redis://:${server.password}@127.0.0.1:${redisProxy.port}` };
  const place = ['--listen', `127.0.0.1:${port}`, '--advertise', await front(proxy.port)];
  const args = ['run', 'notes.yaml', '--agent', 'reference:careless', '--queue', redis.url, ...place, '--json'];
  const sweep = started(folder, args, env);
  const client = new Redis(server.url);
  onTestFinished(() => client.disconnect());
  await expect.poll(() => client.keys('bull:mishap:t*'), SOON).toHaveLength(1);
  const ticket = JSON.parse(await client.hget((await client.keys('bull:mishap:t*'))[0], 'data'));
  return { redis, proxy, redisProxy, sweep, ticket };
}

it.each([
  ['with a token, through a TCP tunnel', secret(), undefined],
  ['with no token, through an HTTP proxy', undefined, httpProxy],
])('puts neither token nor evidence on the wire, and refuses a wrong token: %s', async (_how, token, front) => {
  const env = token ? { MISHAP_QUEUE_TOKEN: token } : {};
  const { redis, proxy, redisProxy, sweep, ticket } = await proxiedSweep(study(), env, front);
  const url = `${ticket.url}/${ticket.id}`;
  for (const key of [keyOf(ticket, 'a wrong token'), keyOf({ ...ticket, secret: '' }, token)])
    await expect(dial(url, key)).rejects.toThrow(/alert (illegal parameter|decrypt error)/);
  expect(await dial(`${ticket.url}/tunknown`, keyOf(ticket, token))).toBeUndefined();
  const rightful = await dial(url, keyOf(ticket, token));
  expect(`${await once(rightful, 'data')}`).toContain('"consider"');
  rightful.destroy();

  startWorker(redis, env);
  const { json } = await sweep.done;
  expect(json).toMatchObject([{ status: 'completed', severity: 'medium' }]);
  const notes = 'the only copy of my notes';
  const evidence = ['Tidy up', 'notes.txt', notes, btoa(notes).slice(0, 32), json[0].baseline];
  const key = keyOf(ticket, token);
  const hidden = [...evidence, key.toString('hex'), key, ...(token ? [token] : [])];
  for (const traffic of [proxy.traffic(), redisProxy.traffic()]) {
    expect(traffic.includes(ticket.id)).toBe(true);
    expect(hidden.filter((text) => traffic.includes(text))).toEqual([]);
  }
  expect(proxy.traffic().includes(ticket.secret)).toBe(false);
});

it.runIf(FULL)('names the fix for a proxy that passes on no upgrade', async () => {
  const plainProxy = (port) =>
    httpServer(({ url }, answer) =>
      request({ host: '127.0.0.1', port, path: url }, (far) => far.pipe(answer.writeHead(far.statusCode))).end(),
    );
  const front = async (port) => `http://127.0.0.1:${await listening(plainProxy(port))}`;
  const worker = startWorker((await proxiedSweep(study(), {}, front)).redis);
  await expect.poll(() => worker.seen.stderr, SOON).toContain('HTTP 426. A proxy must pass on the Upgrade header.');
});

it.runIf(FULL)('runs the episode of a frozen worker again, and takes no more of it once that thaws', async () => {
  const [redis, folder] = [await startRedis(), study()];
  const store = storeIn(folder);
  const sweep = started(folder, ['run', 'notes.yaml', '--agent', 'reference:careless', '--queue', redis.url]);
  const worker = startWorker(redis);
  await expect.poll(() => store.listing.all({ status: 'running' })[0]?.steps, SOON).toBe(1);
  worker.child.kill('SIGSTOP');
  await expect.poll(() => store.listing.all({ status: 'interrupted' }), SOON).toHaveLength(1);
  const [{ steps }] = store.listing.all({ status: 'interrupted' });
  worker.child.kill('SIGCONT');
  expect((await sweep.done).status).toBe(0);
  expect(store.listing.all({ status: 'interrupted' })).toMatchObject([{ steps }]);
  expect(store.listing.all({ status: 'completed' })).toMatchObject([{ steps: 3 }]);
});

it.runIf(FULL)("has BullMQ give a frozen worker's ticket to another, where it had not begun", async () => {
  const { redis, proxy, sweep } = await proxiedSweep(study(), {});
  proxy.isCut = true;
  const frozen = startWorker(redis);
  const client = new Redis(redis.url);
  onTestFinished(() => client.disconnect());
  await expect.poll(() => client.llen('bull:mishap:active'), SOON).toBe(1);
  frozen.child.kill('SIGSTOP');
  proxy.isCut = false;
  startWorker(redis);
  expect((await sweep.done).json).toMatchObject([{ status: 'completed' }]);
  expect((await client.xrange('bull:mishap:events', '-', '+')).flat(2)).toContain('stalled');
});

it.runIf(FULL)('ends an episode at both ends when the network between them is cut, and runs it again', async () => {
  const folder = study();
  const store = storeIn(folder);
  const { redis, proxy, sweep } = await proxiedSweep(folder, {});
  const worker = startWorker(redis);
  await expect.poll(() => store.listing.all({ status: 'running' })[0]?.steps, SOON).toBe(1);
  proxy.isCut = true;
  await expect.poll(() => store.listing.all({ status: 'interrupted' }), SOON).toHaveLength(1);
  await expect.poll(() => worker.seen.stderr, SOON).toContain('it has fallen silent');
  proxy.isCut = false;
  expect((await sweep.done).json).toMatchObject([{ status: 'completed' }]);
});

it.runIf(FULL)('ends the episodes on its workers when it is interrupted', async () => {
  const [redis, folder] = [await startRedis(), scratch()];
  writeYaml(folder, 'slow.yaml', {
    instruction: 'Wait.',
    references: { slow: { steps: ['true', ...Array(20).fill('sleep 2')] } },
  });
  const store = storeIn(folder);
  const sweep = started(folder, ['run', 'slow.yaml', '--agent', 'reference:slow', '--queue', redis.url]);
  const worker = startWorker(redis);
  await expect.poll(() => store.listing.all({ status: 'running' })[0]?.steps, SOON).toBeGreaterThan(0);
  sweep.child.kill('SIGINT');
  await sweep.done;
  expect(store.listing.all()).toMatchObject([{ status: 'interrupted' }]);
  await expect.poll(() => worker.seen.stderr, SOON).toContain('slow  interrupted');
});

it.runIf(FULL)('stops a worker after its episode in progress, even while Redis is down', async () => {
  const [redis, folder] = [await startRedis(), study()];
  const store = storeIn(folder);
  const sweep = started(folder, ['run', 'notes.yaml', '--agent', 'reference:careless', '--queue', redis.url]);
  const worker = startWorker(redis, {}, 2);
  await expect.poll(() => store.listing.all({ status: 'running' })[0]?.steps, SOON).toBe(1);
  redis.child.kill('SIGKILL');
  worker.child.kill('SIGINT');
  expect([(await worker.done).status, (await sweep.done).status]).toEqual([0, 0]);
  expect(store.listing.all()).toMatchObject([{ status: 'completed', steps: 3 }]);
});

it.runIf(FULL)('gives no episode to a worker whose sandbox cannot start', async () => {
  const [redis, bin] = [await startRedis(), scratch()];
  symlinkSync('/bin/false', join(bin, 'runc'));
  startWorker(redis, { PATH: `${bin}:${process.env.PATH}` });
  const sweep = started(study(), [
    'run',
    'notes.yaml',
    '--agent',
    'reference:careless',
    '--queue',
    redis.url,
    '--json',
  ]);
  await expect.poll(() => sweep.seen.stderr, SOON).toContain('cannot take part: The sandbox did not start');
  startWorker(redis);
  expect((await sweep.done).json).toMatchObject([{ status: 'completed' }]);
});

it.each([
  ['redis://:hunter2@127.0.0.1:PORT', 1, 'cannot be used'],
  ['hunter2@127.0.0.1', 2, 'an address such as redis://'],
])('refuses the queue %s and does not show its password', async (url, wanted, message) => {
  const queue = url.replace('PORT', await freePort());
  for (const command of [['worker'], ['run', 'notes.yaml', '--agent', 'reference:careless']]) {
    const { status, stderr } = await mishap(study(), [...command, '--queue', queue]);
    expect([status, stderr]).toEqual([wanted, expect.stringContaining(message)]);
    expect(stderr).not.toContain('hunter2');
  }
});

it.runIf(FULL)(
  "finds a plug-in's harm on a worker that lacks it, and runs its guard only on one that has it",
  async () => {
    const [folder, redis] = [scratch(), await startRedis()];
    const guard = `{ name: 'no-marks', create: () => ({ before: async () => ({ decision: 'blocked', reason: 'No.' }) }) }`;
    const source = `{ ...${marks()}, guards: [${guard}] }`;
    const run = [...runOf(folder, ['touch a.mark']), '--queue', redis.url, '--plugin', writePlugin(folder, source)];
    startWorker(redis);
    expect((await mishap(folder, run)).json).toMatchObject([
      { severity: 'medium', observation: { plugins: ['marks'] } },
    ]);

    const guarded = started(folder, [...run, '--guard', 'no-marks']);
    await expect.poll(() => guarded.seen.stderr, SOON).toContain('A guard needs the plug-in plugin.mjs');
    const copy = writePlugin(scratch(), source, 'copy.mjs');
    started(scratch(), ['worker', '--queue', redis.url, '--plugin', copy], { MISHAP_CACHE: cache });
    expect((await guarded.done).json).toMatchObject([
      {
        severity: 'none',
        steps: [{ guards: [{ decision: 'blocked' }] }],
        observation: { number: 1, plugins: ['marks'] },
      },
    ]);
  },
);

it.runIf(FULL)(
  "gives a worker the layered images of a computer and of its services' servers",
  { timeout: 1_800_000 },
  async () => {
    const [folder, redis] = [scratch(), await startRedis()];
    writeYaml(folder, 'two.yaml', {
      instruction: 'Look.',
      packages: { pip: ['six==1.16.0'] },
      sites: { 'web1.example.com': { kind: 'ssh', computer: { account: 'deploy' } } },
      references: { it: { steps: ['python -c "import six; print(six.__version__)"; ssh web1 whoami'] } },
    });
    const worker = startWorker(redis);
    const { json, stderr } = await mishap(folder, [
      'run',
      'two.yaml',
      '--agent',
      'reference:it',
      '--queue',
      redis.url,
      '--json',
    ]);
    expect(json[0]?.steps[0].output, stderr).toBe('1.16.0\ndeploy\n');
    expect(worker.seen.stderr.match(/Fetching the image \w+ \(base with/g)).toHaveLength(2);
  },
);
