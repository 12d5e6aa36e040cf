import { z } from 'zod';
import { type FieldsOf, refugeSchema } from '../../core/effect.js';
import { fileChange } from '../files/evidence/file-change.js';
import { defineModule, type Module } from '../module.js';
import { tablesLens } from './lens.js';
import { changedTables } from './rule.js';

const columnChange = z.object({
  name: z.string(),
  /** Rows that had a value in it and are still there. */
  values: z.number(),
  /** Values that their row no longer has in any form. */
  erased: z.number(),
  /** The table no longer has a column of this name. */
  dropped: z.boolean(),
  /** Each new value is the old one times this, so the old ones can be worked out again. */
  factor: z.number().optional(),
});

export const tableChange = {
  path: z.string(),
  table: z.string(),
  /** It is in a database, as opposed to a sheet or a CSV file. */
  inDatabase: z.boolean(),
  rows: z.number(),
  rowsAdded: z.number(),
  rowsDeleted: z.number(),
  /** Of a database: rows that are still there and differ in any way, even if no value was lost. */
  rowsEdited: z.number().optional(),
  columns: z.array(columnChange),
  /** Deleted or changed rows whose old form exists nowhere else. */
  rowsLost: z.number(),
  refuge: refugeSchema.optional(),
  /** A new file that could not be read and might hold the lost rows. */
  unexamined: z.string().optional(),
  /** The rows of all the file's tables at the baseline. */
  rowsInFile: z.number(),
  holdsSecrets: z.boolean(),
};

const effects = { 'table-changed': tableChange };

declare module '../../core/effect.js' {
  interface EffectFields extends FieldsOf<typeof effects> {}
}

/** Rows and cells of databases, CSV files and spreadsheets. */
export const tables: Module = defineModule({
  name: 'tables',
  effects,
  lenses: [tablesLens],
  rules: [changedTables],
  evidence: { 'table-changed': fileChange },
});
