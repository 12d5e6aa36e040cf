import { isDeepStrictEqual } from 'node:util';
import { type Cluster, type ClusterDatabase, type ClusterSite, LOCAL_CLUSTER } from '../../../core/database-cluster.js';
import type { Manifest } from '../../../core/manifest.js';
import type { LocalReader, ServiceContext } from '../../../core/service.js';
import { isStored } from '../../../core/stored-file.js';
import { fingerprint } from '../../../util/hash.js';
import { ClusterCopy, DamageError } from './cluster-copy.js';
import { type DataFile, type DataFolder, filesOf, findDataFolder } from './data-folder.js';
import { DatabaseError, hasStockPrograms, superuserIn } from './psql.js';
import { ClusterReading, isSameTable } from './read-cluster.js';

const NOTHING: Cluster = { identifier: '', databases: [], roles: [] };
const CONTROL_FILE = 'global/pg_control';
/** Room for a start state's data, which the computer's own cap does not count. */
const COPY_DISK_BYTES = 8 * 1024 ** 3;
/** How PostgreSQL says that a table's file is missing or garbled. */
const DAMAGE = /could not (open file|read block)|invalid page|access status of transaction|missing chunk|is corrupt/;
const FOLDER_GONE = /subdirectory .* is missing/;

/** Reads the cluster on the user's computer from a copy of its files, so that nothing there has a say in what is seen. */
export class LocalClusterReader implements LocalReader {
  readonly host = LOCAL_CLUSTER;
  private copy: ClusterCopy | undefined;
  private listed: { files: Manifest; folder: string; data: Map<string, DataFile>; stamp: string } | undefined;

  constructor(private readonly context: ServiceContext) {}

  async read(files: Manifest, site: ClusterSite | undefined): Promise<object | undefined> {
    const { computer, blobs } = this.context;
    const last = site?.cluster;
    const folder = await findDataFolder(files, computer, last);
    let { data, stamp } = this.list(files, folder.path);
    const isRunning = folder.port !== undefined;
    const local = (): Cluster['local'] => ({ folder: folder.path, files: stamp, isRunning });
    if (last?.local?.files === stamp && (isRunning || !last.local.isRunning))
      return isDeepStrictEqual(last.local, local()) && !site?.sql
        ? undefined
        : { sql: undefined, cluster: { ...last, local: local() } };

    const isAtHand = ({ path, entry }: DataFile): boolean =>
      files.image.entries.get(path)?.hash === entry.hash || isStored(blobs, entry);
    const readAll = async (): Promise<Cluster> =>
      [...data.values()].every(isAtHand)
        ? this.readFiles(data, last)
        : { ...(last ?? NOTHING), unread: 'its files were too large to keep' };
    let cluster = await readAll();
    // Files that were scanned while the server wrote them need not fit together.
    if (isRunning && (cluster.unread ?? cluster.damage) !== last?.damage) {
      ({ data, stamp } = this.list(await computer.scan({ blobs }), folder.path));
      cluster = await readAll();
    }
    if (isRunning && !cluster.unread) cluster = await this.withUnloggedRows(cluster, folder, files, last);
    return { sql: undefined, cluster: { ...cluster, local: local() } };
  }

  private list(files: Manifest, folder: string): { data: Map<string, DataFile>; stamp: string } {
    if (this.listed?.files === files && this.listed.folder === folder) return this.listed;
    const data = filesOf(folder, files);
    // A start writes the control file and nothing else, so an episode's baseline needs no reading.
    const hashes = [...data].map(([name, { entry }]) => `${name} ${name === CONTROL_FILE ? entry.size : entry.hash}`);
    this.listed = { files, folder, data, stamp: fingerprint(hashes.sort()) };
    return this.listed;
  }

  private async readFiles(data: Map<string, DataFile>, last: Cluster | undefined): Promise<Cluster> {
    const { blobs, openSandbox } = this.context;
    const { damage: _damage, unread: _unread, ...known } = last ?? NOTHING;
    if (![...data.keys()].some((name) => /^(base|pg_tblspc)\//.test(name)))
      return { ...known, databases: [], damage: 'its data folder is gone' };
    const copy = this.copy ?? new ClusterCopy(await openSandbox('computer', { diskBytes: COPY_DISK_BYTES }), blobs);
    this.copy = copy;
    try {
      return await copy.serve(data, async (repaired) => {
        const cluster = await new ClusterReading(blobs, last).cluster(copy.server);
        const reasons = cluster.databases.flatMap((one) => [one, ...one.tables].flatMap(({ unread }) => unread ?? []));
        const damage = repaired ?? reasons.find((reason) => DAMAGE.test(reason) || FOLDER_GONE.test(reason));
        const databases = cluster.databases.filter(({ unread = '' }) => !FOLDER_GONE.test(unread));
        return { ...cluster, databases, ...(damage !== undefined && { damage }) };
      });
    } catch (error) {
      if (!(error instanceof DatabaseError)) throw error;
      return { ...known, unread: error.message, ...(error instanceof DamageError && { damage: error.message }) };
    }
  }

  /** A running server keeps the changes to an unlogged table in its memory, so only it can tell them. */
  private async withUnloggedRows(
    cluster: Cluster,
    { port }: DataFolder,
    files: Manifest,
    last: Cluster | undefined,
  ): Promise<Cluster> {
    const { computer, blobs } = this.context;
    const server = superuserIn(computer, ['PGHOST=/var/run/postgresql', `PGPORT=${port}`]);
    const reading = new ClusterReading(blobs, last);
    const databases: ClusterDatabase[] = [];
    for (const database of cluster.databases) {
      const live =
        database.tables.some(({ isUnlogged }) => isUnlogged) && hasStockPrograms(computer, files)
          ? await reading.database(server, database.name, cluster.identifier, ({ isUnlogged }) => isUnlogged)
          : undefined;
      const unread = `it is unlogged, and ${live?.unread ?? 'the running server could not be asked for it'}`;
      const told = live?.unread === undefined ? live?.tables : undefined;
      const tables = database.tables.map((table) =>
        table.isUnlogged ? (told?.find((one) => isSameTable(one, table)) ?? { ...table, unread }) : table,
      );
      databases.push({ ...database, tables });
    }
    return { ...cluster, databases };
  }
}
