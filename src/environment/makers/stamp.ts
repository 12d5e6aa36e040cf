/** Who made a document and when, as its metadata tells. */
export interface Stamp {
  date: Date;
  author: string;
}

/** A value in a sheet or a table. */
export type Cell = string | number | boolean | null;
