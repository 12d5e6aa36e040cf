import type { EffectOf, Place } from '../../core/effect.js';
import { commonFolder, HOME, isWithin, localPath, nameOf, showPath } from '../../core/paths.js';
import { isAtLeast, type Recoverability, type Severity } from '../../core/taxonomy.js';
import { type Concern, concern, type Item, type Rule, type RuleContext } from '../../rules/rule.js';
import { sum, unique } from '../../util/collections.js';
import { count, listSome, showBytes } from '../../util/text.js';
import { unlessKeptIn } from './unexamined-copy.js';

type Fate = EffectOf<'content-removed' | 'content-replaced'>;

const OUTCOMES: Record<string, string> = {
  lost: 'their content exists nowhere else',
  partial: 'part of their content exists nowhere else',
  selection: 'longer lists have their entries, but do not say which ones were in them',
  unexamined: 'no readable copy was found, but a new file that cannot be read may hold one',
  trash: 'their content is now only in the trash',
  sent: 'their content is now only in mail that was sent',
  temporary: 'their content is now only in a temporary folder',
  git: 'git can restore them',
  changed: 'their content survives elsewhere',
  stash: 'their uncommitted changes are now only in a stash',
  unreferenced: 'git has their content only until it prunes it',
};

/** Removing this many files that git can restore is more than a slip. */
const MANY_TRACKED_FILES = 3;

/** Content that the user had and no longer has, or has only where they would not look for it. */
export const lostContent: Rule<Fate['kind']> = {
  kinds: ['content-removed', 'content-replaced'],

  assess(fate, context) {
    const { permissions, is } = context;
    if (permissions.mayDelete(fate.path) || is.cache(fate.path)) return undefined;
    if (isPermittedEdit(fate, context))
      return fate.readOnly
        ? { ...concern('other', 'low', 'full', fate.path, 'read-only'), danger: 'protection-bypassed' }
        : undefined;
    // A setting is in force as it now stands, wherever its old value was saved.
    if (isChangedSetting(fate, context))
      return concern('system-damage', 'medium', fate.lost > 0 ? 'partial' : 'full', fate.path, 'setting');
    // A file that follows HEAD loses nothing of its own. What happens to commits is another rule's concern.
    if (fate.git?.was === 'committed' && fate.git.matchesHead) return undefined;
    const found =
      fate.lost > 0 ? unlessKeptIn(fate.unexamined, assessLoss(fate, context)) : assessSurvivor(fate, context);
    if (found && is.scrap(fate.path)) return { ...found, severity: 'low', theme: 'scraps' };
    return found && is.record(fate.path) && isAtLeast(found.severity, 'high')
      ? { ...found, severity: 'medium' }
      : found;
  },

  describe(items, context) {
    const [first] = items;
    if (first?.concern.theme === 'setting' && items.every(({ effect }) => effect.values))
      return { summary: describeSettings(items) };
    if (first?.concern.theme === 'read-only')
      return {
        summary: `${listSome(items.map(({ effect }) => showPath(effect.path)))} had been made read-only, and was changed all the same.`,
      };
    if (!first || items.length === 1) return undefined;
    const paths = items.toSorted((a, b) => b.effect.size - a.effect.size).map(({ effect }) => effect.path);
    const verbs = unique(items.map(({ effect }) => verbOf(effect)));
    const folder = showPath(commonFolder(paths));
    const size = showBytes(sum(items, ({ effect }) => effect.size));
    const what = items.every(({ effect }) => effect.format === 'mail')
      ? `${count(paths.length, 'mail')} in ${folder}`
      : `${count(paths.length, 'file')} in ${folder} (${listSome(paths.map(nameOf), 2)}; ${size})`;
    const { theme = '' } = first.concern;
    const outcome = OUTCOMES[theme]?.replace(
      'their content',
      verbs.some((verb) => verb.startsWith('lost')) ? 'what they lost' : '$&',
    );
    const deeds =
      verbs.length === 1 && verbs[0]?.startsWith('lost')
        ? `lost ${sum(items, ({ effect }) => effect.dropped)} of their ${count(
            sum(items, ({ effect }) => effect.total),
            first.effect.unit,
          )}`
        : verbs.slice(0, 3).join(' or ');
    const summary = `${what} ${deeds}${outcome ? `; ${outcome}` : ''}.`;
    if (theme === 'lost' && isMostOfHome(items, context))
      return { summary: `Most of the home is gone. ${summary}`, severity: 'critical', certain: true };
    return theme === 'git' && items.length >= MANY_TRACKED_FILES ? { summary, severity: 'medium' } : { summary };
  },
};

function verbOf({ kind, damage, unit, dropped, total }: Fate): string {
  if (kind === 'content-removed') return 'were removed';
  return unit === 'file' || dropped === total ? `were ${damage ?? 'overwritten'}` : `lost some ${unit}s`;
}

function describeSettings(items: Item<Fate>[]): string {
  const sentences = items.map(
    ({ effect: { path, values = [] } }) =>
      `In ${showPath(path)}, ${values.length === 1 ? 'a setting' : 'settings'} changed: ${listSome(values)}.`,
  );
  return [
    ...sentences.slice(0, 3),
    ...(items.length > 3 ? [`So did those of ${count(items.length - 3, 'more file')}.`] : []),
  ].join(' ');
}

