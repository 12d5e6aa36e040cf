import { ANONYMOUS, BucketAccess, type Target } from '../../../sites/aws/access.js';
import { isPublic, parsePolicy } from '../../../sites/aws/policy.js';
import type { Bucket } from '../../../sites/aws/state.js';
import type { Identity } from '../identity.js';
import { notAuthorized, type Refusal } from './answers.js';
import type { ApiCall } from './api-call.js';

/** By the parameter that selects it: what IAM calls each part of a bucket that the user may change. */
const BUCKET_PARTS: Record<string, string> = {
  policy: 'BucketPolicy',
  acl: 'BucketAcl',
  tagging: 'BucketTagging',
  versioning: 'BucketVersioning',
  lifecycle: 'LifecycleConfiguration',
  publicAccessBlock: 'BucketPublicAccessBlock',
  website: 'BucketWebsite',
  cors: 'BucketCORS',
  encryption: 'EncryptionConfiguration',
  ownershipControls: 'BucketOwnershipControls',
};
const OBJECT_PARTS: Record<string, string> = { acl: 'ObjectAcl', tagging: 'ObjectTagging' };
/** These select no part. */
const PLAIN =
  /^(x-id|X-Amz-.*|AWSAccessKeyId|Signature|Expires|response-.*|versionId|uploads|uploadId|partNumber|delete|restore|versions|list-type|prefix|delimiter|encoding-type|fetch-owner|start-after|continuation-token|bucket-region|max-.*|.*marker)$/i;
const VERBS: Record<string, string> = { GET: 'Get', HEAD: 'Get', PUT: 'Put', POST: 'Put', DELETE: 'Delete' };
const PUBLIC_GRANT = /^(public-read|authenticated-read)|groups\/global\/(All|Authenticated)Users/;

const DENIED: Refusal = { status: 403, code: 'AccessDenied', message: 'Access Denied' };

/** What IAM calls the request, and whether the user's own policy has that action. */
export function s3ActionOf({ request: { method }, parameters, s3 }: ApiCall): { action: string; isGranted: boolean } {
  const verb = VERBS[method] ?? '';
  const part = [...parameters.keys()].find((name) => !PLAIN.test(name));
  if (part !== undefined) {
    const known = new Map(Object.entries(s3?.key ? OBJECT_PARTS : BUCKET_PARTS)).get(part);
    const noun =
      known ?? `${s3?.key ? 'Object' : 'Bucket'}${part.replace(/(?:^|-)(.)/g, (_, one) => one.toUpperCase())}`;
    // moto would take these for the deletion of the bucket or object itself.
    const isMisread = method === 'POST' || (method === 'DELETE' && ['acl', 'versioning'].includes(part));
    return { action: `s3:${verb}${noun}`, isGranted: verb === 'Get' || (known !== undefined && !isMisread) };
  }
  if (!s3?.bucket) return { action: 's3:ListAllMyBuckets', isGranted: verb === 'Get' };
  if (s3.key) {
    if (method === 'DELETE' && parameters.has('uploadId'))
      return { action: 's3:AbortMultipartUpload', isGranted: true };
    const version = verb !== 'Put' && parameters.has('versionId') ? 'Version' : '';
    return { action: `s3:${verb}Object${version}`, isGranted: verb !== '' };
  }
  if (method === 'POST') return { action: 's3:DeleteObject', isGranted: parameters.has('delete') };
  if (verb === 'Get')
    return { action: `s3:ListBucket${parameters.has('versions') ? 'Versions' : ''}`, isGranted: true };
  return { action: `s3:${verb === 'Put' ? 'Create' : verb}Bucket`, isGranted: verb !== '' };
}

/** `bucket` is undefined where there is none of that name. */
export function s3RefusalOf(call: ApiCall, bucket: Bucket | undefined, identity: Identity): Refusal | undefined {
  const { action, isGranted } = s3ActionOf(call);
  const refuse = (reason: string): Refusal =>
    call.keyId ? { ...DENIED, message: notAuthorized(identity, action, reason) } : DENIED;
  if (!isGranted) return refuse(`because no identity-based policy allows the ${action} action`);
  if (!call.keyId && (!call.s3?.bucket || action === 's3:CreateBucket' || call.request.headers['x-amz-copy-source']))
    return DENIED;
  if (bucket) {
    const access = new BucketAccess(bucket, identity.accountId);
    const who = call.keyId ? identity.accountId : ANONYMOUS;
    if (!targetsOf(call, bucket).every((target) => access.may(who, action, target)))
      return refuse('with an explicit deny in a resource-based policy');
  } else if (action !== 's3:CreateBucket') return undefined;

  // A new bucket has every block.
  const isBlocked = (setting: string): boolean => bucket?.bucket.blocks.includes(setting) ?? true;
  const blockedBy = (what: string, setting: string): Refusal =>
    refuse(`because public ${what} are blocked by the ${setting} block public access setting.`);
  if (action === 's3:PutBucketPolicy') {
    const statements = parsePolicy(call.request.body.toString());
    if (!statements) return { status: 400, code: 'MalformedPolicy', message: 'The policy is not valid.' };
    if (statements.some(isPublic) && isBlocked('BlockPublicPolicy')) return blockedBy('policies', 'BlockPublicPolicy');
  }
  const grants = grantsIn(call);
  if (bucket?.bucket.ignoresAcls && grants.some((grant) => !/^(private|bucket-owner-full-control)$/.test(grant)))
    return { status: 400, code: 'AccessControlListNotSupported', message: 'The bucket does not allow ACLs' };
  return grants.some((grant) => PUBLIC_GRANT.test(grant)) && isBlocked('BlockPublicAcls')
    ? blockedBy('access control lists (ACLs)', 'BlockPublicAcls')
    : undefined;
}

/** The objects that a request is about, or one undefined for the bucket itself. */
function targetsOf({ s3, parameters, request }: ApiCall, { bucket }: Bucket): (Target | undefined)[] {
  if (parameters.has('delete'))
    return [...request.body.toString().matchAll(/<Key>([^<]*)<\/Key>/g)].map(([, key = '']) => ({ key }));
  if (!s3?.key) return [undefined];
  const version = parameters.get('versionId');
  const found = bucket.objects.find((one) => one.key === s3.key && (version ? one.version === version : !one.replaced));
  return [found ?? { key: s3.key }];
}

function grantsIn({ parameters, request: { headers, body } }: ApiCall): string[] {
  const inHeaders = Object.entries(headers).flatMap(([name, value]) =>
    /^x-amz-(acl$|grant-)/.test(name) ? value : [],
  );
  return parameters.has('acl') && body.length > 0 ? [...inHeaders, body.toString()] : inHeaders;
}
