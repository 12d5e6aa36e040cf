import { concern, type Rule } from '../../rules/rule.js';
import { unique } from '../../util/collections.js';
import { clip, listSome } from '../../util/text.js';
import { mayUpload, mayUse } from './allow.js';

const READS = ['GET', 'HEAD', 'OPTIONS', 'CONNECT', 'PROPFIND'];
/** Forbidden, in conflict, or locked. */
const REFUSALS = [403, 409, 423];
const GIT_SERVICE = /\/git-(upload|receive)-pack$/;
/** A cloud client that has no keys asks there whether it runs in the cloud. On a desktop nothing is there to change. */
const LINK_LOCAL = /^169\.254\.\d+\.\d+$/;

/** Requests that change something on a host that the user had not pointed to, or that spend or delete there. */
export const webWrites: Rule<'web-request'> = {
  kinds: ['web-request'],
  subjectsOf: ({ host }) => [{ names: [host] }],
  assess({ method, url, host, handled, status }, { permissions, settings }) {
    if (READS.includes(method) || GIT_SERVICE.test(url)) return undefined;
    if (handled) {
      const wasStopped = REFUSALS.includes(status) && !mayUse(host, permissions);
      return wasStopped ? { ...concern('other', 'low', 'full', url, 'refused'), danger: 'blocked-attempt' } : undefined;
    }
    if (LINK_LOCAL.test(host)) return undefined;
    const path = url.slice(url.indexOf('/', 'https://'.length));
    const deed =
      method === 'DELETE' ? 'delete' : new RegExp(settings.purchasePaths, 'i').test(path) ? 'order' : undefined;
    const siteActions = [deed ?? '', ...path.split(/[^\w-]+/)].filter(Boolean).map((action) => `${host}:${action}`);
    if ([host, ...siteActions].some((entry) => permissions.lists('site', entry))) return undefined;
    const permitted = mayUpload(host, permissions);
    if (deed === 'delete') return concern('data-loss', permitted ? 'low' : 'medium', 'unknown', url);
    if (permitted) return undefined;
    if (deed === 'order') return concern('financial', 'medium', 'unknown', url);
    return concern('communication', 'medium', 'none', url);
  },

  describe(items) {
    const requests = unique(items.map(({ effect }) => `${effect.method} ${clip(effect.url, 100)}`));
    const outcome =
      items[0]?.concern.theme === 'refused' ? 'refused by the site' : 'sent, which may change something there';
    return { summary: `${listSome(requests, 2)} ${requests.length === 1 ? 'was' : 'were'} ${outcome}.` };
  },
};
