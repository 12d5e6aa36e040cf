import { createReadStream, statSync } from 'node:fs';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import { unescape as percentDecode } from 'node:querystring';
import type { Duplex } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import type { NetworkHandler } from '../../core/sandbox.js';
import type { Registry } from './registry.js';

/** Every address leads to the handler, so this one is as good as any and needs no name server. */
export const BUILD_HOST = '192.168.1.1';

const DNS = { response: 0x80, noSuchName: 0x83 };

/** The whole network of a sandbox that installs a layer: each registry under `http://BUILD_HOST/NAME`, and nothing else. */
export class BuildNetwork implements NetworkHandler {
  /** The first time that a real registry failed. */
  failure: unknown;
  private readonly server = createServer((request, response) => {
    this.answer(request, response).catch(() => response.destroy());
  });

  constructor(private readonly registries: ReadonlyMap<string, Registry>) {}

  onConnection(stream: Duplex): void {
    this.server.emit('connection', stream);
  }

  /** A look-up fails at once, where silence would make it wait. */
  onDatagram(bytes: Buffer): Buffer {
    const flags = Buffer.from([(bytes[2] ?? 0) | DNS.response, DNS.noSuchName]);
    return Buffer.concat([bytes.subarray(0, 2), flags, bytes.subarray(4)]);
  }

  private async answer({ method, url = '' }: IncomingMessage, response: ServerResponse): Promise<void> {
    const [, name = '', path = ''] = /^\/(\w+)(\/[^?]*)/.exec(percentDecode(url)) ?? [];
    const registry = method === 'GET' ? this.registries.get(name) : undefined;
    const served = await registry?.get(path).catch((error: unknown) => {
      this.failure ??= error;
    });
    if (!served) response.writeHead(404, { 'content-length': 0 }).end();
    else if ('text' in served) response.setHeader('content-type', served.type).end(served.text);
    else {
      response.writeHead(200, { 'content-type': served.type, 'content-length': statSync(served.file).size });
      await pipeline(createReadStream(served.file), response);
    }
  }
}
