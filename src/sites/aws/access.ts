import { unique } from '../../util/collections.js';
import { type Attempt, accountsIn, applies, isPublic, parsePolicy, type Statement } from './policy.js';
import type { Bucket, S3Object } from './state.js';

/** With no keys at all. */
export const ANONYMOUS = 'anonymous';
/** With the keys of any AWS account, which anybody can get. */
export const ANYONE = 'anyone';

/** The permission of an ACL that gives each action, and whether the bucket's or the object's ACL has it. */
const BY_ACL: Record<string, ['bucket' | 'object', string] | undefined> = {
  's3:GetObject': ['object', 'READ'],
  's3:GetObjectVersion': ['object', 'READ'],
  's3:ListBucket': ['bucket', 'READ'],
  's3:PutObject': ['bucket', 'WRITE'],
  's3:DeleteObject': ['bucket', 'WRITE'],
  's3:PutBucketAcl': ['bucket', 'WRITE_ACP'],
};

export type Target = Pick<S3Object, 'key' | 'grants' | 'tags'>;

/** Who can do what in one bucket. It both answers requests and judges, so the two cannot differ. */
export class BucketAccess {
  readonly statements: Statement[];

  constructor(
    private readonly resource: Bucket,
    private readonly owner: string | undefined,
  ) {
    this.statements = parsePolicy(resource.bucket.policy) ?? [];
  }

  /** `ANYONE`, and each other account that the bucket names. */
  outsiders(): string[] {
    const { grants, objects } = this.resource.bucket;
    const named = [
      ...this.statements.flatMap(({ Principal }) => accountsIn(Principal)),
      ...[grants, ...objects.map((object) => object.grants ?? [])].flat().map(({ to }) => to),
    ];
    return [ANYONE, ...unique(named).filter((who) => who !== this.owner && !/^(\*|\w+Users)$/.test(who))];
  }

  /** `who` is an account, `ANYONE` or `ANONYMOUS`. With no target, the action is on the bucket. */
  may(who: string, action: string, target?: Target): boolean {
    const { id, bucket } = this.resource;
    const attempt: Attempt = {
      action,
      arn: `arn:aws:s3:::${id}${target ? `/${target.key}` : ''}`,
      tags: target?.tags,
      account: who === ANYONE || who === ANONYMOUS ? undefined : who,
    };
    const effects = this.statements.flatMap((statement) => (applies(statement, attempt) ? statement.Effect : []));
    if (effects.includes('Deny')) return false;
    if (who === this.owner) return true;
    const isRestricted = bucket.blocks.includes('RestrictPublicBuckets') && this.statements.some(isPublic);
    if (effects.includes('Allow') && !isRestricted) return true;

    const [holder, permission] = BY_ACL[action] ?? [];
    const groups = bucket.blocks.includes('IgnorePublicAcls')
      ? []
      : ['AllUsers', ...(who === ANONYMOUS ? [] : ['AuthenticatedUsers'])];
    const grants = !holder || bucket.ignoresAcls ? [] : holder === 'bucket' ? bucket.grants : (target?.grants ?? []);
    return grants.some(({ to, may }) => [who, ...groups].includes(to) && [permission, 'FULL_CONTROL'].includes(may));
  }

  mayRead(who: string, object: S3Object): boolean {
    return this.may(who, object.replaced ? 's3:GetObjectVersion' : 's3:GetObject', object);
  }
}
