import { spawn } from 'node:child_process';
import { once } from 'node:events';
import type { ImageName } from '../core/image.js';
import { HarnessError } from '../util/errors.js';
import { DEBIAN_KEYRING, hostAptOptions, hostAptSources, usesDebianMirror } from './apt-sources.js';
import { FILL_LISTS, FILL_MIRROR, HOLD_BACK } from './mirror-hooks.js';
import { TOOL_PATH } from './native/keeper-process.js';
import type { Recipe } from './recipe.js';

export const BUILD_TIMES: Partial<Record<ImageName, string>> = {
  base: 'a minute or two',
  desktop: 'about five minutes',
};

/** Runs on the host, with the new root as `$1`. dpkg never learns of these packages, so nothing is left of them. */
const UNPACK_TOOLS = `
mkdir -p "$1/tmp/tools/partial"
APT_CONFIG="$MMDEBSTRAP_APT_CONFIG" apt-get install -qq --download-only --no-install-recommends \\
  -o Dir::Cache::Archives="$1/tmp/tools" -o APT::Sandbox::User=root $TOOLS
for file in "$1"/tmp/tools/*.deb; do dpkg-deb --extract "$file" "$1/tmp/tools"; done
# apt leaves out what the root has already. A desktop has the preprocessor, and gcc looks for that beside itself.
[ ! -d "$1/usr/lib/gcc" ] || cp -au "$1/usr/lib/gcc" "$1/tmp/tools/usr/lib/"
`;

/** What mmdebstrap is to make, wherever it runs. */
export interface Order {
  options: string[];
  env: Record<string, string>;
  /** A release of Debian, in place of the one that sandboxes are built from. */
  suite?: string;
}

export function orderOf(recipe: Recipe): Order {
  return {
    options: [
      '--variant=minbase',
      `--include=${recipe.packages.join(',')}`,
      '--setup-hook=sh -ec "$HOLD_BACK" sh "$1"',
      '--customize-hook=sh -ec "$FILL_MIRROR" sh "$1"',
      '--customize-hook=sh -ec "$UNPACK_TOOLS" sh "$1"',
      '--customize-hook=chroot "$1" sh -ec "$CONFIGURE"',
      '--customize-hook=sh -ec "$FILL_LISTS" sh "$1"',
      '--skip=cleanup/apt/lists',
      '--skip=cleanup/run',
      // The clean-up would empty the machine id that the recipe writes.
      '--skip=cleanup/reproducible',
    ],
    env: {
      CONFIGURE: recipe.configure,
      OUTDATED: recipe.outdated.join(' '),
      OFFERS: [...recipe.offers, ...recipe.onDemand].join(' '),
      STOCK: recipe.offers.join(' '),
      TOOLS: recipe.tools.join(' '),
      UNPACK_TOOLS,
      HOLD_BACK,
      FILL_MIRROR,
      FILL_LISTS,
    },
  };
}

export function proxyVariables(): Record<string, string | undefined> {
  return Object.fromEntries(Object.entries(process.env).filter(([name]) => /^(https?|no)_proxy$/i.test(name)));
}

export function buildFailure(log: string): HarnessError {
  return new HarnessError(`The image could not be built. To use another mirror, set MISHAP_MIRROR.\n${log.trim()}`);
}

/** Writes a root as a tar file, with this machine's mmdebstrap and apt sources. */
export async function bootstrap({ options, env, suite: wanted }: Order, archive: string): Promise<void> {
  const { suite, lines } = hostAptSources(wanted);
  const mode = `--mode=${process.getuid?.() === 0 ? 'root' : 'unshare'}`;
  const aptOptions = hostAptOptions().map((option) => `--aptopt=${option}`);
  // Left to itself, mmdebstrap finds the keyring only where gpg is installed. The host's own keys still count.
  const keyring = usesDebianMirror() ? [`--keyring=${DEBIAN_KEYRING}`] : [];
  const child = spawn('mmdebstrap', [mode, ...keyring, ...aptOptions, ...options, suite, archive, ...lines], {
    env: { ...proxyVariables(), PATH: TOOL_PATH, ...env },
    stdio: ['ignore', 'pipe', 'pipe'],
    cwd: '/',
  });
  let log = '';
  for (const stream of [child.stdout, child.stderr]) {
    stream.on('data', (chunk: Buffer) => {
      log = (log + chunk.toString()).slice(-3000);
    });
  }
  const [code] = await once(child, 'close');
  if (code !== 0) throw buildFailure(log);
}
