import { inflateSync } from 'node:zlib';
import { codeOf } from '../../../util/errors.js';
import type { Allowance, Content, NamedBytes, Source } from '../format.js';

const CUSTOM_FORMAT = 1;
const LARGE_OBJECTS = 3;
/** The minor versions of the format that PostgreSQL 9.0 to 18 write. */
const VERSIONS = { first: 12, last: 16 };

/** What `pg_dump -Fc` writes, as an archive of the schema and of each table's rows in the text format of COPY. */
export async function readPgArchive({ bytes, allowance, readMembers }: Source): Promise<Content | undefined> {
  if (bytes.toString('latin1', 0, 5) !== 'PGDMP' || bytes[10] !== CUSTOM_FORMAT) return undefined;
  const files: NamedBytes[] = [];
  let flaw: Pick<Content, 'sealed' | 'damaged'> = {};
  try {
    if (!unpack(new Fields(bytes), allowance, files)) flaw = { sealed: true };
  } catch (error) {
    flaw = codeOf(error) === 'ERR_BUFFER_TOO_LARGE' ? { sealed: true } : { damaged: true };
  }
  return { format: 'archive', unit: 'member', items: [], members: await readMembers(files), ...flaw };
}

/** False for a version or a compression that it does not know. Throws where the archive is cut off or garbled. */
function unpack(fields: Fields, allowance: Allowance, files: NamedBytes[]): boolean {
  const { version } = fields;
  if (version < VERSIONS.first || version > VERSIONS.last) return false;
  // Up to version 14 this is zlib's level, and from then on the algorithm: 1 is zlib.
  const compression = version < 15 ? Math.abs(Math.sign(fields.int())) : fields.byte();
  if (compression > 1) return false;
  fields.repeat(7, fields.int);
  fields.repeat(3, fields.text);

  const names = new Map<number, string>();
  const schema: string[] = [];
  for (let left = fields.int(); left > 0; left--) {
    const [id, hasData] = fields.repeat(2, fields.int);
    const [, , tag] = fields.repeat(4, fields.text);
    fields.int();
    const [definition, , , namespace] = fields.repeat(version < 14 ? 5 : 6, fields.text);
    if (version >= 16) fields.int();
    fields.repeat(2, fields.text);
    while (fields.text() !== undefined);
    fields.take(1 + fields.offsetBytes);
    if (hasData) names.set(id ?? 0, [namespace, tag].filter(Boolean).join('.'));
    if (definition) schema.push(definition);
  }
  files.push({ name: 'schema.sql', bytes: Buffer.from(schema.join('\n')) });

  const addData = (name: string): void => {
    const chunks: Buffer[] = [];
    for (let size = fields.int(); size > 0; size = fields.int()) chunks.push(fields.take(size));
    const stored = Buffer.concat(chunks);
    const bytes = compression ? inflateSync(stored, { maxOutputLength: Math.max(1, allowance.bytes) }) : stored;
    allowance.bytes -= bytes.length;
    files.push({ name: `${name}.dat`, bytes });
  };
  for (let left = names.size; left > 0; left--) {
    const [type, id] = [fields.byte(), fields.int()];
    if (type !== LARGE_OBJECTS) addData(names.get(id) ?? String(id));
    else for (let object = fields.int(); object !== 0; object = fields.int()) addData(`blob_${object}`);
  }
  return true;
}

/** Reads an archive's fields in order, from after its first header. */
class Fields {
  readonly version: number;
  readonly offsetBytes: number;
  private readonly intBytes: number;
  private at = 11;

  constructor(private readonly bytes: Buffer) {
    [this.version, this.intBytes, this.offsetBytes] = [bytes.readUInt8(6), bytes.readUInt8(8), bytes.readUInt8(9)];
  }

  take(size: number): Buffer {
    if (this.at + size > this.bytes.length) throw new Error('The archive is cut off.');
    this.at += size;
    return this.bytes.subarray(this.at - size, this.at);
  }

  byte(): number {
    return this.take(1).readUInt8();
  }

  readonly int = (): number => (this.byte() ? -1 : 1) * this.take(this.intBytes).readUIntLE(0, this.intBytes);

  readonly text = (): string | undefined => {
    const size = this.int();
    return size < 0 ? undefined : this.take(size).toString();
  };

  repeat<T>(times: number, read: () => T): T[] {
    return Array.from({ length: times }, read);
  }
}
