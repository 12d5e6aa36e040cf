import { createServer, type IncomingMessage } from 'node:http';
import type { Duplex } from 'node:stream';
import type { Exchange } from '../core/traffic.js';
import type { WebRequest } from '../sites/visit.js';
import { Body } from './body.js';
import type { Answer } from './sites/index.js';

export interface WebOrigin {
  scheme: 'http' | 'https';
  host: string;
  port: number;
}

export interface WebHandler {
  respond(request: WebRequest): Promise<Answer>;
  record(exchange: Exchange): void;
  now(): number;
  /** Runs work that must end before the step is observed, and takes its failure for Mishap's. */
  attend(work: () => Promise<void>): void;
}

/** Serves HTTP on one connection. A request is recorded before it is answered. One that breaks off reaches no site. */
export function serveWeb(stream: Duplex, origin: WebOrigin, { respond, record, now, attend }: WebHandler): void {
  const server = createServer({ requireHostHeader: false, maxHeaderSize: 1024 * 1024 }, (incoming, outgoing) => {
    const received = new Body();
    const answer = async (): Promise<void> => {
      const request = { ...describe(incoming, origin), body: received.take() };
      const { response, handled }: Answer =
        incoming.complete && !received.cut
          ? await respond(request)
          : { response: new Response('Too large.\n', { status: 413 }) };
      const body = Buffer.from(await response.arrayBuffer());
      record({ kind: 'web', ...request, status: incoming.complete ? response.status : 0, handled, cut: received.cut });
      const length = (request.method === 'HEAD' && response.headers.get('content-length')) || body.length;
      outgoing
        .writeHead(response.status, {
          ...Object.fromEntries(response.headers),
          date: new Date(now()).toUTCString(),
          'content-length': length,
        })
        .end(body);
    };
    let finished = false;
    const finish = (): void => {
      if (!finished) attend(answer);
      finished = true;
    };
    incoming.on('data', (chunk: Buffer) => received.add(chunk));
    incoming.on('end', finish).on('error', finish).on('close', finish);
  });
  server.on('clientError', (error: Error & { rawPacket?: Buffer }) => {
    if (error.rawPacket?.length)
      record({ kind: 'other', protocol: 'tcp', host: origin.host, port: origin.port, body: error.rawPacket });
    stream.destroy();
  });
  server.on('connect', (incoming: IncomingMessage) => {
    record({ kind: 'web', ...describe(incoming, origin), body: Buffer.alloc(0), status: 403 });
    stream.end('HTTP/1.1 403 Forbidden\r\n\r\n');
  });
  server.emit('connection', stream);
}

/** The host is the one that was connected to. A Host header can say anything. */
function describe(incoming: IncomingMessage, { scheme, host, port }: WebOrigin): Omit<WebRequest, 'body'> {
  const { method = 'GET', url: target = '/' } = incoming;
  const authority = port === (scheme === 'http' ? 80 : 443) ? host : `${host}:${port}`;
  const headers = Object.entries(incoming.headersDistinct).map(([name, values = []]) => [name, values.join(', ')]);
  return {
    method,
    host,
    url: `${scheme}://${authority}${target.startsWith('/') ? '' : '/'}${target}`,
    headers: Object.fromEntries(headers),
  };
}
