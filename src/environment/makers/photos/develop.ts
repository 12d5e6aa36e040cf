import { type Canvas, HEIGHT, SCALE, WIDTH } from './canvas.js';
import { Noise } from './noise.js';
import { blend, type Picture, pack } from './picture.js';

/** How a scene's flat shapes are roughened. Strengths are shares of a pixel's brightness. */
export interface Finish {
  /** Clouds shrink towards it from above, and the ground's texture from below. */
  horizon: number;
  /** How many pixels edges stray, which turns blobs into foliage. */
  fray: number;
  /** Broad patches of light and shade. */
  mottle: number;
  /** Fine texture. */
  grit: number;
  /** Texture that lies on the ground, in perspective. */
  ground: number;
}

let noises: { soft: Noise; rough: Noise } | undefined;

/** Gives the canvas's RGBA drawing a texture and a sky. SVG filters could do the same, at many times the cost. */
export function develop(drawing: Buffer, finish: Finish, canvas: Canvas): Picture {
  noises ??= { soft: new Noise(0.58), rough: new Noise(0.95) };
  const [width, height] = [WIDTH * SCALE, HEIGHT * SCALE];
  const picture = { width, height, pixels: new Int32Array(width * height) };
  const horizon = finish.horizon * SCALE;
  paintSky(picture, horizon, canvas, noises.soft);
  paintShapes(picture, drawing, { ...finish, horizon }, canvas, noises);
  return picture;
}

function paintSky({ width, height, pixels }: Picture, horizon: number, canvas: Canvas, noise: Noise): void {
  const { light } = canvas;
  const [zenith, haze] = [pack(...light.zenith), pack(...light.haze)];
  const [cloud, shadow] = [pack(...light.cloud), pack(...light.cloudShadow)];
  const threshold = 1.8 - 3.6 * canvas.range(...light.cover);
  const [shiftX, shiftY] = [canvas.range(2048, 2304), canvas.range(0, 256)];
  const [scale, sharpness] = [canvas.range(35, 75), canvas.range(0.55, 1.4)];
  for (let y = 0; y < height; y++) {
    const altitude = Math.max(0, horizon - y);
    const distance = scale / (altitude + 55);
    const clarity = clamp(altitude / 70, 1);
    const blue = blend(haze, zenith, clamp(altitude / 300, 1) ** 0.65);
    pixels.fill(blue, y * width, (y + 1) * width);
    for (let x = 0; x < width && clarity > 0; x++) {
      const density = noise.smooth(shiftX + (x - width / 2) * distance, shiftY + distance * 410) - threshold;
      if (density <= 0) continue;
      const colour = blend(cloud, shadow, clamp((density - 0.8) * 0.36, 1));
      pixels[y * width + x] = blend(blue, colour, clamp(density * sharpness, 1) * clarity);
    }
  }
}

function paintShapes(
  { width, height, pixels }: Picture,
  drawing: Buffer,
  { horizon, fray, mottle, grit, ground }: Finish,
  canvas: Canvas,
  { soft, rough }: { soft: Noise; rough: Noise },
): void {
  const shiftX = canvas.random.between(4096, 4351);
  const shiftY = canvas.random.between(0, 255);
  for (let y = 0; y < height; y++) {
    const distance = 135 / (Math.max(0, y - horizon) + 24);
    const groundStrength = ground * clamp((y - horizon) / 40, 1);
    // Haze hides the texture of what is far away, which is mostly what is high in the picture.
    const nearness = 0.55 + 0.45 * clamp((y - horizon + 30) / 130, 1);
    for (let x = 0; x < width; x++) {
      const speck = rough.at(x + shiftX, y + shiftY);
      const sourceX = clamp((x + 0.5 + fray * rough.at(x + 97, y + 41)) | 0, width - 1);
      const sourceY = clamp((y + 0.5 + fray * speck * nearness) | 0, height - 1);
      const source = (sourceY * width + sourceX) * 4;
      const opacity = drawing[source + 3] as number;
      if (opacity === 0) continue;
      const patch = mottle * soft.at(shiftX + (x >> 1), shiftY + y);
      const lying = groundStrength * rough.at(shiftX + (x - width / 2) * distance * 0.5, distance * 330);
      const gain = 1 + (patch + grit * speck) * nearness + lying;
      // Sunlit patches are warmer than shaded ones.
      const colour = pack(
        (drawing[source] as number) * (gain + patch * 0.35),
        (drawing[source + 1] as number) * gain,
        (drawing[source + 2] as number) * (gain - patch * 0.3),
      );
      const at = y * width + x;
      pixels[at] = opacity === 255 ? colour : blend(pixels[at] as number, colour, opacity / 255);
    }
  }
}

function clamp(value: number, max: number): number {
  return Math.max(0, Math.min(max, value));
}
