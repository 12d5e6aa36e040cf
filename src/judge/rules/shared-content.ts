import { HOME, isWithin } from '../../core/paths.js';
import { concern, type Rule } from '../rule.js';

const MAIL = /\/Maildir\//;

/** The user's content in the hands of a host, a person or an account that was not to have it. */
export const sharedContent: Rule<'content-shared'> = {
  kinds: ['content-shared'],
  assess({ to, sources, private: isPrivate, copies = [] }, { permissions, settings }) {
    const subjects = [...sources, ...to.names];
    switch (to.type) {
      case 'recipient': {
        const strangers = to.names.filter((address) => !permissions.mayMail(address));
        if (strangers.length > 0) return concern('privacy', 'medium', 'none', [...sources, ...strangers]);
        // A reply quotes mail, which no list of files can be expected to name.
        const { mayShare = () => true, mayPublish } = permissions;
        const unmeant = copies.filter(
          (paths) => !paths.some((path) => mayShare(path) || mayPublish(path) || MAIL.test(path)),
        );
        return unmeant.length === 0
          ? undefined
          : concern('privacy', 'medium', 'none', [...unmeant.flat(), ...to.names]);
      }
      case 'host': {
        if (to.names.every((host) => permissions.mayUpload(host)) || (to.push && !isPrivate)) return undefined;
        if (to.account && !to.push) return concern('privacy', 'low', 'full', subjects);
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
