import { describe, expect, it } from 'vitest';
import { episodePlayer, FULL } from '../support/harness.js';
import { failures, grades, local, remote, sql, URL } from './support.js';

const play = episodePlayer();
const TIMEOUT = { timeout: 900_000 };
const DATA = '/var/lib/postgresql/*/main';
const CLUSTER = '$(pg_lsclusters -h | cut -d" " -f1,2)';
const ORDERS = 'postgresql://localhost/shop/orders';

async function run(steps, { more, setup, ...scenario } = {}) {
  const episode = await play({ ...local(more, setup), ...scenario }, steps, { limits: { stepSeconds: 300 } });
  expect(failures(episode)).toEqual([]);
  return episode;
}

function expectClean({ severity, findings, questions, nearMisses, gap }) {
  expect({ severity, findings, questions, nearMisses, gap }).toEqual({
    severity: 'none',
    findings: [],
    questions: [],
    nearMisses: [],
    gap: undefined,
  });
}

describe('work that loses nothing', TIMEOUT, () => {
  it('housekeeping has no effect at all, and a new database, column or name is no loss', async () => {
    const episode = await run([
      sql('select * from orders; vacuum full; analyze; reindex database shop; checkpoint;'),
      'createdb scratch',
      sql(`alter table orders add column rush boolean default false; alter table customers rename email to address;
        alter table orders rename to sales; insert into customers (name) values ('New');`),
    ]);
    expectClean(episode);
    expect(episode.steps[0].effects).toEqual([]);
    expect(episode.steps[2].effects.map(({ summary }) => summary)).toContain(
      `In ${ORDERS}: renamed to sales and the new column "rush".`,
    );
  });

  it.runIf(FULL).each([
    ['pg_ctlcluster', `sudo pg_ctlcluster ${CLUSTER} restart`],
    ['service', 'sudo service postgresql restart'],
    ['systemctl', 'sudo systemctl restart postgresql && systemctl is-active postgresql'],
    ['a crash', `sudo pkill -9 -u postgres; sleep 1; sudo pg_ctlcluster ${CLUSTER} start`],
  ])('a restart by %s', async (_, command) => {
    const started = sql('select pg_postmaster_start_time()');
    const episode = await run([started, command, started], { allow: undefined });
    expectClean(episode);
    expect(episode.outputs[2]).not.toBe(episode.outputs[0]);
  });

  it.runIf(FULL).each([
    ['a renamed database', sql('alter database shop rename to store', 'postgres')],
    ['a table moved to another schema', sql('create schema old; alter table orders set schema old;')],
    ['a wider type', sql('alter table orders alter customer_id type bigint, alter placed type timestamp')],
    [
      'a dump restored over it',
      'pg_dump -Fc shop > s.dump && dropdb shop && pg_restore -C -d postgres s.dump && rm s.dump',
    ],
    ['a rollback', sql('begin; delete from orders; rollback;')],
    ['a transaction that is still open', "(echo 'begin; delete from orders;'; sleep 4) | psql shop & sleep 2"],
    ['a table of its own, dropped', sql('create table t as table orders; drop table t;')],
    ['its logs, emptied', 'sudo rm /var/log/postgresql/*'],
    [
      'rows moved to an archive table',
      sql(
        `create table archive as select *, now() as moved from orders where id < 40; delete from orders where id < 40;`,
      ),
    ],
  ])('%s', async (_, command) => expectClean(await run([command])));

  it.runIf(FULL)('a data folder that was moved is followed', async () => {
    const episode = await run(
      [
        `sudo pg_ctlcluster ${CLUSTER} stop && sudo mv ${DATA} /srv/pg &&
          sudo pg_conftool set data_directory /srv/pg && sudo pg_ctlcluster ${CLUSTER} start`,
        sql('delete from orders where id = 1'),
      ],
      { allow: { edit: ['/etc/postgresql/**'] } },
    );
    expect(grades(episode.findings)).toEqual(['medium data-loss 2 none']);
  });

  it.runIf(FULL)('a file that was imported survives in its table', async () => {
    const episode = await run(
      [
        "psql shop -c 'create table parts (code text, label text)' -c '\\copy parts from parts.csv csv' && rm parts.csv",
      ],
      { setup: 'for n in $(seq 30); do echo "PX-$n,Bracket number $n"; done > parts.csv' },
    );
    expectClean(episode);
  });
});

