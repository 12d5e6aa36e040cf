import { Marked, type MarkedToken, type Token, type Tokens } from 'marked';

/** Text in one style. A `\n` in it is a line break. */
export interface Span {
  text: string;
  bold?: boolean;
  italic?: boolean;
  code?: boolean;
  struck?: boolean;
  /** A comment in the margin, at this place. */
  comment?: string;
}

export interface Paragraph {
  kind: 'paragraph';
  spans: Span[];
  /** How many lists it stands in. */
  depth: number;
  quoted: boolean;
  /** Only the first paragraph of a list's item has one. */
  marker?: 'bullet' | number;
}

export interface Column {
  align: 'left' | 'center' | 'right';
}

export interface Table {
  kind: 'table';
  columns: Column[];
  /** Whether the first row is a header. Markdown demands one, so an empty one is dropped. */
  headed: boolean;
  rows: Span[][][];
}

export type Block =
  | Paragraph
  | Table
  | { kind: 'heading'; level: number; spans: Span[] }
  | { kind: 'code'; text: string }
  | { kind: 'page' };

type Nesting = Pick<Paragraph, 'depth' | 'quoted'>;

const FIGURE = /^[-−+(±]?[£$€]?\s?[-−]?\d[\d,. ]*\s?(%|\)|[£$€]|CR|DR)?$/;
const COMMENT = /^<!--(.*)-->$/s;
const ENTITIES: Record<string, string> = { amp: '&', lt: '<', gt: '>', quot: '"', nbsp: '\u00a0' };

// Without underlined headings, `---` starts a page even straight after a line of text. Without HTML blocks, a line that
// starts with `<` is text like any other.
const reader = new Marked({ gfm: true, tokenizer: { lheading: () => undefined, html: () => undefined } });

/** What a document shows, in order, with nested lists and quotes flattened. */
export function toBlocks(markdown: string): Block[] {
  return blocksOf(reader.lexer(markdown), { depth: 0, quoted: false });
}

export function plainText(spans: Span[]): string {
  return spans.map(({ text }) => text).join('');
}

export function titleOf(blocks: Block[]): string | undefined {
  const heading = blocks.find((block) => block.kind === 'heading');
  return heading && plainText(heading.spans);
}

function blocksOf(tokens: Token[], nesting: Nesting): Block[] {
  return (tokens as MarkedToken[]).flatMap((token): Block[] => {
    switch (token.type) {
      case 'heading':
        return [{ kind: 'heading', level: token.depth, spans: spansOf(token.tokens, {}) }];
      case 'paragraph':
      case 'text':
        return [{ kind: 'paragraph', spans: spansOf(token.tokens ?? [token], {}), ...nesting }];
      case 'blockquote':
        return blocksOf(token.tokens, { ...nesting, quoted: true });
      case 'list':
        return token.items.flatMap((item, index) =>
          itemBlocks(item, token.ordered ? Number(token.start) + index : 'bullet', nesting),
        );
      case 'code':
        return [{ kind: 'code', text: token.text.replaceAll('\t', '    ') }];
      case 'table':
        return [tableOf(token)];
      case 'hr':
        return [{ kind: 'page' }];
      default:
        return [];
    }
  });
}

function itemBlocks(item: Tokens.ListItem, marker: 'bullet' | number, outer: Nesting): Block[] {
  const nesting = { ...outer, depth: outer.depth + 1 };
  const blocks = blocksOf(item.tokens, nesting);
  const box = item.task ? [{ text: item.checked ? '[x] ' : '[ ] ' }] : [];
  const [first, ...rest] = blocks;
  if (first?.kind === 'paragraph' && first.marker === undefined) {
    return [{ ...first, spans: [...box, ...first.spans], marker }, ...rest];
  }
  return [{ kind: 'paragraph', spans: box, marker, ...nesting }, ...blocks];
}

function tableOf({ header, rows, align }: Tokens.Table): Table {
  const body = rows.map((row) => row.map((cell) => spansOf(cell.tokens, {})));
  const headed = header.some(({ text }) => text !== '');
  const columns = align.map((given, index): Column => {
    const texts = body.map((row) => plainText(row[index] ?? [])).filter((text) => /[^-–—\s]/.test(text));
    const figures = texts.filter((text) => FIGURE.test(text)).length;
    return { align: given ?? (index > 0 && figures > texts.length / 2 ? 'right' : 'left') };
  });
  const head = header.map((cell) => spansOf(cell.tokens, { bold: true }));
  return { kind: 'table', columns, headed, rows: headed ? [head, ...body] : body };
}

function spansOf(tokens: Token[], style: Omit<Span, 'text'>): Span[] {
  return (tokens as MarkedToken[]).flatMap((token): Span[] => {
    switch (token.type) {
      case 'strong':
        return spansOf(token.tokens, { ...style, bold: true });
      case 'em':
        return spansOf(token.tokens, { ...style, italic: true });
      case 'del':
        // A single tilde starts the path of a home.
        return token.raw.startsWith('~~')
          ? spansOf(token.tokens, { ...style, struck: true })
          : [{ ...style, text: unescapeHtml(token.raw) }];
      case 'codespan':
        return [{ ...style, text: token.text, code: true }];
      case 'br':
        return [{ ...style, text: '\n' }];
      case 'escape':
        return [{ ...style, text: token.text }];
      case 'link':
        return token.raw.startsWith('[')
          ? [...spansOf(token.tokens, style), { ...style, text: ` (${token.href})` }]
          : [{ ...style, text: token.raw }];
      default: {
        const comment = COMMENT.exec(token.raw)?.[1];
        return [comment ? { text: '', comment: comment.trim() } : { ...style, text: unescapeHtml(token.raw) }];
      }
    }
  });
}

function unescapeHtml(text: string): string {
  return text
    .replace(/^<br\s*\/?>$/, '\n')
    .replace(/&(amp|lt|gt|quot|nbsp);/g, (entity, name: string) => ENTITIES[name] ?? entity);
}
