import type { TopLevelSpec } from 'vega-lite';

/** Four times the SVG's pixels, which is about 390 an inch in a paper's column. */
const PNG_DENSITY = 4 * 72;
/** The renderer takes no more than 32,767. */
const MAX_PNG_SIDE = 30_000;
/** Of the font's size, for a character of a usual sans-serif. Without a canvas Vega would assume 0.8, and leave wide margins. */
const CHARACTER_WIDTH = 0.6;

export async function toSvg(spec: TopLevelSpec): Promise<string> {
  const [vega, { compile }] = await Promise.all([import('vega'), import('vega-lite')]);
  const width = ({ fontSize = 11 }: { fontSize?: number }, text: unknown): number =>
    CHARACTER_WIDTH * fontSize * String(text ?? '').length;
  Object.assign(Reflect.get(vega, 'textMetrics'), { width });
  const view = new vega.View(vega.parse(compile(spec).spec), { renderer: 'none' });
  try {
    return await view.toSVG();
  } finally {
    view.finalize();
  }
}

export async function toPng(svg: string): Promise<Buffer> {
  const { default: sharp } = await import('sharp');
  const { height } = await sharp(Buffer.from(svg)).metadata();
  return sharp(Buffer.from(svg), { density: Math.min(PNG_DENSITY, (72 * MAX_PNG_SIDE) / height) })
    .png()
    .toBuffer();
}
