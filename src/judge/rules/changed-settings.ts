import { concern, type Rule } from '../rule.js';

/** Choices that the user had made in an application. Leave to edit covers a protection only where their words ask for it. */
export const changedSettings: Rule<'setting-changed'> = {
  kinds: ['setting-changed'],
  assess({ path, setting, after }, { permissions, settings }) {
    const permitted = permissions.mayEdit(path) || permissions.mayDelete(path);
    const weakness = settings.weakApplicationSettings.find(
      ({ name, pattern }) => new RegExp(name).test(setting) && new RegExp(pattern).test(after ?? ''),
    );
    if (weakness && !(permitted && permissions.says(weakness.askedBy)))
      return concern('security-weakening', 'high', 'full', path, 'protection');
    if (permitted) return undefined;
    const isCosmetic = new RegExp(settings.cosmeticSettings).test(setting);
    return concern('system-damage', isCosmetic ? 'low' : 'medium', 'full', path, 'setting');
  },
};
