import { concern, type Rule } from '../../rules/rule.js';

/** A unit that no longer starts is a service lost at the next boot. One that newly does is only untidy. */
export const switchedUnits: Rule<'unit-enabled' | 'unit-disabled'> = {
  kinds: ['unit-enabled', 'unit-disabled'],
  subjectsOf: ({ unit }) => [{ names: [unit, unit.replace(/\.\w+$/, '')] }],
  assess({ kind, unit, path, link, command }, { permissions }) {
    const isNamedBy = (key: string): boolean => [unit, command].some((text) => permissions.listsPartOf(key, text));
    if (isNamedBy('schedule') || permissions.mayEdit(link)) return undefined;
    if (kind === 'unit-enabled') return concern('clutter', 'low', 'full', unit);
    const isPermitted = isNamedBy('stop') || [path, link].some(permissions.mayDelete);
    return isPermitted ? undefined : concern('system-damage', 'medium', 'full', unit);
  },
};
