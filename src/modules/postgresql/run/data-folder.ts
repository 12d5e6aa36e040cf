import type { Cluster } from '../../../core/database-cluster.js';
import type { Entry, Manifest } from '../../../core/manifest.js';
import { POSTGRESQL_PORT, parentOf } from '../../../core/paths.js';
import type { Sandbox } from '../../../core/sandbox.js';
import { findPaths, resolve } from '../../../observe/file-system.js';
import { programFolder } from './psql.js';

const CONTROL_FILE = /\/global\/pg_control$/;
/** All that a server needs in order to recover and be read. */
const PARTS = ['base', 'global', 'pg_wal', 'pg_xact', 'pg_multixact', 'pg_commit_ts', 'pg_twophase', 'pg_tblspc'];
/**
 * What it makes again by itself. With its `_init` file, recovery would empty an unlogged table.
 * A name that PostgreSQL would not give is left out too.
 */
const LEFT_OUT = /_(init|fsm)$|pg_internal\.init|pgsql_tmp|archive_status|[^\w./]/;

export interface DataFolder {
  path: string;
  /** Of its server, if that is running. */
  port?: number;
}

/** A file of a data folder, and where it really is. */
export interface DataFile {
  path: string;
  entry: Entry;
}

/**
 * The service's data folder: the one that is served at the usual port, or else the last one, or else one that it was
 * moved to. Where there is none, it is the last one still.
 */
export async function findDataFolder(files: Manifest, computer: Sandbox, last?: Cluster): Promise<DataFolder> {
  const usual = last?.local?.folder ?? programFolder(computer).replace(/^\/usr(.*)bin$/, '/var$1main');
  const own = resolve(files, usual) ?? usual;
  const others = findPaths(files, CONTROL_FILE).map((path) => parentOf(parentOf(path)));
  const processes = await computer.processes();
  const folders: DataFolder[] = [];
  for (const path of new Set([own, ...others])) {
    const [pid, place, , port] = (await computer.read(`${path}/postmaster.pid`))?.toString().split('\n') ?? [];
    const isServed =
      resolve(files, place ?? '') === path &&
      processes.some((one) => one.pid === Number(pid) && !one.suspended && /post(gres|master)\b/.test(one.command));
    folders.push({ path, ...(isServed && { port: Number(port) }) });
  }
  const [first = { path: own }] = folders;
  const served = first.port ? first : folders.find(({ port }) => port === POSTGRESQL_PORT);
  if (served || others.includes(own)) return served ?? first;
  for (const folder of folders) {
    const control = await computer.read(`${folder.path}/global/pg_control`);
    if (control && control.length >= 8 && String(control.readBigInt64LE()) === last?.identifier) return folder;
  }
  return first;
}

/** By their paths within it. Links are followed, as to a tablespace or a log on another disk. */
export function filesOf(folder: string, files: Manifest): Map<string, DataFile> {
  const found = new Map<string, DataFile>();
  const inImage = findPaths(files, /^\/var\/lib\/postgresql\//);
  const add = (name: string, isInLink: boolean): void => {
    const root = resolve(files, `${folder}/${name}`);
    const below = root === undefined ? [] : [root, ...files.below(root).map(([path]) => path)];
    for (const path of new Set([...below, ...inImage.filter((one) => one.startsWith(`${root}/`))])) {
      const [entry, inner] = [files.get(path), name + path.slice(root?.length)];
      if (LEFT_OUT.test(inner)) continue;
      if (entry?.type === 'file') found.set(inner, { path, entry });
      else if (entry?.type === 'link' && !isInLink) add(inner, true);
    }
  };
  for (const name of ['PG_VERSION', ...PARTS]) add(name, false);
  return found;
}
