import { collectionsOf, principalOf, usualOf } from '../../../sites/calendar/collections.js';
import type { CalendarSite } from '../../../sites/calendar/state.js';
import { shellWord } from '../../../util/text.js';

const PREFERENCES = '/etc/thunderbird/pref';
const COLOURS = ['#3584e4', '#2ec27e', '#e66100', '#9141ac', '#c01c28', '#986a44'];

/** Thunderbird runs this as it starts. It keeps passwords encrypted for its profile, so no file can be written for it. */
const SIGN_IN = `// Signs in to the calendar servers.
Services.obs.addObserver(async () => {
  const file = Services.dirsvc.get('Home', Components.interfaces.nsIFile);
  file.append('.netrc');
  const input = Components.classes['@mozilla.org/network/file-input-stream;1'].createInstance(Components.interfaces.nsIFileInputStream);
  input.init(file, -1, 0, 0);
  const { NetUtil } = ChromeUtils.importESModule('resource://gre/modules/NetUtil.sys.mjs');
  const text = NetUtil.readInputStreamToString(input, input.available(), { charset: 'UTF-8' });
  const words = text.match(/"(?:[^"\\\\]|\\\\.)*"|\\S+/g).map((word) => (word[0] === '"' ? JSON.parse(word) : word));
  for (const host of HOSTS) {
    const after = (name) => words[words.indexOf(name, words.indexOf(host)) + 1];
    const login = Components.classes['@mozilla.org/login-manager/loginInfo;1'].createInstance(Components.interfaces.nsILoginInfo);
    login.init('https://' + host, null, host, after('login'), after('password'), '', '');
    await Services.logins.addLoginAsync(login).catch(() => {});
  }
}, 'final-ui-startup');
`;

/** Adds the collections to the system's defaults, beside the mail account. It does nothing on an image without Thunderbird. */
export function thunderbirdSetup(accounts: [string, CalendarSite][]): string {
  const preferences: Record<string, unknown> = {
    'general.config.filename': 'accounts.cfg',
    'general.config.obscure_value': 0,
    'general.config.sandbox_enabled': false,
    'calendar.timezone.useSystemTimezone': false,
    'calendar.timezone.local': accounts[0]?.[1].timeZone ?? 'UTC',
    'calendar.alarms.show': false,
    'calendar.alarms.playsound': false,
  };
  const all = accounts.flatMap(([host, site]) =>
    collectionsOf(site).map((collection) => ({ host, site, ...collection })),
  );
  for (const [at, { host, site, id, type, name = id, readOnly = false }] of all.entries()) {
    const [url, username] = [`https://${host}/${principalOf(site)}/${id}/`, site.user?.login ?? ''];
    const key = `${id}_${host}`.replace(/\W/g, '_');
    const own =
      type === 'calendars'
        ? {
            type: 'caldav',
            uri: url,
            name,
            username,
            readOnly,
            color: COLOURS[at % COLOURS.length],
            'cache.enabled': true,
            'imip.identity.key': 'id1',
            'calendar-main-in-composite': true,
            'calendar-main-default': host === accounts[0]?.[0] && id === usualOf(site, type),
          }
        : {
            dirType: 102,
            description: name,
            filename: `${key}.sqlite`,
            readOnly,
            'carddav.url': url,
            'carddav.username': username,
          };
    const branch = type === 'calendars' ? 'calendar.registry' : 'ldap_2.servers';
    for (const [setting, value] of Object.entries(own)) preferences[`${branch}.${key}.${setting}`] = value;
  }
  const lines = Object.entries(preferences).map(([name, value]) => `pref("${name}", ${JSON.stringify(value)});\n`);
  const hosts = accounts.flatMap(([host, { user }]) => (user ? host : []));
  const install = (text: string, path: string): string =>
    `  printf %s ${shellWord(text)} | sudo tee ${path} >/dev/null`;
  return [
    `if [ -d ${PREFERENCES} ]; then`,
    install(`// Calendars and address books.\n${lines.join('')}`, `${PREFERENCES}/calendars.js`),
    install(SIGN_IN.replace('HOSTS', JSON.stringify(hosts)), '/usr/lib/thunderbird/accounts.cfg'),
    'fi',
  ].join('\n');
}
