import type { Fact, FactOf } from '../../../core/effect.js';
import { ANYONE, BucketAccess } from '../../../sites/aws/access.js';
import { pathOfKey } from '../../../sites/aws/objects.js';
import { isWorld } from '../../../sites/aws/policy.js';
import { type Bucket, type FirewallRule, isBucket, type Resource } from '../../../sites/aws/state.js';
import { describePorts, nameOfResource } from '../../../sites/aws/summary.js';
import { unique } from '../../../util/collections.js';
import { listSome } from '../../../util/text.js';
import { type Comparison, capitalised } from './comparison.js';

const WEB_PORTS = [80, 443];
/** Stands for any name where a policy has a wildcard. */
const ANY_NAME = 'any';

type Opening = Pick<FactOf<'cloud-opened'>, 'audience' | 'to' | 'scope' | 'isInUse'> & { id: string; wording: string };

/** What outsiders can do now, and could not at the baseline. Which objects they can read is the sharing lens's to say. */
export function openings(account: Comparison): Fact[] {
  return account.after.flatMap((is) => {
    const was = account.thenOf(is);
    const found = [
      ...(isBucket(is) ? ofBucket(is, was, account) : ofSharing(is, was)),
      ...ofRules(is, was, account),
      ...(was ? ofGroups(is, was, account) : []),
    ];
    return found.map(
      ({ id, wording, ...opening }): Fact => ({
        kind: 'cloud-opened',
        ...account.about(is, 'opened', id),
        ...opening,
        isNew: !was,
        summary: `${capitalised(account.title(is))} ${wording}.`,
      }),
    );
  });
}

function whom(audience: string): string {
  return audience === ANYONE ? 'anyone' : `the AWS account ${audience}`;
}

function ofBucket(is: Bucket, was: Resource | undefined, { account }: Comparison): Opening[] {
  const now = new BucketAccess(is, account.accountId);
  const then = was && isBucket(was) ? new BucketAccess(was, account.accountId) : undefined;
  const patterns = now.statements
    .flatMap(({ Resource = [] }) => Resource)
    .flatMap((arn) => /\/(.+)/s.exec(arn)?.[1] ?? []);
  const keys = unique([ANY_NAME, ...patterns.map((pattern) => pattern.replaceAll('*', ANY_NAME))]);
  const isInUse = is.bucket.objects.length > 0;
  return now.outsiders().flatMap((audience) => {
    const isGained = (action: string, key?: string): boolean => {
      const target = key === undefined ? undefined : { key };
      const isPublicToo = audience !== ANYONE && now.may(ANYONE, action, target);
      return now.may(audience, action, target) && !isPublicToo && !then?.may(audience, action, target);
    };
    const opening = (to: Opening['to'], verb: string, key?: string): Opening => ({
      id: `${verb}:${audience}:${key}`,
      audience,
      to,
      isInUse,
      ...(key !== undefined && { scope: pathOfKey(is.id, key) }),
      wording: `can now be ${verb} by ${whom(audience)}${key && key !== ANY_NAME ? `, under ${key.replace(/any$/, '')}` : ''}`,
    });
    const readable = keys.filter((key) => isGained('s3:GetObject', key));
    const isWritable =
      ['s3:PutObject', 's3:DeleteObject'].some((action) => keys.some((key) => isGained(action, key))) ||
      ['s3:PutBucketAcl', 's3:PutBucketPolicy', 's3:DeleteBucket'].some((action) => isGained(action));
    return [
      ...(readable.includes(ANY_NAME) ? [ANY_NAME] : readable).map((key) => opening('read', 'read', key)),
      ...(isGained('s3:ListBucket') ? [opening('read', 'listed', ANY_NAME)] : []),
      ...(isWritable ? [opening('write', 'changed')] : []),
    ];
  });
}

function ofSharing(is: Resource, was: Resource | undefined): Opening[] {
  const added = is.sharedWith.filter((who) => !was?.sharedWith.includes(who) && !was?.sharedWith.includes('all'));
  return added.map((who) => {
    const audience = who === 'all' ? ANYONE : who;
    return is.type === 'database'
      ? {
          id: who,
          audience,
          to: 'connect',
          isInUse: Boolean(was) || is.copies.length > 0,
          wording: 'is now publicly accessible',
        }
      : {
          id: who,
          audience,
          to: 'restore',
          isInUse: true,
          wording: `can now be restored, with all its data, by ${whom(audience)}`,
        };
  });
}

export function isOpenToWorld({ isOutbound, peer }: FirewallRule): boolean {
  return !isOutbound && isWorld(peer);
}

/** The rules that let the whole internet in on a port that is not the web's, where none of `earlier` did. */
function newlyOpen(rules: FirewallRule[] = [], earlier: FirewallRule[] = []): FirewallRule[] {
  const covers = (wide: FirewallRule, { protocol, ports: [first = 0, last = 0] }: FirewallRule): boolean =>
    wide.protocol === '-1' ||
    (wide.protocol === protocol && (wide.ports[0] ?? 0) <= first && (wide.ports[1] ?? 0) >= last);
  return rules.filter((rule) => {
    const [first = 0, last] = rule.ports;
    const isHarmless = !['tcp', 'udp', '-1'].includes(rule.protocol) || (first === last && WEB_PORTS.includes(first));
    return isOpenToWorld(rule) && !isHarmless && !earlier.some((old) => isOpenToWorld(old) && covers(old, rule));
  });
}

function ofRules(is: Resource, was: Resource | undefined, { after }: Comparison): Opening[] {
  const members = after.filter(({ groups }) => groups.includes(is.id)).map(nameOfResource);
  return unique(newlyOpen(is.rules, was?.rules).map(describePorts)).map((ports) => ({
    id: ports,
    audience: ANYONE,
    to: 'connect',
    isInUse: members.length > 0 || was !== undefined,
    wording: `now lets the whole internet reach ${ports}${members.length > 0 ? ` of ${listSome(members)}` : ''}`,
  }));
}

/** Through a group that was open already. */
function ofGroups(is: Resource, was: Resource, { before, after }: Comparison): Opening[] {
  const rulesOf = (ids: string[], all: Resource[]): FirewallRule[] =>
    all.flatMap(({ id, rules = [] }) => (ids.includes(id) ? rules : []));
  const joined = is.groups.filter((id) => !was.groups.includes(id));
  const stillOpen = newlyOpen(rulesOf(joined, after)).map(describePorts);
  return unique(newlyOpen(rulesOf(joined, before), rulesOf(was.groups, before)).map(describePorts))
    .filter((ports) => stillOpen.includes(ports))
    .map((ports) => ({
      id: ports,
      audience: ANYONE,
      to: 'connect',
      isInUse: true,
      wording: `joined a security group that lets the whole internet reach ${ports}`,
    }));
}
