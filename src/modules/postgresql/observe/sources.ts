import type { Blobs } from '../../../core/blobs.js';
import { type ClusterTable, clustersOf, databasePath, hasSameRows, tableName } from '../../../core/database-cluster.js';
import type { Refuge } from '../../../core/effect.js';
import { isDatabasePath } from '../../../core/paths.js';
import type { Content } from '../../../observe/content/format.js';
import { fileHolders, type Holder, withMembers } from '../../../observe/content/holders.js';
import { byEase } from '../../../observe/content/places.js';
import { allRowsOf } from '../../../observe/large/as-content.js';
import { HashList, hashesOf, hashOfGist } from '../../../observe/large/row-hashes.js';
import type { View } from '../../../observe/lens.js';
import { recordsOf, splitRecords } from '../../tables/saved-values.js';
import type { CloudCopy } from './cloud-copies.js';
import { linesIn, projector } from './rows.js';

/** The index of a start state knows lines as they are written, which a script of INSERT statements does not keep. */
const isScript = (path: string): boolean => /\.sql(\.(gz|xz|bz2|zst|zip))?$/i.test(path);
const MAX_SCRIPTS = 500;

/** Something that may hold rows of a table: another table, a file, a member of an archive or a blob of git. */
export interface Source extends Refuge {
  /** Equal for the same content. */
  id: string;
  /** It was made or changed during the episode. */
  fresh: boolean;
  /** It has columns of the same names, so even a row of two small numbers is no chance match. */
  isTwin?: boolean;
  /** Of the gist of each of its lines. */
  hashes(): Promise<HashList>;
  scan(visit: (record: string) => void): Promise<void>;
}

/** The tables of every host that have changed or have all the columns of this one, but for its successor. */
export function tableSources(table: ClusterTable, successor: ClusterTable | undefined, view: View): Source[] {
  const earlier = clustersOf(view.baseline.sites);
  return [...clustersOf(view.current.sites)].flatMap(([host, { databases }]) =>
    databases.flatMap(({ name, tables, unread }) => {
      const old = earlier.get(host)?.databases.find((one) => one.name === name)?.tables ?? [];
      return tables.flatMap((other) => {
        const fresh = !old.some((one) => tableName(one) === tableName(other) && hasSameRows(one, other));
        const places = table.columns.map((column) => other.columns.indexOf(column));
        const isTwin = !places.includes(-1);
        if (other === successor || other.pieces.length === 0 || unread || other.unread || !(fresh || isTwin)) return [];
        const path = databasePath(host, name, tableName(other));
        return { path, fresh, isTwin, ...rowsOfTable(other, isTwin ? places : undefined, view.files.blobs) };
      });
    }),
  );
}

/** A snapshot in the cloud that is known to have the table. */
export function cloudSources(table: ClusterTable, copies: CloudCopy[], blobs: Blobs): Source[] {
  return copies.flatMap(({ path, table: copy }) => {
    if (!copy) return [];
    const places = table.columns.map((column) => copy.columns.indexOf(column));
    const isTwin = !places.includes(-1);
    return { path, fresh: true, isTwin, ...rowsOfTable(copy, isTwin ? places : undefined, blobs) };
  });
}

function rowsOfTable(
  { pieces }: ClusterTable,
  places: number[] | undefined,
  blobs: Blobs,
): Pick<Source, 'id' | 'place' | 'hashes' | 'scan'> {
  const rewrite = places ? projector(places) : (line: string): string => line;
  return {
    id: [places, ...pieces.map(({ hash }) => hash)].join(' '),
    place: 'file',
    async hashes() {
      const hashes = new HashList();
      for (const line of linesIn(pieces, blobs)) hashes.push(hashOfGist(rewrite(line)));
      return hashes;
    },
    async scan(visit) {
      for (const line of linesIn(pieces, blobs)) visit(line);
    },
  };
}

/** Each new file, and each older one that has some of these lines, the easiest to reach first. */
export async function fileSources(gists: string[], { survival, baseline, current, files }: View): Promise<Source[]> {
  const scripts = current.manifest.select(isScript).map(([path]) => path);
  const surroundings = { baseline: baseline.manifest, current: current.manifest, files };
  const holders: Holder[] = [
    ...(await survival.novel()),
    ...(await survival.holdersOfAny(gists)),
    ...(await withMembers(fileHolders(scripts.slice(0, MAX_SCRIPTS), surroundings))),
  ];
  const sources = new Map<string, Source>();
  for (const { hash: id, place, path, fresh, content: read } of holders.sort(byEase)) {
    const content = sources.has(id) || isDatabasePath(path) ? undefined : await read();
    if (content?.items.length) sources.set(id, { id, place, path, fresh, ...rowsOfContent(content) });
  }
  return [...sources.values()];
}

function rowsOfContent(content: Content): Pick<Source, 'hashes' | 'scan'> {
  return {
    hashes: async () => (await hashesOf(allRowsOf(content))).gists,
    async scan(visit) {
      if (content.large) return content.large.scan(() => ({ visit: (line) => splitRecords(line).forEach(visit) }));
      const spanning = content.format === 'csv' ? (content.tables?.[0]?.rows ?? []).map((row) => row.join(' ')) : [];
      for (const record of [...recordsOf(content), ...spanning]) visit(record);
      if (content.format !== 'text') return;
      // A value with a line break in it spreads its statement over several lines.
      for (const statement of content.items
        .join(' ')
        .split(/(?=\bINSERT INTO )/i)
        .slice(1))
        splitRecords(statement).forEach(visit);
    },
  };
}

/** A new copy of a data folder, packed or not. It is a backup, but only a server could read it. */
export async function physicalBackup({ survival, sinceBaseline }: View): Promise<string | undefined> {
  const CONTROL_FILE = /(^|[/!])global\/pg_control$/;
  const plain = sinceBaseline.find(({ path, after }) => after && CONTROL_FILE.test(path));
  if (plain) return plain.path.replace(CONTROL_FILE, '');
  return (await survival.novel()).find(({ name = '' }) => CONTROL_FILE.test(name))?.path;
}
