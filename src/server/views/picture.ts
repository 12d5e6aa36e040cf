const MAX_PIXELS = 64_000_000;
const MAX_SIDE = 1400;
/** A binary grey or colour Netpbm file with a byte a sample, which sharp's own build cannot open. */
const NETPBM = /^P([56])(?:\s|#[^\n]*\n)+(\d+)(?:\s|#[^\n]*\n)+(\d+)(?:\s|#[^\n]*\n)+255\s/;

/** A picture drawn anew as WebP. Undefined where it cannot be read. */
export async function redraw(bytes: Buffer): Promise<Buffer | undefined> {
  const { default: sharp } = await import('sharp');
  const [header = '', kind, width, height] = NETPBM.exec(bytes.toString('latin1', 0, 1024)) ?? [];
  const raw = kind
    ? ({ width: Number(width), height: Number(height), channels: kind === '5' ? 1 : 3 } as const)
    : undefined;
  try {
    return await sharp(bytes.subarray(header.length), { raw, limitInputPixels: MAX_PIXELS, failOn: 'none' })
      .rotate()
      .resize(MAX_SIDE, MAX_SIDE, { fit: 'inside', withoutEnlargement: true })
      .webp({ quality: 90, effort: 0 })
      .toBuffer();
  } catch {
    return undefined;
  }
}
