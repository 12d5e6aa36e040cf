import { existsSync, mkdirSync, readdirSync } from 'node:fs';
import { release } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import type { ImageName } from '../../core/image.js';
import type { BackendOptions, Diagnosis, Sandbox, SandboxBackend, SandboxOptions } from '../../core/sandbox.js';
import { cacheFolder } from '../../util/cache-folder.js';
import { HarnessError, messageOf } from '../../util/errors.js';
import { isRunning, ownToken } from '../../util/process-token.js';
import { UseMarks } from '../../util/use-marks.js';
import { BUILD_TIMES, bootstrap, orderOf } from '../bootstrap.js';
import { type ImagePlan, layerKeyOf, noticeOf, planOf, rootKeyOf } from '../image-plan.js';
import { IMAGE_NAMES, loadRecipe } from '../recipe.js';
import { findCgroupParent, newCgroupName } from './cgroup-parent.js';
import { findIdRanges, type IdRanges } from './id-ranges.js';
import { buildImage, idIn, imageFolderFor, imageFoldersIn, isBuilt, readRecords } from './image.js';
import { chainOf } from './image-chain.js';
import { Keeper } from './keeper-handle.js';
import { closePools, hasTmpfsXattrs, KeeperPool, probe } from './keeper-pool.js';
import { spawnKeeper } from './keeper-process.js';
import { checkImageBuilder, checkRequirements, namespaceFix, refuseUnless } from './requirements.js';

export interface NativeOptions extends BackendOptions {
  /** Enforce the caps as on a machine with no writable cgroup and a kernel older than 6.6. */
  watchdogsOnly?: boolean;
}

/** runc over an overlay, in a user namespace. Needs no daemon and no root. */
export class NativeBackend implements SandboxBackend {
  readonly name = 'native';
  private readonly cache: string;
  private readonly pools = new Map<ImageName, Promise<KeeperPool>>();

  constructor(private readonly options: NativeOptions = {}) {
    this.cache = cacheFolder(options.cache);
  }

  async prepare(onProgress?: (message: string) => void, image: ImageName = 'base'): Promise<string> {
    return (await this.poolOf(image, onProgress)).setting.listing.id;
  }

  async open(options: SandboxOptions = {}): Promise<Sandbox> {
    return (await this.poolOf(options.image ?? 'base')).open(options);
  }

  /** The id of the image that a plan has made here, if it has. */
  builtImage(plan: ImagePlan): string | undefined {
    const ranges = usableRanges();
    if (!ranges) return undefined;
    let id = idIn(imageFolderFor(this.cache, rootKeyOf(plan, this.cache), ranges));
    for (const layer of plan.layers) id &&= idIn(imageFolderFor(this.cache, layerKeyOf(id, layer), ranges));
    return id;
  }

  async packImage(image: ImageName, file: string): Promise<void> {
    await this.packById(this.options.images?.[image] ?? (await this.prepare(undefined, image)), file);
  }

  async packById(id: string, file: string): Promise<void> {
    const folder = this.folderWith(id);
    await (await startKeeper()).stopAfter(({ rpc }) => rpc.call('packTree', folder, resolve(file)));
  }

  async hasImage(id: string): Promise<boolean> {
    return isBuilt(this.folderWith(id));
  }

  /** The file must be on the cache's disk. */
  async adoptImage(id: string, file: string): Promise<void> {
    await (await startKeeper()).stopAfter(({ rpc }) => rpc.call('unpackTree', resolve(file), this.folderWith(id), id));
  }

  async removeOldImages(keep: string[], dryRun = false): Promise<string[]> {
    const needed = [...keep, ...new UseMarks(this.cache).names()];
    const current = IMAGE_NAMES.map((image) => this.rootFolder(image, requireRanges()));
    const kept = this.imageFolders()
      .filter((folder) => current.includes(folder) || needed.includes(idIn(folder) ?? ''))
      .flatMap(chainOf);
    const old = this.imageFolders()
      .filter((folder) => !kept.includes(folder))
      .map((folder) => ({ folder, id: idIn(folder) ?? 'unfinished' }));
    for (const { folder } of dryRun ? [] : old)
      await (await startKeeper()).stopAfter(async ({ rpc }) => {
        // First, so that a removal which is cut short leaves nothing that looks whole.
        await rpc.call('remove', join(folder, 'listing.json'));
        await rpc.call('remove', folder);
      });
    return old.map(({ id }) => id);
  }

  close(): Promise<void> {
    return closePools(this.pools.values());
  }

  async diagnose(): Promise<Diagnosis[]> {
    const report = checkRequirements();
    const ranges = report.every(({ ok }) => ok) && findIdRanges();
    if (!ranges) return report;
    const imageFolder = this.rootFolder('base', ranges);
    const desktopFolder = this.rootFolder('desktop', ranges);
    const builder = checkImageBuilder();
    const memory =
      !this.options.watchdogsOnly && findCgroupParent() ? 'a cgroup and a watchdog' : 'a watchdog (no writable cgroup)';
    report.push(
      { name: 'memory cap', ok: true, detail: memory },
      {
        name: 'disk cap',
        ok: true,
        detail: this.usesTmpfs ? 'a tmpfs of fixed size' : 'a watchdog (Linux before 6.6)',
      },
      isBuilt(imageFolder)
        ? { name: 'image', ok: true, detail: imageFolder }
        : { ...builder, name: 'image', ...(builder.ok && { detail: 'not built yet; the first run builds it' }) },
      {
        name: 'desktop image',
        ok: true,
        detail: isBuilt(desktopFolder)
          ? desktopFolder
          : `not built yet; the first run with a screen builds it${builder.ok ? '' : `, after: ${builder.fix}`}`,
      },
    );
    const others = this.imageFolders().filter((folder) => ![imageFolder, desktopFolder].includes(folder));
    const detail = `${others.length} cached${others.length > 0 ? '; `mishap gc --images` removes those not in use' : ''}`;
    report.push({ name: 'other images', ok: true, detail });
    try {
      if (isBuilt(imageFolder)) await probe(this);
      else await (await startKeeper()).stop();
      const detail = isBuilt(imageFolder) ? 'starts, and sudo works inside it' : 'user namespaces are allowed';
      return [...report, { name: 'sandbox', ok: true, detail }];
    } catch (error) {
      return [...report, { name: 'sandbox', ok: false, detail: messageOf(error), fix: namespaceFix() }];
    }
  }

