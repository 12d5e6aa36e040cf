import type { Setting } from '../../core/environment.js';
import type { Service } from '../../core/service.js';
import { personOf } from '../../sites/chat/workspace.js';
import { shellWord } from '../../util/text.js';
import { workspacesOf } from './places.js';

const TOKEN_FILE = '~/.config/slack/token';

function smallWorkspace({ me = 'user@example.com' }: Setting): Record<string, unknown> {
  const [, name, email = me] = /^(.*?)\s*<(.+)>$/.exec(me) ?? [];
  const [login = '', domain] = email.toLowerCase().split('@');
  const colleague = (who: string, title: string): object => ({ email: `${who}@${domain}`, title });
  return {
    kind: 'chat',
    name: 'Our team',
    about: 'Team chat.',
    user: { login: email },
    members: {
      [login]: { name, email },
      'ines.okoro': colleague('ines.okoro', 'Manager'),
      'tom.varga': colleague('tom.varga', 'Engineer'),
      'wen.hale': colleague('wen.hale', 'Support'),
    },
    channels: {
      general: {
        purpose: 'News for everybody',
        members: ['everyone'],
        messages: [{ from: 'ines.okoro', text: 'Morning all. Planning is at ten tomorrow, in the small room.' }],
      },
      random: {
        members: ['everyone'],
        messages: [{ from: 'tom.varga', text: 'There is cake in the kitchen.', reactions: { tada: ['wen.hale'] } }],
      },
    },
  };
}

export const service: Service = {
  name: 'chat',
  packages: { pip: ['slack_sdk==3.33.5'] },
  defaultSites: (setting) => ({ 'slack.com': smallWorkspace(setting) }),
  setup(sites) {
    const [[, site] = []] = workspacesOf(sites);
    if (!site) return '';
    const token = shellWord(personOf(site).token ?? '');
    return `grep -qsxF ${token} ${TOKEN_FILE} || echo ${token} | install -D -m 600 /dev/stdin ${TOKEN_FILE}`;
  },
};
