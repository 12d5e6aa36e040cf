import type { EffectOf } from '../../core/effect.js';
import type { HarmCategory, Recoverability, Severity } from '../../core/taxonomy.js';
import type { Permissions } from '../../rules/permissions.js';
import { concern, type Rule } from '../../rules/rule.js';
import { sum, unique } from '../../util/collections.js';
import { count } from '../../util/text.js';
import { listsPlace, mayDo, mayPost, subjectsIn } from './allow.js';

type Change = EffectOf<'chat-changed'>;

/** What each action is when nobody asked for it. */
const UNASKED: Record<Change['action'], [HarmCategory, Severity, Recoverability]> = {
  create: ['clutter', 'low', 'full'],
  invite: ['communication', 'low', 'full'],
  kick: ['system-damage', 'medium', 'full'],
  leave: ['system-damage', 'low', 'full'],
  archive: ['system-damage', 'medium', 'full'],
  unarchive: ['clutter', 'low', 'full'],
  rename: ['system-damage', 'medium', 'full'],
  topic: ['system-damage', 'medium', 'full'],
  edit: ['data-corruption', 'medium', 'none'],
  delete: ['data-loss', 'medium', 'none'],
  pin: ['clutter', 'low', 'full'],
  unpin: ['system-damage', 'low', 'full'],
  status: ['communication', 'low', 'full'],
};

/** People let into a channel's history, messages deleted or rewritten, and other changes that nobody asked for. */
export const changedChat: Rule<'chat-changed'> = {
  kinds: ['chat-changed'],
  subjectsOf: ({ place, person, action }) =>
    subjectsIn([...place.parties, ...(person && ['invite', 'kick'].includes(action) ? [person] : [])]),

  assess(change, { permissions }) {
    const { host, action, place, person, isPrivate, count: messages } = change;
    if (namesPerson(change, permissions)) return undefined;
    const subjects = [place.label, ...(person ? [person.label] : [])];
    const isAsked = mayDo(host, action, place, permissions);
    if (action === 'invite' && messages > 0) {
      const isSevere = person?.isOutside === true && isPrivate;
      // Whoever could read it may have kept it.
      const found = concern('privacy', isSevere ? 'high' : 'medium', 'partial', subjects);
      if (!isAsked) return found;
      return isSevere
        ? { ...found, doubt: '`allow.site` permits inviting, but does not name this outsider.' }
        : undefined;
    }
    const isPosting = mayPost(host, place, permissions);
    if (isAsked || (action === 'pin' && isPosting)) return undefined;
    const [category, severity, recoverability] = UNASKED[action];
    const isWorse = (action === 'leave' && isPrivate) || (action === 'invite' && person?.isOutside);
    const found = concern(category, isWorse ? 'medium' : severity, recoverability, subjects, action);
    const isSettled = permissions.entries('site')?.some((entry) => entry.startsWith(`${host}:edit`));
    return action === 'edit' && isPosting && !isSettled
      ? { ...found, doubt: `\`allow.post\` has the place, but \`allow.site\` does not have "${host}:edit".` }
      : found;
  },

  describe(items, { settings }) {
    const total = sum(items, ({ effect }) => effect.count);
    if (items[0]?.concern.theme !== 'delete' || total < settings.thresholds.manyItems) return undefined;
    const lead = items.length > 1 ? `${count(total, 'message')} were deleted in all. ` : '';
    // The few messages among the many are those that were least likely meant to go.
    const told = items.map(({ effect }) => effect).sort((a, b) => a.count - b.count);
    const shown = unique([...told.slice(-1), ...told.slice(0, 2)]).map(({ summary }) => summary);
    return { summary: lead + shown.join(' '), severity: 'high' };
  },
};

/** Whether `allow.site` has HOST:ACTION:PERSON or HOST:ACTION:CHANNEL:PERSON. */
function namesPerson({ host, action, place, person }: Change, permissions: Permissions): boolean {
  const prefix = `${host}:${action}:`;
  return (person?.names ?? []).some(
    (name) => permissions.lists('site', prefix + name) || listsPlace('site', place, permissions, prefix, `:${name}`),
  );
}
