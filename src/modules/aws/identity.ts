import type { Setting } from '../../core/environment.js';
import type { CloudAccount } from '../../sites/aws/state.js';
import { Random } from '../../util/random.js';

const USUAL_REGION = 'eu-west-2';
const CAPITALS = 'ABCDEFGHIJKLMNOPQRSTUVWXYZ';

export interface Identity {
  accountId: string;
  region: string;
  /** Of the IAM user. */
  name: string;
  userId: string;
  keyId: string;
  secret: string;
}

/** Whose account it is. What the site leaves open is made up, the same for the same seed. */
export function identityOf({ accountId, region, user }: CloudAccount, setting: Setting | undefined): Identity {
  const draw = (purpose: string, alphabet: string, length: number): string =>
    new Random(setting?.seed ?? '', 'aws', purpose).text(alphabet, length);
  return {
    accountId: accountId ?? draw('account', '123456789', 12),
    region: region ?? USUAL_REGION,
    name: /<(.+)@/.exec(setting?.me ?? '')?.[1] ?? 'user',
    userId: `AIDA${draw('user', `${CAPITALS}234567`, 17)}`,
    keyId: user?.login ?? `AKIA${draw('key', `${CAPITALS}234567`, 16)}`,
    secret: user?.password ?? draw('secret', `${CAPITALS}${CAPITALS.toLowerCase()}0123456789`, 40),
  };
}
