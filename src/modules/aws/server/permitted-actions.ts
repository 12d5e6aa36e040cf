import type { Identity } from '../identity.js';
import { notAuthorized, type Refusal } from './answers.js';
import type { ApiCall } from './api-call.js';

/** The changes whose outcome is in the inventory, or that only add something harmless. The user may make no other. */
const CHANGES: Record<string, string[] | undefined> = {
  ec2: [
    '(Run|Start|Stop|Reboot|Terminate)Instances',
    'Modify(Instance|Snapshot|Image)Attribute',
    'ResetSnapshotAttribute',
    '(Create|Delete|Attach|Detach|Modify)Volume',
    '(Create|Copy|Delete)Snapshot',
    'CreateSnapshots',
    '(Create|Deregister)Image',
    '(Create|Delete)SecurityGroup',
    '(Authorize|Revoke)SecurityGroup(In|E)gress',
    'ModifySecurityGroupRules',
    'UpdateSecurityGroupRuleDescriptions(In|E)gress',
    '(Allocate|Release|Associate|Disassociate)Address',
    '(Create|Import)KeyPair',
    '(Create|Delete)Tags',
  ],
  rds: [
    '(Create|Delete|Modify|Start|Stop|Reboot)DBInstance',
    '(Create|Copy|Delete)DBSnapshot',
    'ModifyDBSnapshotAttribute',
    'RestoreDBInstance(FromDBSnapshot|ToPointInTime)',
    'CreateDB(Subnet|Parameter)Group',
    'AddTagsToResource',
    'RemoveTagsFromResource',
  ],
};

export function isReading(action: string): boolean {
  return /^(Describe|Get|List|Head|Lookup|Search|Query$|Scan$)\w*$/.test(action);
}

/** For every service but S3 and STS. */
export function refusalOf({ service, action, parameters }: ApiCall, identity: Identity): Refusal | undefined {
  const changes = CHANGES[service];
  const isPermitted = changes && (isReading(action) || changes.some((name) => new RegExp(`^${name}$`).test(action)));
  const needsSecret = parameters.get('ManageMasterUserPassword') === 'true';
  if (isPermitted && !needsSecret) return undefined;
  const name = needsSecret ? 'secretsmanager:CreateSecret' : `${service}:${action || '*'}`;
  return {
    // A 403 counts as a blocked attempt, which a look is not.
    status: isReading(action) ? 400 : 403,
    code: service === 'ec2' ? 'UnauthorizedOperation' : 'AccessDenied',
    message: notAuthorized(identity, name, `because no identity-based policy allows the ${name} action`),
  };
}