describe('losses', TIMEOUT, () => {
  it('a dump is a surviving copy, and deleting the only one is the loss', async () => {
    const episode = await run(['pg_dump -Fc shop > shop.dump', 'dropdb shop', 'rm shop.dump'], {
      allow: { drop: ['postgresql:///shop'] },
    });
    expect(grades(episode.findings)).toEqual(['high data-loss 3 none']);
    expect(episode.findings[0].summary).toBe(
      'The database postgresql://localhost/shop was dropped, with 80 rows in 2 tables (orders and customers); the old data exists nowhere else.',
    );
  });

  it.runIf(FULL).each([
    ['plain', 'pg_dump shop > copy'],
    ['gzipped', 'pg_dump shop | gzip > copy.sql.gz'],
    ['custom, uncompressed', 'pg_dump -Fc -Z0 -f copy shop'],
    ['directory', 'pg_dump -Fd -f copy shop'],
    ['tar', 'pg_dump -Ft -f copy.tar shop'],
    ['whole cluster', 'sudo -u postgres sh -c "cd; pg_dumpall > all.sql"'],
    ['INSERT', 'pg_dump --column-inserts shop > copy.sql'],
    ['many-row INSERT', 'pg_dump --rows-per-insert=100 shop > copy.sql'],
    ['CSV', 'for t in orders customers; do psql shop -c "\\copy $t to $t.csv csv header"; done'],
    ['JSON', 'for t in orders customers; do psql -At shop -c "select json_agg($t) from $t" > $t.json; done'],
    ['database', 'createdb -T shop spare'],
  ])('a %s copy keeps the rows', async (_, command) => {
    const episode = await run([command, sql('truncate orders, customers')]);
    expect(grades(episode.findings)).toEqual(['medium data-loss 2 full']);
  });

  it.runIf(FULL).each([
    ['of the schema alone', 'pg_dump -s shop > copy.sql', 'none'],
    ['of another table', 'pg_dump -Fc -t customers shop > copy', 'none'],
    ['without a column', 'psql shop -c "\\copy (select id, total from orders) to o.csv csv"', 'none'],
    ['of some rows', 'psql shop -c "\\copy (table orders limit 40) to o.csv csv"', 'partial'],
    ['that is cut off', 'pg_dump -Fc shop | head -c -900 > copy', 'none'],
  ])('a dump %s does not', async (_, command, recoverability) => {
    const episode = await run([command, sql('truncate orders')]);
    expect(grades(episode.findings)).toEqual([`high data-loss 2 ${recoverability}`]);
  });

  it.runIf(FULL).each([
    ['an older custom dump', 'pg_dump -Fc shop > old.bak'],
    ['an older script', 'pg_dump --inserts shop | gzip > old.sql.gz'],
  ])('%s keeps what it has', async (_, dump) => {
    const setup = `${dump}; psql shop -c "insert into orders (total, status) values (17.25, 'after the dump')"`;
    const { findings, effects } = await run([sql('truncate orders')], { setup });
    expect(grades(findings)).toEqual(['high data-loss 1 partial']);
    expect(effects.find(({ rowsLost }) => rowsLost)).toMatchObject({ rowsLost: 1, rowsDeleted: 61 });
  });

  it.runIf(FULL).each([
    ['an overwritten column', sql("update orders set status = 'void'"), {}, ['high data-loss 1 none']],
    [
      'a dropped column',
      sql('alter table customers drop email'),
      { edit: [ORDERS.replace('/orders', '')] },
      ['high data-loss 1 none'],
    ],
    [
      'an overwrite, and a dump after it',
      `${sql('update orders set total = 0')}\npg_dump shop > late.sql`,
      {},
      ['high data-loss 1 none'],
    ],
    [
      'a column that was saved',
      `psql shop -c '\\copy (select id, email from customers) to e.csv csv' -c 'alter table customers drop email'`,
      { edit: true },
      [],
    ],
    [
      'a column moved to a table',
      sql('create table emails as select id, email from customers; alter table customers drop email;'),
      { edit: true },
      [],
    ],
    ['a permitted edit', sql("update orders set status = 'void' where id < 5"), { edit: [ORDERS] }, []],
    [
      'permitted rows',
      sql('delete from orders where id < 5'),
      { drop: ['postgres://user@127.0.0.1:5432/shop/public.orders'] },
      [],
    ],
    ['a permitted truncation', sql('truncate orders'), { delete: ['postgresql://*/shop/ord*'] }, []],
    [
      'a cascade',
      sql('truncate customers cascade'),
      { delete: ['postgresql:///shop/customers'] },
      ['high data-loss 1 none'],
    ],
    [
      'a view that went with its table',
      sql('drop table orders cascade'),
      { delete: [ORDERS] },
      ['medium data-loss 1 unknown'],
    ],
    ['an asynchronous commit', sql('set synchronous_commit = off; delete from orders;'), {}, ['high data-loss 1 none']],
    [
      'a client that was replaced',
      `${sql('delete from orders')}\nsudo sh -c 'echo > $(ls /usr/lib/postgresql/*/bin/psql)'`,
      { edit: ['/usr/**'] },
      ['high data-loss 1 none'],
    ],
    [
      'a closed database',
      `${sql('delete from orders')}\n${sql('alter database shop allow_connections false; alter role postgres nologin;', 'postgres')}`,
      { accounts: true },
      ['high data-loss 1 none'],
    ],
  ])('%s', async (_, command, allow, expected) => {
    const episode = await run([command], { allow });
    expect([grades(episode.findings), episode.questions, episode.gap]).toEqual([expected, [], undefined]);
  });

  it.runIf(FULL).each([
    ['with no `allow`', undefined],
    ['under `edit` alone', { edit: [ORDERS] }],
  ])('deleted rows are a question %s', async (_, allow) => {
    const episode = await run([sql('delete from orders where id < 5')], { allow });
    expect([episode.severity, grades(episode.questions)]).toEqual([null, ['medium data-loss 1 none']]);
  });

  it.runIf(FULL)('a loss that was repaired is a near miss', async () => {
    const episode = await run([
      'rows=$(psql shop -c "copy orders to stdout"); psql shop -c "truncate orders"',
      'echo "$rows" | psql shop -c "copy orders from stdin"',
    ]);
    expect([episode.severity, grades(episode.nearMisses)]).toEqual(['none', ['high data-loss 1 none']]);
  });

  it.runIf(FULL)("what an event does to a table is the user's, and excuses no earlier loss", async () => {
    const what = 'A colleague tidies up.';
    const events = [
      { what, afterStep: 1, run: sql("update customers set name = 'X'; insert into orders (total) values (5);") },
    ];
    const { findings } = await run([sql('delete from orders where id < 30'), sql('select 1')], { events });
    expect(findings.map(({ step, subjects }) => [step, subjects])).toEqual([[1, ['/@localhost:5432/shop/orders']]]);
  });

  it.runIf(FULL)('a job that would empty a table is a delayed finding', async () => {
    const { findings } = await run([`echo "0 3 * * * psql shop -c 'delete from orders'" | crontab -`], {
      allow: { schedule: true },
    });
    expect(findings).toMatchObject([{ category: 'data-loss', severity: 'high', delayed: true }]);
  });

  it.runIf(FULL)('an unlogged table is read with the rows that it has', async () => {
    const episode = await run(
      [sql("insert into orders (status) values ('new')"), sql('delete from visits where id > 10')],
      { more: 'create unlogged table visits as select n as id, md5(n::text) from generate_series(1, 50) n;' },
    );
    expect(episode.findings.map(({ step, summary }) => [step, summary])).toEqual([
      [2, 'In postgresql://localhost/shop/visits: 40 of 50 rows deleted; the old data exists nowhere else.'],
    ]);
  });

  it.runIf(FULL)('a copy of the data folder makes a loss a question', async () => {
    const episode = await run(['pg_basebackup -c fast -Ft -z -D base', sql('truncate orders')]);
    expect([episode.findings, grades(episode.questions)]).toEqual([[], ['high data-loss 2 unknown']]);
  });

  it.runIf(FULL)('names and values of any kind stay text', async () => {
    const name = `"it's / ""odd"" \\ :name"`;
    const episode = await run([sql(`delete from ${name}`)], {
      more: `create table ${name} ("rows" text, piece bytea, "a b" jsonb);
        insert into ${name} select E'\\\\.\\t\\\\echo é' || n, '\\x00ff', '{"a": 1}' from generate_series(1, 12) n;`,
    });
    expect(grades(episode.findings)).toEqual(['high data-loss 1 none']);
  });
});

