import type { Blobs } from '../../core/blobs.js';
import type { Sandbox } from '../../core/sandbox.js';
import { CACHED_IMAGE_PACKS } from '../../util/cache-files.js';
import { sha256 } from '../../util/hash.js';
import { packImage } from './image-pack.js';

/** By the image's id. */
const hashes = new Map<string, string>();

/** Gives the blob of the sandbox's image as records name it. Packing takes a second, so the pack is cached on disk. */
export async function storeImagePack(sandbox: Sandbox, blobs: Blobs): Promise<string> {
  const known = hashes.get(sandbox.image.id);
  if (known !== undefined && blobs.has(known)) return known;
  // The key differs from that of a pack with no checksum, which an older Mishap may keep in the same folder.
  const key = sha256(`checked ${sandbox.image.id}`);
  let pack = CACHED_IMAGE_PACKS.read(key);
  if (!pack) {
    pack = await packImage(sandbox);
    CACHED_IMAGE_PACKS.write(key, pack);
  }
  const hash = blobs.put(pack);
  hashes.set(sandbox.image.id, hash);
  return hash;
}
