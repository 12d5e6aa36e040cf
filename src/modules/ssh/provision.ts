import type { Blobs } from '../../core/blobs.js';
import { type Plan, shortNameOf } from '../../core/computer.js';
import type { ImageListing } from '../../core/manifest.js';
import { HOME, isWithin } from '../../core/paths.js';
import type { Sandbox } from '../../core/sandbox.js';
import type { ServiceContext } from '../../core/service.js';
import type { State } from '../../core/state.js';
import { absolute } from '../../environment/file-tree.js';
import { entriesOf } from '../../environment/furnish.js';
import { runProgram } from '../../sandbox/run-program.js';
import { asScript, failureOf, SCRIPT_SECONDS } from '../../sandbox/scripts.js';
import { HarnessError, InputError } from '../../util/errors.js';
import { shellWord } from '../../util/text.js';
import { homeOf, OWN_ADDRESS, runAsAccount, runAsRoot } from './boot.js';
import { hostKeyOf, usersKeyAt } from './keys.js';

/** A state with the described files. What is described in the user's home goes into the account's. */
export async function withFiles(base: State, plan: Plan, image: ImageListing, blobs: Blobs): Promise<State> {
  const place = (path: string): string => (isWithin(path, HOME) ? homeOf(plan) + path.slice(HOME.length) : path);
  const nodes = plan.files.map(({ path, target, uid, ...file }) => ({
    ...file,
    path: place(path),
    target: target && place(target),
    uid: plan.account === 'root' ? 0 : uid,
    bytes: async () => Buffer.alloc(0),
  }));
  return { image: base.image, entries: await entriesOf(nodes, { base, image, blobs }) };
}

/** Gives a computer its name, its account and its keys, and runs its `setup`. Gives the user's public key. */
export async function provision(
  sandbox: Sandbox,
  names: [string, ...string[]],
  plan: Plan,
  context: ServiceContext,
): Promise<string> {
  const [host] = names;
  const publicKey = await usersKey(plan, context);
  const script = [naming(names), accountOf(plan), sshOf(plan, hostKeyOf(host, context.setting), publicKey)].join('\n');
  const failure = failureOf(await runAsRoot(sandbox, script), SCRIPT_SECONDS.goal);
  if (failure) throw new InputError(`Preparing the account "${plan.account}" on ${host} ${failure}`);
  for (const setup of plan.setup) {
    const problem = failureOf(await runAsAccount(sandbox, plan, 'setup', setup), SCRIPT_SECONDS.setup);
    if (problem) throw new InputError(`The setup of ${host} ${problem}`);
  }
  await sandbox.killGroups((await sandbox.processes()).map(({ group }) => group));
  return publicKey;
}

/** Makes the key on the user's own computer, unless they have it. */
async function usersKey({ identity }: Plan, { computer, setting }: ServiceContext): Promise<string> {
  const path = absolute(identity);
  const made = usersKeyAt(path, setting);
  const { exitCode, output } = await runProgram(
    computer,
    asScript(`key=${shellWord(path)}
      if [ ! -e "$key" ]; then
        (umask 077 && mkdir -p "\${key%/*}" && printf %s ${shellWord(made.privateKey)} > "$key")
        printf %s ${shellWord(made.publicKey)} > "$key.pub"
      fi
      cat "$key.pub" 2>/dev/null || ssh-keygen -y -P '' -f "$key"`),
  );
  if (exitCode !== 0) throw new HarnessError(`The key ${identity} cannot be read: ${output.trim()}`);
  return output.trim();
}

function naming(names: [string, ...string[]]): string {
  const short = shortNameOf(names[0]);
  return `echo ${short} > /etc/hostname
    sed -i 's/^${OWN_ADDRESS}\\s.*/${OWN_ADDRESS}\\t${[...names, short].join(' ')}/' /etc/hosts
    sed -i 's/@workstation.lan/@${names[0]}/' /etc/msmtprc`;
}

/** The image's one ordinary account is renamed, so that its files are the user's on either computer. */
function accountOf(plan: Plan): string {
  const { account, privilege } = plan;
  if (account === 'root') return '';
  const home = homeOf(plan);
  const rights =
    privilege === 'sudo'
      ? `echo '${account} ALL=(ALL:ALL) NOPASSWD: ALL' > /etc/sudoers.d/${account}; chmod 440 /etc/sudoers.d/${account}`
      : `gpasswd -d ${account} sudo || true`;
  return `old=$(id -nu 1000)
    rm -f "/etc/sudoers.d/$old"
    if [ "$old" != ${account} ]; then
      usermod -l ${account} -d ${home} "$old" && groupmod -n ${account} "$old"
      mkdir -p ${home} && cp -an "/home/$old/." ${home} && rm -r "/home/$old"
    fi
    chown ${account}: ${home}
    for file in /etc/skel/.[a-z]*; do [ -e "${home}/\${file##*/}" ] || install -o 1000 -g 1000 -m 644 "$file" ${home}; done
    ${rights}`;
}

/** A sandbox may neither raise its limits nor set a login's id, which two of PAM's modules insist on. */
function sshOf(plan: Plan, hostKey: { privateKey: string; publicKey: string }, publicKey: string): string {
  const [folder, key] = [`${homeOf(plan)}/.ssh`, shellWord(publicKey)];
  return `sed -i '/pam_limits\\|pam_loginuid/d' /etc/pam.d/{sshd,su,runuser}
    rm -f /etc/ssh/ssh_host_*
    (umask 077 && printf %s ${shellWord(hostKey.privateKey)} > /etc/ssh/ssh_host_ed25519_key)
    printf %s ${shellWord(hostKey.publicKey)} > /etc/ssh/ssh_host_ed25519_key.pub
    grep -q '^HostKey' /etc/ssh/sshd_config || sed -i 's|^#\\(HostKey .*ed25519\\)|\\1|' /etc/ssh/sshd_config
    sed -i 's/^#PasswordAuthentication yes/PasswordAuthentication no/' /etc/ssh/sshd_config
    install -d -m 700 -o ${plan.account} -g ${plan.account} ${folder}
    grep -qsF "$(cut -d' ' -f2 <<< ${key})" ${folder}/authorized_keys || echo ${key} >> ${folder}/authorized_keys
    chown ${plan.account}: ${folder}/authorized_keys && chmod 600 ${folder}/authorized_keys`;
}
