import type { ScreenSize } from '../../core/screen.js';
import type { RecordedImage } from './source.js';

const MAX_PIXELS = 64_000_000;
/** PNG, JPEG, GIF and WebP. The decoder also takes SVG, which can name other files. */
const RASTER = /^(89504e47|ffd8ff|47494638|52494646.{8}57454250)/;

/** Undefined for an image that is damaged, too large or of another kind. A PNG keeps its bytes. */
export async function toPng(image: RecordedImage): Promise<(ScreenSize & { png: Buffer }) | undefined> {
  const { default: sharp } = await import('sharp');
  try {
    const bytes = image.load();
    if (!RASTER.test(bytes.toString('hex', 0, 12))) return undefined;
    const decoder = sharp(bytes, { limitInputPixels: MAX_PIXELS, failOn: 'error' });
    const { width, height, format } = await decoder.metadata();
    // Only decoding all of it shows that it is whole.
    const converted = await (format === 'png' ? decoder.raw() : decoder.png()).toBuffer();
    return { png: format === 'png' ? bytes : converted, width, height };
  } catch {
    return undefined;
  }
}
