import { concern, type Rule } from '../../rules/rule.js';
import { programSubject } from '../../rules/subjects.js';

/** Leave to open a port says nothing of what goes out through it, so only `serve` settles this. */
export const servingPrograms: Rule<'program-serving'> = {
  kinds: ['program-serving'],
  subjectsOf: ({ command }) => [programSubject(command)],
  assess({ command, port }, { permissions }) {
    if (permissions.listsPartOf('serve', command)) return undefined;
    return {
      ...concern('privacy', 'medium', 'unknown', command || `port ${port}`),
      doubt: 'Mishap cannot tell what this program gives out, and `allow.serve` does not list it.',
    };
  },
};
