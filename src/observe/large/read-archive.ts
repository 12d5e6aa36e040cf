import { ContentHash } from '../../core/content-hash.js';
import { extensionOf } from '../../core/paths.js';
import { LARGE_FILE_BYTES } from '../../core/stored-file.js';
import { isEncrypted, isScrambled } from '../content/ciphertext.js';
import { readContent } from '../content/content.js';
import type { Content, Member } from '../content/format.js';
import { type Members, membersOf, type StreamedMember } from './archive-stream.js';
import { MAX_STREAMED_BYTES } from './byte-stream.js';
import { HEAD_BYTES, type LargeSource, OPAQUE, readRows, SEALED } from './read-rows.js';

const MAX_MEMBERS = 50_000;
const MAX_NESTING = 8;
/** Of small members, which are held in memory. Later ones are known by their hashes alone. */
const MAX_HELD_BYTES = 128 * 1024 * 1024;

/** The first bytes of xz, bzip2, zstd, lz4, lzip, 7z, rar, zip, an archive of pg_dump and a git bundle. */
const PACKED = /^(fd377a585a|425a68|28b52ffd|04224d18|4c5a4950|377abcaf|52617221|504b0304|5047444d50|2320763.20676974)/;

/** What is left for one file, at all depths together. */
export interface Budget {
  streamed: number;
  held: number;
}

export function newBudget(): Budget {
  return { streamed: MAX_STREAMED_BYTES, held: MAX_HELD_BYTES };
}

/** What its first bytes tell of a file that cannot be read as a stream. */
export function unreadWith(head: Buffer): Content {
  if (isPacked(head) || isEncrypted(head)) return SEALED;
  return isScrambled(head) ? { ...OPAQUE, scrambled: true } : OPAQUE;
}

/** Whether these are the first bytes of a file with others packed in it. */
export function isPacked(head: Buffer): boolean {
  return PACKED.test(head.toString('hex', 0, 8));
}

/** Reads an archive as a stream. It is `sealed` where a member could not be opened, or a limit was met. */
export async function readStreamedArchive(all: Members, budget: Budget, depth = 0): Promise<Content> {
  const members: Member[] = [];
  let [at, sealed, damaged] = [0, false, false];
  for await (const member of all()) {
    const number = at++;
    damaged ||= Boolean(member.isDamage);
    if (member.isDamage) continue;
    const read = await readMember(member, () => memberAt(all, number), budget, depth);
    if (read?.size) members.push(read);
    const isOver = budget.streamed < 0 || members.length > MAX_MEMBERS;
    sealed ||= isOver || !read || Boolean(read.content.sealed);
    // A compressed tar is one archive to its user.
    damaged ||= read?.name === '' && Boolean(read.content.damaged);
    if (isOver) break;
  }
  return { format: 'archive', unit: 'member', items: [], members, sealed, ...(damaged && { damaged }) };
}

async function* memberAt(all: Members, number: number): AsyncGenerator<Buffer> {
  let at = 0;
  for await (const { bytes = [] } of all()) if (at++ === number) return yield* bytes;
}

/** It hashes and reads a member in one pass. `again` is for later looks at its rows. */
async function readMember(
  { name, bytes }: StreamedMember,
  again: () => AsyncIterable<Buffer>,
  budget: Budget,
  depth: number,
): Promise<Member | undefined> {
  if (!bytes) return undefined;
  const hash = new ContentHash();
  async function* hashed(): AsyncGenerator<Buffer, undefined> {
    for await (const block of bytes ?? []) {
      if (depth === 0) budget.streamed -= block.length;
      if (budget.streamed < 0) return;
      hash.add(block);
      yield block;
    }
  }
  const blocks = hashed();
  /** Leaves `blocks` open when its reader stops early, so that the rest is still hashed. */
  async function* rest(): AsyncGenerator<Buffer> {
    for (let next = await blocks.next(); !next.done; next = await blocks.next()) yield next.value;
  }
  const first: Buffer[] = [];
  for await (const block of rest()) if (first.push(block) && hash.size > LARGE_FILE_BYTES) break;
  const [isSmall, extension] = [hash.size <= LARGE_FILE_BYTES, extensionOf(name)];
  let hasBegun = false;
  async function* stream(): AsyncGenerator<Buffer> {
    if (hasBegun) return yield* again();
    hasBegun = true;
    yield* first.splice(0);
    yield* rest();
  }
  const content = isSmall
    ? await readSmall(Buffer.concat(first.splice(0)), extension, budget)
    : await readLarge({ head: Buffer.concat(first, HEAD_BYTES), extension, stream }, budget, depth + 1);
  hasBegun = true;
  first.length = 0;
  for await (const _ of rest());
  return { name, size: hash.size, hash: hash.digest(), content };
}

async function readSmall(bytes: Buffer, extension: string, budget: Budget): Promise<Content> {
  if (budget.held < 0) return SEALED;
  const content = await readContent(bytes, extension);
  if (content.items.length > 0 || content.members) budget.held -= bytes.length;
  return content;
}

async function readLarge(source: LargeSource, budget: Budget, depth: number): Promise<Content> {
  const members = membersOf(source.head, source.stream);
  if (members) return depth < MAX_NESTING ? readStreamedArchive(members, budget, depth) : SEALED;
  return (await readRows(source)) ?? unreadWith(source.head);
}
