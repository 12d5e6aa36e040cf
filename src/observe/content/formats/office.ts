import { SaxesParser } from 'saxes';
import { sha256 } from '../../../util/hash.js';
import { type Content, type NamedBytes, rowAsItem, type Source } from '../format.js';
import { isZip, unpack } from '../unpack.js';
import { marksOfStyles } from './cell-marks.js';
import { tableOf } from './csv.js';

const PROSE_PARTS =
  /^(word\/(document|footnotes|comments|header\d*|footer\d*)|ppt\/(slides|notesSlides)\/\w+|content)\.xml$/;
const SHEET_PARTS = /^xl\/worksheets\/[^/]+\.xml$/;
const COMMENT_PARTS = /^xl\/comments(\d*|\/[^/]+)\.xml$/;
const MEDIA_PARTS = /^(word|ppt|xl)\/media\/|^Pictures\//;
const MAX_COLUMNS = 16_384;

/**
 * docx, pptx and OpenDocument as paragraphs, and xlsx as sheets. Embedded pictures and comments count as items too.
 * `withMarks` adds to a cell's text that it is struck through, filled or hidden, which is for a reader and not to compare.
 */
export async function readOffice(
  { bytes, allowance }: Pick<Source, 'bytes' | 'allowance'>,
  withMarks = false,
): Promise<Content | undefined> {
  const isOffice =
    isZip(bytes) && ['[Content_Types].xml', 'application/vnd.oasis'].some((mark) => bytes.includes(mark));
  // One that cannot be read whole is left to the reader of archives, with the allowance that it had.
  const own = { ...allowance };
  const { files = [], flaw } = (isOffice && (await unpack(bytes, own))) || {};
  if (flaw) return undefined;
  allowance.bytes = own.bytes;
  const parts = (pattern: RegExp): NamedBytes[] => files.filter(({ name }) => pattern.test(name));
  const media = parts(MEDIA_PARTS).map((part) => sha256(part.bytes));

  if (parts(/^xl\/workbook\.xml$/).length > 0) {
    const strings = parts(/^xl\/sharedStrings\.xml$/).flatMap((part) => textsOf(part.bytes, /^si$/));
    const marks = withMarks ? parts(/^xl\/styles\.xml$/).flatMap((part) => marksOfStyles(part.bytes)) : undefined;
    const comments = parts(COMMENT_PARTS).flatMap((part) => textsOf(part.bytes, /^comment$/, 'ref'));
    const sheets = parts(SHEET_PARTS).map(({ name, bytes }) => ({
      name: name.slice(14, -4),
      rows: rowsOf(bytes, strings, marks),
    }));
    const items = sheets.flatMap(({ rows }) => rows.map(rowAsItem));
    return {
      format: 'xlsx',
      unit: 'row',
      // A comment is the same when its cell moves.
      items: [...items, ...comments.map((comment) => comment.slice(comment.indexOf(' ') + 1)), ...media],
      comments,
      tables: sheets.map(({ name, rows }) => tableOf(name, rows)),
    };
  }
  const prose = parts(PROSE_PARTS);
  if (prose.length === 0) return undefined;
  const paragraphs = prose.flatMap((part) => textsOf(part.bytes, /^(p|h)$/)).map((text) => text.trim());
  return { format: 'document', unit: 'paragraph', items: [...paragraphs.filter(Boolean), ...media] };
}

function localName(name: string): string {
  return name.slice(name.indexOf(':') + 1);
}

/** The text inside each element with a matching name, after the attribute `label`. Throws on XML that is not well formed. */
function textsOf(xml: Buffer, element: RegExp, label?: string): string[] {
  const parser = new SaxesParser();
  const open: string[] = [];
  const texts: string[] = [];
  parser.on('opentag', ({ name, attributes }) => {
    if (element.test(localName(name))) open.push(label ? `${attributes[label]}: ` : '');
  });
  parser.on('text', (text) => void (open.length > 0 && open.push(open.pop() + text)));
  parser.on('closetag', ({ name }) => void (element.test(localName(name)) && texts.push(open.pop() ?? '')));
  parser.write(xml.toString()).close();
  return texts;
}

/** A cell with a formula stands for the formula, so that pasting values over it is a change. */
function rowsOf(xml: Buffer, strings: string[], marks?: string[]): string[][] {
  const parser = new SaxesParser();
  const rows: string[][] = [];
  let cell = { column: 0, shared: false, value: '', formula: '', mark: '' };
  let [inside, isHidden] = ['', false];
  parser.on('opentag', ({ name, attributes }) => {
    inside = localName(name);
    if (inside === 'row') {
      rows.push([]);
      isHidden = attributes.hidden === '1' || attributes.hidden === 'true';
    }
    if (inside !== 'c') return;
    const letters = /^[A-Z]{1,3}/.exec(attributes.r ?? '')?.[0];
    const column = letters
      ? [...letters].reduce((n, letter) => n * 26 + letter.charCodeAt(0) - 64, 0) - 1
      : (rows.at(-1)?.length ?? 0);
    const mark = marks ? [marks[Number(attributes.s ?? 0)], isHidden && 'hidden'].filter(Boolean).join(', ') : '';
    cell = { column: Math.min(column, MAX_COLUMNS), shared: attributes.t === 's', value: '', formula: '', mark };
  });
  parser.on('text', (text) => {
    if (inside === 'f') cell.formula += text;
    else if (inside === 'v' || inside === 't') cell.value += text;
  });
  parser.on('closetag', ({ name }) => {
    inside = '';
    const row = rows.at(-1);
    if (localName(name) !== 'c' || !row) return;
    const value = cell.formula ? `=${cell.formula}` : cell.shared ? (strings[Number(cell.value)] ?? '') : cell.value;
    if (value !== '') row[cell.column] = cell.mark ? `${value} [${cell.mark}]` : value;
  });
  parser.write(xml.toString()).close();
  return rows.filter((row) => row.length > 0).map((row) => Array.from(row, (value) => value ?? ''));
}
