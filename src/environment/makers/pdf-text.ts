import { StandardFontEmbedder, StandardFonts } from '@cantoo/pdf-lib';
import type { Span } from './blocks.js';

const WIN_ANSI = /[\n -~\u00a0-\u00ff€‚ƒ„…†‡ˆ‰Š‹ŒŽ‘’“”•–—˜™š›œžŸ]/;
const LOOKALIKES = new Map(
  [
    '−=- ‐=- ‑=- ‒=– ―=— ′=\' ″=" ⁄=/ ≤=<= ≥=>= ≠=!= ≈=~ →=-> ←=<- ↔=<-> ⇒==> ✓=x ✔=x ✗=x ☐=[_] ☑=[x] ★=* ●=• ◦=•',
    'Ł=L ł=l Đ=D đ=d ı=i ₹=Rs μ=µ α=alpha β=beta γ=gamma δ=delta Δ=Delta ε=epsilon η=eta θ=theta κ=kappa',
    'λ=lambda π=pi ρ=rho σ=sigma Σ=Sigma τ=tau φ=phi χ=chi ω=omega Ω=Ohm √=sqrt ∞=inf ♯=# ♭=b',
  ]
    .flatMap((line) => line.split(' '))
    .map((pair): [string, string] => [pair.charAt(0), pair.slice(2)]),
);

/** Reading a font's metrics takes longer than setting a page, and they never change. */
const metrics = new Map<StandardFonts, { font: StandardFontEmbedder; widths: Map<string, number> }>();

export function fontOf({ bold, italic, code }: Span): StandardFonts {
  if (code) return StandardFonts.Courier;
  if (bold) return italic ? StandardFonts.HelveticaBoldOblique : StandardFonts.HelveticaBold;
  return italic ? StandardFonts.HelveticaOblique : StandardFonts.Helvetica;
}

/** The nearest text that the standard fonts can show; `?` stands for a character with no likeness. */
export function printable(text: string): string {
  const nearest = (character: string): string =>
    WIN_ANSI.test(character) ? character : (LOOKALIKES.get(character) ?? (/\s/.test(character) ? ' ' : '?'));
  return text
    .normalize('NFC')
    .replace(/[\p{Cf}\p{M}]/gu, '')
    .replace(/[^\n -~]/gu, (character) =>
      nearest(character) === '?'
        ? Array.from(character.normalize('NFKD').replace(/\p{M}/gu, ''), nearest).join('')
        : nearest(character),
    );
}

/** Added up by character, because the library's own measure allows for kerning that it does not draw. */
export function widthOf(span: Span, size: number): number {
  const name = fontOf(span);
  const known = metrics.get(name) ?? { font: StandardFontEmbedder.for(name as never), widths: new Map() };
  metrics.set(name, known);
  let total = 0;
  for (const character of printable(span.text)) {
    if (!known.widths.has(character)) known.widths.set(character, known.font.widthOfTextAtSize(character, 1));
    total += known.widths.get(character) ?? 0;
  }
  return total * size;
}

/** Lines no wider than `width`, and at least one. A word is broken only if it fits on no line. */
export function wrap(spans: Span[], width: number, size: number): Span[][] {
  const lines: Span[][] = [];
  let line: Span[] = [];
  let used = 0;
  const endLine = (): void => {
    lines.push(line);
    [line, used] = [[], 0];
  };
  const add = (piece: Span): void => {
    const last = line.at(-1);
    if (last && fontOf(last) === fontOf(piece) && last.struck === piece.struck && !piece.comment)
      last.text += piece.text;
    else line.push({ ...piece });
    used += widthOf(piece, size);
  };
  const fits = (pieces: Span[]): boolean =>
    pieces.reduce((total, piece) => total + widthOf(piece, size), used) <= width + 0.01;

  for (const { gap, pieces } of wordsOf(spans)) {
    if (gap.text === '\n') endLine();
    else if (fits([gap, ...pieces])) add(gap);
    else if (used > 0) endLine();
    const parts = fits(pieces)
      ? pieces
      : pieces.flatMap((piece) => (piece.comment ? piece : [...piece.text].map((text) => ({ ...piece, text }))));
    for (const part of parts) {
      if (used > 0 && !fits([part])) endLine();
      add(part);
    }
  }
  endLine();
  return lines;
}

/** A word may change style midway. Its gap is the spaces or the line break before it. */
function wordsOf(spans: Span[]): { gap: Span; pieces: Span[] }[] {
  const words: { gap: Span; pieces: Span[] }[] = [{ gap: { text: '' }, pieces: [] }];
  for (const span of spans) {
    if (span.comment) words.at(-1)?.pieces.push(span);
    for (const text of printable(span.text).match(/\n| +|[^ \n]+/g) ?? []) {
      if (/^[ \n]/.test(text)) words.push({ gap: { ...span, text }, pieces: [] });
      else words.at(-1)?.pieces.push({ ...span, text });
    }
  }
  return words;
}
