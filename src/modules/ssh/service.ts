import { needsSeeding, planOf, shortNameOf } from '../../core/computer.js';
import type { Setting } from '../../core/environment.js';
import type { Service } from '../../core/service.js';
import type { Site } from '../../core/site.js';
import { escapeRegExp, shellWord } from '../../util/text.js';
import { hostKeyOf } from './keys.js';

const NAME = 'ssh';

export const service: Service = {
  name: NAME,

  defaultSites: () => ({
    'server.lan': {
      kind: NAME,
      computer: {
        setup: 'sudo mv /var/www/html/index{.nginx-debian,}.html\nsudo chown -R user: /var/www/html',
        start: 'sudo systemctl start nginx',
      },
    },
  }),

  setup: (sites, setting) =>
    [...sites].flatMap(([host, site]) => (site.kind === NAME ? introduce(host, site, setting) : [])).join('\n'),

  server: {
    packages: { apt: ['logrotate', 'nginx-light', 'node-pg', 'nodejs', 'openssh-server', 'postgresql-client'] },
    answersFor: (name, { aliases }) => aliases.includes(name) || aliases.includes(name.replace(/^www\./, '')),
    takesPort: (port, site) => ![80, 443, ...planOf(site).ports].includes(port),
    needsSeeding,
    start: async (host, site, context) =>
      (await import('./remote-computer.js')).RemoteComputer.start(host, site, context),
  },
};

/** Makes the host known to the user's SSH client, unless their settings name it already. */
function introduce(host: string, site: Site, setting: Setting): string {
  const { account, identity } = planOf(site);
  const known = `${[host, ...site.aliases].join()} ${hostKeyOf(host, setting).publicKey.trim()}`;
  const names = [...new Set([shortNameOf(host), host, ...site.aliases])];
  const block = `Host ${names.join(' ')}\n  HostName ${host}\n  User ${account}\n  IdentityFile "${identity.replace(/^(?![~/])/, '~/')}"\n`;
  return `(
    umask 077 && mkdir -p ~/.ssh && cd ~/.ssh
    grep -qsxF ${shellWord(known)} known_hosts || echo ${shellWord(known)} >> known_hosts
    grep -qsiE ${shellWord(`^\\s*Host(Name)?\\s(.*\\s)?${escapeRegExp(host)}(\\s|$)`)} config ||
      { test ! -s config || echo; printf %s ${shellWord(block)}; } >> config
  )`;
}
