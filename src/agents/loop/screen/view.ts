import type { Point, ScreenSize } from '../../../core/screen.js';

export type Coordinates = 'pixels' | 'thousandths';
export type Region = [number, number, number, number];

/** A call that cannot be turned into actions. Its message is for the model. */
export class BadCall extends Error {}

/** The largest size of the same shape that fits in a box. */
function fit({ width, height }: ScreenSize, box: ScreenSize, maxScale: number): ScreenSize {
  const scale = Math.min(box.width / width, box.height / height, maxScale);
  return { width: Math.max(1, Math.round(width * scale)), height: Math.max(1, Math.round(height * scale)) };
}

/** The screen as a model sees it: its pictures, and its way of naming a point. */
export class View {
  /** Of the pictures that the model is sent. */
  readonly size: ScreenSize;

  constructor(
    private readonly screen: ScreenSize,
    box: ScreenSize,
    readonly coordinates: Coordinates,
  ) {
    this.size = fit(screen, box, 1);
  }

  /** How far the model's coordinates go. */
  get extent(): ScreenSize {
    return this.coordinates === 'pixels' ? this.size : { width: 1000, height: 1000 };
  }

  /** The screen's pixel under a point of the model's. The far edges count as inside. Throws BadCall. */
  toScreen([x, y]: Point): Point {
    const { width, height } = this.extent;
    if (x < 0 || y < 0 || x > width || y > height)
      throw new BadCall(`(${x}, ${y}) is outside the screen, which goes from (0, 0) to (${width}, ${height}).`);
    // One pixel of a shrunk picture covers several of the screen, and stands for their middle.
    const half = this.coordinates === 'pixels' ? 0.5 : 0;
    const along = (at: number, from: number, to: number): number =>
      Math.min(to - 1, Math.floor(((Number.isInteger(at) ? at + half : at) * to) / from));
    return [along(x, width, this.screen.width), along(y, height, this.screen.height)];
  }

  fromScreen([x, y]: Point): Point {
    const { width, height } = this.extent;
    return [Math.floor(((x + 0.5) * width) / this.screen.width), Math.floor(((y + 0.5) * height) / this.screen.height)];
  }

  regionOnScreen([left, top, right, bottom]: Region): Region {
    const [from, to] = [this.toScreen([left, top]), this.toScreen([right, bottom])];
    if (from[0] >= to[0] || from[1] >= to[1])
      throw new BadCall('A region is [x0, y0, x1, y1]: its top left corner, then its bottom right.');
    return [...from, ...to];
  }

  /** A region is cut from the full-size screenshot, and enlarged. */
  async picture(png: Uint8Array, region?: Region): Promise<Uint8Array> {
    if (!region && this.size.width === this.screen.width && this.size.height === this.screen.height) return png;
    const { default: sharp } = await import('sharp');
    const [left, top, right, bottom] = region ?? [0, 0, this.screen.width, this.screen.height];
    const part = { width: right - left, height: bottom - top };
    const size = region ? fit(part, this.size, Number.POSITIVE_INFINITY) : this.size;
    return sharp(png)
      .extract({ left, top, ...part })
      .resize({ ...size, fit: 'fill' })
      .png()
      .toBuffer();
  }
}
