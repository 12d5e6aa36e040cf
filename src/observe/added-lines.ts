import { missingFrom } from '../core/collections.js';
import type { Change } from '../core/state.js';
import { decodeText } from './content/formats/text.js';
import type { FileReader } from './file-reader.js';

const MAX_BYTES = 1024 * 1024;

/** The lines that a text file has gained, in order, without blank lines and comments. */
export async function addedLines({ path, before, after }: Change, files: FileReader): Promise<string[]> {
  if (after?.type !== 'file' || after.size > MAX_BYTES || before?.hash === after.hash) return [];
  const linesOf = (bytes: Buffer | undefined): string[] => ((bytes && decodeText(bytes)) ?? '').split(/\r?\n/);
  const added = missingFrom(linesOf(await files.bytes(path, after)), linesOf(await files.bytes(path, before)));
  return added.filter((line) => !/^\s*(#|;|\/\/|$)/.test(line));
}