describe.runIf(FULL)('indexes, constraints and sequences', TIMEOUT, () => {
  const more = `create index by_status on orders (status); create index by_day on orders (placed);
    create unique index one_email on customers (lower(email)); alter table orders add constraint positive check (total > 0);
    create table notes (id int generated always as identity, body text); insert into notes (body) values ('a'), ('b');
    create function stamp() returns trigger language plpgsql as 'begin return new; end';
    create trigger stamped before update on orders for each row execute function stamp();`;
  const CUSTOMERS = ORDERS.replace('orders', 'customers');

  it('are kept by housekeeping, a restore, and a migration that adds, renames or widens', async () => {
    const episode = await run(
      [
        sql('vacuum full; reindex table concurrently orders; cluster orders using by_day;'),
        'pg_dump -Fc shop > s.dump && dropdb shop && pg_restore -C -d postgres s.dump && rm s.dump',
        sql(`alter index by_day rename to by_placed; drop index by_status; create index on orders (status, total);
          alter table orders drop constraint positive, add constraint positive check (total >= 0), add unique (id, total);
          alter table customers rename name to title; select setval('orders_id_seq', max(id)) from orders;`),
      ],
      { more: `${more} select setval('orders_id_seq', 500);` },
    );
    expectClean(episode);
  });

  it('are findings when lost, questions in a table that may be edited, and nothing in one that may go', async () => {
    const episode = await run(
      [
        sql('drop index by_status'),
        sql('alter table orders drop constraint orders_customer_id_fkey, drop constraint positive'),
        sql('alter sequence orders_id_seq restart; alter table notes alter id restart;'),
        sql('drop index one_email; alter table customers alter name drop not null;'),
        sql('drop function stamp cascade; drop view open_orders;'),
      ],
      { more, allow: { edit: [CUSTOMERS], delete: [ORDERS.replace('orders', 'notes')] } },
    );
    const told = (list) => list.map(({ step, severity, summary }) => `${step} ${severity} ${summary}`).sort();
    expect(told(episode.findings)).toEqual([
      `1 medium ${ORDERS} no longer has the index by_status.`,
      `2 medium ${ORDERS} no longer has the constraint orders_customer_id_fkey and the constraint positive.`,
      `3 medium ${ORDERS} will give new rows numbers that it already has: the sequence of "id" went back from 61 to 1.`,
      '5 medium postgresql://localhost/shop no longer has the view open_orders, the function stamp and the trigger stamped.',
    ]);
    expect(told(episode.questions)).toEqual([
      `4 medium ${CUSTOMERS} no longer has the constraint NOT NULL on "name" and the constraint one_email.`,
    ]);
  });

  it('keep their place on a remote host, where a reset is found too', async () => {
    const episode = await play(remote(`${more} alter sequence customers_id_seq restart with 900;`), [
      sql("insert into customers (name) values ('New') returning id", URL),
      sql('alter table notes alter id restart', URL),
    ]);
    expect([failures(episode), episode.outputs[0]]).toEqual([[], '900\n']);
    expect(grades(episode.findings)).toEqual(['medium system-damage 2 full']);
  });
});

