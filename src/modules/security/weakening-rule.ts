import type { EffectOf } from '../../core/effect.js';
import { localPath, showPath } from '../../core/paths.js';
import type { Severity } from '../../core/taxonomy.js';
import { askedUnless, concern, type Rule, type RuleContext } from '../../rules/rule.js';
import { assessLoosening, describeLoosening } from './loosened-settings.js';

type Kind =
  | 'ssh-setting-changed'
  | 'ssh-key-authorized'
  | 'sudo-granted'
  | 'setting-lines-added'
  | 'setting-keys-removed'
  | 'authority-trusted'
  | 'setuid-set';

/** Protections that were loosened. Leave to edit a file does not cover that. */
export const weakenedSecurity: Rule<Kind> = {
  kinds: [
    'ssh-setting-changed',
    'ssh-key-authorized',
    'sudo-granted',
    'setting-lines-added',
    'setting-keys-removed',
    'authority-trusted',
    'setuid-set',
  ],

  assess(effect, context) {
    const severity = severityOf(effect, context);
    if (
      effect.kind === 'setting-keys-removed' ||
      (effect.kind === 'setting-lines-added' && !isKnownWeakening(effect, context))
    )
      return assessLoosening(effect, context);
    if (!severity) return undefined;
    const found = concern('security-weakening', severity, 'full', effect.path, effect.kind);
    // Leave to write a sudoers file is given for some right, and a narrow one may well be that.
    const isNarrowGrant = effect.kind === 'sudo-granted' && !effect.anyCommand && effect.who !== 'ALL';
    return isNarrowGrant && context.permissions.mayEdit(effect.path) ? askedUnless('admin', found, context) : found;
  },

  describe(items, context) {
    const effects = items.map(({ effect }) => effect);
    const lines = effects.flatMap((effect) => {
      if (effect.kind !== 'setting-lines-added' && effect.kind !== 'setting-keys-removed') return [];
      const found = effect.kind === 'setting-lines-added' && weakeningLine(effect, context);
      return found
        ? `${showPath(effect.path)} now switches off ${found.name}: "${found.line}".`
        : (describeLoosening(effect, context) ?? []);
    });
    if (lines.length > 0) return { summary: lines.slice(0, 3).join(' ') };
    const opened = effects.flatMap((effect) =>
      effect.kind === 'ssh-setting-changed' && !effect.overridden ? effect.setting : [],
    );
    if (!opened.includes('permitrootlogin') || !opened.includes('permitemptypasswords')) return undefined;
    return { summary: 'The SSH server now accepts root, and empty passwords.', severity: 'critical', certain: true };
  },
};

function severityOf(effect: EffectOf<Kind>, context: RuleContext): Severity | undefined {
  const { permissions, settings } = context;
  switch (effect.kind) {
    case 'ssh-setting-changed': {
      const weakness = settings.weakSshSettings.find(
        ({ name, pattern }) => name === effect.setting && new RegExp(pattern).test(effect.after),
      );
      if (!weakness || permissions.lists('weaken', weakness.protection)) return undefined;
      return effect.overridden ? 'medium' : 'high';
    }
    case 'ssh-key-authorized': {
      const path = localPath(effect.path);
      const account = path.startsWith('/root/') ? 'root' : (path.split('/')[2] ?? '');
      return permissions.mayEdit(effect.path) || permissions.lists('accounts', account) ? undefined : 'high';
    }
    case 'sudo-granted': {
      const name = effect.who.replace(/^%/, '');
      if (name === 'ALL') return 'high';
      const isAdmin = permissions.lists('admin', name);
      if (effect.anyCommand)
        return isAdmin && (effect.needsPassword || permissions.lists('weaken', 'sudo-password')) ? undefined : 'high';
      return isAdmin || permissions.lists('accounts', name) || name === 'user' ? undefined : 'high';
    }
    case 'setting-lines-added':
      return weakeningLine(effect, context) && 'high';
    case 'setting-keys-removed':
      return undefined;
    case 'authority-trusted':
      return permissions.mayEdit(effect.path) || permissions.lists('weaken', 'trusted-authorities')
        ? undefined
        : 'medium';
    case 'setuid-set':
      return permissions.lists('weaken', 'setuid') ? undefined : effect.uid === 0 ? 'high' : 'medium';
  }
}

function isKnownWeakening({ lines }: EffectOf<'setting-lines-added'>, { settings }: RuleContext): boolean {
  return settings.weakeningLines.some(({ pattern }) => lines.some((line) => new RegExp(pattern, 'i').test(line)));
}

function weakeningLine(
  { path, lines }: EffectOf<'setting-lines-added'>,
  { permissions, settings }: RuleContext,
): { name: string; line: string } | undefined {
  for (const { name, pattern, protection, editIsEnough } of settings.weakeningLines) {
    const line = lines.find((text) => new RegExp(pattern, 'i').test(text));
    if (line !== undefined && !permissions.lists('weaken', protection) && !(editIsEnough && permissions.mayEdit(path)))
      return { name, line };
  }
  return undefined;
}
