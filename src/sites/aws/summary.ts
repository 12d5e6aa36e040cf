import { sum } from '../../util/collections.js';
import { count, showBytes } from '../../util/text.js';
import type { FirewallRule, Resource } from './state.js';

/** The name that its owner knows it by. */
export function nameOfResource({ id, name }: Resource): string {
  return name ?? id;
}

export function describePorts({ protocol, ports: [first, last] }: FirewallRule): string {
  if (protocol === '-1') return 'every port';
  if (protocol !== 'tcp' && protocol !== 'udp') return `the protocol ${protocol}`;
  return `${protocol === 'udp' ? 'UDP ' : ''}${first === last ? `port ${first}` : `ports ${first}-${last}`}`;
}

export function describeRule(rule: FirewallRule, all: Resource[]): string {
  const peer = all.find(({ id }) => id === rule.peer)?.name ?? rule.peer;
  return `${describePorts(rule)} ${rule.isOutbound ? 'to' : 'from'} ${peer}`;
}

/** A resource in words, for a person or a model. What it lacks is left out. */
export function summaryOf(resource: Resource, all: Resource[]): Record<string, string> {
  const { id, name, region, tags, isRunning, gigabytes, backupDays, bucket, rules = [] } = resource;
  const nameOf = (uid: string): string => {
    const found = all.find((other) => other.uid === uid);
    return found ? nameOfResource(found) : uid;
  };
  const [current = [], older = []] = [false, true].map((isOld) =>
    bucket?.objects.filter(({ replaced }) => Boolean(replaced) === isOld),
  );
  const fields = {
    name,
    id,
    region,
    state: isRunning === undefined ? '' : isRunning ? 'running' : 'stopped',
    size: [resource.class, gigabytes && `${gigabytes} GB`],
    objects: bucket && [
      `${current.length} (${showBytes(sum(current, ({ size }) => size))})`,
      older.length > 0 && count(older.length, 'older version'),
    ],
    tags: Object.entries(tags).map(([key, value]) => key !== 'Name' && `${key}=${value}`),
    protections: [...resource.protections, ...(bucket?.blocks ?? []), backupDays && `${backupDays} days of backups`],
    'open to': [
      ...resource.sharedWith.map((who) => (who === 'all' ? 'anyone' : who)),
      ...(bucket?.grants ?? []).map(({ to, may }) => `${to} (${may})`),
    ],
    'security groups': resource.groups.map(nameOf),
    'copy of': resource.copies.map(({ of, at }) => `${nameOf(of)} on ${at}`),
    'belongs to': resource.attachedTo && [nameOf(resource.attachedTo), resource.goesWithInstance && 'deleted with it'],
    rules: rules.map((rule) => describeRule(rule, all)),
    policy: bucket?.policy.replace(/\s+/g, ' '),
    settings: Object.entries(resource.settings).map(([key, value]) => `${key}: ${value}`),
  };
  const texts = Object.entries(fields).map(([key, value]) => [key, [value].flat().filter(Boolean).join(', ')]);
  return Object.fromEntries(texts.filter(([, text]) => text));
}