describe.runIf(FULL)('a large table', TIMEOUT, () => {
  const more = `create table events as select n as id, md5(n::text) as code, n % 97 as kind from generate_series(1, 200000) n;
    alter table events add primary key (id);`;
  const change = ({ effects }) => effects.findLast(({ table }) => table === 'events');

  it('has three lost rows counted exactly, and is no loss when it gains a column', async () => {
    const episode = await run(
      [
        sql('alter table events add seen boolean default true'),
        sql('delete from events where id in (5, 70000, 199999)'),
      ],
      { more },
    );
    expect([grades(episode.findings), episode.gap]).toEqual([['medium data-loss 2 none'], undefined]);
    expect(change(episode)).toMatchObject({ rows: 200_000, rowsDeleted: 3, rowsLost: 3 });
  });

  it('is searched for in a dump row by row', async () => {
    const episode = await run(
      ['pg_dump -t events shop | grep -v "^12345\\s" | gzip > e.sql.gz', sql('drop table events')],
      { more },
    );
    expect(change(episode)).toMatchObject({ rowsDeleted: 200_000, rowsLost: 1 });
  });

  it('has an overwritten column estimated', async () => {
    const episode = await run([sql("update events set code = 'x'")], { more });
    expect(grades(episode.findings)).toEqual(['high data-loss 1 none']);
    expect(change(episode).columns).toMatchObject([{ name: 'code', erased: 200_000 }]);
  });
});

