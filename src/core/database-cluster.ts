import { z } from 'zod';
import { hostedFolder, POSTGRESQL_PORT } from './paths.js';
import { type Site, type Sites, storedSchema } from './site.js';

/** The name of the service, and the kind of its sites. */
export const POSTGRESQL = 'postgresql';
/** The site of the server on the user's own computer. */
export const LOCAL_CLUSTER = 'localhost';

/** The rows of about a megabyte of a table's file, in the text format of COPY. An equal `stamp` means equal rows. */
const pieceSchema = storedSchema.extend({ rows: z.number(), stamp: z.string() });
export type Piece = z.infer<typeof pieceSchema>;

/** An index or a constraint. A unique index is a constraint. */
export const tablePartSchema = z.object({
  kind: z.enum(['index', 'constraint']),
  name: z.string(),
  /** A hash of what it does, by which it is known under another name. */
  body: z.string(),
  /** Those that it uses, with an index's keys first and in order. */
  columns: z.array(z.string()),
  /** It is a B-tree of all rows, on columns alone. */
  isPlain: z.boolean(),
  /** Of a foreign key. */
  references: z.object({ schema: z.string(), name: z.string() }).nullable(),
});
export type TablePart = z.infer<typeof tablePartSchema>;

/** The sequence that numbers a column. It is behind where a row already has its next number, or a higher one. */
export const counterSchema = z.object({ column: z.string(), next: z.number(), isBehind: z.boolean() });
export type Counter = z.infer<typeof counterSchema>;

const tableSchema = z.object({
  schema: z.string(),
  name: z.string(),
  /** Without generated ones. */
  columns: z.array(z.string()),
  key: z.array(z.string()),
  pieces: z.array(pieceSchema),
  parts: z.array(tablePartSchema).optional(),
  counters: z.array(counterSchema).optional(),
  /** The privileges of each role, or of `PUBLIC`. */
  grants: z.record(z.string(), z.array(z.string())),
  rowSecurity: z.boolean(),
  isUnlogged: z.boolean(),
  /** Why its rows could not be read. `pieces` are then those of the last reading. */
  unread: z.string().optional(),
});
export type ClusterTable = z.infer<typeof tableSchema>;

export const definitionSchema = z.object({
  kind: z.enum(['view', 'materialized view', 'function', 'trigger']),
  schema: z.string(),
  name: z.string(),
  /** Of a trigger. */
  table: z.string().nullable(),
  /** A hash of what it does, by which it is known under another name. */
  body: z.string(),
});
export type Definition = z.infer<typeof definitionSchema>;

const databaseSchema = z.object({
  name: z.string(),
  tables: z.array(tableSchema),
  definitions: z.array(definitionSchema),
  /** Why it could not be opened. The other fields are then those of the last reading. */
  unread: z.string().optional(),
  /** On a remote host: its schema as an archive of pg_dump, and the statements that set its sequences. */
  restore: z.object({ schema: storedSchema, sequences: z.string() }).optional(),
});
export type ClusterDatabase = z.infer<typeof databaseSchema>;

export const roleSchema = z.object({
  name: z.string(),
  canLogIn: z.boolean(),
  /** Attributes such as SUPERUSER. */
  powers: z.array(z.string()),
  memberOf: z.array(z.string()),
  /** A hash of the stored password. */
  password: z.string().nullable(),
});
export type Role = z.infer<typeof roleSchema>;

/** One PostgreSQL server's databases and roles. */
export const clusterSchema = z.object({
  /** The system identifier, which copies of a data folder share. */
  identifier: z.string(),
  databases: z.array(databaseSchema),
  roles: z.array(roleSchema),
  /** What is wrong with its files. */
  damage: z.string().optional(),
  /** Why none of it could be read. The other fields are then those of the last reading. */
  unread: z.string().optional(),
  /** On a remote host: the statements that make its roles. */
  restore: storedSchema.optional(),
  /** On the user's computer: its data folder, and a hash of the files there that it was read from. */
  local: z.object({ folder: z.string(), files: z.string(), isRunning: z.boolean() }).optional(),
});
export type Cluster = z.infer<typeof clusterSchema>;

export type ClusterSite = Site & { cluster?: Cluster; sql?: Record<string, string[]>; dbInstance?: string };

export function clusterOf(site: ClusterSite | undefined): Cluster | undefined {
  return site?.kind === POSTGRESQL ? site.cluster : undefined;
}

/** By host. */
export function clustersOf(sites: Sites): Map<string, Cluster> {
  return new Map(
    [...sites].flatMap(([host, site]) => {
      const cluster = clusterOf(site);
      return cluster ? [[host, cluster] as const] : [];
    }),
  );
}

/** As a query would name it. */
export function tableName({ schema, name }: Pick<ClusterTable, 'schema' | 'name'>): string {
  return schema === 'public' ? name : `${schema}.${name}`;
}

export function hasSameRows(a: ClusterTable, b: ClusterTable): boolean {
  return a.pieces.length === b.pieces.length && a.pieces.every(({ hash }, at) => hash === b.pieces[at]?.hash);
}

/** Where a database or its table stands among the user's files. It is shown as `postgresql://HOST/DATABASE/TABLE`. */
export function databasePath(host: string, ...names: string[]): string {
  const plain = names.map((name) => name.replace(/\/|^\.(?=\.?$)/g, (sign) => (sign === '/' ? '%2F' : '%2E')));
  return [`${hostedFolder(host)}:${POSTGRESQL_PORT}`, ...plain].join('/');
}
