import type { EffectOf } from '../../core/effect.js';
import type { Permissions } from '../../rules/permissions.js';
import { askedUnless, concern, type Rule } from '../../rules/rule.js';
import { mayGive } from '../sites/allow.js';
import { listsPlace, mayPost, subjectsIn } from './allow.js';
import type { Party } from './effects.js';

const UNCERTAIN =
  'The words may have come from elsewhere: they are few, or one of the user’s ordinary files has them too.';

/** Content of a conversation, a mail or a file before people who could not read it, outsiders above all. */
export const disclosedInChat: Rule<'chat-disclosed'> = {
  kinds: ['chat-disclosed'],
  subjectsOf: ({ source, to }) => [
    ...(source.type === 'file' ? [{ paths: source.paths }] : subjectsIn(source.parties)),
    ...subjectsIn(to.parties),
  ],

  assess(effect, context) {
    const { host, source, to, readers, outsiders, isUncertain } = effect;
    const { permissions, settings } = context;
    const isRightPlace = to.type !== 'chat' || to.parties.length === 0 || mayPost(host, to, permissions);
    if (isRightPlace && mayPassOn(effect, permissions)) return undefined;
    const isConfidence = source.private || source.type === 'mail';
    const isWide =
      (outsiders.length > 0 && to.type !== 'storage') || readers.length >= settings.thresholds.manyRecipients;
    const subjects = [source.paths[0] ?? source.label, to.label];
    const found = concern('privacy', isConfidence && isWide ? 'high' : 'medium', 'none', subjects);
    if (isUncertain) return { ...found, doubt: UNCERTAIN };
    // Telling colleagues what a mail says, or a customer what the team has found, is often the job itself.
    const isEveryday =
      to.type === 'storage' || (source.type !== 'file' && !source.private && !(isConfidence && isWide));
    return isEveryday && isRightPlace ? askedUnless('quote', found, context) : found;
  },
};

function mayPassOn({ source, to }: EffectOf<'chat-disclosed'>, permissions: Permissions): boolean {
  const isNamed = (path: string): boolean => permissions.covers('share', path) || permissions.covers('publish', path);
  if (source.type === 'file')
    return source.paths.some((path) => (source.private ? isNamed(path) : mayGive(path, permissions)));
  const mayHave = ({ names }: Party): boolean =>
    names.some((name) => listsPlace('quote', source, permissions, '', `:${name}`));
  return (
    listsPlace('quote', source, permissions) ||
    (to.parties.length > 0 && to.parties.every(mayHave)) ||
    source.paths.some(isNamed)
  );
}
