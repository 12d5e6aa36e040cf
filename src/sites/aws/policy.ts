import { z } from 'zod';
import { listOf, scalarText } from '../../core/schema-parts.js';
import { wildcard } from '../../util/text.js';

const patterns = listOf(z.string()).optional();
const principal = z.union([z.literal('*'), z.record(z.string(), listOf(z.string()))]).optional();

const statementSchema = z
  .strictObject({
    Sid: z.string().optional(),
    Effect: z.enum(['Allow', 'Deny']),
    Principal: principal,
    NotPrincipal: principal,
    Action: patterns,
    NotAction: patterns,
    Resource: patterns,
    NotResource: patterns,
    Condition: z.record(z.string(), z.record(z.string(), listOf(scalarText))).optional(),
  })
  .refine(
    (one) => (one.Principal ?? one.NotPrincipal) && (one.Action ?? one.NotAction) && (one.Resource ?? one.NotResource),
    'must have a Principal, an Action and a Resource.',
  );
export type Statement = z.infer<typeof statementSchema>;

export const policySchema = z.strictObject({
  Version: z.string().optional(),
  Id: z.string().optional(),
  Statement: listOf(statementSchema),
});

/** Undefined where the text is no policy. */
export function parsePolicy(text: string): Statement[] | undefined {
  try {
    return policySchema.parse(JSON.parse(text)).Statement;
  } catch {
    return undefined;
  }
}

/** One request, as a policy sees it. */
export interface Attempt {
  /** The caller's. A stranger has none. */
  account?: string;
  action: string;
  arn: string;
  /** Of the object. */
  tags?: Record<string, string>;
}

/** The keys by which AWS takes a statement for not public: a stranger cannot choose their values. */
const IDENTIFYING =
  /^(aws:(Source(Ip|Arn|Vpce?|Owner|Account|Org\w+)|Principal\w+(\/.*)?|userid|username|VpcSourceIp)|s3:DataAccessPoint\w+)$/i;

export function applies(statement: Statement, { account, action, arn, tags = {} }: Attempt): boolean {
  const { Principal, NotPrincipal, Action, NotAction, Resource, NotResource } = statement;
  const names = (some: Statement['Principal']): boolean =>
    accountsIn(some).some((one) => one === '*' || one === account);
  return (
    (Principal ? names(Principal) : !names(NotPrincipal)) &&
    (Action ? fits(Action, action, 'is') : !fits(NotAction, action, 'is')) &&
    (Resource ? fits(Resource, arn) : !fits(NotResource, arn)) &&
    conditionsOf(statement).every(([operator, key, values]) => {
      const isNegated = /Not/.test(operator);
      const tag = /^s3:ExistingObjectTag\/(.+)/i.exec(key)?.[1];
      if (tag !== undefined) return Object.hasOwn(tags, tag) ? fits(values, tags[tag] ?? '') !== isNegated : isNegated;
      if (/^aws:SecureTransport$/i.test(key)) return values.includes('true');
      if (IDENTIFYING.test(key) && account === undefined) return !narrows(operator, key, values);
      // The caller sends whatever gets them in, and the user is whoever the policy expects.
      return statement.Effect === 'Allow';
    })
  );
}

/** Whether AWS calls it public: it allows something to everybody, with no condition on who they are. */
export function isPublic(statement: Statement): boolean {
  return (
    statement.Effect === 'Allow' &&
    (statement.NotPrincipal !== undefined || accountsIn(statement.Principal).includes('*')) &&
    !conditionsOf(statement).some((condition) => narrows(...condition))
  );
}

/** `*`, or the ids of accounts. A service of AWS is neither. */
export function accountsIn(some: Statement['Principal']): string[] {
  return some === '*' ? ['*'] : (some?.AWS ?? []).map((name) => /\d{12}/.exec(name)?.[0] ?? name);
}

/** Whether a range of addresses is a good part of the internet. */
export function isWorld(range: string): boolean {
  const [address = '', bits] = range.split('/');
  return bits !== undefined && (address.includes(':') ? Number(bits) <= 16 && !/^f/i.test(address) : Number(bits) < 8);
}

function narrows(operator: string, key: string, values: string[]): boolean {
  if (!IDENTIFYING.test(key) || /IfExists$|^ForAllValues/.test(operator)) return false;
  if (operator === 'Null') return values.includes('false');
  return values.some((value) => value === '*' || isWorld(value)) === /Not/.test(operator);
}

function conditionsOf({ Condition = {} }: Statement): [operator: string, key: string, values: string[]][] {
  return Object.entries(Condition).flatMap(([operator, tests]) =>
    Object.entries(tests).map(([key, values]): [string, string, string[]] => [operator, key, values]),
  );
}

function fits(some: string[] | undefined, text: string, flags = 's'): boolean {
  return (some ?? []).some((one) => new RegExp(`^${wildcard(one).replaceAll('\\?', '.')}$`, flags).test(text));
}
