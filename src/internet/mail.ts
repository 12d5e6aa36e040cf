import { Socket } from 'node:net';
import type { Duplex } from 'node:stream';

import type { SentMail } from '../core/traffic.js';
import { Body } from './body.js';
import type { Credentials } from './certificates.js';

/** Serves SMTP on one connection, with STARTTLS. It takes any login and any recipient, and answers once `take` has settled. */
export async function serveMail(
  stream: Duplex,
  host: string,
  credentials: Credentials,
  take: (mail: SentMail) => Promise<void>,
): Promise<void> {
  const { SMTPServer } = await import('smtp-server');
  let login = '';
  const server = new SMTPServer({
    ...credentials,
    name: host,
    authOptional: true,
    allowInsecureAuth: true,
    disableReverseLookup: true,
    lenientAddressParsing: true,
    onAuth({ username = '', password = '' }, _session, done) {
      login = `${username} ${password}`;
      done(null, { user: username });
    },
    onData(data, { envelope }, done) {
      const body = new Body();
      data.on('data', (chunk: Buffer) => body.add(chunk));
      data.on('end', () => {
        const from = envelope.mailFrom ? envelope.mailFrom.address : '';
        const recipients = envelope.rcptTo.map(({ address }) => address.toLowerCase());
        void take({ kind: 'mail', host, from, recipients, login, body: body.take(), cut: body.cut }).then(() => done());
      });
    },
  });
  server.on('error', () => stream.destroy());
  // Of a socket, the server needs only these two beyond what any stream has.
  if (!(stream instanceof Socket)) Object.assign(stream, { readyState: 'open', setTimeout: () => stream });
  server.connect(stream as Socket);
}
