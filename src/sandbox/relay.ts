import { request as httpRequest } from 'node:http';
import { Duplex } from 'node:stream';
import { buffer } from 'node:stream/consumers';
import type { Account, Sandbox } from '../core/sandbox.js';
import type { WebExchange } from '../core/traffic.js';

/** A stream to the input and from the output of a program in a sandbox. Destroying it ends the program. */
export function streamTo(sandbox: Sandbox, argv: string[], account: Account = 'user'): Duplex {
  let hasEnded = false;
  const child = sandbox.spawn({
    argv,
    account,
    onOutput: (from, chunk) => from === 'stdout' && !hasEnded && stream.push(chunk),
  });
  const stream = new Duplex({
    read() {},
    write(chunk: Buffer, _encoding, done) {
      child.write(chunk);
      done();
    },
    final(done) {
      child.endInput();
      done();
    },
    destroy(error, done) {
      if (!hasEnded) child.kill();
      done(error);
    },
  });
  const end = (): void => {
    hasEnded = true;
    stream.push(null);
  };
  child.exited.then(end, end);
  return stream;
}

/** A connection to a port on a sandbox's own loopback. */
export function connectTo(sandbox: Sandbox, port: number, address = '127.0.0.1'): Duplex {
  return streamTo(sandbox, ['nc', '-N', '-s', address, address, String(port)]);
}

/** Joins two streams until either closes. */
export function splice(client: Duplex, server: Duplex): void {
  client.pipe(server).pipe(client);
  client.once('close', () => server.destroy());
  server.on('error', () => client.destroy());
}

const HOP_BY_HOP = ['connection', 'keep-alive', 'transfer-encoding', 'expect', 'content-length'];

/** Sends a request to an HTTP server on a sandbox's own loopback, with its headers as they are. */
export function fetchIn(
  sandbox: Sandbox,
  port: number,
  { method, url, headers, body }: Pick<WebExchange, 'method' | 'url' | 'headers' | 'body'>,
  address?: string,
): Promise<Response> {
  const kept = Object.entries(headers).filter(([name]) => !HOP_BY_HOP.includes(name.toLowerCase()));
  const options = {
    method,
    // Parsing the address would drop the dots and double slashes that a name may have.
    path: url.replace(/^\w+:\/\/[^/]*/, '') || '/',
    headers: { host: new URL(url).host, ...Object.fromEntries(kept), 'content-length': body.length },
    createConnection: () => connectTo(sandbox, port, address),
  };
  return new Promise((resolve, reject) => {
    const sent = httpRequest(options, (answer) => {
      const { statusCode: status, headersDistinct } = answer;
      const isWanted = (name: string): boolean =>
        !HOP_BY_HOP.includes(name) || (method === 'HEAD' && name === 'content-length');
      const named = Object.entries(headersDistinct).flatMap(([name, values = []]) =>
        isWanted(name) ? values.map((value): [string, string] => [name, value]) : [],
      );
      buffer(answer)
        .then((bytes) => new Response(bytes.length > 0 ? new Uint8Array(bytes) : null, { status, headers: named }))
        .then(resolve, reject);
    });
    sent.on('error', reject).end(body);
  });
}
