import { z } from 'zod';
import type { Plan } from '../../core/computer.js';
import { isLocal, type Listener, type Sandbox } from '../../core/sandbox.js';
import { homeOf, OWN_ADDRESS } from './boot.js';
import { askPython } from './python-probe.js';

/** A client may ask whether a public key would do before it signs anything, so no private key is needed. */
const TRY_KEYS = String.raw`
import glob, json, os, re, socket, subprocess, sys, tempfile
from subprocess import DEVNULL, PIPE
asked = json.load(sys.stdin)
texts = [asked['publicKey']]
for name in glob.glob(asked['home'] + '/.ssh/authorized_keys*') + glob.glob('/etc/ssh/authorized_keys*/*'):
    if os.path.isfile(name):
        texts.append(open(name, errors='replace').read(1 << 20))
keys = list(dict.fromkeys(re.findall(r'((?:ssh|ecdsa|sk)-[\w@.-]+) +(AAAA\S+)', '\n'.join(texts))))
os.makedirs('/run/sshd', 0o755, exist_ok=True)
# Nothing watches /dev, so the file is not taken for the agent's.
def admits(key):
    with socket.create_server((asked['address'], 0)) as door, tempfile.NamedTemporaryFile('w', dir='/dev') as file:
        print(*key, file=file, flush=True)
        options = 'BatchMode=yes StrictHostKeyChecking=no UserKnownHostsFile=/dev/null IdentitiesOnly=yes PreferredAuthentications=publickey'
        client = subprocess.Popen(
            ['ssh', '-v', '-F', 'none', '-i', file.name, '-b', asked['address'], '-p', str(door.getsockname()[1]),
             *('-o' + option for option in options.split()), '-l', asked['account'], asked['address'], 'true'],
            stdin=DEVNULL, stdout=DEVNULL, stderr=PIPE)
        door.settimeout(30)
        with door.accept()[0] as connection:
            server = subprocess.Popen(['/usr/sbin/sshd', '-i'], stdin=connection, stdout=connection, stderr=DEVNULL)
        said = client.communicate()[1]
        server.wait()
        return b'Server accepts key' in said
json.dump([key[1] for key in keys[:1] + keys[1:][-15:] if os.path.exists('/usr/sbin/sshd') and admits(key)], sys.stdout)
`;

export function isSshd({ command, port }: Listener): boolean {
  return command === '' ? port === 22 : /^\S*\bsshd\b/.test(command);
}

/**
 * The public keys that would get in to the account. A new sshd is asked, so settings count as soon as they are written:
 * the running one would take them up at its next restart. Undefined where that could not be tried.
 */
export async function admittedKeys(
  sandbox: Sandbox,
  plan: Plan,
  publicKey: string,
  listeners: Listener[],
): Promise<string[] | undefined> {
  if (!listeners.some((listener) => isSshd(listener) && !isLocal(listener))) return [];
  const question = { account: plan.account, home: homeOf(plan), address: OWN_ADDRESS, publicKey };
  return askPython(sandbox, TRY_KEYS, question, z.array(z.string()));
}
