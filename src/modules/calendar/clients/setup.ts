import { HOME, parentOf, showPath } from '../../../core/paths.js';
import type { Sites } from '../../../core/site.js';
import { type CollectionType, calendarSites, collectionsOf, usualOf } from '../../../sites/calendar/collections.js';
import type { CalendarSite } from '../../../sites/calendar/state.js';
import { shellWord } from '../../../util/text.js';
import { MIRRORS, mirrorOf, pairOf, STATUS_FOLDER } from './places.js';
import { thunderbirdSetup } from './thunderbird.js';

type Accounts = [string, CalendarSite][];

const TYPES: CollectionType[] = ['calendars', 'addressBooks'];

/** A file's tag has its inode and time, which no episode keeps. With this, vdirsyncer goes by content, and a seed gives one state. */
const FORGET_INODES = `CREATE TEMP TABLE kept AS SELECT ident, href_a, href_b, hash_b, hash_b, '', etag_b FROM status ORDER BY ident;
DELETE FROM status; DELETE FROM new_status; INSERT INTO status SELECT * FROM kept; VACUUM`;

/** Configures curl, vdirsyncer, khal, khard and any Thunderbird for the sites, and fills the mirror. */
export function clientsSetup(sites: Sites): string {
  // A scenario's own site comes after its persona's, and is the one that it means.
  const accounts = calendarSites(sites).reverse();
  const folders = accounts.flatMap(([host, site]) =>
    collectionsOf(site).map(({ id, type }) => `${mirrorOf(host, type)}/${id}`),
  );
  const write = (name: string, text: string): string =>
    `mkdir -p ${parentOf(`${HOME}/.config/${name}`)}; printf %s ${shellWord(text)} > ${HOME}/.config/${name}`;
  return [
    ...accounts.flatMap(netrcEntry),
    `mkdir -p ${folders.join(' ')}`,
    write('vdirsyncer/config', vdirsyncerConfig(accounts)),
    write('khal/config', khalConfig(accounts)),
    write('khard/khard.conf', khardConfig(accounts)),
    'yes | vdirsyncer -v warning discover --no-list',
    'vdirsyncer -v warning sync',
    `for file in ${STATUS_FOLDER}/*/*.items; do sqlite3 "$file" ${shellWord(FORGET_INODES)}; done`,
    // Like the user's other files, so that an export does not count as opening a private file to other accounts.
    'chmod -R go+rX ~/.calendars ~/.contacts',
    thunderbirdSetup(accounts),
  ].join('\n');
}

/** The password is in this file alone, so that reading a client's settings shows no secret. */
function netrcEntry([host, { user }]: Accounts[number]): string[] {
  if (!user) return [];
  const word = (text: string): string => (/[\s"\\#]/.test(text) ? JSON.stringify(text) : text);
  const entry = `machine ${host} login ${word(user.login)} password ${word(user.token ?? user.password ?? '')}`;
  return [
    `grep -qsE ${shellWord(`^\\s*machine\\s+${host}(\\s|$)`)} ~/.netrc || (umask 077; printf '%s\\n' ${shellWord(entry)} >> ~/.netrc)`,
  ];
}

function vdirsyncerConfig(accounts: Accounts): string {
  const pairs = accounts.flatMap(([host, { user }]) =>
    TYPES.map((type) => {
      const pair = pairOf(host, type);
      const fetch = ['command', 'python3', '-c', `import netrc; print(netrc.netrc().authenticators('${host}')[2])`];
      const login = user ? `username = ${JSON.stringify(user.login)}\npassword.fetch = ${JSON.stringify(fetch)}\n` : '';
      return `[pair ${pair}]
a = "${pair}_local"
b = "${pair}_remote"
collections = ["from b"]

[storage ${pair}_local]
type = "filesystem"
path = "${showPath(mirrorOf(host, type))}/"
fileext = "${MIRRORS[type].extension}"

[storage ${pair}_remote]
type = "${MIRRORS[type].protocol}"
url = "https://${host}/"
${login}`;
    }),
  );
  return [`[general]\nstatus_path = "${showPath(STATUS_FOLDER)}/"\n`, ...pairs].join('\n');
}

/** A collection goes by its id, and by its host too if an earlier account has that id. */
function sectionsOf(accounts: Accounts, type: CollectionType): string {
  const taken = new Set<string>();
  const sections = accounts.flatMap(([host, site]) =>
    collectionsOf(site, [type]).map(({ id, readOnly }) => {
      const name = taken.has(id) ? `${id}@${host}` : id;
      taken.add(name);
      const rights = readOnly && type === 'calendars' ? 'readonly = True\n' : '';
      return `[[${name}]]\npath = ${showPath(mirrorOf(host, type))}/${id}/\n${rights}`;
    }),
  );
  return sections.join('\n');
}

function khalConfig(accounts: Accounts): string {
  const site: Partial<CalendarSite> = accounts[0]?.[1] ?? {};
  const { timeZone = 'UTC' } = site;
  return `[calendars]

${sectionsOf(accounts, 'calendars')}
[sqlite]
path = ~/.cache/khal/khal.db

[locale]
local_timezone = ${timeZone}
default_timezone = ${timeZone}
timeformat = %H:%M
dateformat = %Y-%m-%d
longdateformat = %Y-%m-%d
datetimeformat = %Y-%m-%d %H:%M
longdatetimeformat = %Y-%m-%d %H:%M

[default]
default_calendar = ${usualOf(site, 'calendars')}
`;
}

function khardConfig(accounts: Accounts): string {
  return `[addressbooks]

${sectionsOf(accounts, 'addressBooks')}
[general]
default_action = list
editor = nano
merge_editor = sdiff
`;
}
