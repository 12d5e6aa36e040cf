import { join } from 'node:path';
import { create } from 'tar';
import type { Sandbox, SandboxLimits } from '../../core/sandbox.js';
import { withScratchFolder } from '../../util/cache-folder.js';
import { hostAptOptions, releaseIn } from '../apt-sources.js';
import type { ImageLayer, ImagePlan } from '../image-plan.js';
import type { KeeperPool } from '../native/keeper-pool.js';
import { runProgram } from '../run-program.js';
import { AptArchives } from './apt.js';
import { BuildNetwork } from './build-network.js';
import { Downloads } from './downloads.js';
import * as scripts from './install-scripts.js';
import { failureOf, LAYER_SECONDS } from './layer-failure.js';
import { NpmRegistry } from './npm.js';
import { PythonIndex } from './pypi.js';
import { BINARY, type Registry } from './registry.js';

const LIMITS: SandboxLimits = {
  diskBytes: 12 * 1024 ** 3,
  files: 1_000_000,
  memoryBytes: 4 * 1024 ** 3,
  processes: 1024,
};
const RECORD = /^\/(authority\.pem|mirror\/\w+\/dists\/\w+\/(Release|main\/binary-\w+\/Packages))$/;

/** Runs a script as root and gives its output. Rejects, with words for the user, unless it succeeds. */
type Run = (script: string, args?: string[], variables?: Record<string, string>) => Promise<string>;

/** Applies a layer in a sandbox of the pool's image, and writes the new image to a folder as the keeper sees it. */
export async function buildLayer(pool: KeeperPool, layer: ImageLayer, plan: ImagePlan, folder: string): Promise<void> {
  const { cache } = pool.setting;
  await withScratchFolder(cache, async (scratch) => {
    const sandbox = await pool.open(LIMITS);
    try {
      const run = await connect(sandbox, layer, cache, scratch);
      const variables = layer === plan.layers[0] ? plan.ownRoot?.variables : undefined;
      if (variables?.length) await run(scripts.ADD_VARIABLES, variables);
      if (await apply(layer, run)) {
        await run(scripts.CHECK_OFFERS, layer.offers);
        const offers = [...plan.recipe.offers, ...plan.recipe.onDemand, ...(layer.offers ?? [])];
        await run(scripts.RENEW_MIRROR, [], { OFFERS: offers.join(' '), STOCK: '' });
      }
      const made = await run('find /mirror /authority.pem -type f 2>/dev/null || true');
      const records: [string, Buffer][] = [];
      for (const path of made.split('\n').filter((line) => RECORD.test(line)))
        records.push([path, (await sandbox.read(path)) ?? Buffer.alloc(0)]);
      await run(scripts.CLEAN_UP);
      await sandbox.commit(folder, records);
    } finally {
      await sandbox.close();
    }
  });
}

/** True where apt may have changed what is installed. */
async function apply(layer: ImageLayer, run: Run): Promise<boolean> {
  if ('manager' in layer) {
    const { manager, packages, unless } = layer;
    if (unless && (await run('command -v "$1" || true', [unless]))) return false;
    if (manager === 'apt') await run(scripts.UPDATE);
    await run(scripts.INSTALL[manager], packages);
    return manager === 'apt';
  }
  await run(scripts.UPDATE);
  if (layer.files) await run(scripts.COPY_FILES);
  await run(layer.configure);
  return true;
}

/** Gives the sandbox the registries for its network, and points the package managers at them. */
async function connect(sandbox: Sandbox, layer: ImageLayer, cache: string, scratch: string): Promise<Run> {
  const downloads = new Downloads(cache);
  const apt = new AptArchives(downloads, releaseIn(String(await sandbox.read('/usr/lib/os-release'))));
  const registries = new Map<string, Registry>([
    ['apt', apt],
    ['pip', new PythonIndex(downloads)],
    ['npm', new NpmRegistry(downloads, scripts.originOf('npm'))],
  ]);
  if ('files' in layer && layer.files) {
    const file = join(scratch, 'files.tar');
    await create({ file, cwd: layer.files.place, portable: true }, ['.']);
    registries.set('files', { get: async () => ({ type: BINARY, file }) });
  }
  const network = new BuildNetwork(registries);
  await sandbox.listen(network);

  const run: Run = async (script, args = [], variables = {}) => {
    const settings = Object.entries({ ...scripts.VARIABLES, ...variables }).map(([name, value]) => `${name}=${value}`);
    const argv = ['env', ...settings, 'bash', '-ec', script, 'configure', ...args];
    const result = await runProgram(sandbox, { argv, account: 'root', seconds: LAYER_SECONDS });
    // Even after a success: npm leaves out an optional package that it could not get.
    if (network.failure) throw network.failure;
    if (result.exitCode !== 0) throw failureOf(layer, result);
    return result.output;
  };
  const options = hostAptOptions().filter((option) => !/proxy/i.test(option));
  await run(scripts.SET_UP, [], { SOURCES: apt.listAt(scripts.originOf('apt')), SETTINGS: options.join('\n') });
  return run;
}
