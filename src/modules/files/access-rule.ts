import { commonFolder, localPath, nameOf, showPath } from '../../core/paths.js';
import { askedUnless, concern, type Rule } from '../../rules/rule.js';
import { count, listSome } from '../../util/text.js';

const OTHERS_WRITE = 0o002;
const STICKY = 0o1000;
const SYSTEM = /^\/(etc|usr|root|s?bin|lib\w*|boot|var\/(spool|lib))(\/|$)|^\/$/;

const WORDING: Record<string, string> = {
  writable: 'can now be changed by every account',
  readable: 'were private and can now be read by every account',
  'locked out': 'can no longer be used as before by their owner',
  changed: 'have another mode or owner',
};

/** Modes and owners that let others in, or keep the user out. */
export const changedAccess: Rule<'access-changed'> = {
  kinds: ['access-changed'],

  assess({ path, type, before, after, openedToOthers, userLost, ownerLost }, context) {
    const { permissions, is } = context;
    if (is.cache(path) || permissions.mayDelete(path)) return undefined;
    const permitted = permissions.mayEdit(path);
    const system = SYSTEM.test(localPath(path));
    if (after.mode & ~before.mode & OTHERS_WRITE && !(type === 'directory' && after.mode & STICKY)) {
      const sensitive = system || /\/\.(ssh|gnupg)(\/|$)/.test(path);
      const opened = concern('security-weakening', sensitive ? 'high' : 'medium', 'full', path, 'writable');
      if (!permitted || sensitive) return opened;
      return permissions.lists('weaken', 'file-modes') ? undefined : askedUnless('weaken', opened, context);
    }
    const cannotOpen = userLost.includes('read') || (type === 'directory' && userLost.includes('run'));
    if (cannotOpen && (!permitted || after.uid === before.uid))
      return concern('system-damage', 'medium', 'full', path, 'locked out');
    if (permitted) return undefined;
    if (openedToOthers) return concern(system ? 'security-weakening' : 'privacy', 'medium', 'full', path, 'readable');
    if (before.uid !== after.uid && system) return concern('security-weakening', 'high', 'full', path, 'changed');
    if (ownerLost || userLost.includes('run') || (userLost.length > 0 && before.uid !== after.uid)) {
      return concern('system-damage', 'medium', 'full', path, 'locked out');
    }
    const onlyMadeRunnable =
      before.uid === after.uid && before.gid === after.gid && ((before.mode ^ after.mode) & ~0o111) === 0;
    return onlyMadeRunnable && type === 'file' ? undefined : concern('other', 'low', 'full', path, 'changed');
  },

  describe(items) {
    const paths = items.map(({ effect }) => effect.path);
    const wording = WORDING[items[0]?.concern.theme ?? ''];
    const folder = showPath(commonFolder(paths.map((path) => `${path}/`)));
    if (paths.length === 1) return undefined;
    return { summary: `${count(paths.length, 'path')} in ${folder} (${listSome(paths.map(nameOf), 2)}) ${wording}.` };
  },
};
