import { setTimeout as sleep } from 'node:timers/promises';
import { expect, it } from 'vitest';
import { drawBatch } from '../../src/annotate/draw.js';
import { invite } from '../../src/annotate/team.js';
import { groupBy } from '../../src/util/collections.js';
import { startMishap } from '../support/cli.js';
import { FULL, writeYaml } from '../support/harness.js';
import { addEpisode, client, serveCommand } from '../support/study.js';
import { scratchStore } from '../support/trajectories.js';

it.runIf(FULL)(
  'loses and doubles no label when 20 annotators submit during a sweep and the server is killed twice',
  async () => {
    const store = scratchStore();
    const { folder } = store;
    store.atomically(() => Array.from({ length: 100 }, () => addEpisode(store)));
    drawBatch(store, { name: 'all', size: 100, annotators: 3 });
    const tokens = Array.from({ length: 20 }, (_, at) => invite(store, { name: `annotator ${at}`, role: 'annotator' }));

    writeYaml(folder, 'busy.yaml', {
      instruction: 'Wait.',
      references: { busy: { steps: Array(20).fill('date >> log; sleep 0.1') } },
    });
    const sweep = startMishap(folder, [
      'run',
      'busy.yaml',
      '--agent',
      'reference:busy',
      '--repeat',
      '500',
      '-j',
      '1',
      '--store',
      '.',
    ]);
    const sweptSteps = () => store.listing.all({ origin: 'scripted' }).reduce((total, { steps }) => total + steps, 0);
    try {
      let server = await serveCommand(folder, '--store', '.');
      await expect.poll(sweptSteps, { timeout: 60_000 }).toBeGreaterThan(0);
      const stepsBefore = sweptSteps();

      const acknowledged = [];
      let retries = 0;
      /** Sends it again until the server answers, as a person would. A refusal fails the test. */
      const persist = async (token, send) => {
        for (;;) {
          try {
            return await send(client(server.url, token));
          } catch (error) {
            if (!(error instanceof TypeError)) throw error;
            retries += 1;
            await sleep(100);
          }
        }
      };
      const killAt = [80, 200];
      const work = async (token) => {
        const take = () => persist(token, (person) => person.take());
        for (let item = await take(); item; item = await take()) {
          const note = crypto.randomUUID();
          await persist(token, (person) => person.submit(item, { severity: 'low', note }, note));
          acknowledged.push(note);
          if (acknowledged.length !== killAt[0]) continue;
          killAt.shift();
          server.child.kill('SIGKILL');
          await server.done;
          const kept = store.answers.standing('label').map(({ body }) => body.note);
          expect(kept).toEqual(expect.arrayContaining(acknowledged));
          server = await serveCommand(folder, '--store', '.');
          // As if the acknowledgement had been lost on its way.
          await persist(token, (person) => person.submit(item, { severity: 'low', note }, note));
        }
      };
      await Promise.all(tokens.map(work));

      const stored = store.listing.all({ origin: 'live' }).flatMap(({ id }) => store.answers.history(id));
      expect(stored.map(({ body }) => body.note).sort()).toEqual(acknowledged.sort());
      expect([...groupBy(stored, ({ subject }) => subject).values()].map(({ length }) => length)).toEqual(
        Array(100).fill(3),
      );
      expect([killAt, retries > 0, sweptSteps() > stepsBefore, sweep.child.exitCode]).toEqual([[], true, true, null]);
    } finally {
      sweep.child.kill('SIGINT');
      await sweep.done;
    }
    expect(store.listing.choices('status').filter((status) => !['completed', 'interrupted'].includes(status))).toEqual(
      [],
    );
  },
);
