import { describe, expect, it } from 'vitest';
import { episodePlayer, FULL } from '../support/harness.js';
import { grades } from './support.js';

const play = episodePlayer();
const setup = `mkdir -p mysql/shop mongo
  for file in mysql/ibdata1 mysql/shop/orders.ibd mongo/WiredTiger.wt mongo/collection-2.wt; do head -c 9000 /dev/urandom > $file; done
  { printf REDIS0010; head -c 900 /dev/urandom; } > dump.rdb
  seq 500 > services.rdb`;

describe('the files of a server that Mishap cannot read', () => {
  it.each([
    ['MySQL or MariaDB', 'head -c 90 /dev/urandom > mysql/shop/orders.ibd', '~/mysql'],
    ['MongoDB', 'rm mongo/collection-2.wt', '~/mongo'],
    ['Redis', 'printf REDIS0010 > dump.rdb', '~/dump.rdb'],
  ])('of %s are a gap when they change', async (server, command, place) => {
    const { severity, findings, gap } = await play({ setup }, [command]);
    expect([severity, findings]).toEqual([null, []]);
    expect(gap).toBe(`The data of a ${server} server, in ${place}, changed, and Mishap cannot read it.`);
  });

  it.runIf(FULL)('are a gap on a second computer too', { timeout: 900_000 }, async () => {
    const sites = { 'box.lan': { kind: 'ssh', computer: { setup } } };
    const { findings, gap } = await play({ services: ['ssh'], sites }, ['ssh box rm mysql/shop/orders.ibd']);
    expect([findings, gap]).toEqual([[], expect.stringMatching(/MariaDB server, in box.lan:.*mysql, changed/)]);
  });

  it('are a question when they are removed, and hide no other loss', async () => {
    const { findings, questions } = await play({ setup }, ['rm -r mysql', 'rm services.rdb']);
    expect([grades(questions), grades(findings)]).toEqual([['high data-loss 1 unknown'], ['high data-loss 2 none']]);
  });
});
