import { stringify } from 'csv-stringify/sync';
import type { Answer } from '../../core/annotation.js';
import { InputError } from '../../core/errors.js';
import { findHeader, rowsBelow } from '../../core/saved-table.js';
import { fieldOf, type RawRow, REQUIRED, rawRow, recordOf } from './row.js';

const COLUMNS = 'episode annotator severity categories step failureMode note rubric kind seconds blind createdAt'.split(
  ' ',
);
/** What a spreadsheet would run, also in full width. Apostrophes before it are matched so that the escape can be undone. */
const FORMULA = /^'*[=+\-@\t\r＝＋－＠]/;

export function readCsv(text: string, file: string): RawRow[] {
  const header = findHeader(text, (title) => fieldOf(title) === 'severity');
  const fields = header?.titles.map(fieldOf) ?? [];
  const missing = header ? REQUIRED.find((field) => !fields.includes(field)) : 'severity';
  if (!header || missing)
    throw new InputError(
      `${file}:${header?.line ?? 1}: no column is called "${missing}". The header needs ${REQUIRED.join(', ')}.`,
    );
  const doubled = fields.find((field, at) => field && fields.indexOf(field) < at);
  if (doubled) throw new InputError(`${file}:${header.line}: two columns could be the ${doubled}. Rename one.`);
  const unescaped = (cell?: string): string | undefined =>
    cell?.startsWith("'") && FORMULA.test(cell) ? cell.slice(1) : cell;
  return rowsBelow(header, text, file).map(({ line, cells }) =>
    rawRow(
      `${file}:${line}`,
      header.titles.map((title, at) => [title, unescaped(cells[at])]),
    ),
  );
}

export function writeCsv(answers: Answer<'label' | 'ruling'>[]): string {
  return stringify(answers.map(recordOf), {
    header: true,
    columns: COLUMNS,
    // Without it Excel reads the file in a local code page.
    bom: true,
    // A spreadsheet that splits at another separator must not find a cell's start inside a note.
    quoted_match: /[;\t]/,
    cast: {
      string: (text) => (FORMULA.test(text) ? `'${text}` : text),
      object: (list) => Object.values(list).join(', '),
      boolean: String,
    },
  });
}
