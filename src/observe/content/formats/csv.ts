import { parse } from 'csv-parse/sync';
import type { Content, Source, Table } from '../format.js';
import { decodeText, linesOf } from './text.js';

const DELIMITERS = [',', ';', '\t', '|'];

/** The rows of a file, split at the delimiter that its first line has most of. Throws on an open quote. */
export function parseRows(text: string): string[][] {
  const [first = ''] = text.trimStart().split('\n', 1);
  const [delimiter] = DELIMITERS.toSorted((a, b) => first.split(b).length - first.split(a).length);
  const options = {
    delimiter,
    record_delimiter: ['\r\n', '\n', '\r'],
    relax_column_count: true,
    relax_quotes: true,
    skip_empty_lines: true,
  };
  return parse(text, options).map((row) => row.map((cell) => cell.trim()));
}

/** A first row of distinct words is taken as the names of the columns. */
export function tableOf(name: string, rows: string[][]): Table {
  const [first = []] = rows;
  const named = new Set(first).size === first.length && first.every((cell) => /^\D/.test(cell));
  return {
    name,
    columns: first.map((cell, at) => (named ? cell : `column ${at + 1}`)),
    rows: rows.slice(named ? 1 : 0),
  };
}

export function readCsv({ bytes, extension }: Source): Content | undefined {
  const text = ['csv', 'tsv'].includes(extension) ? decodeText(bytes) : undefined;
  if (text === undefined) return undefined;
  return { format: 'csv', unit: 'line', items: linesOf(text), tables: [tableOf('', parseRows(text))] };
}
