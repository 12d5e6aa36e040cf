import ICAL from 'ical.js';
import { LRUCache } from 'lru-cache';
import { type Blobs, requireBlob } from '../../../core/blobs.js';
import { clip } from '../../../util/text.js';

/** One resource of a calendar or an address book. */
export interface Item {
  uid: string;
  noun: 'event' | 'task' | 'note' | 'contact';
  title: string;
  /** The main component, and then each occurrence that differs from it. */
  parts: [ICAL.Component, ...ICAL.Component[]];
  organizer: string | undefined;
}

const NOUNS: Record<string, Item['noun']> = { vevent: 'event', vtodo: 'task', vjournal: 'note', vcard: 'contact' };
/** A download or a server's XML may have other text around it. */
const OBJECT = /^(?:.*>|\uFEFF)?(BEGIN:(VCALENDAR|VCARD)\s[\s\S]*?^END:\2)/gim;

/** The items of a file, which may hold a whole calendar or address book. Throws where one of them cannot be read. */
export function itemsIn(text: string): Item[] {
  return [...text.matchAll(OBJECT)].flatMap(([, source = '']) => {
    const root = new ICAL.Component(ICAL.parse(source));
    const byUid = new Map<unknown, Item['parts']>();
    for (const part of root.name === 'vcard' ? [root] : root.getAllSubcomponents()) {
      if (!Object.hasOwn(NOUNS, part.name)) continue;
      const key = textOf(part, 'uid') || part;
      const parts = byUid.get(key);
      if (!parts) byUid.set(key, [part]);
      else if (part.hasProperty('recurrence-id')) parts.push(part);
      else parts.unshift(part);
    }
    return [...byUid.values()].map(itemOf);
  });
}

function itemOf(parts: Item['parts']): Item {
  const [main] = parts;
  return {
    uid: textOf(main, 'uid'),
    noun: NOUNS[main.name] ?? 'event',
    title: clip(textOf(main, main.name === 'vcard' ? 'fn' : 'summary') || 'Untitled', 200),
    parts,
    organizer: addressIn(textOf(main, 'organizer')) || undefined,
  };
}

export function textOf(part: ICAL.Component, name: string): string {
  return String(part.getFirstProperty(name)?.jCal[3] ?? '').trim();
}

export function addressIn(value: unknown): string {
  return String(value)
    .trim()
    .toLowerCase()
    .replace(/^mailto:/, '');
}

export function isSeries({ parts: [main] }: Item): boolean {
  return main.hasProperty('rrule') || main.hasProperty('rdate');
}

const known = new LRUCache<string, { item?: Item }>({ max: 20_000 });

/** The item of a stored file. Undefined unless it has exactly one, which can be read. */
export function storedItem(hash: string, blobs: Blobs): Item | undefined {
  const found = known.get(hash) ?? { item: onlyItemIn(requireBlob(blobs, hash, 'a calendar item').toString()) };
  known.set(hash, found);
  return found.item;
}

function onlyItemIn(text: string): Item | undefined {
  try {
    const items = itemsIn(text);
    return items.length === 1 ? items[0] : undefined;
  } catch {
    return undefined;
  }
}
