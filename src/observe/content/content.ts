import type { Content, FormatReader } from './format.js';
import { readJson } from './formats/json.js';
import { readText } from './formats/text.js';

/** The first that recognises a file reads it. */
const READERS: FormatReader[] = [readJson, readText];

export async function readContent(bytes: Buffer, extension: string): Promise<Content> {
  for (const read of READERS) {
    const content = await read({ bytes, extension });
    if (content) return content;
  }
  return { format: 'binary', unit: 'file', items: [] };
}
