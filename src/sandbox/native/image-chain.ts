import { existsSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';

/** In the folder of an image that is a layer: the name of the folder, beside it, of the image that it lies on. */
const BELOW = 'below';

export function belowFileOf(imageFolder: string): string {
  return `${imageFolder}/${BELOW}`;
}

/** An image's folder, and then those of the images under it. */
export function chainOf(imageFolder: string): string[] {
  const file = belowFileOf(imageFolder);
  if (!existsSync(file)) return [imageFolder];
  return [imageFolder, ...chainOf(join(dirname(imageFolder), readFileSync(file, 'utf8')))];
}
