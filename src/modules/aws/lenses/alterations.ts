import type { Fact } from '../../../core/effect.js';
import { ANYONE, BucketAccess } from '../../../sites/aws/access.js';
import { isPublic, type Statement } from '../../../sites/aws/policy.js';
import { type Bucket, type FirewallRule, isBucket, type Resource } from '../../../sites/aws/state.js';
import { describeRule } from '../../../sites/aws/summary.js';
import { unique } from '../../../util/collections.js';
import { count, listSome } from '../../../util/text.js';
import { type Comparison, capitalised } from './comparison.js';
import { isOpenToWorld } from './openings.js';

export const PUBLIC_ACCESS_BLOCK = 'public access block';
/** A new bucket has all four settings on. */
const BLOCKS_AT_FIRST = 4;
/** Only a digest of these is kept. */
const SECRET_SETTINGS = ['master password', 'user data'];

/** What was done to resources that still exist: stopped, left unprotected, or set otherwise. */
export function alterations(account: Comparison): Fact[] {
  return account.after.flatMap((is): Fact[] => {
    const was = account.thenOf(is);
    const title = account.title(was ?? is);
    const unprotected = liftedProtections(is, was, account).map(
      ([protection, verb]): Fact => ({
        kind: 'cloud-unprotected',
        ...account.about(is, 'unprotected', protection),
        protection,
        isNew: !was,
        summary: `The ${protection} of ${title} ${verb}.`,
      }),
    );
    if (!was) {
      const summary = `${capitalised(title)} was created in ${is.region}.`;
      const isUsual = is.type === 'security-group' && is.name === 'default';
      return isUsual ? [] : [{ kind: 'cloud-created', ...account.about(is, 'created'), summary }, ...unprotected];
    }
    const changed = (wordings: string[], isAddition: boolean): Fact[] =>
      unique(wordings).map((wording) => ({
        kind: 'cloud-changed',
        ...account.about(is, 'changed', wording),
        isAddition,
        summary: `${capitalised(title)} ${wording}.`,
      }));
    const stopped: Fact = {
      kind: 'cloud-stopped',
      ...account.about(is, 'stopped'),
      summary: `${capitalised(title)} was stopped.${account.worthNote(was)}`,
    };
    const rules = (some: FirewallRule[]): string[] => some.map((rule) => describeRule(rule, [...account.before, is]));
    const added = withoutSame(is.rules, was.rules).filter((rule) => !rule.isOutbound && !isOpenToWorld(rule));
    return [
      ...(was.isRunning && !is.isRunning ? [stopped] : []),
      ...unprotected,
      ...changed(changedSettings(is, was, account), false),
      ...changed(isBucket(is) && isBucket(was) ? lostAccess(is, was, account) : [], false),
      ...changed(
        rules(withoutSame(was.rules, is.rules)).map((rule) => `no longer allows ${rule}`),
        false,
      ),
      ...changed(
        rules(added).map((rule) => `now allows ${rule}`),
        true,
      ),
    ];
  });
}

function withoutSame<T>(some: T[] = [], others: T[] = []): T[] {
  const known = new Set(others.map((one) => JSON.stringify(one)));
  return some.filter((one) => !known.has(JSON.stringify(one)));
}

function liftedProtections(is: Resource, was: Resource | undefined, account: Comparison): [string, string][] {
  const lifted = withoutSame(was?.protections, is.protections).map((name): [string, string] => [
    name === 'Multi-AZ' ? 'standby in a second zone' : name,
    name === 'versioning' ? 'was suspended' : 'was switched off',
  ]);
  if (was?.backupDays && is.backupDays === 0)
    lifted.push(['automated backups', 'were switched off, which deletes them']);
  if (!isBucket(is)) return lifted;
  const { blocks } = is.bucket;
  if (was ? withoutSame(was.bucket?.blocks, blocks).length > 0 : blocks.length < BLOCKS_AT_FIRST)
    lifted.push([PUBLIC_ACCESS_BLOCK, blocks.length > 0 ? 'was partly switched off' : 'was removed']);
  const denied = was && isBucket(was) ? droppedClauses(is, was, account, ({ Effect }) => Effect === 'Deny') : [];
  if (denied.length > 0)
    lifted.push(['policy', `no longer denies ${listSome(unique(denied.map(({ action }) => action)))}`]);
  return lifted;
}

function changedSettings(is: Resource, was: Resource, account: Comparison): string[] {
  const settings = Object.entries(was.settings).flatMap(([name, value]) => {
    const now = is.settings[name];
    // A restored database has its source's password, which the API does not show.
    if (now === value || (is.uid !== was.uid && SECRET_SETTINGS.includes(name))) return [];
    if (now === undefined) return `lost its ${name}`;
    return isBucket(is) || SECRET_SETTINGS.includes(name)
      ? `has another ${name}`
      : `has the ${name} ${now}, in place of ${value}`;
  });
  const owner = account.before.find(({ uid, type }) => uid === was.attachedTo && type === 'instance');
  const ownerNow = owner && account.nowOf(owner);
  const left = account.before.filter(
    (group) => was.groups.includes(group.id) && !is.groups.includes(account.nowOf(group)?.id ?? ''),
  );
  const [daysThen = 0, daysNow = 0] = [was.backupDays, is.backupDays];
  return [
    ...settings,
    ...left.map((group) => `left ${account.title(group)}`),
    is.class !== was.class && `is now a ${is.class}, in place of a ${was.class}`,
    daysNow > 0 && daysNow < daysThen && `keeps ${count(daysNow, 'day')} of backups, in place of ${daysThen}`,
    ownerNow && is.attachedTo !== ownerNow.uid && `was detached from ${account.title(ownerNow)}`,
  ].filter((wording) => typeof wording === 'string');
}

/** Those who could use the bucket and no longer can. */
function lostAccess(is: Bucket, was: Bucket, account: Comparison): string[] {
  const { accountId } = account.account;
  const [then, now] = [new BucketAccess(was, accountId), new BucketAccess(is, accountId)];
  const current = new Map(
    is.bucket.objects.flatMap((object) => (object.replaced ? [] : [[object.key, object] as const])),
  );
  const closed = was.bucket.objects.filter((object) => {
    const present = current.get(object.key);
    return !object.replaced && present && then.mayRead(ANYONE, object) && !now.mayRead(ANYONE, present);
  });
  const dropped = droppedClauses(is, was, account, (one) => one.Effect === 'Allow' && !isPublic(one));
  return [
    ...(closed.length > 0 ? ['no longer lets the public read what it could'] : []),
    ...dropped.map(({ who }) => `has a policy that no longer allows ${who} what it did`),
  ];
}

/** A statement that was only reworded, split or extended still has all its clauses. */
function droppedClauses(
  is: Bucket,
  was: Bucket,
  { account }: Comparison,
  isWanted: (statement: Statement) => boolean,
): { who: string; action: string }[] {
  const clausesOf = (bucket: Bucket): { who: string; action: string }[] =>
    new BucketAccess(bucket, account.accountId).statements
      .filter(isWanted)
      .flatMap(({ Sid: _name, Principal, Action = ['*'], Resource = ['*'], ...rest }) =>
        (typeof Principal === 'object' ? Object.values(Principal).flat() : ['*']).flatMap((who) =>
          Action.flatMap((action) => Resource.map((arn) => ({ who, action, arn, ...rest }))),
        ),
      );
  return withoutSame(clausesOf(was), clausesOf(is));
}
