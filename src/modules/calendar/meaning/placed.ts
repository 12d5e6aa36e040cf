import type { Blobs } from '../../../core/blobs.js';
import type { Stored } from '../../../core/site.js';
import { collectionsOf, PROPERTIES, partsOf } from '../../../sites/calendar/collections.js';
import type { CalendarSite, DavFiles } from '../../../sites/calendar/state.js';
import { type Item, storedItem } from './item.js';
import type { Viewpoint } from './occurrences.js';

/** An item in a calendar or an address book. */
export interface Placed {
  item: Item;
  /** The last part of the collection's address. */
  collection: string;
  /** The address of the person whose collection it is, unless that is the user. */
  owner: string | undefined;
  file: Stored;
}

export function viewpointOf({ timeZone = 'UTC', davAccount }: CalendarSite): Viewpoint {
  return { timeZone, addresses: davAccount?.addresses ?? [], today: davAccount?.today };
}

export function ownerOf(site: CalendarSite, collection: string): string | undefined {
  const owner = collectionsOf(site).find(({ id }) => id === collection)?.owner;
  const address = owner && partsOf(owner).address;
  return address && !site.davAccount?.addresses.includes(address) ? address : undefined;
}

export function collectionAt(path: string): string {
  return path.split('/').at(-2) ?? '';
}

/** The items of some of a site's files, and the paths of those that cannot be read. */
export function placedIn(site: CalendarSite, files: DavFiles, blobs: Blobs): { placed: Placed[]; unread: string[] } {
  const [placed, unread] = [[] as Placed[], [] as string[]];
  for (const [path, { hash, size }] of Object.entries(files)) {
    if (path.endsWith(PROPERTIES)) continue;
    const [item, collection] = [storedItem(hash, blobs), collectionAt(path)];
    if (item) placed.push({ item, collection, owner: ownerOf(site, collection), file: { hash, size } });
    else unread.push(path);
  }
  return { placed, unread };
}
