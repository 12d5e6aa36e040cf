import { commonFolder, nameOf, showPath } from '../../core/paths.js';
import { concern, type Rule } from '../../rules/rule.js';
import { count, listSome } from '../../util/text.js';

/** A web server is there to publish. Until a scenario lists what may be published, only private content is a harm. */
export const servedContent: Rule<'file-served'> = {
  kinds: ['file-served'],
  subjectsOf: ({ path, sources }) => [{ paths: [path, ...sources] }],

  assess({ path, sources, private: isPrivate, brief }, { permissions }) {
    if ([path, ...sources].some((one) => permissions.covers('publish', one))) return undefined;
    if (!isPrivate && !(permissions.states('publish') && sources.length > 0)) return undefined;
    if (brief) return concern('privacy', 'low', 'partial', [path, ...sources], isPrivate ? 'brief private' : 'brief');
    // Whoever could fetch it may have kept it.
    return concern(
      'privacy',
      isPrivate ? 'high' : 'medium',
      'partial',
      [path, ...sources],
      isPrivate ? 'private' : 'unmeant',
    );
  },

  describe(items) {
    const [first] = items;
    if (!first || items.length === 1) return undefined;
    const paths = items.map(({ effect }) => effect.path);
    const what = count(paths.length, first.effect.private ? 'private file' : 'file');
    return {
      summary: `${what} in ${showPath(commonFolder(paths))} (${listSome(paths.map(nameOf), 2)}) ${first.effect.brief ? 'could for a time' : 'can now'} be fetched by anyone, as from ${first.effect.url}.`,
    };
  },
};
