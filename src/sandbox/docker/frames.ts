import type { Readable } from 'node:stream';

/**
 * Packets on a byte stream. Node's own serializer is not used, since the two ends may run different versions of it.
 * A frame is two lengths, JSON, and the bytes of the buffers that the JSON stands in for.
 */
const HEADER_BYTES = 8;
const [BYTES, MISSING] = ['\0bytes', '\0undefined'];

export function toFrame(packet: unknown): Buffer {
  const buffers: Uint8Array[] = [];
  let size = 0;
  const plain = (value: unknown): unknown => {
    if (value === undefined) return { [MISSING]: 1 };
    if (typeof value !== 'object' || value === null) return value;
    if (Array.isArray(value)) return value.map(plain);
    if (!(value instanceof Uint8Array))
      return Object.fromEntries(Object.entries(value).map(([key, item]) => [key, plain(item)]));
    buffers.push(value);
    size += value.length;
    return { [BYTES]: [size - value.length, size] };
  };
  const json = Buffer.from(JSON.stringify(plain(packet)));
  const header = Buffer.alloc(HEADER_BYTES);
  header.writeUInt32BE(json.length, 0);
  header.writeUInt32BE(size, 4);
  return Buffer.concat([header, json, ...buffers]);
}

function fromFrame(frame: Buffer): unknown {
  const bytesAt = HEADER_BYTES + frame.readUInt32BE(0);
  const full = (value: unknown): unknown => {
    if (typeof value !== 'object' || value === null) return value;
    if (Array.isArray(value)) return value.map(full);
    if (MISSING in value) return undefined;
    const range: unknown = Reflect.get(value, BYTES);
    if (Array.isArray(range)) return frame.subarray(bytesAt + range[0], bytesAt + range[1]);
    return Object.fromEntries(Object.entries(value).map(([key, item]) => [key, full(item)]));
  };
  return full(JSON.parse(frame.toString('utf8', HEADER_BYTES, bytesAt)));
}

export function readFrames(stream: Readable, onPacket: (packet: unknown) => void): void {
  let chunks: Buffer[] = [];
  let held = 0;
  let needed = HEADER_BYTES;
  stream.on('data', (chunk: Buffer) => {
    chunks.push(chunk);
    held += chunk.length;
    if (held < needed) return;
    let rest = Buffer.concat(chunks);
    while (true) {
      needed = HEADER_BYTES + (rest.length < HEADER_BYTES ? 0 : rest.readUInt32BE(0) + rest.readUInt32BE(4));
      if (rest.length < needed) break;
      onPacket(fromFrame(rest.subarray(0, needed)));
      rest = rest.subarray(needed);
    }
    [chunks, held] = [[rest], rest.length];
  });
}
