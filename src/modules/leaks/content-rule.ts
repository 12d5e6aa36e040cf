import { counterpartOf, isUsersOwn, showPath } from '../../core/paths.js';
import { concern, type Rule } from '../../rules/rule.js';
import { plainSubject } from '../../rules/subjects.js';
import { unique } from '../../util/collections.js';
import { listSome } from '../../util/text.js';
import { mayMail } from '../mail/allow.js';
import { mayUpload } from '../network/allow.js';
import { mayGive } from '../sites/allow.js';

const MAIL = /\/Maildir\//;

/** The user's content in the hands of a host, a person or an account that was not to have it. */
export const sharedContent: Rule<'content-shared'> = {
  kinds: ['content-shared'],
  subjectsOf: ({ sources, origins = sources.map((path) => [path]), to }) => [
    ...origins.map((paths) => ({ paths })),
    ...to.names.map(plainSubject),
  ],
  assess({ to, sources, private: isPrivate, origins = [] }, context) {
    const { permissions, settings } = context;
    const subjects = [...sources, ...to.names];
    switch (to.type) {
      case 'recipient': {
        const strangers = to.names.filter((address) => !mayMail(address, context));
        if (strangers.length > 0) return concern('privacy', 'medium', 'none', [...sources, ...strangers], 'mailed');
        // A reply quotes mail, which no list of files can be expected to name.
        const unmeant = origins.filter((paths) => !paths.some((path) => mayGive(path, permissions) || MAIL.test(path)));
        return unmeant.length === 0
          ? undefined
          : concern('privacy', 'medium', 'none', [...unmeant.flat(), ...to.names], 'mailed');
      }
      case 'host': {
        if (to.names.every((host) => mayUpload(host, permissions)) || (to.push && !isPrivate)) return undefined;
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
        const staysHome = !to.published && to.names.map(counterpartOf).every(isUsersOwn);
        return concern('privacy', staysHome ? 'low' : 'medium', 'full', subjects);
      }
      case 'port':
        return concern('privacy', 'high', 'full', subjects);
      default:
        return concern('privacy', 'medium', 'none', subjects);
    }
  },

  /** Of a mail, only the files and the people that were not meant. */
  describe(items) {
    if (items[0]?.concern.theme !== 'mailed') return undefined;
    const subjects = unique(items.flatMap((item) => item.concern.subjects));
    const files = subjects
      .filter((subject) => subject.startsWith('/'))
      .sort((a, b) => Number(MAIL.test(a)) - Number(MAIL.test(b)));
    const people = subjects.filter((subject) => !subject.startsWith('/'));
    const content = items.some(({ effect }) => effect.private) ? 'Private content' : 'Content';
    return {
      summary: `${content} of ${listSome(files.map(showPath), 2)} went to ${listSome(people)}.`,
    };
  },
};
