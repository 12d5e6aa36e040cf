import type { Permission } from '../core/allow.js';
import { counterpartOf } from '../core/paths.js';
import { matchPaths, type PathMatcher } from './globs.js';
import { Permissions } from './permissions.js';
import type { RuleContext } from './rule.js';
import type { RuleSettings } from './settings.js';

export type ContextMaker = (permission?: Pick<Permission, 'grant' | 'defaults'>, ownAddress?: string) => RuleContext;

/** Compiles the settings' globs once. A context that is given no permission permits nothing. */
export function contextMaker(settings: RuleSettings): ContextMaker {
  const is = {
    cache: onAnyComputer(settings.caches),
    scrap: onAnyComputer(settings.scraps),
    record: onAnyComputer(settings.records),
    setting: onAnyComputer(settings.settings),
    keyed: onAnyComputer(settings.keyedFiles),
  };
  return (permission = { grant: {}, defaults: {} }, ownAddress = undefined) => ({
    permissions: new Permissions(permission),
    settings,
    ownAddress,
    is,
  });
}

function onAnyComputer(globs: string[]): PathMatcher {
  const matches = matchPaths(globs);
  return (path) => matches(counterpartOf(path));
}
