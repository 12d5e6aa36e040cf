import type { Content, Source } from '../format.js';

/** PNG, JPEG, GIF, WebP, TIFF, BMP, HEIF and the Netpbm family. */
const SIGNATURE =
  /^(\x89PNG|\xff\xd8\xff|GIF8|RIFF....WEBP|II\*\0|MM\0\*|BM....\0\0\0\0|....ftyp(hei|mif|avif)|P[1-6]\s)/s;

export async function readImage({ bytes }: Source): Promise<Content | undefined> {
  if (!SIGNATURE.test(bytes.toString('latin1', 0, 16))) return undefined;
  const { imageSize } = await import('image-size');
  const { width, height } = imageSize(bytes);
  return width > 0 && height > 0 ? { format: 'image', unit: 'file', items: [], picture: { width, height } } : undefined;
}
