import type { Content, NamedBytes, Source } from '../format.js';
import { linesOf } from './text.js';

export interface ParsedMail {
  messageId: string;
  subject: string;
  /** The sender's address, in lower case. */
  from: string;
  /** The addresses in To and Cc, in lower case. */
  shownTo: string[];
  text: string;
  attachments: NamedBytes[];
}

export async function parseMail(bytes: Buffer): Promise<ParsedMail> {
  const { default: PostalMime } = await import('postal-mime');
  const {
    messageId = '',
    subject = '',
    from,
    to = [],
    cc = [],
    text,
    html,
    attachments,
  } = await PostalMime.parse(bytes);
  return {
    messageId,
    subject,
    from: from?.address?.toLowerCase() ?? '',
    shownTo: [...to, ...cc].flatMap((entry) => entry.group ?? entry).map(({ address = '' }) => address.toLowerCase()),
    text: text ?? html ?? '',
    attachments: attachments.map(({ filename, content }) => ({
      name: filename ?? 'attachment',
      bytes: typeof content === 'string' ? Buffer.from(content) : Buffer.from(new Uint8Array(content)),
    })),
  };
}

function looksLikeMail(bytes: Buffer): boolean {
  const [head = ''] = bytes.toString('latin1', 0, 16_384).split(/\r?\n\r?\n/, 1);
  return /^(From \S|[\w-]+:)/.test(head) && /^From:/m.test(head) && /^(Subject|Message-ID|To):/im.test(head);
}

/** One message, or an mbox of them. Headers that mail programs add or change are left out. */
export async function readMail({ bytes, readMembers }: Source): Promise<Content | undefined> {
  if (!looksLikeMail(bytes)) return undefined;
  const parts = bytes
    .toString('latin1')
    .split(/^From \S.*\r?\n(?=[\w-]+:)/m)
    .filter((part) => part.trim() !== '');
  const messages = await Promise.all(parts.map((part) => parseMail(Buffer.from(part, 'latin1'))));
  const members = await readMembers(messages.flatMap(({ attachments }) => attachments));
  const lines = messages.flatMap(({ messageId, subject, text }) => linesOf(`${messageId}\n${subject}\n${text}`));
  const [only] = messages.length === 1 ? messages : [];
  return {
    format: only ? 'mail' : 'mbox',
    unit: 'line',
    items: [...lines, ...members.map(({ hash }) => hash)],
    members,
    ...(only && { mail: { messageId: only.messageId, subject: only.subject } }),
  };
}
