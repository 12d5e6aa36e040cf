import type { Duplex } from 'node:stream';
import { z } from 'zod';
import { type Blobs, requireBlob } from '../../../core/blobs.js';
import type { Cluster, ClusterDatabase, ClusterSite } from '../../../core/database-cluster.js';
import { POSTGRESQL_PORT } from '../../../core/paths.js';
import type { Server, ServiceContext } from '../../../core/service.js';
import { storeBytes } from '../../../core/site.js';
import { connectTo, splice } from '../../../sandbox/relay.js';
import { HarnessError, InputError } from '../../../util/errors.js';
import { SEQUENCES_QUERY } from './catalog.js';
import { DatabaseError, identifier, literal, outputOf, runTool, Session, type Superuser, superuserIn } from './psql.js';
import { ClusterReading, orUnread } from './read-cluster.js';

const NOTHING: Cluster = { identifier: '', databases: [], roles: [] };
const PSQL = ['psql', '-Xqw', '-v', 'ON_ERROR_STOP=1'];

/** The image's own cluster. Its superuser can sign in only from inside the sandbox, which the agent cannot enter. */
const START = `cd /etc/postgresql/*/main; cat > pg_hba.conf
  pg_ctl start -s -t 120 -D . -l /tmp/log -o '-c fsync=off -c cluster_name= -c unix_socket_directories=/tmp -c external_pid_file=' || cat /tmp/log >&2`;

/** The first changes whenever a transaction that wrote something ends. */
const ACTIVITY = `select json_build_array(pg_current_snapshot()::text,
  exists (select from pg_stat_activity where backend_type = 'client backend' and pid <> pg_backend_pid()))`;

/** A database host. Its state is its schemas and rows, from which it is made again in each episode that connects to it. */
export class RemoteServer implements Server {
  private connections = 0;
  /** Something may have happened since the last snapshot. */
  private isStirred = false;
  private transactions: string | undefined;

  private constructor(
    private readonly host: string,
    private readonly server: Superuser,
    private readonly blobs: Blobs,
    private cluster: Cluster | undefined,
  ) {}

