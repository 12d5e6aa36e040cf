import * as word from 'docx';
import { type Block, type Paragraph, type Span, type Table, toBlocks } from './blocks.js';
import { columnWidths } from './column-widths.js';
import { restamp } from './office.js';
import { widthOf } from './pdf-text.js';
import type { Stamp } from './stamp.js';

// Lengths are twentieths of a point, and font sizes halves.
const TEXT_WIDTH = 9026;
const INDENT = 400;
const CELL_PADDING = 100;
const MAX_LEVEL = 8;
const HEADINGS = ['Heading1', 'Heading2', 'Heading3', 'Heading4', 'Heading5', 'Heading6'] as const;
const MONOSPACE = 'Courier New';
const RULE = { style: 'single', size: 4, color: 'BFBFBF' } as const;

const STYLES: word.IStylesOptions = {
  default: {
    document: { run: { font: 'Arial', size: 21, language: { value: 'en-GB' } } },
    heading1: headingStyle(34, 0),
    heading2: headingStyle(27, 1),
    heading3: headingStyle(23, 2),
  },
  paragraphStyles: [
    { id: 'Normal', name: 'Normal', quickFormat: true },
    { id: 'BodyText', name: 'Body Text', basedOn: 'Normal', paragraph: { spacing: { after: 160, line: 259 } } },
    { id: 'Quote', name: 'Quote', basedOn: 'BodyText', run: { italics: true, color: '404040' } },
  ],
};

export async function makeDocx(markdown: string, stamp: Stamp): Promise<Buffer> {
  const [lists, comments] = [new Lists(), new Comments(stamp)];
  const blocks = toBlocks(markdown);
  const children = blocks.flatMap((block, index) => elementsOf(block, blocks[index + 1], lists, comments));
  const document = new word.Document({
    styles: STYLES,
    numbering: { config: lists.definitions },
    comments: { children: comments.all },
    sections: [{ children }],
  });
  return restamp(await word.Packer.toBuffer(document), stamp, 'Microsoft Office Word');
}

/** Word counts a list's items itself, so each run of numbers needs a definition that says where it starts. */
class Lists {
  readonly definitions: { reference: string; levels: word.ILevelsOptions[] }[] = [];
  readonly #open = new Map<number, { reference: string; next: Paragraph['marker'] }>();

  numbering(marker: 'bullet' | number, depth: number): { reference: string; level: number } {
    const level = Math.min(depth - 1, MAX_LEVEL);
    const open = this.#open.get(level);
    const reference = open?.next === marker ? open.reference : this.#define(marker);
    this.#open.set(level, { reference, next: marker === 'bullet' ? marker : marker + 1 });
    return { reference, level };
  }

  #define(marker: 'bullet' | number): string {
    const reference = `list-${this.definitions.length}`;
    const levels = Array.from({ length: MAX_LEVEL + 1 }, (_, level): word.ILevelsOptions => {
      const style = { paragraph: { indent: { left: (level + 1) * INDENT, hanging: 340 } } };
      return marker === 'bullet'
        ? { level, style, format: 'bullet', text: '•' }
        : { level, style, format: 'decimal', text: `%${level + 1}.`, start: marker };
    });
    this.definitions.push({ reference, levels });
    return reference;
  }
}

class Comments {
  readonly all: word.ICommentOptions[] = [];

  constructor(private readonly stamp: Stamp) {}

  /** Gives the marks that tie it to its place in the text. */
  add(text: string): word.ParagraphChild[] {
    const id = this.all.length;
    this.all.push({ id, ...this.stamp, children: [new word.Paragraph(text)] });
    const reference = new word.TextRun({ children: [new word.CommentReference(id)] });
    return [new word.CommentRangeStart(id), new word.CommentRangeEnd(id), reference];
  }
}

function headingStyle(size: number, outlineLevel: number): word.IBaseParagraphStyleOptions {
  return {
    run: { size, bold: true, color: '1F3864' },
    paragraph: { keepNext: true, outlineLevel, spacing: { before: 240, after: 100 } },
  };
}

function elementsOf(block: Block, next: Block | undefined, lists: Lists, comments: Comments): word.FileChild[] {
  switch (block.kind) {
    case 'heading':
      return [new word.Paragraph({ heading: HEADINGS[block.level - 1], children: runsOf(block.spans, comments) })];
    case 'paragraph': {
      const { spans, depth, quoted, marker } = block;
      const place =
        marker === undefined
          ? { indent: { left: (depth + Number(quoted)) * INDENT } }
          : { numbering: { ...lists.numbering(marker, depth), custom: true } };
      const spacing = depth > 0 && next?.kind === 'paragraph' && next.depth > 0 ? { after: 40 } : undefined;
      return [
        new word.Paragraph({
          style: quoted ? 'Quote' : 'BodyText',
          children: runsOf(spans, comments),
          spacing,
          ...place,
        }),
      ];
    }
    case 'code':
      return [
        new word.Paragraph({ style: 'BodyText', children: runsOf([{ text: block.text, code: true }], comments) }),
      ];
    case 'table':
      // Without a paragraph between them, Word joins two tables.
      return block.rows.length > 0 ? [tableOf(block, comments), new word.Paragraph({})] : [];
    case 'page':
      return [new word.Paragraph({ children: [new word.PageBreak()] })];
  }
}

function runsOf(spans: Span[], comments: Comments, size?: number): word.ParagraphChild[] {
  return spans.flatMap(({ text, bold, italic, code, struck, comment }) => {
    if (comment) return comments.add(comment);
    const face = { bold, italics: italic, strike: struck, ...(code ? { font: MONOSPACE, size: 18 } : { size }) };
    return text.split('\n').map((line, index) => new word.TextRun({ text: line, break: Math.min(index, 1), ...face }));
  });
}

function tableOf(table: Table, comments: Comments): word.Table {
  const size = table.columns.length > 6 ? 16 : 20;
  // Arial is as wide as Helvetica. A fifth is added for the wider font that stands in where Arial is missing.
  const widths = columnWidths(table, TEXT_WIDTH, 2 * CELL_PADDING, (span) => widthOf(span, size * 12)).map(Math.round);
  const rows = table.rows.map((row, index) => {
    const isHeader = table.headed && index === 0;
    const children = row.map(
      (spans, column) =>
        new word.TableCell({
          width: { size: widths[column] ?? 0, type: 'dxa' },
          shading: isHeader ? { type: 'clear', color: 'auto', fill: 'E7E6E6' } : undefined,
          children: [
            new word.Paragraph({ alignment: table.columns[column]?.align, children: runsOf(spans, comments, size) }),
          ],
        }),
    );
    return new word.TableRow({ children, tableHeader: isHeader || undefined });
  });
  return new word.Table({
    rows,
    layout: 'fixed',
    width: { size: TEXT_WIDTH, type: 'dxa' },
    columnWidths: widths,
    margins: { top: 40, bottom: 40, left: CELL_PADDING, right: CELL_PADDING },
    borders: { top: RULE, bottom: RULE, left: RULE, right: RULE, insideHorizontal: RULE, insideVertical: RULE },
  });
}
