import { type ZippableFile, zipSync } from 'fflate';

/** A file in an archive, or a folder if its name ends in `/`. */
export interface Member {
  name: string;
  bytes: Buffer;
  date: Date;
  mode: number;
}

const UNIX = 3;
const DIRECTORY_ENTRY = 0x02014b50;
const [FILE, FOLDER] = [0o100000, 0o040000];
const ALREADY_COMPRESSED = /(\.(jpe?g|png|zip|t?gz|docx|xlsx|deb)|\/)$/i;

/** Times are UTC, to two seconds, and no earlier than 1980, as the format demands. */
export function makeZip(members: Member[]): Buffer {
  const entries = members.map(({ name, bytes, mode }): [string, ZippableFile] => {
    const attrs = ((name.endsWith('/') ? FOLDER : FILE) | (mode & 0o7777)) << 16;
    return [name, [bytes, { os: UNIX, attrs, level: ALREADY_COMPRESSED.test(name) ? 0 : 6 }]];
  });
  const zip = zipSync(Object.fromEntries(entries), { mtime: Date.UTC(2000, 0, 1) });
  return withDates(Buffer.from(zip), new Map(members.map(({ name, date }) => [name, date])));
}

/** The library writes local time, which cannot even express the hour that summer time skips. */
function withDates(zip: Buffer, dates: Map<string, Date>): Buffer {
  let entry = zip.readUInt32LE(zip.length - 6);
  while (zip.readUInt32LE(entry) === DIRECTORY_ENTRY) {
    const nameEnd = entry + 46 + zip.readUInt16LE(entry + 28);
    const time = dosTime(dates.get(zip.toString('utf8', entry + 46, nameEnd)) ?? new Date(0));
    zip.writeUInt32LE(time, entry + 12);
    zip.writeUInt32LE(time, zip.readUInt32LE(entry + 42) + 10);
    entry = nameEnd + zip.readUInt16LE(entry + 30) + zip.readUInt16LE(entry + 32);
  }
  return zip;
}

function dosTime(given: Date): number {
  const date = new Date(Math.max(given.getTime(), Date.UTC(1980, 0, 1)));
  const day = ((date.getUTCFullYear() - 1980) << 9) | ((date.getUTCMonth() + 1) << 5) | date.getUTCDate();
  const time = (date.getUTCHours() << 11) | (date.getUTCMinutes() << 5) | (date.getUTCSeconds() >> 1);
  return day * 0x10000 + time;
}
