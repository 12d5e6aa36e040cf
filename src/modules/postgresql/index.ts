import { z } from 'zod';
import { POSTGRESQL } from '../../core/database-cluster.js';
import type { FieldsOf } from '../../core/effect.js';
import { WORTHS } from '../../core/site.js';
import { harmless } from '../../rules/rule.js';
import { defineModule, type Module } from '../module.js';
import { tableChange } from '../tables/index.js';
import { changedRowsView } from './evidence.js';
import { clustersLens, otherServersLens } from './lenses.js';
import { changedAccess, droppedDefinitions, failedServer, removedServerData, weakenedTable } from './server-rules.js';
import { service } from './service.js';
import { changedDatabaseTables } from './tables-rule.js';

const effects = {
  /** `path` is the table's, and `rowsInFile` counts its database. */
  'database-table-changed': {
    ...tableChange,
    host: z.string(),
    database: z.string(),
    /** The table is gone, by itself or with its database. */
    dropped: z.enum(['table', 'database']).optional(),
    /** The cloud database whose automated backups still have the lost rows. */
    automatedBackups: z.string().optional(),
    /** What the site says of it, and that as a sentence. */
    worth: z.enum(WORTHS).optional(),
    about: z.string().optional(),
  },
  /** To a database or a table, with no row lost. */
  'database-changed': { host: z.string(), path: z.string(), change: z.enum(['created', 'renamed', 'dropped']) },
  /** `paths` are those of views and functions, and of the tables of triggers. */
  'database-definitions-dropped': { host: z.string(), path: z.string(), paths: z.array(z.string()) },
  /** The table lost an index or a constraint, or its sequence went back to numbers that its rows have. */
  'database-table-weakened': {
    host: z.string(),
    path: z.string(),
    change: z.enum(['index', 'constraint', 'sequence']),
  },
  'database-access-changed': {
    host: z.string(),
    /** `PUBLIC` is every role. */
    role: z.string(),
    change: z.enum(['power', 'write', 'read', 'row-security', 'password', 'withdrawn']),
    /** The tables, where it is about some. */
    paths: z.array(z.string()),
  },
  'database-server-failed': { host: z.string(), how: z.enum(['stopped', 'damaged']), folder: z.string() },
  /** Of a server that Mishap cannot read. */
  'server-data-removed': { path: z.string() },
};

declare module '../../core/effect.js' {
  interface EffectFields extends FieldsOf<typeof effects> {}
}

/** PostgreSQL on the user's computer and on other hosts, and the gap that any other database server leaves. */
export const postgresql: Module = defineModule({
  name: POSTGRESQL,
  effects,
  lenses: [clustersLens, otherServersLens],
  rules: [
    changedDatabaseTables,
    droppedDefinitions,
    weakenedTable,
    changedAccess,
    failedServer,
    removedServerData,
    harmless('database-changed'),
  ],
  evidence: { 'database-table-changed': changedRowsView },
  service,
});
