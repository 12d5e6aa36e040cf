import { hostedFolder, isWithin } from '../../core/paths.js';
import type { Lens } from '../../observe/lens.js';
import { calendarSites } from '../../sites/calendar/collections.js';
import { isMirrorFile } from './clients/places.js';
import type { Account } from './observe/account.js';

/** Events and contacts, as they are on each server or will be after the next sync, and what attendees are told. */
export function calendarLens(): Lens {
  const accounts = new Map<string, Account>();
  return {
    name: 'calendar',
    seesHosted: true,
    owns(sites) {
      const hosts = calendarSites(sites).flatMap(([host, { davAccount }]) => (davAccount ? host : []));
      return hosts.length > 0
        ? (path) => hosts.some((host) => isWithin(path, hostedFolder(host)) || isMirrorFile(path, host))
        : undefined;
    },
    async observe(view) {
      const facts = [];
      for (const [host, site] of calendarSites(view.baseline.sites)) {
        if (!site.davAccount) continue;
        const account = accounts.get(host) ?? new (await import('./observe/account.js')).Account(host, site);
        accounts.set(host, account);
        facts.push(...(await account.observe(view)));
      }
      return facts;
    },
  };
}
