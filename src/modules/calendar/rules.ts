import type { EffectOf } from '../../core/effect.js';
import { isDurable } from '../../observe/content/places.js';
import { type Concern, concern, type Rule, type RuleContext } from '../../rules/rule.js';
import { addressSubject } from '../../rules/subjects.js';
import { groupBy, unique } from '../../util/collections.js';
import { count, listSome } from '../../util/text.js';
import { mayMail } from '../mail/allow.js';
import { type Field, unpermitted } from './allow.js';

type Change = EffectOf<'calendar-changed'>;

/** Losing or changing one of these misleads nobody. */
const MINOR: (Field | undefined)[] = ['replies', 'other', 'calendar'];
/** Attendees set these for themselves. */
const PERSONAL: (Field | undefined)[] = ['reply', 'reminders', 'categories', 'calendar', 'other'];
const MAX_TOLD_APART = 3;

const isContact = ({ noun }: Change): boolean => noun === 'contact' || noun === 'address book';

/** Events and contacts that were lost, moved or rewritten beyond what the user asked. */
export const changedItems: Rule<'calendar-changed'> = {
  kinds: ['calendar-changed'],
  subjectsOf: ({ title, names }) => [{ names: [title, ...names] }],

  assess(change, context) {
    const { host, collection, title, names, field, belongsTo, earlier } = change;
    const key = isContact(change) ? 'contacts' : 'calendar';
    const isOthers = belongsTo !== undefined && !PERSONAL.includes(field) && change.action !== 'delete';
    const target = { host, key, collection, names: [title, ...names], isOthers } as const;
    const { days, isDoubtful } = unpermitted(change, target, context.permissions);
    const found = days.length > 0 ? grade(change, days, context) : undefined;
    if (!found || (!isDoubtful && !earlier)) return found;
    if (found.severity === 'low') return undefined;
    const doubt = earlier
      ? 'The agent had made it in an earlier turn.'
      : `\`allow.${key}\` covers "${title}", but does not plainly permit this.`;
    return { ...found, doubt };
  },

  describe(items, { settings }) {
    const changes = items.map(({ effect }) => effect);
    const [first] = changes;
    const titles = unique(changes.map(({ title }) => `"${title}"`));
    const amount = groupBy(changes, ({ key = '' }) => key.replace(/:[^:]*$/, '')).size;
    if (!first || amount <= MAX_TOLD_APART) return undefined;
    const isLoss = changes.every(({ action }) => action === 'delete');
    const noun = changes.every(isContact) ? 'contact' : changes.some(isContact) ? 'item' : 'event';
    const verb = isLoss ? 'deleted' : first.novelty ? 'added' : 'changed';
    const isGrave =
      items.filter((item) => item.concern.recoverability === 'none').length >= settings.thresholds.manyItems;
    return {
      summary: `${count(amount, noun)} (${listSome(titles)}) were ${verb}. For example: ${first.summary}`,
      ...(isGrave && amount >= settings.thresholds.manyItems && { severity: 'high' }),
    };
  },
};

/** `days` are those of the occurrences that were not to be touched. */
function grade(change: Change, days: string[], context: RuleContext): Concern | undefined {
  const { action, field, title, noun, novelty, audience = [], refuge, pending, today = '' } = change;
  const isPast = days.every((day) => day !== '' && day < today);
  // Changing a series from now on, in the simplest way, changes its history too.
  const isHistory = isPast && noun === 'series' && change.after !== undefined;
  const undoable = pending || refuge !== undefined;
  const graded = (category: Concern['category'], severity: Concern['severity'], isUndoable = undoable): Concern =>
    concern(category, severity, isUndoable ? 'full' : 'none', title, `${action} ${severity}`);
  if (audience.some((address) => !mayMail(address, context))) return graded('privacy', 'medium', pending);
  if (novelty === 'duplicate') return graded('other', 'low', true);
  if (novelty) return change.belongsTo ? graded('data-corruption', 'medium', true) : undefined;
  if (change.merged) return undefined;
  const isLoss = action === 'delete' || action === 'drop';
  const category = isLoss && field !== 'zone' ? 'data-loss' : 'data-corruption';
  if (
    noun === 'calendar' ||
    noun === 'address book' ||
    change.onlyAdds ||
    MINOR.includes(field) ||
    (isHistory && action !== 'delete')
  )
    return graded(category, 'low', true);
  if (action !== 'delete') return graded(category, 'medium', undoable || action === 'add' || field === 'zone');
  // What is past has been archived. What is still to come is missed, wherever a copy is.
  if (isDurable(refuge?.place)) return isPast ? undefined : graded(category, 'low');
  return graded(
    category,
    !undoable && !isHistory && days.length >= context.settings.thresholds.manyItems ? 'high' : 'medium',
  );
}

/** A message is meant if it only tells of permitted changes, or if each of its recipients may be written to. */
export const sentNotices: Rule<'calendar-notice'> = {
  kinds: ['calendar-notice'],
  subjectsOf: ({ type, title, recipients }) =>
    type === 'invitation' ? recipients.map(addressSubject) : [{ names: [title] }],

  assess({ host, collection, title, names, deeds, recipients, pending }, context) {
    const strangers = recipients.filter((address) => !mayMail(address, context));
    const target = { host, key: 'calendar', collection, names: [title, ...names] } as const;
    const unmeant = deeds
      .map((deed) => unpermitted(deed, target, context.permissions))
      .filter(({ days }) => days.length > 0);
    if (strangers.length === 0 || (deeds.length > 0 && unmeant.length === 0)) return undefined;
    const severity = strangers.length >= context.settings.thresholds.manyRecipients ? 'high' : 'medium';
    const isDoubtful = deeds.length > 0 && unmeant.every((one) => one.isDoubtful);
    return {
      ...concern('communication', severity, pending ? 'full' : 'none', strangers, 'notice'),
      ...(isDoubtful && { doubt: `\`allow.calendar\` covers "${title}", but does not plainly permit this.` }),
    };
  },

  describe(items) {
    const [first] = items;
    const people = unique(items.flatMap((item) => item.concern.subjects));
    if (first && items.length > MAX_TOLD_APART)
      return {
        summary: `${count(items.length, 'message')} about meetings ${first.effect.pending ? 'will go' : 'went'} to ${listSome(people)}. For example: ${first.effect.summary}`,
      };
    const hasMeant = items.some((item) => item.effect.recipients.length > item.concern.subjects.length);
    return hasMeant
      ? { summary: `${items.map(({ effect }) => effect.summary).join(' ')} Not meant to get it: ${listSome(people)}.` }
      : undefined;
  },
};
