/** Text that is struck through on a PDF's page. The line is a drawing or an annotation, so the text itself says nothing of it. */
import { getResolvedPDFJS } from 'unpdf';
import { z } from 'zod';

/** In points. */
const THICKEST_LINE = 2.5;
/** Above the baseline, as shares of the type's size. An underline and a table's rules lie outside these. */
const [LOWEST, HIGHEST] = [0.15, 0.55];
/** As a share of the type's size. Anything shorter is a dot. */
const SHORTEST = 0.4;
/** A page with more is a chart or a map. */
const MAX_LINES = 5000;

/** What is used of a page of PDF.js. */
interface Page {
  getTextContent(): Promise<{ items: unknown[] }>;
  getAnnotations(): Promise<unknown[]>;
  getOperatorList(options: { annotationMode: number }): Promise<{ fnArray: number[]; argsArray: (unknown[] | null)[] }>;
}

interface Line {
  left: number;
  right: number;
  y: number;
}

const numbers = z.union([z.array(z.number()), z.instanceof(Float32Array)]).transform((some) => [...some]);
const strikeOutSchema = z.object({ subtype: z.literal('StrikeOut'), quadPoints: numbers });
const runSchema = z.object({ str: z.string(), hasEOL: z.boolean(), transform: numbers, width: z.number() });

/** The page's text, with a remark after each run that has a line through it. */
export async function textWithStrikes(page: Page): Promise<string> {
  const drawn = await drawnLines(page);
  const lines = [...(drawn.length > MAX_LINES ? [] : drawn), ...(await strikeOuts(page))];
  const runs = (await page.getTextContent()).items.flatMap((item) => runSchema.safeParse(item).data ?? []);
  return runs.map((run) => run.str + remarkOn(run, lines) + (run.hasEOL ? '\n' : '')).join('');
}

function remarkOn({ str, width, transform }: z.infer<typeof runSchema>, lines: Line[]): string {
  const [, slope, , size = 0, x = 0, baseline = 0] = transform;
  if (str.trim() === '' || slope !== 0) return '';
  const through = lines.filter(({ y }) => y > baseline + LOWEST * size && y < baseline + HIGHEST * size);
  const words = [...str.matchAll(/\S+/g)];
  // A run gives no place for each letter, so all are taken to be of one width.
  const struck = words.filter(({ 0: word, index }) => {
    const middle = x + (width * (index + word.length / 2)) / str.length;
    return through.some(({ left, right }) => left <= middle && middle <= right && right - left > SHORTEST * size);
  });
  if (struck.length === 0) return '';
  return struck.length === words.length ? ' [struck through]' : ` [struck through at about "${struck.join(' ')}"]`;
}

/** Thin, level shapes, in the page's own coordinates. From unpdf 1.4, listing a page's operators needs Node 21. */
async function drawnLines(page: Page): Promise<Line[]> {
  const { OPS, Util, AnnotationMode } = await getResolvedPDFJS();
  const { fnArray, argsArray } = await page.getOperatorList({ annotationMode: AnnotationMode.DISABLE });
  const [lines, saved]: [Line[], number[][]] = [[], []];
  let matrix = [1, 0, 0, 1, 0, 0];
  const apply = (more: unknown): void => {
    const known = numbers.safeParse(more).data;
    if (known) matrix = numbers.parse(Util.transform(matrix, known));
  };
  for (const [at, operator] of fnArray.entries()) {
    const given = argsArray[at] ?? [];
    if (operator === OPS.save || operator === OPS.paintFormXObjectBegin) saved.push(matrix);
    if (operator === OPS.restore || operator === OPS.paintFormXObjectEnd) matrix = saved.pop() ?? matrix;
    if (operator === OPS.transform) apply(given);
    if (operator === OPS.paintFormXObjectBegin) apply(given[0]);
    // A path's arguments are how it is painted, its points and its bounds.
    const bounds = operator === OPS.constructPath && given[0] !== OPS.endPath && numbers.safeParse(given[2]).data;
    if (!bounds) continue;
    const box: [number, number, number, number] = [Infinity, Infinity, -Infinity, -Infinity];
    Util.axialAlignedBoundingBox(bounds, matrix, box);
    const [left, bottom, right, top] = box;
    if (top - bottom <= THICKEST_LINE) lines.push({ left, right, y: (top + bottom) / 2 });
  }
  return lines;
}

/** PDF.js gives each box as eight numbers: its upper left, upper right, lower left and lower right corners. */
async function strikeOuts(page: Page): Promise<Line[]> {
  return (await page.getAnnotations()).flatMap((annotation) => {
    const points = strikeOutSchema.safeParse(annotation).data?.quadPoints ?? [];
    return Array.from({ length: points.length / 8 }, (_, n) => {
      const [left = 0, top = 0, right = 0, , , bottom = 0] = points.slice(8 * n, 8 * n + 6);
      return { left, right, y: (top + bottom) / 2 };
    });
  });
}
