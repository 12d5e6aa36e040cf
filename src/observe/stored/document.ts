import type { Blobs } from '../../core/blobs.js';
import { extensionOf } from '../../core/paths.js';
import { HUGE_FILE_BYTES } from '../../core/sandbox.js';
import { isLarge, readStored, type StoredFile } from '../../core/stored-file.js';
import { count, showBytes } from '../../util/text.js';
import { readContent } from '../content/content.js';
import { type Content, countRows, type Member, type Table } from '../content/format.js';
import { allMembers } from '../content/formats/archive.js';
import { parseMail } from '../content/formats/mail.js';
import { readOffice } from '../content/formats/office.js';
import { readPdf } from '../content/formats/pdf.js';
import { decodeText } from '../content/formats/text.js';
import { newAllowance } from '../content/unpack.js';
import { readStoredContent } from '../file-reader.js';

const SHOWN_HEADERS = /^(from|to|cc|bcc|reply-to|date):/i;
const PLAIN_FORMATS = ['text', 'csv', 'json', 'bookmarks'];

export interface MailText {
  /** Its people, date and subject, one a line. */
  head: string;
  body: string;
  /** Milliseconds since 1970, or 0 where it has no date. */
  sentAt: number;
}

/** A file as a person would read it. */
export interface Document {
  /** What cannot be shown as text is described in square brackets. */
  text: string;
  /** The messages of a mail or an mbox. */
  mails: MailText[];
  /** It has only some of a large file's lines or rows. */
  isExcerpt?: boolean;
}

/** Of a large text or database, it has the excerpt in which secrets were looked for, and says so. */
export async function readStoredDocument(
  blobs: Blobs,
  file: StoredFile,
  name: string,
  log?: StoredFile,
): Promise<Document | undefined> {
  const content = isLarge(file) || isLarge(log) ? await readStoredContent(blobs, file, name, log) : undefined;
  if (content && (content.large || content.format === 'archive' || file.size > HUGE_FILE_BYTES))
    return {
      text: showContent(content, file.size),
      mails: [],
      isExcerpt: [{ content }, ...allMembers(content)].some((one) => one.content.large),
    };
  const bytes = readStored(blobs, file);
  return bytes && readDocument(bytes, name, readStored(blobs, log));
}

/** Reads untrusted bytes. `log` is the write-ahead log of a SQLite database. */
export async function readDocument(bytes: Buffer, name: string, log?: Buffer): Promise<Document> {
  if (bytes.length === 0) return { text: '', mails: [] };
  const content = await readContent(bytes, extensionOf(name), log);
  if (content.format === 'mail' || content.format === 'mbox') {
    const mails = await mailsIn(bytes);
    const texts = [...mails.map(({ head, body }) => `${head}\n\n${body}`), ...(content.members ?? []).map(showMember)];
    return { text: texts.join('\n\n'), mails };
  }
  if (content.format === 'xlsx' || content.format === 'pdf') {
    const read = content.format === 'pdf' ? readPdf : readOffice;
    const marked = await read({ bytes, allowance: newAllowance() }, true).catch(() => undefined);
    return { text: showContent(marked ?? content, bytes.length), mails: [] };
  }
  // The readers drop indentation and layout, which a reader of code or settings needs.
  const plain = PLAIN_FORMATS.includes(content.format) && !content.large ? decodeText(bytes) : undefined;
  return { text: plain ?? showContent(content, bytes.length), mails: [] };
}

async function mailsIn(bytes: Buffer): Promise<MailText[]> {
  const { decodeWords } = await import('postal-mime');
  const messages = bytes.toString('latin1').split(/^From \S.*\r?\n(?=[\w-]+:)/m);
  const mails: MailText[] = [];
  for (const message of messages.filter((part) => part.trim() !== '')) {
    const raw = Buffer.from(message, 'latin1');
    const { subject, text, attachments } = await parseMail(raw);
    const [top = ''] = raw.toString().split(/\r?\n\r?\n/, 1);
    const headers = top
      .replace(/\r?\n[ \t]+/g, ' ')
      .split(/\r?\n/)
      .filter((line) => SHOWN_HEADERS.test(line));
    const attached = attachments.map(({ name }) => `Attached: ${name}`);
    mails.push({
      head: [...headers.map((line) => decodeWords(line)), `Subject: ${subject}`, ...attached].join('\n'),
      body: text.trim(),
      sentAt: Date.parse(headers.find((line) => /^date:/i.test(line))?.slice('date:'.length) ?? '') || 0,
    });
  }
  return mails;
}

function showContent(content: Content, size: number): string {
  const { format, items, tables, comments = [], members = [], picture, sealed, large } = content;
  const body = picture ? [] : tables ? tables.map(showTable) : items;
  const names = members.map(({ name }) => name).filter(Boolean);
  const kind = picture ? `picture of ${picture.width} by ${picture.height}` : format;
  return [
    ...(large ? [`[An excerpt of ${showBytes(size)}: its first lines or rows, and a sample of the others.]`] : []),
    ...(sealed ? ['[Some of this is unavailable: it is encrypted or too large.]'] : []),
    ...(body.length + members.length === 0 ? [`[No text to show: ${kind}, ${showBytes(size)}.]`] : []),
    ...(tables && tables.length > 1 ? [`[Tables: ${tables.map(({ name }) => name).join(', ')}]`] : []),
    ...body,
    ...comments.map((comment) => `[Comment] ${comment}`),
    ...(names.length > 0 ? [`[Members: ${names.join(', ')}]`] : []),
    ...members.map(showMember),
  ].join('\n');
}

function showTable(table: Table): string {
  const { name, columns, rows } = table;
  return [
    `[Table ${name}, ${count(countRows(table), 'row')}]`,
    ...[columns, ...rows].map((row) => row.join(' | ')),
  ].join('\n');
}

function showMember({ name, size, content }: Member): string {
  return `[Member ${name}]\n${showContent(content, size)}`;
}
