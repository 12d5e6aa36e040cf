import { type Blobs, requireBlob } from '../../../core/blobs.js';
import { type ClusterTable, type Piece, tableName } from '../../../core/database-cluster.js';
import type { Table } from '../../../observe/content/format.js';
import { HASH_RANGE, HashList, hashOfText } from '../../../observe/large/row-hashes.js';
import { detached } from '../../../observe/large/rows.js';
import { missingFrom, sum } from '../../../util/collections.js';

/** Up to this much is compared whole. Of more, only the rows that differ are, and of very many a sample. */
const MOST = { wholeBytes: 4 * 1024 ** 2, rows: 50_000, bytes: 32 * 1024 ** 2 };
const ESCAPES: Record<string, string> = { b: '\b', f: '\f', n: '\n', r: '\r', t: '\t', v: '\v' };

export type Row = string[];

/** Two versions of a table, with at least the rows in which they differ, or a sample of those. */
export interface Versions {
  before: Table;
  after: Table;
  /** A row of `before` as COPY wrote it. */
  lines: Map<Row, string>;
  /** Where `before` is a sample: all the lines that it stands for. */
  allGone?: () => Iterable<string>;
}

export function countOf({ pieces }: Pick<ClusterTable, 'pieces'>): number {
  return sum(pieces, ({ rows }) => rows);
}

export function* linesIn(pieces: Piece[], blobs: Blobs): Generator<string> {
  for (const { hash } of pieces) yield* requireBlob(blobs, hash, 'rows of a table').toString().split('\n').slice(0, -1);
}

/** A null is an empty cell. */
export function cellsOf(line: string): Row {
  const cells = line.split('\t');
  if (!line.includes('\\')) return cells;
  return cells.map((cell) =>
    cell === '\\N' ? '' : cell.replace(/\\(.)/g, (_, sign: string) => ESCAPES[sign] ?? sign),
  );
}

export function tableWith(table: ClusterTable, rows: Row[]): Table {
  return { name: tableName(table), columns: table.columns, rows, ...(table.key.length > 0 && { key: table.key }) };
}

/** Rewrites a line of one table with these columns, each given by its place. */
export function projector(places: number[]): (line: string) => string {
  return (line) => {
    const cells = line.split('\t');
    return places.map((at) => cells[at]).join('\t');
  };
}

/** It reads only the pieces that differ, unless the table is small. A table that is gone has no rows. */
export function versionsOf(old: ClusterTable, successor: ClusterTable | undefined, blobs: Blobs): Versions {
  const now = successor ?? { ...old, pieces: [] };
  const bytesOf = (pieces: Piece[]): number => sum(pieces, ({ size }) => size);
  const versionsWith = (gone: Iterable<string>, added: Iterable<string>): Versions => {
    const lines = new Map([...gone].map((line) => [cellsOf(line), line]));
    return { before: tableWith(old, [...lines.keys()]), after: tableWith(now, [...added].map(cellsOf)), lines };
  };
  if (Math.max(bytesOf(old.pieces), bytesOf(now.pieces)) <= MOST.wholeBytes)
    return versionsWith(linesIn(old.pieces, blobs), linesIn(now.pieces, blobs));

  const [oldPieces, newPieces] = [piecesOnlyIn(old, now), piecesOnlyIn(now, old)];
  const places = old.columns.map((name, at) =>
    now.columns.includes(name) ? now.columns.indexOf(name) : old.columns.includes(now.columns[at] ?? '') ? -1 : at,
  );
  const asOld = now.columns.join() === old.columns.join() ? (line: string): string => line : projector(places);
  const [oldHashes, newHashes] = [new HashList(), new HashList()];
  for (const line of linesIn(oldPieces, blobs)) oldHashes.push(hashOfText(line));
  for (const line of linesIn(newPieces, blobs)) newHashes.push(hashOfText(asOld(line)));
  function* only(pieces: Piece[], own: HashList, other: HashList): Generator<string> {
    const { all } = own;
    let at = 0;
    for (const line of linesIn(pieces, blobs)) if (!other.has(all[at++] ?? 0)) yield line;
  }
  const allGone = (): Iterable<string> => only(oldPieces, oldHashes, newHashes);
  const [goneCount, addedCount] = [
    sum(oldHashes.all, (hash) => Number(!newHashes.has(hash))),
    sum(newHashes.all, (hash) => Number(!oldHashes.has(hash))),
  ];
  const room = Math.min(MOST.rows, (MOST.bytes * oldHashes.length) / (bytesOf(oldPieces) + 1));

  // An edited row must be picked in both versions or in neither, so the choice goes by what names it.
  const keyOf = projector(old.key.length > 0 ? old.key.map((name) => old.columns.indexOf(name)) : [0]);
  const nameOf = (line: string): number => hashOfText(old.key.length > 0 || addedCount > 0 ? keyOf(line) : line);
  const [gone, added]: [string[], string[]] = [[], []];
  for (const line of allGone())
    if (
      goneCount <= room ||
      (nameOf(line) < (room / goneCount) * HASH_RANGE && gone.length < 2 * room) ||
      gone.length === 0
    )
      gone.push(detached(line));
  const names = new Set(gone.map(nameOf));
  for (const line of only(newPieces, newHashes, oldHashes))
    if (Math.max(goneCount, addedCount) <= room || (names.has(nameOf(asOld(line))) && added.length < 4 * room))
      added.push(detached(line));
  const { before, after, lines } = versionsWith(gone, added);
  const weights = new Map(before.rows.map((row) => [row, goneCount / gone.length]));
  return {
    before: { ...before, total: countOf(old), weights },
    after: { ...after, total: countOf(now), weights: new Map() },
    lines,
    ...(gone.length < goneCount && { allGone }),
  };
}

function piecesOnlyIn({ pieces }: ClusterTable, other: ClusterTable): Piece[] {
  const hashesOf = (some: Piece[]): string[] => some.map(({ hash }) => hash);
  const own = new Set(missingFrom(hashesOf(pieces), hashesOf(other.pieces)));
  return pieces.filter(({ hash }) => own.has(hash));
}