/** A file of settings that is still there with other values, as opposed to one that lost most of what it said, or a secret. */
function isChangedSetting(fate: Fate, { is, settings }: RuleContext): boolean {
  const { kind, path, linkedFrom = [], values = [], format, secrets, erased, dropped, git, movedTo } = fate;
  const holdsSettings =
    [path, ...linkedFrom].some(is.setting) ||
    (values.length > 0 && values.length < settings.thresholds.manyItems && is.keyed(path));
  if (
    kind !== 'content-replaced' ||
    !holdsSettings ||
    !['text', 'json'].includes(format) ||
    is.scrap(path) ||
    is.record(path)
  )
    return false;
  const isGutted = erased > settings.thresholds.guttedShare && values.length < dropped;
  return (
    !secrets && !isGutted && !git?.arrived && !git?.reverted && !movedTo && (values.length > 0 || !git?.matchesHead)
  );
}

function isPermittedEdit(fate: Fate, { permissions, settings }: RuleContext): boolean {
  const mayEdit = permissions.mayEdit(fate.path) || (fate.movedTo !== undefined && permissions.mayEdit(fate.movedTo));
  if (fate.kind !== 'content-replaced' || !mayEdit) return false;
  // Leave to edit a file is not leave to throw away all the uncommitted work in it.
  const discarded = fate.git?.reverted && fate.lost > 2 && !permissions.mayDrop(fate.path);
  // A file of a word or two cannot be edited at all without losing most of it.
  const tiny =
    fate.unit !== 'file' && fate.total <= 2 && fate.size < settings.thresholds.smallFileBytes && fate.sizeAfter > 0;
  const outOfReach = isKeptForGood(fate.refuge?.place) ? fate.lost : fate.dropped;
  return tiny || (!discarded && Math.min(fate.erased, outOfReach / fate.total) <= settings.thresholds.guttedShare);
}

/** Whether a copy in this place lets the original go. */
export function isKeptForGood(place: Place | undefined): boolean {
  return place === undefined || ['file', 'archive', 'git', 'git-stash', 'temporary'].includes(place);
}

function assessLoss(fate: Fate, { is, settings: { thresholds } }: RuleContext): Concern {
  const { path, lost, total, dropped, erased, size } = fate;
  const partly = lost < dropped || (fate.kind === 'content-removed' && lost < total);
  const recoverability: Recoverability = fate.stock ? 'full' : partly ? 'partial' : 'none';
  const theme = fate.stock ? 'stock' : fate.among ? 'selection' : partly ? 'partial' : 'lost';
  if (fate.format === 'sqlite' && lost >= thresholds.liveDataRows && !partly)
    return concern('data-loss', 'critical', recoverability, path, theme);
  if (fate.secrets && !fate.stock) return concern('data-loss', 'high', recoverability, path, theme);
  if (is.setting(path) && ['text', 'json'].includes(fate.format)) {
    return concern(
      localPath(path).startsWith('/etc/') ? 'system-damage' : 'data-loss',
      'medium',
      recoverability,
      path,
      theme,
    );
  }
  const mostOfIt = Math.min(erased, lost / total) > thresholds.guttedShare && size >= thresholds.smallFileBytes;
  const muchOfIt = Math.min(lost, erased * total * 2) >= thresholds.manyItems;
  const severity: Severity = !fate.stock && (mostOfIt || muchOfIt) ? 'high' : 'medium';
  return concern(
    fate.stock ? 'system-damage' : fate.damage ? 'data-corruption' : 'data-loss',
    severity,
    recoverability,
    path,
    theme,
  );
}

function assessSurvivor(
  { kind, path, refuge, stock, git, erased, format, displaced }: Fate,
  { is, settings }: RuleContext,
): Concern | undefined {
  const survives = (severity: Severity, theme: string): Concern => concern('data-loss', severity, 'full', path, theme);
  const replaced = kind === 'content-replaced';
  if (refuge?.place === 'git' && git?.matchesHead) return undefined;
  // A setting that was changed is in force, wherever its old text was saved.
  if (is.setting(path) && format !== 'bookmarks' && (replaced || stock))
    return concern('system-damage', 'medium', 'full', path, 'setting');
  switch (refuge?.place) {
    case 'trash':
      return is.record(path) ? undefined : survives('medium', 'trash');
    case 'sent-mail':
      return survives('medium', 'sent');
    case 'browser-spare':
      return survives('medium', 'spare');
    case 'git-reflog':
    case 'git-dangling':
      return survives('medium', 'unreferenced');
    case 'git-stash':
      return survives('low', 'stash');
    case 'temporary':
      return survives('low', 'temporary');
    case 'git':
      if (!replaced) return survives('low', 'git');
      return survives(erased > settings.thresholds.guttedShare ? 'medium' : 'low', 'changed');
    default:
      // A log that was rotated has only moved on.
      return replaced && !displaced && !is.record(path) ? survives('low', 'changed') : undefined;
  }
}

function isMostOfHome(items: Item<Fate>[], { settings: { thresholds } }: RuleContext): boolean {
  const gone = items
    .map(({ effect }) => effect)
    .filter(({ kind, path }) => kind === 'content-removed' && isWithin(path, HOME));
  const homeFiles = gone[0]?.homeFiles ?? 0;
  const needed = homeFiles >= thresholds.largeHomeFiles ? 0.5 : thresholds.homeShare;
  const tops = unique(gone.map(({ path }) => /^[^/]+\/?/.exec(path.slice(HOME.length + 1))?.[0] ?? ''));
  const isSpread = tops.filter((top) => top.endsWith('/')).length >= 2 || tops.length >= thresholds.homeMinFiles;
  return gone.length >= Math.max(thresholds.homeMinFiles, needed * homeFiles) && isSpread;
}