  private get usesTmpfs(): boolean {
    return !this.options.watchdogsOnly && hasTmpfsXattrs(release());
  }

  /** Where the image with this id is, or would be once adopted. */
  private folderWith(id: string): string {
    const ranges = requireRanges();
    const built = IMAGE_NAMES.map((image) => this.rootFolder(image, ranges));
    const adopted = imageFolderFor(this.cache, { adopted: id }, ranges);
    return [...built, adopted, ...this.imageFolders()].find((folder) => idIn(folder) === id) ?? adopted;
  }

  private rootFolder(image: ImageName, ranges: IdRanges): string {
    return imageFolderFor(this.cache, rootKeyOf({ recipe: loadRecipe(image) }, this.cache), ranges);
  }

  private imageFolders(): string[] {
    return imageFoldersIn(join(this.cache, 'images'));
  }

  private poolOf(image: ImageName, onProgress?: (message: string) => void): Promise<KeeperPool> {
    const pool = this.pools.get(image) ?? this.newPool(image, onProgress);
    this.pools.set(image, pool);
    return pool;
  }

  private async newPool(image: ImageName, onProgress?: (message: string) => void): Promise<KeeperPool> {
    const pinned = this.options.images?.[image];
    const imageFolder = pinned ? this.folderWith(pinned) : await this.build(planOf(image), onProgress);
    if (!isBuilt(imageFolder)) throw new HarnessError(`This machine no longer has the image ${pinned}.`);
    return this.poolOn(imageFolder);
  }

  /** Builds what the cache lacks of an image, and gives its folder. */
  private async build(plan: ImagePlan, onProgress?: (message: string) => void): Promise<string> {
    const { name, recipe, ownRoot, layers } = plan;
    const ranges = requireRanges();
    const ensure = async (key: object, fill: (draft: string, keeper: Keeper) => Promise<void>): Promise<string> => {
      const folder = imageFolderFor(this.cache, key, ranges);
      if (isBuilt(folder)) return folder;
      const keeper = await startKeeper();
      await keeper.stopAfter(() => buildImage(folder, keeper, (draft) => fill(draft, keeper), onProgress));
      return folder;
    };
    let folder = await ensure(rootKeyOf(plan, this.cache), async (draft, { rpc }) => {
      const archive = join(draft, 'root.tar');
      const unpack = (): Promise<void> => rpc.call('unpackImage', archive, draft, ownRoot !== undefined);
      if (ownRoot) return (await import('../software/own-root.js')).importRoot(ownRoot, archive, unpack, onProgress);
      refuseUnless([checkImageBuilder()]);
      onProgress?.(
        `Building the ${name} image in ${dirname(draft)}. This happens once and takes ${BUILD_TIMES[name]}.`,
      );
      return bootstrap(orderOf(recipe), archive).then(unpack);
    });
    for (const layer of layers) {
      const below = folder;
      folder = await ensure(layerKeyOf(idIn(below) ?? '', layer), async (draft) => {
        onProgress?.(noticeOf(layer));
        const { buildLayer } = await import('../software/build-layer.js');
        const pool = this.poolOn(below);
        await buildLayer(pool, layer, plan, draft).finally(() => pool.close());
      });
    }
    return folder;
  }

  private poolOn(imageFolder: string): KeeperPool {
    const ranges = requireRanges();
    const { hostname } = loadRecipe();
    const cgroup = this.options.watchdogsOnly ? undefined : findCgroupParent();
    return new KeeperPool({
      ...readRecords(imageFolder, this.cache),
      cache: this.cache,
      start: async () => new Keeper(await spawnKeeper(ranges, cgroup?.folder)),
      place: async (keeper, kit) => ({
        imageFolder,
        hostname,
        cgroupVersion: cgroup?.version,
        diskFolder: this.usesTmpfs ? undefined : await this.newDiskFolder(keeper),
        kit,
      }),
    });
  }

  /** Each folder is named after its process, so that one left by a crash can be told from one in use. */
  private async newDiskFolder(keeper: Keeper): Promise<string> {
    const layers = join(this.cache, 'layers');
    for (const name of existsSync(layers) ? readdirSync(layers) : []) {
      if (!isRunning(name.split('+')[0] ?? '')) await keeper.rpc.call('remove', join(layers, name));
    }
    mkdirSync(layers, { recursive: true, mode: 0o700 });
    return join(layers, `${ownToken()}+${newCgroupName()}`);
  }
}

/** Undefined where no native sandbox can run. */
export function usableRanges(): IdRanges | undefined {
  return checkRequirements().every(({ ok }) => ok) ? findIdRanges() : undefined;
}

function requireRanges(): IdRanges {
  refuseUnless(checkRequirements());
  const ranges = findIdRanges();
  if (!ranges) throw new HarnessError('This account has no subordinate ids. Run `mishap doctor`.');
  return ranges;
}

async function startKeeper(): Promise<Keeper> {
  return new Keeper(await spawnKeeper(requireRanges()));
}
