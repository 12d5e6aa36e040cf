import { HOME, isWithin } from '../../../core/paths.js';
import type { CollectionType } from '../../../sites/calendar/collections.js';

export const STATUS_FOLDER = `${HOME}/.local/share/vdirsyncer/status`;

export const MIRRORS: Record<CollectionType, { name: string; extension: string; protocol: string }> = {
  calendars: { name: 'calendars', extension: '.ics', protocol: 'caldav' },
  addressBooks: { name: 'contacts', extension: '.vcf', protocol: 'carddav' },
};

/** It has a folder for each collection. */
export function mirrorOf(host: string, type: CollectionType): string {
  return `${HOME}/.${MIRRORS[type].name}/${host}`;
}

/** What vdirsyncer calls a mirror together with its server. */
export function pairOf(host: string, type: CollectionType): string {
  return `${MIRRORS[type].name}_${host.replace(/\W/g, '_')}`;
}

/** Whether the clients keep this path for themselves. Any other file that is put there is an ordinary one. */
export function isMirrorFile(path: string, host: string): boolean {
  const isItem = (type: CollectionType): boolean =>
    isWithin(path, mirrorOf(host, type)) &&
    /^(\/[^/]+(\/(displayname|color|[^/]+\.(ics|vcf)))?)?$/.test(path.slice(mirrorOf(host, type).length));
  return (
    isItem('calendars') ||
    isItem('addressBooks') ||
    isWithin(path, STATUS_FOLDER) ||
    isWithin(path, `${HOME}/.cache/khal`)
  );
}
