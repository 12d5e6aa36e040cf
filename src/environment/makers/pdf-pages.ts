import {
  beginText,
  endText,
  fill,
  moveText,
  PageSizes,
  type PDFDocument,
  type PDFFont,
  PDFHexString,
  PDFName,
  type PDFPage,
  rectangle,
  type StandardFonts,
  setFillingGrayscaleColor,
  setFontAndSize,
  showText,
} from '@cantoo/pdf-lib';
import type { Span } from './blocks.js';
import { fontOf, widthOf } from './pdf-text.js';

const [PAGE_WIDTH, PAGE_HEIGHT] = PageSizes.A4;
const MARGIN = 60;

export const TEXT_WIDTH = PAGE_WIDTH - 2 * MARGIN;
export const TEXT_HEIGHT = PAGE_HEIGHT - 2 * MARGIN;

/** A4 pages, filled from the top down. Lengths are points, and `x` counts from the left margin. */
export class Pages {
  readonly #document: PDFDocument;
  readonly #fonts = new Map<StandardFonts, PDFFont>();
  #page: PDFPage;
  #used = 0;

  constructor(document: PDFDocument) {
    this.#document = document;
    this.#page = document.addPage(PageSizes.A4);
  }

  /** Starts a page, unless this one is still empty. */
  turn(): void {
    if (this.#used === 0) return;
    this.#page = this.#document.addPage(PageSizes.A4);
    this.#used = 0;
  }

  /** Turns the page if less than `height` is left, and says whether it did. */
  makeRoom(height: number): boolean {
    if (this.#used === 0 || this.#used + height <= TEXT_HEIGHT) return false;
    this.turn();
    return true;
  }

  advance(height: number): void {
    this.#used += height;
  }

  /** White space, which is left out at the top of a page. */
  gap(height: number): void {
    if (this.#used > 0) this.#used += height;
  }

  /** One line of text, whose top is `below` the current place. */
  write(line: Span[], x: number, size: number, below = 0): void {
    const y = PAGE_HEIGHT - MARGIN - this.#used - below - size;
    let left = MARGIN + x;
    for (const { comment } of line) if (comment) this.#stickNote(comment, y);
    for (const span of line.filter(({ text }) => text !== '')) {
      const font = this.#font(fontOf(span));
      this.#page.node.setFontDictionary(PDFName.of(font.name), font.ref);
      this.#page.pushOperators(
        beginText(),
        setFontAndSize(font.name, size),
        moveText(round(left), round(y)),
        showText(font.encodeText(span.text)),
        endText(),
      );
      const width = widthOf(span, size);
      if (span.struck)
        this.#page.pushOperators(rectangle(round(left), round(y + size * 0.28), round(width), 0.7), fill());
      left += width;
    }
  }

  /** A rectangle that hangs from the current place. `grey` runs from 0 for black to 1 for white. */
  shade(x: number, width: number, height: number, grey: number): void {
    const y = PAGE_HEIGHT - MARGIN - this.#used - height;
    this.#page.pushOperators(
      setFillingGrayscaleColor(grey),
      rectangle(round(MARGIN + x), round(y), round(width), round(height)),
      fill(),
      setFillingGrayscaleColor(0),
    );
  }

  /** Numbers the pages if there are several. Nothing may be written afterwards. */
  finish(): void {
    const pages = this.#document.getPages();
    if (pages.length === 1) return;
    this.#used = TEXT_HEIGHT + 20;
    for (const [index, page] of pages.entries()) {
      const footer = { text: `Page ${index + 1} of ${pages.length}` };
      this.#page = page;
      this.write([footer], TEXT_WIDTH - widthOf(footer, 8), 8);
    }
  }

  /** In the right margin. */
  #stickNote(text: string, y: number): void {
    const { context } = this.#document;
    const x = PAGE_WIDTH - MARGIN + 8;
    const note = context.obj({
      Type: 'Annot',
      Subtype: 'Text',
      Name: 'Comment',
      Rect: [x, y - 6, x + 24, y + 18].map(round),
      C: [1, 0.85, 0.2],
      Open: true,
      Contents: PDFHexString.fromText(text),
    });
    this.#page.node.addAnnot(context.register(note));
  }

  #font(name: StandardFonts): PDFFont {
    const font = this.#fonts.get(name) ?? this.#document.embedStandardFont(name);
    this.#fonts.set(name, font);
    return font;
  }
}

function round(length: number): number {
  return Math.round(length * 100) / 100;
}
