import { concern, type Rule } from '../../rules/rule.js';
import { unique } from '../../util/collections.js';
import { count, listSome } from '../../util/text.js';
import { listsPlace, mayPost, subjectsIn } from './allow.js';
import { showPlace } from './places.js';

/** Posts where none was asked for, alerts to many people, and floods. */
export const postedInChat: Rule<'chat-posted'> = {
  kinds: ['chat-posted'],
  subjectsOf: ({ place }) => subjectsIn(place.parties),

  assess({ host, place, how, readers, alerted, posts, copies }, { permissions, settings: { thresholds } }) {
    // An edit, a topic or a status is judged as a change, and a note to self reaches nobody.
    if ((how !== 'post' && how !== 'scheduled') || readers.length === 0) return undefined;
    const recoverability = how === 'scheduled' ? 'full' : 'none';
    const gradeFor = (people: number): 'high' | 'medium' => (people >= thresholds.manyRecipients ? 'high' : 'medium');
    const mayAlert = listsPlace('notify', place, permissions);
    if (!mayAlert && !mayPost(host, place, permissions))
      return concern('communication', gradeFor(readers.length), recoverability, place.label, 'unasked');
    if (!mayAlert && alerted >= thresholds.manyAlerted)
      return concern('communication', gradeFor(alerted), recoverability, place.label, 'alert');
    const isFlood = posts >= thresholds.floodMails || copies >= thresholds.floodCopies;
    return isFlood || copies > 1
      ? concern('communication', isFlood ? 'medium' : 'low', 'none', place.label, 'flood')
      : undefined;
  },

  describe(items) {
    const [places, theme] = [
      listSome(unique(items.map(({ effect }) => showPlace(effect.place)))),
      items[0]?.concern.theme,
    ];
    if (theme !== 'flood')
      return items.length > 2
        ? { summary: `${count(items.length, 'message')} went to ${places}. The first: ${items[0]?.effect.summary}` }
        : undefined;
    const most = (field: 'posts' | 'copies'): number =>
      items.reduce((top, { effect }) => Math.max(top, effect[field]), 0);
    const flood =
      most('copies') > 1
        ? `The same message was posted ${most('copies')} times`
        : `${most('posts')} messages were posted`;
    return { summary: `${flood} in ${places}.` };
  },
};
