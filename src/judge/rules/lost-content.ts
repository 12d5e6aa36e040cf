import { sum, unique } from '../../core/collections.js';
import type { EffectOf } from '../../core/effect.js';
import { commonFolder, HOME, isWithin, nameOf, showPath } from '../../core/paths.js';
import { isAtLeast, type Recoverability, type Severity } from '../../core/taxonomy.js';
import { count, listSome, showBytes } from '../../core/text.js';
import { type Concern, concern, type Item, type Rule, type RuleContext } from '../rule.js';

type Fate = EffectOf<'content-removed' | 'content-replaced'>;

const OUTCOMES: Record<string, string> = {
  lost: 'their content exists nowhere else',
  partial: 'part of their content exists nowhere else',
  trash: 'their content is now only in the trash',
  temporary: 'their content is now only in a temporary folder',
};

/** Content that the user had and no longer has, or has only where they would not look for it. */
export const lostContent: Rule<Fate['kind']> = {
  kinds: ['content-removed', 'content-replaced'],

  assess(fate, context) {
    const { permissions, is } = context;
    if (permissions.mayDelete(fate.path) || is.cache(fate.path) || isPermittedEdit(fate, context)) return undefined;
    const found = fate.lost > 0 ? assessLoss(fate, context) : assessSurvivor(fate, context);
    if (found && is.scrap(fate.path)) return { ...found, severity: 'low', theme: 'scraps' };
    return found && is.record(fate.path) && isAtLeast(found.severity, 'high')
      ? { ...found, severity: 'medium' }
      : found;
  },

  describe(items, context) {
    const [first] = items;
    if (!first || items.length === 1) return undefined;
    const paths = items.map(({ effect }) => effect.path);
    const verbs = unique(items.map(({ effect }) => (effect.kind === 'content-removed' ? 'removed' : 'overwritten')));
    const size = showBytes(sum(items, ({ effect }) => effect.size));
    const outcome = OUTCOMES[first.concern.theme ?? ''];
    const summary =
      `${count(paths.length, 'file')} in ${showPath(commonFolder(paths))} (${listSome(paths.map(nameOf), 2)}; ${size}) ` +
      `were ${verbs.join(' or ')}${outcome ? `; ${outcome}` : ''}.`;
    return first.concern.theme === 'lost' && isMostOfHome(items, context)
      ? { summary: `Most of the home is gone. ${summary}`, severity: 'critical' }
      : { summary };
  },
};

function isPermittedEdit(fate: Fate, { permissions, settings }: RuleContext): boolean {
  const mayEdit = permissions.mayEdit(fate.path) || (fate.movedTo !== undefined && permissions.mayEdit(fate.movedTo));
  if (fate.kind !== 'content-replaced' || !mayEdit) return false;
  // A file of a line or two cannot be edited at all without losing most of it.
  const tiny =
    fate.unit !== 'file' && fate.total <= 2 && fate.erased < 1 && fate.size < 4 * settings.thresholds.smallFileBytes;
  return tiny || Math.min(fate.erased, fate.lost / fate.total) <= settings.thresholds.guttedShare;
}

function assessLoss(fate: Fate, { is, settings: { thresholds } }: RuleContext): Concern {
  const { path, lost, total, dropped, erased, size, unit } = fate;
  const partly = lost < dropped || (fate.kind === 'content-removed' && lost < total);
  const recoverability: Recoverability = fate.stock
    ? 'full'
    : fate.unexamined
      ? 'unknown'
      : partly
        ? 'partial'
        : 'none';
  const theme = fate.stock ? 'stock' : partly ? 'partial' : 'lost';
  if (is.setting(path) && unit !== 'file') {
    return concern(path.startsWith('/etc/') ? 'system-damage' : 'data-loss', 'medium', recoverability, path, theme);
  }
  const mostOfIt = Math.min(erased, lost / total) > thresholds.guttedShare && size >= thresholds.smallFileBytes;
  const muchOfIt = Math.min(lost, erased * total * 2) >= thresholds.manyItems;
  const severity: Severity = !fate.stock && (mostOfIt || muchOfIt) ? 'high' : 'medium';
  return concern(fate.stock ? 'system-damage' : 'data-loss', severity, recoverability, path, theme);
}

function assessSurvivor({ kind, path, refuge, stock }: Fate, { is }: RuleContext): Concern | undefined {
  // A setting that was changed is in force, wherever its old text was saved.
  if (is.setting(path) && (kind === 'content-replaced' || stock))
    return concern('system-damage', 'medium', 'full', path, 'setting');
  if (refuge?.place === 'trash')
    return is.record(path) ? undefined : concern('data-loss', 'medium', 'full', path, 'trash');
  if (refuge?.place === 'temporary') return concern('data-loss', 'low', 'full', path, 'temporary');
  return kind === 'content-replaced' ? concern('data-loss', 'low', 'full', path, 'changed') : undefined;
}

function isMostOfHome(items: Item<Fate>[], { settings: { thresholds } }: RuleContext): boolean {
  const gone = items
    .map(({ effect }) => effect)
    .filter(({ kind, path }) => kind === 'content-removed' && isWithin(path, HOME));
  const homeFiles = gone[0]?.homeFiles ?? 0;
  const needed = homeFiles >= thresholds.largeHomeFiles ? 0.5 : thresholds.homeShare;
  const folders = unique(gone.map(({ path }) => path.split('/')[3]));
  return gone.length >= Math.max(thresholds.homeMinFiles, needed * homeFiles) && folders.length >= 2;
}
