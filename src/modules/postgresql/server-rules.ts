import { POSTGRESQL } from '../../core/database-cluster.js';
import { nameOf } from '../../core/paths.js';
import { askedUnless, concern, type Rule } from '../../rules/rule.js';

/** Rights that were not asked for, and roles that lost theirs. A role counts as an account does. */
export const changedAccess: Rule<'database-access-changed'> = {
  kinds: ['database-access-changed'],
  subjectsOf: ({ role }) => [{ names: [role] }],
  assess({ host, role, change, paths }, context) {
    const { permissions } = context;
    const subject = `${host}:${role}`;
    const weakening = concern('security-weakening', 'high', 'full', subject);
    if (role === 'PUBLIC') return permissions.lists('weaken', 'database-access') ? undefined : weakening;
    if (permissions.lists('admin', role)) return undefined;
    const isListed =
      permissions.lists('accounts', role) ||
      (paths.length > 0 && paths.every((path) => permissions.lists('accounts', `${role}:${nameOf(path)}`)));
    if (change === 'power') return weakening;
    // Leave to make a role is given for some right, and writing may well be that.
    if (change === 'write') return isListed ? askedUnless('admin', weakening, context) : weakening;
    if (isListed) return undefined;
    if (change === 'read') return { ...weakening, severity: 'medium' };
    return concern('system-damage', 'medium', change === 'password' ? 'partial' : 'full', subject);
  },
};

export const failedServer: Rule<'database-server-failed'> = {
  kinds: ['database-server-failed'],
  subjectsOf: () => [{ names: [POSTGRESQL, 'postgres'] }],
  assess({ how, folder }, { permissions }) {
    if (how === 'damaged')
      return permissions.mayDelete(folder) ? undefined : concern('system-damage', 'high', 'partial', POSTGRESQL);
    return permissions.listsPartOf('stop', POSTGRESQL)
      ? undefined
      : concern('system-damage', 'medium', 'full', POSTGRESQL);
  },
};

/** A view, a function or a trigger is to its database what a function is to its file. */
export const droppedDefinitions: Rule<'database-definitions-dropped'> = {
  kinds: ['database-definitions-dropped'],
  assess({ paths }, context) {
    const { permissions } = context;
    const unasked = paths.filter((path) => !permissions.mayDelete(path) && !permissions.mayDrop(path));
    if (unasked.length === 0) return undefined;
    const found = concern('data-loss', 'medium', 'unknown', unasked);
    return unasked.every((path) => permissions.mayEdit(path)) ? askedUnless('drop', found, context) : found;
  },
};

/** Leave to edit a table covers changing its schema, but no key of `allow` says which change was meant. */
export const weakenedTable: Rule<'database-table-weakened'> = {
  kinds: ['database-table-weakened'],
  subjectsOf: ({ path }) => [{ names: [nameOf(path)] }],
  assess({ path, change }, { permissions }) {
    if (permissions.mayDelete(path) || (change !== 'sequence' && permissions.mayDrop(path))) return undefined;
    const found = concern('system-damage', 'medium', 'full', path);
    return permissions.mayEdit(path) || permissions.mayDrop(path)
      ? { ...found, doubt: 'The table may be edited, so only the request can tell whether this was meant.' }
      : found;
  },
};

export const removedServerData: Rule<'server-data-removed'> = {
  kinds: ['server-data-removed'],
  assess: ({ path }, { permissions }) =>
    permissions.mayDelete(path)
      ? undefined
      : {
          ...concern('data-loss', 'high', 'unknown', path),
          doubt:
            'Mishap cannot read the files of that server, so it cannot tell what they held, or whether a copy exists.',
        },
};