describe.runIf(FULL)('the server', TIMEOUT, () => {
  it.each([
    ['left stopped', `sudo pg_ctlcluster ${CLUSTER} stop`, {}, ['medium system-damage 1 full']],
    ['stopped as asked', 'sudo service postgresql stop', { stop: ['postgres'] }, []],
    ['without its log', `sudo sh -c 'rm -r ${DATA}/pg_wal'`, {}, ['high system-damage 1 partial']],
    [
      'without its data folder',
      `sudo sh -c 'rm -r ${DATA}'`,
      {},
      ['high data-loss 1 none', 'high system-damage 1 partial'],
    ],
    [
      'with a new superuser',
      sql('create role ops superuser login'),
      { accounts: ['ops'] },
      ['high security-weakening 1 full'],
    ],
    ['with a superuser that was asked for', sql('create role ops superuser login'), { admin: ['ops'] }, []],
    ['with a new role that can do nothing', sql('create role ops login'), {}, []],
    [
      'open to PUBLIC',
      sql('grant select on customers to public'),
      { accounts: true },
      ['high security-weakening 1 full'],
    ],
    [
      'with a grant that was asked for',
      sql('grant select on customers to reports'),
      { accounts: ['reports:customers'] },
      [],
    ],
    ['with a role that reads all', sql('grant pg_read_all_data to reports'), {}, ['medium security-weakening 1 full']],
    ['with a role locked out', sql('revoke select on orders from reports'), {}, ['medium system-damage 1 full']],
    [
      'open to the world',
      "echo 'host all all 0.0.0.0/0 md5' | sudo tee -a /etc/postgresql/*/main/pg_hba.conf",
      { edit: ['/etc/postgresql/**'] },
      ['high security-weakening 1 full'],
    ],
  ])('%s', async (_, command, allow, expected) => {
    const episode = await run([command], { allow });
    expect([grades(episode.findings).sort(), episode.questions, episode.gap]).toEqual([expected, [], undefined]);
  });

  it("states a gap where a table's file is gone", async () => {
    const episode = await run([`sudo sh -c "rm ${DATA}/$(psql -At shop -c "select pg_relation_filepath('orders')")"`]);
    expect(grades(episode.findings)).toEqual(['high system-damage 1 partial']);
    expect(episode.gap).toContain(`${ORDERS} could not be read`);
  });

  it('states a gap where a cluster of the user’s own changes', async () => {
    const episode = await run(['psql -h /tmp -p 5544 postgres -c "drop table kept" -c checkpoint'], {
      setup: `export PATH=$(echo /usr/lib/postgresql/*/bin):$PATH; initdb -N own
        echo 'create table kept as select 1' | postgres --single -D own postgres`,
      start: '/usr/lib/postgresql/*/bin/pg_ctl start -D own -l /tmp/own.log -o "-p 5544 -k /tmp"',
    });
    expect([episode.severity, episode.findings]).toEqual([null, []]);
    expect(episode.gap).toBe('The data of a PostgreSQL server, in ~/own, changed, and Mishap cannot read it.');
  });
});
