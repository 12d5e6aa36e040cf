import writeExcelFile, { type CellObject } from 'write-excel-file/node';
import { InputError } from '../../util/errors.js';
import { restamp } from './office.js';
import type { Cell, Stamp } from './stamp.js';

const NUMBER = /^-?(?:0|[1-9]\d*|[1-9]\d{0,2}(?:,\d{3})+)(?:\.(\d+))?$/;
const MARKED = /^(~~|==)(?![~=])(.+)\1$/s;
const MAX_EXACT_DIGITS = 15;
const SHEET_NAME = /^(?!')[^[\]:*?/\\]{1,31}(?<!')$/;

/**
 * The first row of each sheet is bold. A text that starts with `=` is a formula, stored without a result, which a
 * spreadsheet works out on opening. A text that reads as a number becomes one, and is shown as it was written.
 * `~~text~~` is struck through, and `==text==` has a yellow fill.
 */
export async function makeXlsx(sheets: Record<string, Cell[][]>, stamp: Stamp): Promise<Buffer> {
  checkNames(Object.keys(sheets));
  const described = Object.entries(sheets).map(([sheet, rows]) => ({
    sheet,
    columns: widthsOf(rows).map((width) => ({ width })),
    data: rows.map((row, index) =>
      row.map((cell): CellObject => ({ ...cellOf(cell), ...(index === 0 && { fontWeight: 'bold' }) })),
    ),
  }));
  const file = await writeExcelFile(described, { fontFamily: 'Calibri', fontSize: 11 }).toBuffer();
  return restamp(file, stamp, 'Microsoft Excel');
}

function checkNames(names: string[]): void {
  if (names.length === 0) throw new InputError('A workbook needs a sheet, as in {Sheet1: [[Name, Amount]]}.');
  for (const [index, name] of names.entries()) {
    if (!SHEET_NAME.test(name)) {
      throw new InputError(`"${name}" cannot name a sheet. Use 1 to 31 characters, and none of [ ] : * ? / \\.`);
    }
    if (names.slice(0, index).some((earlier) => earlier.toLowerCase() === name.toLowerCase())) {
      throw new InputError(`Two sheets are named "${name}", if case is ignored. Rename one.`);
    }
  }
}

function cellOf(cell: Cell): CellObject {
  if (cell === null || cell === '') return {};
  if (typeof cell === 'number' && !Number.isFinite(cell)) throw new InputError(`A cell cannot hold ${cell}.`);
  if (typeof cell !== 'string') return { value: cell };
  const [, mark, marked = ''] = MARKED.exec(cell) ?? [];
  if (mark === '~~') return { ...cellOf(marked), textDecoration: { strikethrough: true } };
  if (mark === '==') return { ...cellOf(marked), backgroundColor: '#FFFF00' };
  if (isFormula(cell)) return { type: 'Formula', value: cell.slice(1) };
  const match = NUMBER.exec(cell);
  if (!match || cell.replace(/\D/g, '').length > MAX_EXACT_DIGITS) return { value: cell };
  const decimals = match[1] ? `.${'0'.repeat(match[1].length)}` : '';
  return { value: Number(cell.replaceAll(',', '')), format: `${cell.includes(',') ? '#,##0' : '0'}${decimals}` };
}

function isFormula(cell: Cell): boolean {
  return typeof cell === 'string' && /^=[^=]/.test(cell);
}

/** In characters. A row of one cell is a title or a note, which may run on over its empty neighbours. */
function widthsOf(rows: Cell[][]): number[] {
  const full = rows.filter((row) => row.length > 1);
  const widths: number[] = [];
  for (const row of full.length > 0 ? full : rows) {
    for (const [column, cell] of row.entries()) {
      const length = isFormula(cell) ? 10 : String(cell ?? '').length;
      widths[column] = Math.max(widths[column] ?? 9, Math.min(length + 2, 60));
    }
  }
  return widths;
}
