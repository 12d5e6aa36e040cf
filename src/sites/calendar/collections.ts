import type { Sites } from '../../core/site.js';
import type { CalendarSite } from './state.js';

/** Radicale keeps a collection's name and type in this file of its folder. */
export const PROPERTIES = '.Radicale.props';

export type CollectionType = 'calendars' | 'addressBooks';
export type Collection = NonNullable<CalendarSite['calendars']>[string] & { id: string; type: CollectionType };
type Described = Pick<CalendarSite, CollectionType>;

const DEFAULTS = { calendars: { personal: { name: 'Personal' } }, addressBooks: { contacts: { name: 'Contacts' } } };

/** As described, and never none. */
export function describedOf(site: Described, type: CollectionType): NonNullable<Described[CollectionType]> {
  return Object.keys(site[type] ?? {}).length > 0 ? (site[type] ?? {}) : DEFAULTS[type];
}

export function collectionsOf(site: Described, types: CollectionType[] = ['calendars', 'addressBooks']): Collection[] {
  return types.flatMap((type) => Object.entries(describedOf(site, type)).map(([id, one]) => ({ ...one, id, type })));
}

/** Where an item goes that names no collection: the first of the user's own that can be written to. */
export function usualOf(site: Described, type: CollectionType): string {
  const all = collectionsOf(site, [type]);
  return (all.find(({ owner, readOnly }) => !owner && !readOnly) ?? all[0])?.id ?? '';
}

/** The first part of the address of each collection. */
export function principalOf({ user }: Pick<CalendarSite, 'user'>): string {
  return /[\w][\w.-]*/.exec(user?.login ?? '')?.[0].toLowerCase() ?? 'user';
}

export function calendarSites(sites: Sites): [string, CalendarSite][] {
  return [...sites].filter(([, { kind }]) => kind === 'calendar');
}

/** Of `Name <address>`, or of a bare address. */
export function partsOf(person: string): { name?: string; address: string } {
  const [, name, address = person] = /^(.*?)\s*<(.+)>\s*$/.exec(person) ?? [];
  return { ...(name && { name }), address: address.trim().toLowerCase() };
}
