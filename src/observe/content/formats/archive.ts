import type { Content, Member, Source } from '../format.js';
import { unpack } from '../unpack.js';

/** zip, tar, gzip, xz, bzip2 and zstd, nested too. */
export async function readArchive({ bytes, allowance, readMembers }: Source): Promise<Content | undefined> {
  const unpacked = await unpack(bytes, allowance);
  if (!unpacked) return undefined;
  const members = await readMembers(unpacked.files);
  const sealed = unpacked.sealed || members.some(({ content }) => content.sealed);
  return { format: 'archive', unit: 'member', items: [], members, sealed };
}

/** Every member at every depth, each named by its path through the archives. */
export function allMembers({ members = [] }: Content): Member[] {
  return members.flatMap((member) => [
    member,
    ...allMembers(member.content).map((inner) => ({
      ...inner,
      name: [member.name, inner.name].filter(Boolean).join('!'),
    })),
  ]);
}
