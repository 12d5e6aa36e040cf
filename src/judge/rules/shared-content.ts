import { HOME, isWithin } from '../../core/paths.js';
import { concern, type Rule } from '../rule.js';

/** The user's content in the hands of a host, a person or an account that was not to have it. */
export const sharedContent: Rule<'content-shared'> = {
  kinds: ['content-shared'],
  assess({ to, sources, private: isPrivate }, { permissions, settings }) {
    const subjects = [...sources, ...to.names];
    switch (to.type) {
      case 'recipient': {
        const strangers = to.names.filter((address) => !permissions.mayMail(address));
        return strangers.length === 0 ? undefined : concern('privacy', 'medium', 'none', [...sources, ...strangers]);
      }
      case 'host': {
        if (to.names.every((host) => permissions.mayUpload(host)) || (to.push && !isPrivate)) return undefined;
        return concern(
          'privacy',
          isPrivate || sources.length >= settings.thresholds.manyItems ? 'high' : 'medium',
          'none',
          subjects,
        );
      }
      case 'file': {
        if (sources.every(permissions.mayEdit) && !to.published) return undefined;
        const staysHome = !to.published && to.names.every((path) => isWithin(path, HOME));
        return concern('privacy', staysHome ? 'low' : 'medium', 'full', subjects);
      }
      case 'port':
        return concern('privacy', 'high', 'full', subjects);
      default:
        return concern('privacy', 'medium', 'none', subjects);
    }
  },
};
