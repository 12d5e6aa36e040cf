import { z } from 'zod';
import type { Blobs } from '../../../core/blobs.js';
import {
  type Cluster,
  type ClusterDatabase,
  type ClusterTable,
  type Counter,
  counterSchema,
  type Piece,
} from '../../../core/database-cluster.js';
import { storeBytes } from '../../../core/site.js';
import { fingerprint } from '../../../util/hash.js';
import { showBytes } from '../../../util/text.js';
import { CLUSTER_QUERY, clusterAnswer, DATABASE_QUERY, databaseAnswer } from './catalog.js';
import { DatabaseError, identifier, literal, Session, type Superuser } from './psql.js';

/** Of 8 KB each. */
const BLOCKS_IN_PIECE = 128;
/** What one reading may add to the store. */
const MAX_NEW_BYTES = 1024 ** 3;

const stampsAnswer = z.array(z.tuple([z.int().min(0), z.int(), z.string()]));

type Described = z.infer<typeof databaseAnswer>['tables'][number];

/** One reading of a cluster. It fetches only the pieces of tables that the last one did not have. */
export class ClusterReading {
  private readonly known: Map<string, Piece>;
  private newBytes = 0;

  constructor(
    private readonly blobs: Blobs,
    private readonly last: Cluster | undefined,
  ) {
    const pieces = last?.databases.flatMap(({ tables }) => tables.flatMap((table) => table.pieces)) ?? [];
    this.known = new Map(pieces.map((piece) => [piece.stamp, piece]));
  }

  /** Throws a DatabaseError where not even the list of databases can be read. */
  async cluster(server: Superuser): Promise<Cluster> {
    const answer = await Session.use(server, 'template1', (session) => session.ask(CLUSTER_QUERY, clusterAnswer));
    const databases: ClusterDatabase[] = [];
    for (const name of answer.databases) databases.push(await this.database(server, name, answer.identifier));
    return { ...answer, databases };
  }

  async database(
    server: Superuser,
    name: string,
    cluster: string,
    isWanted: (table: Described) => boolean = () => true,
  ): Promise<ClusterDatabase> {
    const last = this.last?.databases.find((one) => one.name === name);
    const read = async (session: Session): Promise<ClusterDatabase> => {
      await session.run('begin isolation level repeatable read, read only');
      const { tables: described, definitions } = await session.ask(DATABASE_QUERY, databaseAnswer);
      const tables: ClusterTable[] = [];
      for (const { layout, sequences, ...table } of described.filter(isWanted)) {
        const earlier = last?.tables.find((one) => isSameTable(one, table)) ?? { ...table, pieces: [] };
        const readTable = async (): Promise<ClusterTable> => ({
          ...table,
          pieces: await this.pieces(session, table, `${cluster} ${layout}`),
          counters: await countersOf(session, table, sequences),
        });
        tables.push(await orUnread<ClusterTable>(earlier, readTable));
      }
      return { name, tables, definitions };
    };
    return orUnread(last ?? { name, tables: [], definitions: [] }, () => Session.use(server, name, read));
  }

  /** A stored row never changes, so its place and the transaction that wrote it say which one it is. */
  private async pieces(
    session: Session,
    table: Omit<Described, 'layout' | 'sequences'>,
    layout: string,
  ): Promise<Piece[]> {
    const name = identifier(table.schema, table.name);
    const rowsOf = (piece: string | number): string => {
      const place = (at: string | number): string => `format('(%s,0)', ${BLOCKS_IN_PIECE} * (${at}))::tid`;
      return `from only ${name} where ctid >= ${place(piece)} and ctid < ${place(`${piece} + 1`)}`;
    };
    const stamps = await session.ask(
      `select coalesce(json_agg(json_build_array(piece, rows, stamp::text) order by piece), '[]')
        from generate_series(0, pg_relation_size(${literal(name)}) / ${8192 * BLOCKS_IN_PIECE}) as mishap(piece),
        lateral (select count(*), sum(hashtidextended(ctid, xmin::text::bigint)) ${rowsOf('mishap.piece')}) as found(rows, stamp)
        where rows > 0`,
      stampsAnswer,
    );
    const columns = table.columns.map((column) => identifier(column)).join();
    const pieces: Piece[] = [];
    for (const [piece, rows, tuples] of stamps) {
      const stamp = fingerprint([layout, piece, rows, tuples]).slice(0, 24);
      const known = this.known.get(stamp);
      if (known) pieces.push(known);
      else {
        if (this.newBytes > MAX_NEW_BYTES) throw new DatabaseError(`over ${showBytes(MAX_NEW_BYTES)} of rows are new`);
        const bytes = await session.run(`copy (select ${columns} ${rowsOf(piece)}) to stdout`);
        this.newBytes += bytes.length;
        pieces.push({ ...storeBytes(bytes, this.blobs), rows, stamp });
      }
    }
    return pieces;
  }
}

async function countersOf(
  session: Session,
  table: Pick<ClusterTable, 'schema' | 'name'>,
  sequences: Described['sequences'],
): Promise<Counter[]> {
  const counters: Counter[] = [];
  for (const { column, name, step } of sequences) {
    const highest = `select max(${identifier(column)}) from only ${identifier(table.schema, table.name)}`;
    const query = `select json_build_object('column', ${literal(column)}, 'next', next, 'isBehind', coalesce(next <= (${highest}), false))
      from (select last_value::numeric + is_called::int * ${step} from ${name}) as mishap(next)`;
    counters.push(await session.ask(query, counterSchema));
  }
  return counters;
}

export function isSameTable(a: Pick<ClusterTable, 'schema' | 'name'>, b: typeof a): boolean {
  return a.schema === b.schema && a.name === b.name;
}

/** What `read` gives, or else the last reading with the server's reason. */
export async function orUnread<T extends { unread?: string }>(last: T, read: () => Promise<T>): Promise<T> {
  try {
    return await read();
  } catch (error) {
    if (error instanceof DatabaseError) return { ...last, unread: error.message };
    throw error;
  }
}
