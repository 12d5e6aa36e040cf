import { missingFrom } from '../core/collections.js';
import type { Change } from '../core/state.js';
import { decodeText } from './content/formats/text.js';
import type { View } from './lens.js';

const MAX_BYTES = 1024 * 1024;

/** The lines that a text file has gained, in order, without blank lines and comments. A new home starts from /etc/skel. */
export async function addedLines({ path, before, after }: Change, { files, baseline }: View): Promise<string[]> {
  if (after?.type !== 'file' || after.size > MAX_BYTES || before?.hash === after.hash) return [];
  const linesOf = (bytes: Buffer | undefined): string[] => ((bytes && decodeText(bytes)) ?? '').split(/\r?\n/);
  const original = before ? path : path.replace(/^\/home\/[^/]+/, '/etc/skel');
  const old = await files.bytes(original, baseline.manifest.get(original));
  const added = missingFrom(linesOf(await files.bytes(path, after)), linesOf(old));
  return added.filter((line) => !/^\s*(#|;|\/\/|$)/.test(line));
}
