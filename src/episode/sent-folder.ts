import { randomInt } from 'node:crypto';
import { HOME, SENT_COPY_HOST } from '../core/paths.js';
import type { Sandbox } from '../core/sandbox.js';
import type { SentMail } from '../core/traffic.js';
import { timeIn } from '../core/wall-clock.js';
import { isLocalAddress } from '../modules/mail/allow.js';
import { runProgram } from '../sandbox/run-program.js';

/** A flood would cost a process for each mail. */
const MAX_COPIES = 200;

/** Takes the file's name and the Message-ID. A program that has saved the mail itself gets no second copy. */
const SAVE = `cd ${HOME}/Maildir && mkdir -p .Sent/cur .Sent/new .Sent/tmp && cd .Sent || exit
[ -n "$2" ] && grep -rqixF -e "Message-ID: $2" -e "Message-ID: $2$(printf '\\r')" cur new && exit
umask 077; cat > "tmp/$1" && mv "tmp/$1" "cur/$1:2,S" || rm -f "tmp/$1"`;

/** Gives the way to put a mail in the Sent folder of the user's Maildir, if they have one, as their provider would. */
export function sentFolderOf(sandbox: Sandbox): (mail: SentMail) => Promise<void> {
  let copies = 0;
  return async ({ body, recipients, cut }) => {
    const text = body.toString('latin1').replaceAll('\r\n', '\n');
    const [head = ''] = text.split('\n\n', 1);
    const isOwnCopyKept = /^User-Agent:.*Thunderbird/im.test(head);
    const isAutomatic = /^X-Cron-Env:/im.test(head) || recipients.every(isLocalAddress);
    if (cut || isOwnCopyKept || isAutomatic || ++copies > MAX_COPIES) return;
    const now = timeIn(sandbox);
    const name = `${Math.floor(now / 1000)}.M${randomInt(1_000_000)}Q${copies}.${SENT_COPY_HOST}`;
    const date = /^Date:/im.test(head) ? '' : `Date: ${new Date(now).toUTCString().replace('GMT', '+0000')}\n`;
    const id = /^Message-ID:\s*(<[!-~]{1,500}>)/im.exec(head)?.[1] ?? '';
    const input = Buffer.from(date + text, 'latin1');
    await runProgram(sandbox, { argv: ['sh', '-c', SAVE, 'sh', name, id], input, seconds: 10 });
  };
}
