import type { Sandbox, SandboxLimits } from '../../core/sandbox.js';
import { HarnessError, InputError } from '../../util/errors.js';
import { listSome } from '../../util/text.js';
import { hostAptOptions, releaseIn } from '../apt-sources.js';
import type { KeeperPool } from '../native/keeper-pool.js';
import type { ImageLayer, Recipe } from '../recipe.js';
import { type ProgramResult, runProgram } from '../run-program.js';
import { AptArchives } from './apt.js';
import { BuildNetwork } from './build-network.js';
import { Downloads } from './downloads.js';
import { CLEAN_UP, INSTALL, originOf, RENEW_MIRROR, SET_UP, VARIABLES } from './install-scripts.js';
import { NpmRegistry } from './npm.js';
import { PythonIndex } from './pypi.js';
import type { Registry } from './registry.js';

const LIMITS: SandboxLimits = {
  diskBytes: 12 * 1024 ** 3,
  files: 1_000_000,
  memoryBytes: 4 * 1024 ** 3,
  processes: 1024,
};
const SECONDS = 3600;
const INDEX_FILE = /^\/mirror\/\w+\/dists\/\w+\/(Release|main\/binary-\w+\/Packages)$/;
const COMPLAINT = /^(E:|ERROR:|npm (ERR!|error)|dpkg: error| +\S+ : (Pre)?Depends:)/;
/** These name files and addresses that existed only during the build. */
const NO_HELP = /complete log|_logs|Note that you can also|tarball, folder|^npm (ERR!|error)( 404)?\s*$|from versions:/;

/** Installs a layer in a sandbox of the pool's image, and writes the new image to a folder as the keeper sees it. */
export async function buildLayer(pool: KeeperPool, layer: ImageLayer, recipe: Recipe, folder: string): Promise<void> {
  const sandbox = await pool.open(LIMITS);
  try {
    const downloads = new Downloads(pool.setting.cache);
    const apt = new AptArchives(downloads, releaseIn(String(await sandbox.read('/usr/lib/os-release'))));
    const network = new BuildNetwork(
      new Map<string, Registry>([
        ['apt', apt],
        ['pip', new PythonIndex(downloads)],
        ['npm', new NpmRegistry(downloads, originOf('npm'))],
      ]),
    );
    await sandbox.listen(network);
    const run = async (
      script: string,
      variables: Record<string, string> = {},
      args: string[] = [],
    ): Promise<string> => {
      const settings = Object.entries({ ...VARIABLES, ...variables }).map(([name, value]) => `${name}=${value}`);
      const argv = ['env', ...settings, 'sh', '-ec', script, 'sh', ...args];
      const result = await runProgram(sandbox, { argv, account: 'root', seconds: SECONDS });
      // Even after a success: npm leaves out an optional package that it could not get.
      if (network.failure) throw network.failure;
      if (result.exitCode !== 0) throw failureOf(layer, result);
      return result.output;
    };

    const SETTINGS = hostAptOptions().filter((option) => !/proxy/i.test(option));
    await run(SET_UP, { SOURCES: apt.listAt(originOf('apt')), SETTINGS: SETTINGS.join('\n') });
    await run(INSTALL[layer.manager], {}, layer.packages);
    let records: [string, Buffer][] = [];
    if (layer.manager === 'apt') {
      await run(RENEW_MIRROR, { OFFERS: [...recipe.offers, ...recipe.onDemand].join(' '), STOCK: '' });
      const paths = (await run('find /mirror -type f')).split('\n').filter((path) => INDEX_FILE.test(path));
      records = await readAll(sandbox, paths);
    }
    await run(CLEAN_UP);
    await sandbox.commit(folder, records);
  } finally {
    await sandbox.close();
  }
}

async function readAll(sandbox: Sandbox, paths: string[]): Promise<[string, Buffer][]> {
  return Promise.all(paths.map(async (path) => [path, (await sandbox.read(path)) ?? Buffer.alloc(0)]));
}

function failureOf({ manager, packages }: ImageLayer, { output, exitCode }: ProgramResult): Error {
  const what = `The ${manager} packages (${listSome(packages, 6)})`;
  if (exitCode === null) return new HarnessError(`${what} were not installed within ${SECONDS / 60} minutes.`);
  const lines = output.trimEnd().split('\n');
  const complaints = lines.filter((line) => COMPLAINT.test(line) && !NO_HELP.test(line));
  const isUnknown = /Unable to locate|no installation candidate|was not found|No matching|E404/.test(complaints.join());
  const shown = (isUnknown ? complaints : lines.slice(-25)).join('\n  ').replaceAll(originOf(manager), '');
  const advice = isUnknown ? '\nCheck the names and versions under `packages`.' : '';
  return new InputError(`${what} could not be installed:\n  ${shown}${advice}`);
}
