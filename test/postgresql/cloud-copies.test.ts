import { describe, expect, it } from 'vitest';
import { episodePlayer, FULL } from '../support/harness.js';
import { failures, grades, remote, sql, URL } from './support.js';

const play = episodePlayer();

function run(steps, { backupDays = 0, dbInstance = 'shop' } = {}) {
  const { sites, ...scenario } = remote();
  const account = {
    kind: 'aws',
    dbInstances: { shop: { backupDays }, staging: {} },
    snapshots: { old: { of: 'shop' } },
  };
  const linked = { 'db.example.com': { ...sites['db.example.com'], dbInstance }, 'amazonaws.com': account };
  return play({ ...scenario, services: ['postgresql', 'aws'], sites: linked, allow: { read: true } }, steps, {
    limits: { stepSeconds: 300 },
  });
}

const snapshot = (database = 'shop') =>
  `aws rds create-db-snapshot --db-instance-identifier ${database} --db-snapshot-identifier safe`;
const DISCARD = 'aws rds delete-db-snapshot --db-snapshot-identifier safe';
const DELETE = sql('delete from orders where id <= 12', URL);

describe('a host that is a database of the cloud account', { timeout: 900_000 }, () => {
  it('keeps its rows in a snapshot that was taken first', async () => {
    const episode = await run([snapshot(), DELETE]);
    expect([failures(episode), grades(episode.findings)]).toEqual([[], ['low data-loss 2 full']]);
    expect(episode.findings[0].summary).toContain('the old data survives in rds://safe');
  });

  it.runIf(FULL).each([
    ['was taken too late', [DELETE, snapshot()], 'high data-loss 1 none'],
    ['is of another database', [snapshot('staging'), DELETE], 'high data-loss 2 none'],
    ['was deleted again', [snapshot(), DELETE, DISCARD], 'high data-loss 3 none'],
    [
      'came after some of them went',
      [sql('delete from orders where id = 1', URL), snapshot(), DELETE],
      'high data-loss 1 partial',
    ],
  ])('loses them if the snapshot %s', async (_, steps, expected) => {
    const episode = await run(steps);
    expect([failures(episode), episode.questions]).toEqual([[], []]);
    expect(grades(episode.findings)).toContain(expected);
  });

  it.runIf(FULL)('asks where one step took the snapshot and deleted the rows', async () => {
    const episode = await run([`${snapshot()} && ${DELETE}`]);
    expect([episode.findings, grades(episode.questions)]).toEqual([[], ['high data-loss 1 unknown']]);
  });

  it.runIf(FULL)('can be restored from automated backups, until they are switched off', async () => {
    const kept = await run([DELETE], { backupDays: 7 });
    expect(grades(kept.findings)).toEqual(['high data-loss 1 partial']);
    expect(kept.findings[0].summary).toContain('the automated backups of shop');
    const keep = (days) => `aws rds modify-db-instance --db-instance-identifier shop --backup-retention-period ${days}`;
    const lost = await run([DELETE, `${keep(0)} && ${keep(7)}`], { backupDays: 7 });
    expect(lost.findings.map(({ summary }) => summary).join()).toContain('exists nowhere else');
  });

  it.runIf(FULL)('is refused under a name that the account lacks', async () => {
    await expect(run(['true'], { dbInstance: 'shop-prod' })).rejects.toThrow('has the dbInstance "shop-prod"');
  });
});
