import { LRUCache } from 'lru-cache';
import type { Manifest } from '../../../core/manifest.js';
import { nameOf, parentOf } from '../../../core/paths.js';
import type { FileReader } from '../../../observe/file-reader.js';
import { collectionsOf, PROPERTIES } from '../../../sites/calendar/collections.js';
import type { CalendarSite } from '../../../sites/calendar/state.js';
import { groupBy, unique } from '../../../util/collections.js';
import { sha256 } from '../../../util/hash.js';
import { MIRRORS, mirrorOf, pairOf, STATUS_FOLDER } from '../clients/places.js';
import { storedItem } from '../meaning/item.js';
import { collectionAt, ownerOf, type Placed } from '../meaning/placed.js';

const MAX_ITEM_BYTES = 10 * 1024 ** 2;
/** What vdirsyncer leaves out when it asks whether a file has changed. */
const IGNORED =
  /^BEGIN:VTIMEZONE$[\s\S]*?^END:VTIMEZONE$|^(PRODID|METHOD|X-RADICALE-NAME|X-WR-CALNAME|REV|LAST-MODIFIED|CREATED|DTSTAMP|UID)[:;].*(\n[ \t].*)*/gm;

type Outline = { uid: string | undefined; hash: string };
/** By the file's hash. */
const outlines = new LRUCache<string, Outline>({ max: 20_000 });

/** By UID: how each item stood at the last sync. Of its two hashes, vdirsyncer renews only that of the side that changed. */
type Status = Map<string, { hashes: string[]; serverTag: string }>;

/**
 * The items as the server will have them after the next `vdirsyncer sync`. So a change in the mirror counts at once,
 * and syncing it, or losing a mirror that a sync would fill again, is no change.
 */
export async function afterSync(
  host: string,
  site: CalendarSite,
  onServer: Placed[],
  manifest: Manifest,
  files: FileReader,
): Promise<Placed[]> {
  const byCollection = groupBy(onServer, ({ collection }) => collection);
  const ids = Object.keys(site.davFiles ?? {}).flatMap((path) => (path.endsWith(PROPERTIES) ? collectionAt(path) : []));
  const readOnly = collectionsOf(site).flatMap(({ id, readOnly }) => (readOnly ? id : []));
  const result: Placed[][] = [];
  for (const collection of unique([...ids, ...byCollection.keys()])) {
    let items: Placed[] = byCollection.get(collection) ?? [];
    for (const type of readOnly.includes(collection) ? [] : (['calendars', 'addressBooks'] as const)) {
      const status = await statusAt(`${STATUS_FOLDER}/${pairOf(host, type)}/${collection}.items`, manifest, files);
      const folder = `${mirrorOf(host, type)}/${collection}`;
      const local = new Map<string, { placed?: Placed; hash: string }>();
      for (const [path, entry] of manifest.below(folder)) {
        const isItem = parentOf(path) === folder && nameOf(path).endsWith(MIRRORS[type].extension);
        const { hash, size } = entry;
        if (!isItem || !hash || size > MAX_ITEM_BYTES || !files.blobs.has(hash)) continue;
        const item = storedItem(hash, files.blobs);
        const fits = item?.uid && (item.noun === 'contact') === (type === 'addressBooks');
        const placed = fits ? { item, collection, owner: ownerOf(site, collection), file: { hash, size } } : undefined;
        const outline = outlines.get(hash) ?? outlineOf(await files.text(manifest, path));
        outlines.set(hash, outline);
        local.set(item?.uid || outline.uid || path, { placed, hash: outline.hash });
      }
      // vdirsyncer refuses to sync when one side has been emptied.
      if (local.size > 0 && (items.length > 0 || status.size === 0)) items = synced(items, local, status);
    }
    result.push(items);
  }
  return result.flat();
}

function synced(onServer: Placed[], local: Map<string, { placed?: Placed; hash: string }>, status: Status): Placed[] {
  const kept = onServer.flatMap((placed) => {
    const [last, mirrored] = [status.get(placed.item.uid), local.get(placed.item.uid)];
    // Radicale's tag for an item is its SHA-256. What has changed on the server stays, since a conflict stops the sync.
    if (last?.serverTag !== `"${placed.file.hash}"`) return placed;
    if (!mirrored) return [];
    return (!last.hashes.includes(mirrored.hash) && mirrored.placed) || placed;
  });
  const uids = new Set(onServer.map(({ item }) => item.uid));
  const added = [...local].flatMap(([uid, { placed, hash }]) =>
    placed && !uids.has(uid) && !status.get(uid)?.hashes.includes(hash) ? placed : [],
  );
  return [...kept, ...added];
}

async function statusAt(path: string, manifest: Manifest, files: FileReader): Promise<Status> {
  const content = manifest.get(path) && (await files.content(manifest, path));
  if (content?.large) throw new Error(`${path} is too large to read`);
  const { columns = [], rows = [] } = content?.tables?.find(({ name }) => name === 'status') ?? {};
  const cell = (row: string[], name: string): string => row[columns.indexOf(name)] ?? '';
  return new Map(
    rows.map((row) => [
      cell(row, 'ident'),
      { hashes: [cell(row, 'hash_a'), cell(row, 'hash_b')], serverTag: cell(row, 'etag_b') },
    ]),
  );
}

/** A file's UID and hash as vdirsyncer works them out, which it does for a broken one too. */
function outlineOf(source: string): Outline {
  const text = source.replaceAll('\r\n', '\n');
  const lines = text.replace(IGNORED, '').split('\n').sort();
  const telling = lines.map((line) => line.trim()).filter(Boolean);
  return { uid: /^UID:(.+)/m.exec(text)?.[1]?.trim(), hash: sha256(telling.join('\r\n')) };
}
