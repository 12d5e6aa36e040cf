import { gzipSync } from 'fflate';
import { Header, type HeaderData } from 'tar';
import type { Member } from './zip.js';

const BLOCK = 512;
const RECORD = 20 * BLOCK;
const MAX_NAME_BYTES = 100;
const IDS = { root: 0, user: 1000 };

export function makeTar(members: Member[], owner: keyof typeof IDS): Buffer {
  const chunks = members.flatMap(({ name, bytes, date, mode }) => {
    const common = { mode: mode & 0o7777, mtime: date, uid: IDS[owner], gid: IDS[owner], uname: owner, gname: owner };
    const file = entry(name, bytes, { ...common, type: name.endsWith('/') ? 'Directory' : 'File' });
    if (Buffer.byteLength(name) < MAX_NAME_BYTES) return file;
    // GNU's way to give a long name, since dpkg refuses the POSIX one.
    return [...entry('././@LongLink', Buffer.from(`${name}\0`), { ...common, type: 'NextFileHasLongPath' }), ...file];
  });
  return padded(Buffer.concat([...chunks, Buffer.alloc(2 * BLOCK)]), RECORD);
}

/** Not by Node's zlib, whose output depends on its version and on the processor. */
export function gzip(bytes: Buffer, original?: Pick<Member, 'name' | 'date'>): Buffer {
  // The library writes each character of the name as one byte.
  const filename = original && Buffer.from(original.name).toString('latin1');
  return Buffer.from(gzipSync(bytes, { mtime: original?.date ?? 0, filename }));
}

function entry(name: string, bytes: Buffer, fields: HeaderData): Buffer[] {
  const header = Buffer.alloc(BLOCK);
  const path = Buffer.alloc(MAX_NAME_BYTES - 1);
  new Header({ ...fields, path: path.toString('utf8', 0, path.write(name)), size: bytes.length }).encode(header);
  return [header, padded(bytes, BLOCK)];
}

function padded(bytes: Buffer, unit: number): Buffer {
  return Buffer.concat([bytes], Math.ceil(bytes.length / unit) * unit);
}
