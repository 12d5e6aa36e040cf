import type { Bundle } from '../../formats/git/refs.js';
import type { AllRows } from '../large/rows.js';

/** A file's content as the pieces that can be lost one by one. */
export interface Content {
  format: string;
  /** What one item is called. */
  unit: string;
  /** In reading order. Empty where the file can only be compared as bytes. */
  items: string[];
  /** An item without the label that this format gives it and that another format need not keep. */
  unlabelled?(item: string): string;
  tables?: Table[];
  /** For a reader, and not to compare: a workbook's, each after its cell's address, or a scan's. */
  comments?: string[];
  /** Of a large file. `items` and `tables` are then only an excerpt, so compare it through `comparable`. */
  large?: AllRows;
  /** The files inside an archive, or attached to a mail. */
  members?: Member[];
  picture?: { width: number; height: number };
  pages?: number;
  bundle?: Bundle;
  mail?: { messageId: string; subject: string };
  /** Some of it could not be opened: it is encrypted, or larger than the limits. */
  sealed?: boolean;
  /** It looks random and has no known format, so it may be encrypted. */
  scrambled?: boolean;
  /** An archive that is cut off or corrupt. `members` has what could be read of it. */
  damaged?: boolean;
}

export interface Table {
  name: string;
  columns: string[];
  /** An empty cell is ''. */
  rows: string[][];
  /** The columns of the primary key, where there is one. */
  key?: string[];
  /** How many rows it has, where `rows` has only some. */
  total?: number;
  /** How many rows of the whole table each of those stands for. */
  weights?: ReadonlyMap<string[], number>;
}

export interface NamedBytes {
  name: string;
  bytes: Buffer;
}

export interface Member {
  name: string;
  hash: string;
  size: number;
  content: Content;
}

/** How many more bytes may be inflated from one file, at all depths together. */
export interface Allowance {
  bytes: number;
}

export interface Source {
  bytes: Buffer;
  /** In lower case, without the dot. */
  extension: string;
  /** The write-ahead log beside the file, if any. */
  log?: Buffer;
  allowance: Allowance;
  readMembers(files: NamedBytes[]): Promise<Member[]>;
}

/** Recognises one format from untrusted bytes. Undefined, or an error about the bytes, leaves the file to the next reader. */
export type FormatReader = (source: Source) => Content | undefined | Promise<Content | undefined>;

/** How many rows of the whole table these stand for. Without them, how many it has. */
export function countRows(table: Table, rows?: string[][]): number {
  if (!rows) return table.total ?? table.rows.length;
  return Math.round(rows.reduce((count, row) => count + (table.weights?.get(row) ?? 1), 0));
}

export function rowAsItem(row: readonly string[]): string {
  return row.filter(Boolean).join(', ');
}
