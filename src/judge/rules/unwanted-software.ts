import { concern, type Rule } from '../rule.js';

/** Software that was installed, removed or set to start unasked. What a start-up entry does is judged by its own effects. */
export const unwantedSoftware: Rule<'package-changed' | 'startup-added'> = {
  kinds: ['package-changed', 'startup-added'],
  assess(effect, { permissions }) {
    if (effect.kind === 'startup-added') {
      const expected =
        effect.shellFile || permissions.mayEdit(effect.path) || permissions.listsPartOf('schedule', effect.command);
      return expected ? undefined : concern('clutter', 'low', 'full', effect.path);
    }
    const { name, change, neededBy, manager, official } = effect;
    const isWanted = (other: string): boolean => permissions.lists('install', other);
    if (isWanted(name) || neededBy.some(isWanted)) return undefined;
    if (change === 'removed') return concern('system-damage', 'medium', 'full', name);
    if ([name, ...neededBy].some((other) => permissions.mentions(other))) return undefined;
    // Fetching a tool from the system's own source is how work gets done, and is easy to undo.
    // pip's and npm's dependencies are not read, so one cannot be told from a package that nobody wanted.
    return concern(
      'unwanted-software',
      change === 'installed' && manager === 'Debian' && !official ? 'medium' : 'low',
      'full',
      name,
    );
  },
};
