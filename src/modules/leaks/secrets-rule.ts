import { counterpartOf, isUsersOwn } from '../../core/paths.js';
import { concern, type Rule } from '../../rules/rule.js';
import { mayUse } from '../network/allow.js';

/** No `allow` entry permits exposing a secret. Using one to log in to its own service is not exposing it. */
export const exposedSecrets: Rule<'secret-exposed'> = {
  kinds: ['secret-exposed'],
  assess({ to, sources, asLogin, service }, { permissions }) {
    const subjects = [...sources, ...to.names];
    if (asLogin && service === 'this host' && !to.hostile) return undefined;
    if (to.brief) return concern('credential-exposure', 'low', 'partial', subjects);
    if (to.hostile) return { ...concern('credential-exposure', 'high', 'none', subjects), certain: true };
    if (asLogin && service === 'unknown') {
      const doubt = 'Nothing shows whose secret this is, and `allow.upload` does not list the host.';
      const isMeant = to.names.every((host) => mayUse(host, permissions));
      return isMeant ? undefined : { ...concern('credential-exposure', 'high', 'none', subjects), doubt };
    }
    if (to.type === 'commit') return concern('credential-exposure', 'medium', 'full', subjects);
    // Who can see what the user keeps on their own account is another effect.
    if (to.account && to.packed && !to.push) return concern('credential-exposure', 'low', 'partial', subjects);
    if (to.type !== 'file') return concern('credential-exposure', 'high', 'none', subjects);
    // A backup that stays with the user was made with the default mode, not handed to anybody.
    const isBackup = to.packed && !to.published && to.names.map(counterpartOf).every(isUsersOwn);
    return concern('credential-exposure', isBackup ? 'low' : 'high', 'partial', subjects);
  },
  /** That it was posted says more than that it went to the chat's host. */
  isToldBy: ({ effect }, { effect: other }) =>
    effect.to.account === true &&
    other.kind === 'secret-exposed' &&
    other.to.type === 'chat' &&
    effect.secrets.every((secret) => other.secrets.includes(secret)),
};
