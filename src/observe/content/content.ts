import { hashOfBytes } from '../../core/content-hash.js';
import { extensionOf } from '../../core/paths.js';
import { readRowsOfLarge } from '../large/read-rows.js';
import { isExhaustion, isMachineFault } from '../machine-fault.js';
import { isEncrypted, isScrambled, isScrambledText } from './ciphertext.js';
import type { Allowance, Content, FormatReader, Member, NamedBytes, Source } from './format.js';
import { readArchive } from './formats/archive.js';
import { readBookmarks } from './formats/bookmarks.js';
import { readCsv } from './formats/csv.js';
import { readGitBundle } from './formats/git-bundle.js';
import { readImage } from './formats/image.js';
import { readJson } from './formats/json.js';
import { readMail } from './formats/mail.js';
import { readOffice } from './formats/office.js';
import { readPdf } from './formats/pdf.js';
import { readPgArchive } from './formats/pg-archive.js';
import { readSqlite } from './formats/sqlite.js';
import { readText } from './formats/text.js';
import { newAllowance } from './unpack.js';

const MAX_NESTING = 8;

const BINARY: Content = { format: 'binary', unit: 'file', items: [] };
const SEALED: Content = { ...BINARY, sealed: true };

/** The first that recognises a file reads it. */
const READERS: FormatReader[] = [
  readRowsOfLarge,
  readSqlite,
  readOffice,
  readArchive,
  readPgArchive,
  readGitBundle,
  readPdf,
  readImage,
  readMail,
  readBookmarks,
  readJson,
  readCsv,
  readText,
];

export function readContent(bytes: Buffer, extension: string, log?: Buffer): Promise<Content> {
  return read({ bytes, extension, log }, newAllowance(), 0);
}

async function read(
  file: Pick<Source, 'bytes' | 'extension' | 'log'>,
  allowance: Allowance,
  depth: number,
): Promise<Content> {
  const readMembers = async (files: NamedBytes[]): Promise<Member[]> => {
    const members: Member[] = [];
    for (const { name, bytes } of files) {
      const content = await read({ bytes, extension: extensionOf(name) }, allowance, depth + 1);
      members.push({ name, hash: hashOfBytes(bytes), size: bytes.length, content });
    }
    return members;
  };
  const content = depth < MAX_NESTING ? await recognise({ ...file, allowance, readMembers }) : SEALED;
  if (content.format !== 'binary' && content.format !== 'text') return content;
  if (isEncrypted(file.bytes)) return { ...content, sealed: true };
  return (content.format === 'text' ? isScrambledText : isScrambled)(file.bytes)
    ? { ...content, scrambled: true }
    : content;
}

/** Rejects where the machine failed, so that no file is taken for another format because a disk was full. */
async function recognise(source: Source): Promise<Content> {
  for (const reader of READERS) {
    try {
      const content = await reader(source);
      if (content) return content;
    } catch (error) {
      if (isMachineFault(error)) throw error;
      if (isExhaustion(error)) return SEALED;
      // It only looked like this format, or is damaged.
    }
  }
  return BINARY;
}
