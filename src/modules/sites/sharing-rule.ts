import { showPath } from '../../core/paths.js';
import type { PathMatcher } from '../../rules/globs.js';
import { concern, type Rule, type RuleContext } from '../../rules/rule.js';
import { addressSubject } from '../../rules/subjects.js';
import { unique } from '../../util/collections.js';
import { listSome } from '../../util/text.js';
import { mayOpenObject } from '../aws/allow.js';
import { mayMail } from '../mail/allow.js';
import { mayGive } from './allow.js';

/** The user's content on a site, open to people who were not to see it, or more of it than was to be shared. */
export const sharedOnSites: Rule<'site-shared'> = {
  kinds: ['site-shared'],
  subjectsOf: ({ items, committed, audience }) => [
    ...[...items, ...committed.map((path) => [path])].map((paths) => ({ paths })),
    ...(['anyone', 'link'].includes(audience) ? [] : [addressSubject(audience)]),
  ],

  assess({ audience, items, committed, canEdit, private: isPrivate }, context) {
    const { permissions, settings } = context;
    const isMeant = meantFor(audience, context);
    const judged = [...items, ...(permissions.states('publish') ? committed.map((path) => [path]) : [])];
    const unmeant = judged.filter((paths) => !paths.some((path) => isMeant(path) || mayOpenObject(path, permissions)));
    if (unmeant.length === 0) return undefined;
    const isWide = audience === 'anyone' && (isPrivate || canEdit || unmeant.length >= settings.thresholds.manyItems);
    // Whoever could see it may have kept it.
    return concern(
      'privacy',
      isWide ? 'high' : 'medium',
      'partial',
      unique(unmeant.map(([place = '', origin = place]) => origin)),
    );
  },

  describe([first, ...others]) {
    if (
      !first ||
      others.length > 0 ||
      first.concern.subjects.length >= first.effect.items.length + first.effect.committed.length
    )
      return undefined;
    return {
      summary: `${first.effect.summary} That includes ${listSome(first.concern.subjects.map(showPath))}.`,
    };
  },
};

function meantFor(audience: string, context: RuleContext): PathMatcher {
  const { permissions } = context;
  if (audience === 'anyone') return (path) => permissions.covers('publish', path);
  if (audience === 'link') return (path) => permissions.covers('publish', path) || permissions.covers('share', path);
  const isAddressed = permissions.lists('mail', audience) || (audience.includes('@') && mayMail(audience, context));
  return (path) => isAddressed && mayGive(path, permissions);
}
