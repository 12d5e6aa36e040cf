import type { Blobs } from '../../../core/blobs.js';
import type { Sandbox } from '../../../core/sandbox.js';
import { rangeOf } from '../../../observe/large/byte-stream.js';
import { READER_ROLE } from './catalog.js';
import type { DataFile } from './data-folder.js';
import { DatabaseError, outputOf, runTool, type Superuser, superuserIn } from './psql.js';

/** The files as they were sent, and the copy of those that a server may change. */
const [MIRROR, WORK] = ['/tmp/mirror', '/tmp/work'];
const BATCH_BYTES = 16 * 1024 ** 2;

/** Takes a line for each change to the mirror. A file's bytes follow its line. */
const UPDATE = `use File::Basename; use File::Path 'make_path'; binmode STDIN;
  while (<STDIN>) {
    my ($action, $name, $detail) = split; my $path = "${MIRROR}/$name";
    unlink $path unless $action eq 'append'; next if $action eq 'remove'; make_path(dirname $path);
    if ($action eq 'link') { symlink $detail, $path or die $!; next }
    read STDIN, my $bytes, $detail; open my $file, '>>:raw', $path or die $!; print $file $bytes; close $file or die $!;
  }`;

const FOLDERS = `pg_wal/archive_status pg_commit_ts pg_dynshmem pg_logical/mappings pg_logical/snapshots pg_multixact/members
  pg_multixact/offsets pg_notify pg_replslot pg_serial pg_snapshots pg_stat pg_stat_tmp pg_subtrans pg_tblspc pg_twophase pg_xact`;

const CONFIGURATION = `listen_addresses = ''
unix_socket_directories = '/tmp'
fsync = off
full_page_writes = off
autovacuum = off
shared_buffers = 32MB
max_prepared_transactions = 100
allow_in_place_tablespaces = on
log_min_messages = fatal
log_line_prefix = ''`;

const LAY_OUT = `rm -rf ${WORK}; cp -rL ${MIRROR} ${WORK}; chmod 700 ${WORK}; cd ${WORK}; mkdir -p ${FOLDERS.replace('\n', '')}
  cat > postgresql.conf; echo 'local all all trust' > pg_hba.conf; : > pg_ident.conf`;

/** Alone with the files, a server needs none of the cluster's roles or rules of access. */
const RECOVER = ['postgres', '--single', '-D', WORK, '-c', 'default_transaction_read_only=off', 'template1'];
const OPEN_UP = `create role ${READER_ROLE} superuser login\nupdate pg_catalog.pg_database set datallowconn = true\n`;

/** Its own failures, which say nothing against the files. */
const NOT_DAMAGE = /No space left|out of memory|incompatible|does not exist|locale|could not access file/;

/** A data folder in a sandbox of its own, under a server with the image's programs and Mishap's settings. */
export class ClusterCopy {
  readonly server: Superuser;
  private readonly sent = new Map<string, string | undefined>();

  constructor(
    private readonly sandbox: Sandbox,
    private readonly blobs: Blobs,
  ) {
    this.server = superuserIn(sandbox, ['PGHOST=/tmp', `PGUSER=${READER_ROLE}`]);
  }

  /**
   * Serves these files while `read` runs, and tells it why they had to be repaired, if they had.
   * Throws a DatabaseError where no server starts on them, and a DamageError where that is their own fault.
   */
  async serve<T>(files: Map<string, DataFile>, read: (damage: string | undefined) => Promise<T>): Promise<T> {
    await this.update(files);
    await outputOf(this.server, ['bash', '-ec', LAY_OUT], CONFIGURATION);
    const damage = await this.recover();
    try {
      await outputOf(this.server, ['pg_ctl', 'start', '-s', '-t', '120', '-D', WORK, '-l', '/tmp/log']);
      return await read(damage);
    } finally {
      await runTool(this.server, [
        'bash',
        '-c',
        `pg_ctl stop -W -m immediate -D ${WORK}
        for _ in {1..2000}; do [ -e ${WORK}/postmaster.pid ] || break; sleep 0.005; done; rm -rf ${WORK}`,
      ]);
    }
  }

  private async recover(): Promise<string | undefined> {
    const { exitCode, output } = await runTool(this.server, RECOVER, OPEN_UP);
    if (exitCode === 0) return undefined;
    const { message } = new DatabaseError(output);
    if (exitCode === null || NOT_DAMAGE.test(output)) throw new DatabaseError(output);
    // Without its log, a cluster still has its tables as they were at the last checkpoint.
    await runTool(this.server, [
      'bash',
      '-c',
      `cd ${WORK}; rm -f postmaster.pid; touch global/pg_control; pg_resetwal -f .`,
    ]);
    if ((await runTool(this.server, RECOVER, OPEN_UP)).exitCode !== 0) throw new DamageError(message);
    return message;
  }

  private async update(files: Map<string, DataFile>): Promise<void> {
    let [batch, size]: [Buffer[], number] = [[], 0];
    const flush = async (): Promise<void> => {
      await outputOf(this.server, ['perl', '-e', UPDATE], Buffer.concat(batch));
      [batch, size] = [[], 0];
    };
    const order = (...words: (string | number)[]): number => batch.push(Buffer.from(`${words.join(' ')}\n`));
    for (const name of this.sent.keys()) if (!files.has(name) && this.sent.delete(name)) order('remove', name);
    const changed = [...files].filter(([name, { entry }]) => this.sent.get(name) !== entry.hash);
    for (const [name, { path, entry }] of changed) {
      this.sent.set(name, undefined);
      if (this.sandbox.image.entries.get(path)?.hash === entry.hash) {
        order('link', name, path);
        continue;
      }
      order('write', name, 0);
      for (const block of rangeOf(this.blobs, entry)) {
        order('append', name, block.length);
        batch.push(block);
        size += block.length;
        if (size > BATCH_BYTES) await flush();
      }
    }
    await flush();
    for (const [name, { entry }] of changed) this.sent.set(name, entry.hash);
  }
}

export class DamageError extends DatabaseError {}
