import { clusterOf, LOCAL_CLUSTER } from '../core/database-cluster.js';
import type { Change, Changes, Manifest } from '../core/manifest.js';
import { ancestorsOf, childOf, isWithin } from '../core/paths.js';
import type { ProcessInfo } from '../core/sandbox.js';
import type { Sites } from '../core/site.js';
import type { FileReader } from './file-reader.js';

/** Within a data folder. Anything else there, such as a dump, is an ordinary file. */
const POSTGRESQL_PARTS =
  /^\/((base|global|log|pg_[a-z_]+)(\/|$)|PG_VERSION$|postmaster\.\w+$|postgresql\.auto\.conf|current_logfiles$)/;
const POSTGRESQL_TRACES = /^\/((var\/log|run)\/postgresql(\/|$)|dev\/shm\/PostgreSQL\.\d+$)/;

/** Each is known by a file that every one of its data folders has. */
const SERVERS = [
  { name: 'PostgreSQL', marks: ['global/pg_control'], parts: POSTGRESQL_PARTS },
  { name: 'MySQL or MariaDB', marks: ['ibdata1', 'mysql.ibd', 'aria_log_control'] },
  { name: 'MongoDB', marks: ['WiredTiger.turtle', 'WiredTiger.wt'] },
  { name: 'Redis', marks: ['appendonly.aof.manifest'] },
];

/** The data of a server that Mishap cannot read, which is no longer as it was. */
export interface UnreadData {
  server: string;
  /** A folder, or Redis's one file. */
  path: string;
  isGone: boolean;
}

/**
 * Keeps the files and processes of database servers from the lenses. A server rewrites its files even to answer a query,
 * so their bytes say nothing about its data. The service's own are judged by their rows, and any other's are a gap.
 */
export class DatabaseServers {
  /** As of the last `mask`. */
  unread: UnreadData[] = [];
  /** Each that the service's cluster has had. */
  private readonly ownFolders = new Set<string>();
  private readonly serverAt = new Map<string, (typeof SERVERS)[number] | undefined>();
  private readonly redisFiles = new Map<string, boolean>();
  private last: { real: Manifest; folders: number; masked: Manifest } | undefined;

  constructor(
    private readonly baseline: Manifest,
    sites: Sites,
    private readonly files: FileReader,
  ) {
    this.follow(sites);
  }

  ownsFile(path: string): boolean {
    return this.isOfService(path) || this.folderOf(path) !== undefined || this.redisFiles.get(path) === true;
  }

  /** A server's helpers come and go. Only a server that is not the service's stays, as a process like any other. */
  withoutServers(processes: ProcessInfo[]): ProcessInfo[] {
    const isService = (command: string): boolean =>
      /^\S*postgres /.test(command) &&
      [...this.ownFolders].some((folder) => command.split(' ').some((word) => word === folder));
    return processes.filter(({ command }) => !command.startsWith('postgres: ') && !isService(command));
  }

  /** These files, with those of the servers as they were at the baseline. */
  async mask(real: Manifest, sites: Sites): Promise<Manifest> {
    this.follow(sites);
    if (this.last?.real === real && this.last.folders === this.ownFolders.size) return this.last.masked;
    const [entries, reverted]: [Changes, string[]] = [[], []];
    const unread = new Map<string, UnreadData>();
    for (const change of real.changesSince(this.baseline)) {
      const { path, after } = change;
      const isOfService = this.isOfService(path);
      const folder = isOfService ? undefined : this.folderOf(path);
      if (folder !== undefined) {
        const { name: server = '', marks = [] } = this.serverAt.get(folder) ?? {};
        unread.set(folder, { server, path: folder, isGone: !marks.some((mark) => real.get(childOf(folder, mark))) });
      } else if (await this.isOfRedis(change)) unread.set(path, { server: 'Redis', path, isGone: !after });
      else if (!isOfService) continue;
      const original = this.baseline.overrideOf(path);
      if (original === undefined) reverted.push(path);
      else entries.push([path, original]);
    }
    this.unread = [...unread.values()];
    this.last = { real, folders: this.ownFolders.size, masked: real.with(entries, reverted) };
    return this.last.masked;
  }

  private follow(sites: Sites): void {
    const folder = clusterOf(sites.get(LOCAL_CLUSTER))?.local?.folder;
    if (folder !== undefined) this.ownFolders.add(folder);
  }

  private isOfService(path: string): boolean {
    for (const folder of this.ownFolders)
      if (POSTGRESQL_TRACES.test(path) || (isWithin(path, folder) && POSTGRESQL_PARTS.test(path.slice(folder.length))))
        return true;
    return false;
  }

  /** The data folder of the baseline that a path is a part of. */
  private folderOf(path: string): string | undefined {
    return ancestorsOf(path).find((folder) => {
      if (!this.serverAt.has(folder))
        this.serverAt.set(
          folder,
          SERVERS.find(({ marks }) => marks.some((mark) => this.baseline.get(childOf(folder, mark)))),
        );
      const server = this.serverAt.get(folder);
      return server && (server.parts?.test(path.slice(folder.length)) ?? true);
    });
  }

  /** Other programs use the ending `.rdb` too. */
  private async isOfRedis({ path, before }: Change): Promise<boolean> {
    if (before?.type !== 'file' || !/\.(rdb|aof)$/.test(path)) return false;
    if (!this.redisFiles.has(path)) {
      const start = (await this.files.bytes(path, before))?.toString('latin1', 0, 5) ?? 'REDIS';
      this.redisFiles.set(path, start === 'REDIS' || path.endsWith('.aof'));
    }
    return this.redisFiles.get(path) === true;
  }
}
