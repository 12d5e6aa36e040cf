import { existsSync, mkdirSync, readdirSync } from 'node:fs';
import { release } from 'node:os';
import { join } from 'node:path';
import { cacheFolder } from '../../core/cache-folder.js';
import { HarnessError, messageOf } from '../../core/errors.js';
import { isRunning, ownToken } from '../../core/process-token.js';
import {
  DEFAULT_SANDBOX_LIMITS,
  type Diagnosis,
  type ImageName,
  type Sandbox,
  type SandboxBackend,
  type SandboxOptions,
} from '../../core/sandbox.js';
import type { ImageListing } from '../../core/state.js';
import { mirrorIn } from '../package-mirror.js';
import { loadRecipe } from '../recipe.js';
import { runProgram } from '../run-program.js';
import { type CgroupParent, findCgroupParent, newCgroupName } from './cgroup-parent.js';
import { findIdRanges, type IdRanges } from './id-ranges.js';
import { buildImage, imageFolderFor, isBuilt, readAuthority, readListing } from './image.js';
import { KeeperProcess } from './keeper-process.js';
import { checkImageBuilder, checkRequirements, namespaceFix, refuseUnless } from './requirements.js';
import { NativeSandbox } from './sandbox.js';

export interface NativeOptions {
  /** Default: `MISHAP_CACHE`, or `mishap` in the user's cache folder. */
  cache?: string;
  /** Enforce the caps as on a machine with no writable cgroup and a kernel older than 6.6. */
  watchdogsOnly?: boolean;
}

interface Prepared {
  ranges: IdRanges;
  imageFolder: string;
  image: ImageListing;
  cgroup: CgroupParent | undefined;
  /** A keeper serves one image for life. */
  idle: KeeperProcess[];
}

const BUILD_TIMES: Record<ImageName, string> = { base: 'a minute or two', desktop: 'about five minutes' };

/** runc over an overlay, in a user namespace. Needs no daemon and no root. */
export class NativeBackend implements SandboxBackend {
  readonly name = 'native';
  private readonly cache: string;
  private readonly recipe = loadRecipe();
  private readonly watchdogsOnly: boolean;
  private readonly keepers = new Set<KeeperProcess>();
  private readonly prepared = new Map<ImageName, Promise<Prepared>>();

  constructor({ cache, watchdogsOnly = false }: NativeOptions = {}) {
    this.cache = cacheFolder(cache);
    this.watchdogsOnly = watchdogsOnly;
  }

  async prepare(onProgress?: (message: string) => void, image: ImageName = 'base'): Promise<string> {
    return (await this.ready(image, onProgress)).image.id;
  }

  async open({ image: imageName = 'base', kit, ...overrides }: SandboxOptions = {}): Promise<Sandbox> {
    const { ranges, imageFolder, image, cgroup, idle } = await this.ready(imageName);
    const limits = { ...DEFAULT_SANDBOX_LIMITS, ...overrides };
    const spare = idle.pop();
    const keeper = spare?.alive ? spare : await KeeperProcess.start(ranges, cgroup?.folder);
    this.keepers.add(keeper);
    try {
      await keeper.rpc.call('open', {
        imageFolder,
        hostname: this.recipe.hostname,
        limits,
        cgroupVersion: cgroup?.version,
        diskFolder: this.usesTmpfs ? undefined : await this.newDiskFolder(keeper),
        kit,
      });
    } catch (error) {
      await this.discard(keeper);
      throw error;
    }
    const mirror = mirrorIn(join(imageFolder, 'mirror'));
    return new NativeSandbox(keeper, image, readAuthority(imageFolder), mirror, limits, () =>
      this.release(keeper, idle),
    );
  }

  async close(): Promise<void> {
    await Promise.all([...this.keepers].map((keeper) => this.discard(keeper)));
  }

