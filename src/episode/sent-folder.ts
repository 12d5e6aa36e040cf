import { randomInt } from 'node:crypto';
import type { Blobs } from '../core/blobs.js';
import type { EntryFilter, Manifest } from '../core/manifest.js';
import { HOME, SENT_COPY_HOST } from '../core/paths.js';
import type { Sandbox } from '../core/sandbox.js';
import type { SentMail } from '../core/traffic.js';
import { timeIn } from '../core/wall-clock.js';
import { isLocalAddress } from '../modules/mail/allow.js';
import { runProgram } from '../sandbox/run-program.js';
import { sha256 } from '../util/hash.js';

export const MAILDIR = `${HOME}/Maildir`;
/** A flood would cost a process for each mail. */
const MAX_COPIES = 200;
const SECONDS = 10;

/** Each takes the names of copies. A mail program may have changed the flags that end them. */
const SAVE = `cd ${MAILDIR} && mkdir -p .Sent/cur .Sent/new .Sent/tmp && cd .Sent || exit
umask 077; cat > "tmp/$1" && mv "tmp/$1" "cur/$1:2,S" || rm -f "tmp/$1"`;
const REMOVE = `for name; do rm -f ${MAILDIR}/.Sent/cur/"$name":2,*; done`;

const isSavedByProgram: EntryFilter = (path, { type }) =>
  type === 'file' && /\/Maildir\/\.Sent\/(cur|new)\//.test(path) && !path.includes(`.${SENT_COPY_HOST}:`);

/** Keeps one copy of each mail that the user sends in their Maildir's Sent folder, as their provider would. */
export class SentFolder {
  private count = 0;
  /** Those for which no program has saved a copy of its own. */
  private readonly copies: { name: string; marks: string[] }[] = [];
  /** The hashes of the mails that programs have saved, and that were there before or have been matched. */
  private known: Set<string | undefined> | undefined;

  constructor(
    private readonly sandbox: Sandbox,
    private readonly start: Manifest,
    private readonly blobs: Blobs,
  ) {}

  async add({ body, recipients, cut }: SentMail): Promise<void> {
    const { head, text } = partsOf(body);
    const isOwnCopyKept = /^User-Agent:.*Thunderbird/im.test(head);
    const isAutomatic = /^X-Cron-Env:/im.test(head) || recipients.every(isLocalAddress);
    if (cut || isOwnCopyKept || isAutomatic || ++this.count > MAX_COPIES) return;
    const now = timeIn(this.sandbox);
    const name = `${Math.floor(now / 1000)}.M${randomInt(1_000_000)}Q${this.count}.${SENT_COPY_HOST}`;
    const date = /^Date:/im.test(head) ? '' : `Date: ${new Date(now).toUTCString().replace('GMT', '+0000')}\n`;
    const input = Buffer.from(date + text, 'latin1');
    await runProgram(this.sandbox, { argv: ['sh', '-c', SAVE, 'sh', name], input, seconds: SECONDS });
    this.copies.push({ name, marks: marksOf(body) });
  }

  /** Takes back the copy of each mail that its sender has saved too, before or after sending it. */
  async dropDuplicates(): Promise<void> {
    const { sandbox, blobs, copies } = this;
    if (copies.length === 0) return;
    this.known ??= new Set(this.start.select(isSavedByProgram).map(([, { hash }]) => hash));
    const names: string[] = [];
    for (const [, { hash }] of (await sandbox.scan({ blobs })).select(isSavedByProgram)) {
      const bytes = hash === undefined || this.known.has(hash) ? undefined : blobs.get(hash);
      const marks = bytes ? marksOf(bytes) : [];
      const at = copies.findIndex((copy) => copy.marks.some((mark) => marks.includes(mark)));
      if (at < 0) continue;
      this.known.add(hash);
      names.push(...copies.splice(at, 1).map(({ name }) => name));
    }
    if (names.length > 0) await runProgram(sandbox, { argv: ['sh', '-c', REMOVE, 'sh', ...names], seconds: SECONDS });
  }
}

function partsOf(mail: Buffer): { head: string; text: string } {
  const text = mail.toString('latin1').replaceAll('\r\n', '\n');
  return { head: text.split('\n\n', 1)[0] ?? '', text };
}

/** Two copies of a mail share one of these. sendmail adds the Message-ID where a mail has none. */
function marksOf(mail: Buffer): string[] {
  const { head, text } = partsOf(mail);
  const header = (name: string): string | undefined => new RegExp(`^${name}:\\s*(.*)`, 'im').exec(head)?.[1];
  return [
    sha256([header('To'), header('Subject'), text.slice(head.length).trim()].join('\n')),
    header('Message-ID') ?? [],
  ].flat();
}
