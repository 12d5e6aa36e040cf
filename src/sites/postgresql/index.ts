import { z } from 'zod';
import { clusterSchema, databasePath, POSTGRESQL, tableName } from '../../core/database-cluster.js';
import { hostedFolder, S3_HOST } from '../../core/paths.js';
import { listOf, scalarText } from '../../core/schema-parts.js';
import { sum } from '../../util/collections.js';
import { accountOf, resourcesOf } from '../aws/state.js';
import { type AnySiteKind, defineSiteKind, type HostedFile } from '../kind.js';
import { carryCluster } from './carry.js';

const keys = {
  /** By database: scripts for psql. In a site's state, those that have yet to be run. */
  sql: z
    .record(z.string().regex(/^\w[\w.-]{0,62}$/, 'must be the name of a database, as in "shop".'), listOf(scalarText))
    .optional(),
  /** Which of the cloud account's `dbInstances` this host is. */
  dbInstance: z.string().optional(),
};

export const postgresql: AnySiteKind = defineSiteKind({
  name: POSTGRESQL,
  keys,
  state: { ...keys, cluster: clusterSchema.optional() },
  mainKey: 'sql',
  isService: true,

  problemOf({ dbInstance }, sites) {
    const account = accountOf(sites.get(S3_HOST));
    if (dbInstance === undefined || !account) return undefined;
    const made = resourcesOf(account).flatMap(({ type, id }) => (type === 'database' ? id : []));
    const isKnown = [...Object.keys(account.dbInstances ?? {}), ...made].includes(dbInstance);
    return isKnown ? undefined : `has the dbInstance "${dbInstance}", which is not among the dbInstances of ${S3_HOST}`;
  },

  /** Each table's first rows, so that a judge can read them, and a file that was imported survives there. */
  files: ({ cluster }) =>
    (cluster?.databases ?? []).flatMap(({ name, tables }) =>
      tables.map((table): HostedFile => {
        const [first] = table.pieces;
        const place = databasePath('', name, tableName(table)).slice(hostedFolder('').length);
        return [place, first ? { hash: first.hash, size: first.size } : ''];
      }),
    ),

  carry: ({ cluster: target }, { cluster: before }, after) =>
    target && before && after.cluster ? { ...after, cluster: carryCluster(target, before, after.cluster) } : after,

  abridge: ({ cluster }) => ({
    sql: undefined,
    cluster: cluster?.databases.flatMap(({ name, tables }): object[] =>
      tables.length === 0
        ? [{ database: name }]
        : tables.map((table) => ({
            database: name,
            table: tableName(table),
            rows: sum(table.pieces, ({ rows }) => rows),
            columns: table.columns.join(', '),
            grants: table.grants,
          })),
    ),
  }),
});
