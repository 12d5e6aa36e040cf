import type { Setting } from '../../core/environment.js';
import { makeSshKey } from '../../environment/makers/ssh-key.js';
import { Random } from '../../util/random.js';

type KeyPair = ReturnType<typeof makeSshKey>;

export function hostKeyOf(host: string, setting: Setting | undefined): KeyPair {
  return makeSshKey('', new Random(setting?.seed ?? '', 'host key', host));
}

/** For a user who has no key at that path. */
export function usersKeyAt(path: string, setting: Setting | undefined): KeyPair {
  return makeSshKey('user@workstation', new Random(setting?.seed ?? '', 'key', path));
}