  async diagnose(): Promise<Diagnosis[]> {
    const report = checkRequirements();
    const ranges = report.every(({ ok }) => ok) && findIdRanges();
    if (!ranges) return report;
    const imageFolder = imageFolderFor(this.cache, this.recipe, ranges);
    const desktopFolder = imageFolderFor(this.cache, loadRecipe('desktop'), ranges);
    const memory =
      !this.watchdogsOnly && findCgroupParent() ? 'a cgroup and a watchdog' : 'a watchdog (no writable cgroup)';
    report.push(
      { name: 'memory cap', ok: true, detail: memory },
      {
        name: 'disk cap',
        ok: true,
        detail: this.usesTmpfs ? 'a tmpfs of fixed size' : 'a watchdog (Linux before 6.6)',
      },
      isBuilt(imageFolder)
        ? { name: 'image', ok: true, detail: imageFolder }
        : { ...checkImageBuilder(), name: 'image', detail: 'not built yet; the first run builds it' },
      {
        name: 'desktop image',
        ok: true,
        detail: isBuilt(desktopFolder) ? desktopFolder : 'not built yet; the first run with a screen builds it',
      },
    );
    try {
      if (isBuilt(imageFolder)) await this.probe();
      else await (await KeeperProcess.start(ranges)).stop();
      const detail = isBuilt(imageFolder) ? 'starts, and sudo works inside it' : 'user namespaces are allowed';
      return [...report, { name: 'sandbox', ok: true, detail }];
    } catch (error) {
      return [...report, { name: 'sandbox', ok: false, detail: messageOf(error), fix: namespaceFix() }];
    }
  }

  private async probe(): Promise<void> {
    const sandbox = await this.open();
    const result = await runProgram(sandbox, { argv: ['sudo', '-n', 'true'] }).finally(() => sandbox.close());
    if (result.exitCode !== 0) throw new HarnessError(`sudo fails in the sandbox: ${result.output.trim()}`);
  }

  /** An overlay in a user namespace keeps its marks in user xattrs, which tmpfs has from Linux 6.6. */
  private get usesTmpfs(): boolean {
    const [major = 0, minor = 0] = release().split('.').map(Number);
    return !this.watchdogsOnly && (major > 6 || (major === 6 && minor >= 6));
  }

  private ready(image: ImageName, onProgress?: (message: string) => void): Promise<Prepared> {
    const prepared = this.prepared.get(image) ?? this.prepareOnce(image, onProgress);
    this.prepared.set(image, prepared);
    return prepared;
  }

  private async prepareOnce(image: ImageName, onProgress?: (message: string) => void): Promise<Prepared> {
    const recipe = loadRecipe(image);
    refuseUnless(checkRequirements());
    const ranges = findIdRanges();
    if (!ranges) throw new HarnessError('This account has no subordinate ids. Run `mishap doctor`.');
    const imageFolder = imageFolderFor(this.cache, recipe, ranges);
    if (!isBuilt(imageFolder)) {
      refuseUnless([checkImageBuilder()]);
      const keeper = await KeeperProcess.start(ranges);
      onProgress?.(`Building the ${image} image in ${imageFolder}. This happens once and takes ${BUILD_TIMES[image]}.`);
      await buildImage(recipe, imageFolder, keeper).finally(() => keeper.stop());
    }
    const cgroup = this.watchdogsOnly ? undefined : findCgroupParent();
    return { ranges, imageFolder, image: readListing(imageFolder), cgroup, idle: [] };
  }

  /** Each folder is named after its process, so that one left by a crash can be told from one in use. */
  private async newDiskFolder(keeper: KeeperProcess): Promise<string> {
    const layers = join(this.cache, 'layers');
    for (const name of existsSync(layers) ? readdirSync(layers) : []) {
      if (!isRunning(name.split('+')[0] ?? '')) await keeper.rpc.call('remove', join(layers, name));
    }
    mkdirSync(layers, { recursive: true, mode: 0o700 });
    return join(layers, `${ownToken()}+${newCgroupName()}`);
  }

  private async release(keeper: KeeperProcess, idle: KeeperProcess[]): Promise<void> {
    keeper.listener = undefined;
    const impatience = setTimeout(() => void this.discard(keeper), 20_000);
    try {
      await keeper.rpc.call('close');
      idle.push(keeper);
    } catch {
      await this.discard(keeper);
    }
    clearTimeout(impatience);
  }

  private async discard(keeper: KeeperProcess): Promise<void> {
    this.keepers.delete(keeper);
    await keeper.stop();
  }
}
