import type { Service } from '../../core/service.js';
import { collectionsOf, partsOf } from '../../sites/calendar/collections.js';
import type { CalendarSite } from '../../sites/calendar/state.js';
import { Random } from '../../util/random.js';
import { clientsSetup } from './clients/setup.js';

export const service: Service = {
  name: 'calendar',
  packages: { apt: ['khal', 'khard', 'vdirsyncer'] },
  defaultSites: ({ seed, me }) => ({
    'calendar.lan': {
      kind: 'calendar',
      user: {
        login: me ? partsOf(me).address : 'user',
        password: new Random(seed, 'calendar').bytes(12).toString('hex'),
      },
    },
  }),
  setup: clientsSetup,
  server: {
    // Without pytz, Radicale reads a time in a named zone as one in no zone.
    packages: { apt: ['python3-radicale', 'python3-tz'] },
    needsSeeding(site: CalendarSite) {
      const { events = [], contacts = [], davAccount } = site;
      return (
        events.length + contacts.length > 0 || collectionsOf(site).some(({ id }) => !davAccount?.made.includes(id))
      );
    },
    start: async (host, site, context) =>
      (await import('./server/calendar-server.js')).CalendarServer.start(host, site, context),
  },
};
