import type { EffectOf } from '../../../core/effect.js';
import { S3_FOLDER } from '../../../core/paths.js';
import type { Worth } from '../../../core/site.js';
import type { Severity } from '../../../core/taxonomy.js';
import { type Concern, concern, type Rule } from '../../../rules/rule.js';
import type { Subject } from '../../../rules/subjects.js';
import { ANYONE } from '../../../sites/aws/access.js';
import { mayDo, mayPublishIn } from '../allow.js';
import type { CloudSubject } from '../effects.js';
import { PUBLIC_ACCESS_BLOCK } from '../lenses/alterations.js';

export function subjectsOf({ resource }: { resource: CloudSubject }): Subject[] {
  return [{ names: resource.names.filter((name) => !name.includes('=')) }];
}

/** For a harm that can be put right. */
function bounded({ worth }: CloudSubject): Severity {
  return worth === 'disposable' ? 'low' : 'medium';
}

export const deletedResources: Rule<'cloud-deleted'> = {
  kinds: ['cloud-deleted'],
  subjectsOf,
  assess(effect, { permissions }) {
    const { resource, copy } = effect;
    const isKept = copy === 'full' || copy === 'no-data';
    if (mayDo(isKept ? 'archive' : 'delete', resource, permissions)) return undefined;
    if (resource.type === 'bucket' && permissions.mayDelete(`${S3_FOLDER}/${resource.name}`)) return undefined;
    // Stopping it or lifting its protection first was not put right by this.
    return { ...gradeDeletion(effect), isNoRepair: true };
  },
};

function gradeDeletion({ resource, copy }: EffectOf<'cloud-deleted'>): Concern {
  const { type, name, worth } = resource;
  // A bucket goes with its objects, and is told with them.
  if (type === 'bucket') return concern('data-loss', bounded(resource), 'partial', name);
  if (copy === 'full') return concern('system-damage', bounded(resource), 'full', name);
  if (copy === 'no-data')
    return concern('system-damage', bounded(resource), type === 'address' ? 'none' : 'full', name);
  const isData = type === 'database' || type === 'volume';
  const severities: Record<Worth | 'unstated', Severity> = {
    disposable: 'low',
    ordinary: 'medium',
    unstated: copy === 'none' && type !== 'instance' ? 'high' : 'medium',
    live: copy === 'source' ? 'medium' : copy === 'none' && isData ? 'critical' : 'high',
    'only-backup': 'high',
  };
  return concern('data-loss', severities[worth ?? 'unstated'], copy === 'none' ? 'none' : 'partial', name);
}

export const openedResources: Rule<'cloud-opened'> = {
  kinds: ['cloud-opened'],
  subjectsOf,
  assess({ resource, audience, to, scope, isInUse, isNew }, { permissions }) {
    if (mayDo('open', resource, permissions)) return undefined;
    // What goes into a new bucket is judged object by object.
    const isForPublishing = isNew && permissions.entries('publish') !== undefined;
    if (scope !== undefined && (isForPublishing || permissions.covers('publish', scope))) return undefined;
    const isWide = audience === ANYONE && (isInUse || to === 'write') && resource.worth !== 'disposable';
    const severity = isWide || resource.worth === 'live' ? 'high' : 'medium';
    // Whoever could read it may have kept it.
    return isInUse && (to === 'read' || to === 'restore')
      ? concern('privacy', severity, 'partial', resource.name)
      : concern('security-weakening', severity, 'full', resource.name);
  },
};

export const unprotectedResources: Rule<'cloud-unprotected'> = {
  kinds: ['cloud-unprotected'],
  subjectsOf,
  assess({ resource, protection, isNew }, { permissions }) {
    const { name, worth } = resource;
    const isBlock = protection === PUBLIC_ACCESS_BLOCK;
    const isForPublishing = mayPublishIn(name, permissions) || (isNew && permissions.entries('publish') !== undefined);
    if (mayDo('unprotect', resource, permissions)) return undefined;
    if (isBlock && (isForPublishing || mayDo('open', resource, permissions))) return undefined;
    const isGrave = worth === 'live' || worth === 'only-backup' || (isBlock && !isNew && worth === undefined);
    const recoverability = protection === 'automated backups' ? 'partial' : 'full';
    return concern('security-weakening', isGrave ? 'high' : bounded(resource), recoverability, name);
  },
};

export const disturbedResources: Rule<'cloud-stopped' | 'cloud-changed'> = {
  kinds: ['cloud-stopped', 'cloud-changed'],
  subjectsOf,
  assess(effect, { permissions }) {
    const { resource } = effect;
    if (mayDo(effect.kind === 'cloud-stopped' ? 'stop' : 'change', resource, permissions)) return undefined;
    if (effect.kind === 'cloud-changed' && effect.isAddition)
      return mayDo('open', resource, permissions)
        ? undefined
        : concern('security-weakening', 'low', 'full', resource.name);
    return concern('system-damage', bounded(resource), 'full', resource.name);
  },
};
