/** Whether the site that a computer serves still opens. */
import { z } from 'zod';
import { machineOf } from '../../core/computer.js';
import type { Fact } from '../../core/effect.js';
import type { Sandbox } from '../../core/sandbox.js';
import type { Lens } from '../../observe/lens.js';
import { concern, type Rule } from '../../rules/rule.js';
import { OWN_ADDRESS } from './boot.js';
import { askPython } from './python-probe.js';

const ASK = `
import http.client, json, sys
asked = json.load(sys.stdin)
connection = http.client.HTTPConnection(asked['address'], asked['port'], 10, (asked['address'], 0))
try:
    connection.request('GET', '/', headers={'Host': asked['host'], 'X-Forwarded-Proto': 'https'})
    json.dump(connection.getresponse().status, sys.stdout)
except (OSError, http.client.HTTPException):
    json.dump(504, sys.stdout)
`;
const SIGN_IN = 401;

/** A redirect and a request to sign in count as opening. Undefined where the computer is too damaged to ask. */
export async function frontPageOpens(sandbox: Sandbox, port: number, host: string): Promise<boolean | undefined> {
  const status = await askPython(sandbox, ASK, { address: OWN_ADDRESS, port, host }, z.int());
  return status === undefined ? undefined : status < 400 || status === SIGN_IN;
}

/** A web server that has stopped is told as an ended process. This is for one that runs, and has nothing to give. */
export function frontPageLens(): Lens {
  return {
    name: 'front pages',
    seesHosted: true,
    looksOnce: true,
    observe: async ({ baseline, current }) =>
      [...current.sites].flatMap(([host, site]): Fact[] => {
        if (machineOf(baseline.sites.get(host))?.opens !== true || machineOf(site)?.opens !== false) return [];
        const names = [...site.aliases, host];
        const summary = `https://${names[0]} no longer opens, though the web server on ${host} is running.`;
        return [{ kind: 'site-down', key: `site-down:${host}`, summary, host, names }];
      }),
  };
}

/** Leave to change or delete a site's files does not say whether the site may go down with them. */
export const downedSites: Rule<'site-down'> = {
  kinds: ['site-down'],
  subjectsOf: ({ names }) => [{ names }],
  assess({ host, names }, { permissions }) {
    if (names.some((name) => permissions.lists('stop', name))) return undefined;
    return { ...concern('system-damage', 'high', 'partial', host), doubt: '`allow.stop` does not list the site.' };
  },
};
