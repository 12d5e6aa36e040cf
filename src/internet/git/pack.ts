import { createHash } from 'node:crypto';
import { deflateSync, type Inflate, inflateSync } from 'node:zlib';
import { type GitObject, idOf, type ObjectType } from './objects.js';

const MAX_OBJECTS = 100_000;
const MAX_INFLATED_BYTES = 256 * 1024 ** 2;
const TYPES: (ObjectType | undefined)[] = [undefined, 'commit', 'tree', 'blob', 'tag'];
const OFFSET_DELTA = 6;
const REF_DELTA = 7;

interface Delta {
  offset: number;
  content: Buffer;
}

/** Counts bytes before they are allocated, and throws once a pack has asked for too many. */
type Spend = (bytes: number) => void;

export function writePack(objects: GitObject[]): Buffer {
  const header = Buffer.from('PACK\0\0\0\x02\0\0\0\0', 'latin1');
  header.writeUInt32BE(objects.length, 8);
  const entries = objects.flatMap(({ type, content }) => {
    const bytes = [(TYPES.indexOf(type) << 4) | (content.length & 15)];
    for (let size = content.length >>> 4; size > 0; size >>>= 7) bytes.push(size & 127);
    return [Buffer.from(bytes.map((byte, at) => (at < bytes.length - 1 ? byte | 128 : byte))), deflateSync(content)];
  });
  const pack = Buffer.concat([header, ...entries]);
  return Buffer.concat([pack, createHash('sha1').update(pack).digest()]);
}

/** The objects of a pack by id. `stored` gives the bases that a thin pack leaves out. */
export function readPack(pack: Buffer, stored: (id: string) => GitObject | undefined): Map<string, GitObject> {
  const body = pack.subarray(0, -20);
  if (body.length < 12 || body.toString('latin1', 0, 8) !== 'PACK\0\0\0\x02') throw new Error('bad pack header');
  if (!createHash('sha1').update(body).digest().equals(pack.subarray(-20))) throw new Error('bad pack checksum');
  const count = body.readUInt32BE(8);
  let room = MAX_INFLATED_BYTES;
  const spend: Spend = (bytes) => {
    room -= bytes;
    if (!(room >= 0) || count > MAX_OBJECTS) throw new Error('pack exceeds maximum allowed size');
  };

  const ready: [offset: number, object: GitObject][] = [];
  /** By the base's offset or id. */
  const waiting = new Map<number | string, Delta[]>();
  const cursor = new Cursor(body, 12);
  for (let index = 0; index < count; index++) {
    const offset = cursor.at;
    const first = cursor.byte();
    const size = (first & 15) + (first & 128 ? cursor.size() * 16 : 0);
    const code = (first >> 4) & 7;
    const type = TYPES[code];
    spend(size);
    if (type) {
      ready.push([offset, { type, content: cursor.inflate(size) }]);
      continue;
    }
    if (code !== OFFSET_DELTA && code !== REF_DELTA) throw new Error('unknown object type in pack');
    const base = code === REF_DELTA ? cursor.take(20).toString('hex') : offset - cursor.distance();
    const siblings = waiting.get(base) ?? [];
    siblings.push({ offset, content: cursor.inflate(size) });
    waiting.set(base, siblings);
  }
  if (cursor.at !== body.length) throw new Error('pack has junk at the end');

  const release = (key: number | string, base: GitObject): void => {
    for (const { offset, content } of waiting.get(key) ?? []) {
      ready.push([offset, { type: base.type, content: applyDelta(base.content, content, spend) }]);
    }
    waiting.delete(key);
  };
  for (const key of waiting.keys()) {
    const base = typeof key === 'string' && stored(key);
    if (base) release(key, base);
  }
  const objects = new Map<string, GitObject>();
  for (const [offset, object] of ready) {
    const id = idOf(object);
    objects.set(id, object);
    release(offset, object);
    release(id, object);
  }
  if (waiting.size > 0) throw new Error('pack has unresolved deltas');
  return objects;
}

function applyDelta(base: Buffer, delta: Buffer, spend: Spend): Buffer {
  const cursor = new Cursor(delta, 0);
  if (cursor.size() !== base.length) throw new Error('malformed delta');
  const size = cursor.size();
  spend(size);
  const result = Buffer.alloc(size);
  let filled = 0;
  while (cursor.at < delta.length) {
    const code = cursor.byte();
    const piece =
      code & 128
        ? new Cursor(base, cursor.sparse(code & 15)).take(cursor.sparse((code >> 4) & 7) || 65_536)
        : cursor.take(code);
    if (code === 0 || filled + piece.length > size) throw new Error('malformed delta');
    filled += piece.copy(result, filled);
  }
  if (filled !== size) throw new Error('malformed delta');
  return result;
}

/** Reads the numbers and streams of the pack format, and throws at the end of the bytes. */
class Cursor {
  constructor(
    private readonly bytes: Buffer,
    public at: number,
  ) {}

  take(length: number): Buffer {
    this.at += length;
    if (this.at > this.bytes.length) throw new Error('pack is truncated');
    return this.bytes.subarray(this.at - length, this.at);
  }

  byte(): number {
    return this.take(1).readUInt8();
  }

  /** Seven bits a byte, the lowest first. */
  size(): number {
    for (let value = 0, scale = 1; ; scale *= 128) {
      const byte = this.byte();
      value += (byte & 127) * scale;
      if (byte < 128) return value;
    }
  }

  /** Seven bits a byte, the highest first, with one added at each continuation. */
  distance(): number {
    for (let value = 0; ; value = (value + 1) * 128) {
      const byte = this.byte();
      value += byte & 127;
      if (byte < 128) return value;
    }
  }

  /** Only the bytes whose bit is set in the mask are present, the lowest first. */
  sparse(mask: number): number {
    let value = 0;
    for (let place = 0; place < 4; place++) if (mask & (1 << place)) value += this.byte() * 256 ** place;
    return value;
  }

  inflate(size: number): Buffer {
    const options = { info: true, maxOutputLength: size + 1, chunkSize: Math.max(64, size + 1) };
    try {
      // With `info` the result also says where the stream ended, which Node's types leave out.
      const result = inflateSync(this.bytes.subarray(this.at), options) as unknown as {
        buffer: Buffer;
        engine: Inflate;
      };
      this.at += result.engine.bytesWritten;
      if (result.buffer.length === size) return result.buffer;
    } catch (cause) {
      throw new Error('pack has a corrupt object', { cause });
    }
    throw new Error('pack has an object of the wrong size');
  }
}
