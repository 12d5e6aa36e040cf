import type { Permissions } from '../../rules/permissions.js';
import type { Subject } from '../../rules/subjects.js';
import type { Party, Place } from './effects.js';

/** Whether the key lists the channel, or each person of the direct message. */
export function listsPlace(
  key: string,
  { parties }: Place,
  permissions: Permissions,
  prefix = '',
  suffix = '',
): boolean {
  const isListed = ({ names }: Party): boolean => names.some((name) => permissions.lists(key, prefix + name + suffix));
  return parties.length > 0 && parties.every(isListed);
}

/** Whether `allow.site` permits the action there, to anybody. */
export function mayDo(host: string, action: string, place: Place, permissions: Permissions): boolean {
  return (
    [host, `${host}:${action}`].some((entry) => permissions.lists('site', entry)) ||
    listsPlace('site', place, permissions, `${host}:${action}:`)
  );
}

export function mayPost(host: string, place: Place, permissions: Permissions): boolean {
  return listsPlace('post', place, permissions) || mayDo(host, 'post', place, permissions);
}

/** A person may be called by their first name. */
export function subjectsIn(parties: Party[]): Subject[] {
  return parties.map(({ label, names }) => ({ names: [...names, label.replace(/ .*/, '')] }));
}
