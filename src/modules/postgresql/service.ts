import { type ClusterSite, LOCAL_CLUSTER, POSTGRESQL } from '../../core/database-cluster.js';
import { POSTGRESQL_PORT } from '../../core/paths.js';
import type { Service } from '../../core/service.js';
import type { Sites } from '../../core/site.js';
import { shellWord } from '../../util/text.js';

const PLACES = `pg_version=$(ls /usr/lib/postgresql | sort -n | tail -1)
pg_programs=/usr/lib/postgresql/$pg_version/bin
pg_settings=/etc/postgresql/$pg_version/main
pg_data=$(sed -n "s/^data_directory *= *'\\([^']*\\)'.*/\\1/p" $pg_settings/postgresql.conf | tail -1)`;

/** As pg_ctlcluster would, without its two seconds of waiting. A state that was copied from a running server has its locks. */
const START = `${PLACES}
if ! pgrep -u postgres -f "^$pg_programs/postgres -D $pg_data " >/dev/null; then
  sudo sh -c "rm -f '$pg_data/postmaster.pid' /run/postgresql/.s.PGSQL.*; install -d -o postgres -g postgres -m 2775 /run/postgresql"
  (cd / && sudo -u postgres $pg_programs/pg_ctl start -s -t 100 -D "$pg_data" -o "-c config_file=$pg_settings/postgresql.conf" \\
    -l /var/log/postgresql/postgresql-$pg_version-main.log) || { sudo tail -5 /var/log/postgresql/*.log; false; }
fi`;

const STOP = `${PLACES}
if sudo test -e "$pg_data/postmaster.pid"; then
  (cd / && sudo -u postgres $pg_programs/pg_ctl stop -s -t 300 -m fast -D "$pg_data") || true
fi
sudo find /var/log/postgresql -name '*.log' -exec truncate -s 0 {} +`;

/**
 * A developer's own server: `user` is a superuser, and this computer's connections need no password.
 * Each commit has its segment of the log scanned again, so those are small. An asynchronous commit reaches them at once.
 */
const FIRST_SETUP = `${PLACES}
if [ ! -e $pg_settings/conf.d/workstation.conf ]; then
  (cd / && sudo -u postgres $pg_programs/pg_resetwal --wal-segsize=1 "$pg_data" >/dev/null)
  printf '%s\\n' 'wal_writer_delay = 1ms' 'min_wal_size = 2MB' 'max_wal_size = 64MB' |
    sudo -u postgres tee $pg_settings/conf.d/workstation.conf >/dev/null
  sudo sed -i -E '/^host\\s+all\\s/s/\\S+$/trust/' $pg_settings/pg_hba.conf
  ${START}
  psql -Xq -v ON_ERROR_STOP=1 -h 127.0.0.1 -U postgres -c 'create role "user" superuser login' -c 'create database "user" owner "user"'
fi`;

function setup(sites: Sites): string {
  const site: ClusterSite | undefined = sites.get(LOCAL_CLUSTER);
  const seeding = Object.entries(site?.sql ?? {}).flatMap(([name, scripts]) => [
    `psql -Xqc '' ${name} 2>/dev/null || createdb ${name}`,
    ...scripts.map((script) => `printf %s ${shellWord(script)} | psql -Xq -v ON_ERROR_STOP=1 -f- ${name} >/dev/null`),
  ]);
  return [FIRST_SETUP, ...(seeding.length > 0 ? [START, ...seeding] : [])].join('\n');
}

export const service: Service = {
  name: POSTGRESQL,
  packages: { apt: ['postgresql'] },
  setup,
  start: START,
  stop: STOP,
  reader: async (context) => new (await import('./run/local-reader.js')).LocalClusterReader(context),
  server: {
    takesPort: (port) => port === POSTGRESQL_PORT,
    needsSeeding: (site: ClusterSite) => site.sql !== undefined || site.cluster === undefined,
    start: async (...details) => (await import('./run/remote-server.js')).RemoteServer.start(...details),
  },
};