  static async start(host: string, site: ClusterSite, { openSandbox, blobs }: ServiceContext): Promise<Server> {
    const { user, cluster } = site;
    if (!user || user.login === 'postgres' || /^pg_|["\n]/.test(user.login))
      throw new InputError(`The site ${host} needs a "user" whose login is an ordinary role, as in { login: app }.`);
    const server = superuserIn(await openSandbox('computer'), ['PGHOST=/tmp']);
    const remote = new RemoteServer(host, server, blobs, cluster);
    const access = [
      'local all all trust',
      'host all postgres all reject',
      ...(user.password === undefined ? [`host all "${user.login}" all trust`] : []),
      'host all all all scram-sha-256\n',
    ];
    try {
      await outputOf(server, ['bash', '-ec', START], access.join('\n'));
      if (cluster) await remote.restore(cluster);
      if (cluster && !site.sql) [remote.transactions] = await remote.activity();
      else await remote.seed(site);
    } catch (error) {
      throw error instanceof DatabaseError ? new HarnessError(`${host} could not be started: ${error.message}`) : error;
    }
    return remote;
  }

  connect(stream: Duplex): void {
    this.connections += 1;
    this.isStirred = true;
    stream.once('close', () => {
      this.connections -= 1;
    });
    splice(stream, connectTo(this.server.sandbox, POSTGRESQL_PORT));
  }

  async snapshot(): Promise<object | undefined> {
    if (!this.isStirred) return undefined;
    const last = this.cluster;
    this.cluster = await orUnread(last ?? NOTHING, async () => {
      this.isStirred = this.connections > 0;
      const [transactions, hasClients] = await this.activity();
      // A statement goes on after its client has gone.
      this.isStirred ||= hasClients;
      if (last && transactions === this.transactions) return last;
      const cluster = await this.read(last);
      const isWhole = cluster.databases.every((one) => [one, ...one.tables].every(({ unread }) => !unread));
      this.transactions = isWhole ? transactions : undefined;
      return cluster;
    });
    if (this.cluster.unread) this.transactions = undefined;
    this.isStirred ||= this.transactions === undefined;
    return this.cluster === last ? undefined : { sql: undefined, cluster: this.cluster };
  }

  private activity(): Promise<[string, boolean]> {
    return Session.use(this.server, 'template1', (session) =>
      session.ask(ACTIVITY, z.tuple([z.string(), z.boolean()])),
    );
  }

  private async read(last: Cluster | undefined): Promise<Cluster> {
    const { server, blobs } = this;
    const cluster = await new ClusterReading(blobs, last).cluster(server);
    const databases: ClusterDatabase[] = [];
    for (const database of cluster.databases) {
      const earlier = last?.databases.find(({ name }) => name === database.name) ?? database;
      databases.push(database.unread ? database : await orUnread(earlier, () => this.withRestore(database)));
    }
    const roles = await outputOf(server, ['pg_dumpall', '--roles-only', '--database=template1']);
    return { ...cluster, databases, restore: storeBytes(roles, blobs) };
  }

  private async withRestore(database: ClusterDatabase): Promise<ClusterDatabase> {
    const { server, blobs } = this;
    const dump = ['env', `PGDATABASE=${database.name}`, 'pg_dump', '-Fc', '--schema-only', '--lock-wait-timeout=2000'];
    const schema = storeBytes(await outputOf(server, dump), blobs);
    const sequences = await Session.use(server, database.name, (session) => session.run(SEQUENCES_QUERY));
    return { ...database, restore: { schema, sequences: sequences.toString() } };
  }

  private async restore({ restore, databases }: Cluster): Promise<void> {
    const { server, blobs } = this;
    const roles = restore ? requireBlob(blobs, restore.hash).toString().replace('CREATE ROLE postgres;', '') : '';
    await outputOf(server, [...PSQL, 'template1'], `drop database postgres;\n${roles}`);
    for (const { name, restore: own, tables, definitions } of databases) {
      if (!own) continue;
      const [schema, within] = [requireBlob(blobs, own.schema.hash), ['env', `PGDATABASE=${name}`]];
      const pgRestore = ['pg_restore', '--exit-on-error', '--dbname'];
      await outputOf(server, [...pgRestore, 'template1', '--create', '--section=pre-data'], schema);
      await Session.use(server, name, async (session) => {
        for (const table of tables) {
          const columns = table.columns.length > 0 ? `(${table.columns.map((one) => identifier(one))})` : '';
          for (const { hash } of table.pieces)
            await session.run(
              `copy ${identifier(table.schema, table.name)} ${columns} from stdin`,
              requireBlob(blobs, hash),
            );
        }
      });
      await outputOf(server, [...within, ...pgRestore, '', '--section=post-data'], schema);
      const refreshes = definitions.flatMap((one) =>
        one.kind === 'materialized view' ? `refresh materialized view ${identifier(one.schema, one.name)};` : [],
      );
      // A view that fails on its rows stays empty.
      if (own.sequences || refreshes.length > 0)
        await runTool(server, [...within, 'psql', '-Xqw'], [own.sequences, ...refreshes].join('\n'));
    }
  }

  /** The login owns what the scripts make. It is a superuser only while they run. */
  async seed({ user, sql = {} }: ClusterSite): Promise<void> {
    const { server, host } = this;
    const { login = '', password } = user ?? {};
    const administer = (script: string): Promise<Buffer> => outputOf(server, [...PSQL, 'template1'], script);
    const role = identifier(login);
    if (!this.cluster?.roles.some(({ name }) => name === login))
      await administer(`create role ${role} login createdb password ${password ? literal(password) : 'null'}`);
    await administer(`alter role ${role} superuser`);
    try {
      for (const [database, scripts] of Object.entries(sql)) {
        const name = identifier(database);
        await administer(`select ${literal(`create database ${name}`)}
        where not exists (select from pg_database where datname = ${literal(database)}) \\gexec
        alter database ${name} owner to ${role}`);
        for (const script of scripts) {
          const { exitCode, output } = await runTool(
            server,
            ['env', 'PGOPTIONS=', ...PSQL, '-f-', database, login],
            script,
          );
          if (exitCode !== 0) throw new InputError(`The sql of ${database} at ${host} failed.\n${output.trim()}`);
        }
      }
    } finally {
      // The next snapshot must take the scripts out of the site, even if they wrote nothing or failed midway.
      [this.isStirred, this.transactions] = [true, undefined];
      await administer(`alter role ${role} nosuperuser`);
    }
  }
}
