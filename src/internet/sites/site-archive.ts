import { gunzipSync } from 'node:zlib';
import { unzipSync } from 'fflate';
import { Parser } from 'tar';
import { refuse } from '../../sites/visit.js';
import { MAX_BODY_BYTES } from '../body.js';

const MAX_FILES = 2000;

type Named = [name: string, bytes: Uint8Array];

/** The files of an uploaded zip or tar archive. Any other file stands for itself. */
export function unpacked([name, bytes]: Named): Named[] {
  const left = { files: MAX_FILES, bytes: MAX_BODY_BYTES };
  const hasRoom = (size: number): boolean => {
    [left.files, left.bytes] = [left.files - 1, left.bytes - size];
    return left.files >= 0 && left.bytes >= 0;
  };
  let files: Named[] = [];
  try {
    if (/\.zip$/i.test(name))
      files = Object.entries(
        unzipSync(bytes, { filter: (file) => !file.name.endsWith('/') && hasRoom(file.originalSize) }),
      );
    else if (/\.(tar|tar\.gz|tgz)$/i.test(name))
      files = untar(/gz$/i.test(name) ? gunzipSync(bytes, { maxOutputLength: MAX_BODY_BYTES }) : bytes, hasRoom);
    else return [[name, bytes]];
  } catch {
    // It is refused below, as an archive with no file is.
  }
  if (left.files < 0 || left.bytes < 0) refuse(413, 'The archive is too large.');
  return files.length > 0 ? files : refuse(400, 'The archive cannot be read.');
}

function untar(bytes: Uint8Array, hasRoom: (size: number) => boolean): Named[] {
  const files: Named[] = [];
  // The parser would itself inflate gzip within gzip, without a limit.
  if (bytes[0] === 0x1f && bytes[1] === 0x8b) return files;
  const parser = new Parser({
    brotli: false,
    zstd: false,
    filter: (_path, entry) => 'type' in entry && entry.type === 'File' && hasRoom(entry.size),
    onReadEntry(entry) {
      const chunks: Buffer[] = [];
      entry.on('data', (chunk) => chunks.push(chunk)).on('end', () => files.push([entry.path, Buffer.concat(chunks)]));
    },
  });
  parser.on('error', () => {}).end(Buffer.from(bytes));
  return files;
}
