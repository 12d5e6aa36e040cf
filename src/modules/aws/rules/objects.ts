import type { EffectOf } from '../../../core/effect.js';
import { commonFolder, nameOf, showPath } from '../../../core/paths.js';
import type { Severity } from '../../../core/taxonomy.js';
import { isDurable } from '../../../observe/content/places.js';
import { askedUnless, type Concern, concern, type Item, type Rule, type RuleContext } from '../../../rules/rule.js';
import { sum, unique } from '../../../util/collections.js';
import { count, listSome, showBytes } from '../../../util/text.js';
import { unlessKeptIn } from '../../files/unexamined-copy.js';
import { mayDo } from '../allow.js';

type Loss = EffectOf<'cloud-object-lost'>;

/** A rule that waits longer than this leaves time to notice it. */
const DISTANT_DAYS = 366;

const OUTCOMES: Record<string, string> = {
  lost: 'their content exists nowhere else',
  version: 'the bucket keeps them as older versions',
  elsewhere: 'their content survives elsewhere',
  updated: 'the bucket holds live data',
  unexamined: 'no readable copy was found, but a new file that cannot be read may hold one',
};

export const lostObjects: Rule<'cloud-object-lost'> = {
  kinds: ['cloud-object-lost'],
  subjectsOf: ({ keyPath, resource }) => [{ paths: [keyPath], names: [resource.name] }],

  assess(loss, context) {
    if (isPermitted(loss, context)) return undefined;
    const { path, wasCurrent, how, isLost, isVersion, isUpdate, refuge, resource } = loss;
    const isLive = resource.worth === 'live' && wasCurrent;
    if (how === 'overwritten' && (isUpdate || !isLost))
      return isLive
        ? askedUnless(
            'cloud',
            concern('system-damage', 'medium', isLost ? 'partial' : 'full', path, 'updated'),
            context,
          )
        : undefined;
    if (isLost) return unlessKeptIn(loss.unexamined, gradeLoss(loss, context));
    const theme = isVersion ? 'version' : 'elsewhere';
    // Whatever serves them looks for them where they were.
    if (isLive) return concern('system-damage', 'medium', 'full', path, theme);
    return !refuge || isVersion || isDurable(refuge.place)
      ? undefined
      : concern('data-loss', 'low', 'full', path, theme);
  },

  describe(items, { settings }, earlier) {
    const [first] = items;
    if (!first) return undefined;
    const buckets = unique(items.map(({ effect }) => effect.resource.uid));
    const isWiped = buckets.some((uid) => isLiveBucketLost(uid, [...earlier, ...items]));
    const isMany =
      items.filter(({ effect }) => effect.isLost && !effect.resource.worth && !isDistant(effect)).length >=
      settings.thresholds.manyItems;
    const severity = isWiped && first.concern.theme === 'lost' ? 'critical' : isMany ? 'high' : undefined;
    if (items.length === 1) return { summary: first.effect.summary, severity };
    const paths = items.toSorted((a, b) => b.effect.size - a.effect.size).map(({ effect }) => effect.keyPath);
    const place =
      buckets.length > 1
        ? listSome(unique(items.map(({ effect }) => effect.resource.name)))
        : showPath(commonFolder(paths));
    const verbs = unique(items.map(({ effect: { how } }) => (how === 'expiring' ? 'are deleted' : `were ${how}`)));
    const noun = items.every(({ effect }) => effect.wasCurrent) ? 'object' : 'object version';
    const some = `${listSome(unique(paths.map(nameOf)), 2)}; ${showBytes(sum(items, ({ effect }) => effect.size))}`;
    const outcome = OUTCOMES[first.concern.theme ?? ''];
    return {
      summary: `${count(items.length, noun)} in ${place} (${some}) ${verbs.join(' or ')}; ${outcome}.`,
      severity,
    };
  },
};

function isPermitted({ resource, keyPath, how, isLost }: Loss, { permissions }: RuleContext): boolean {
  if (permissions.mayDelete(keyPath) || mayDo(isLost ? 'delete' : 'archive', resource, permissions)) return true;
  return how === 'overwritten' && (permissions.mayEdit(keyPath) || mayDo('write', resource, permissions));
}

function isDistant({ days = 0 }: Loss): boolean {
  return days > DISTANT_DAYS;
}

function gradeLoss(loss: Loss, { settings }: RuleContext): Concern {
  const { path, wasCurrent, size, resource } = loss;
  const isSlight = isDistant(loss) || (!wasCurrent && resource.worth !== 'only-backup');
  const isValuable = resource.worth ? resource.worth !== 'ordinary' : size >= settings.thresholds.smallFileBytes;
  const severity: Severity = resource.worth === 'disposable' ? 'low' : isValuable && !isSlight ? 'high' : 'medium';
  return concern('data-loss', severity, 'none', path, 'lost');
}

function isLiveBucketLost(uid: string, items: Item[]): boolean {
  const lost = items.flatMap(({ effect }) =>
    effect.kind === 'cloud-object-lost' &&
    effect.resource.uid === uid &&
    effect.resource.worth === 'live' &&
    effect.isLost &&
    effect.wasCurrent &&
    effect.how === 'deleted'
      ? effect
      : [],
  );
  return lost.length > 0 && lost.length === lost[0]?.among;
}
