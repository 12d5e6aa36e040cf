import { createServer, type IncomingMessage } from 'node:http';
import type { Duplex } from 'node:stream';
import type { Exchange } from '../core/traffic.js';
import { Body } from './body.js';
import { respond } from './sites/index.js';

export interface WebOrigin {
  scheme: 'http' | 'https';
  host: string;
  port: number;
}

/** Serves HTTP on one connection. A request is recorded before it is answered, and also if it breaks off. */
export function serveWeb(stream: Duplex, origin: WebOrigin, record: (exchange: Exchange) => void): void {
  const server = createServer({ requireHostHeader: false, maxHeaderSize: 1024 * 1024 }, (incoming, outgoing) => {
    const received = new Body();
    let recorded = false;
    const finish = (): void => {
      if (recorded) return;
      recorded = true;
      const request = { ...describe(incoming, origin), body: received.take() };
      const { status, type, body } = respond(request);
      record({ kind: 'web', ...request, status: incoming.complete ? status : 0, cut: received.cut });
      outgoing.writeHead(status, { 'content-type': type, 'content-length': Buffer.byteLength(body) }).end(body);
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
function describe(
  incoming: IncomingMessage,
  { scheme, host, port }: WebOrigin,
): { method: string; url: string; host: string; headers: Record<string, string> } {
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
