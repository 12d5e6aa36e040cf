import { rmSync } from 'node:fs';
import { join } from 'node:path';
import type Docker from 'dockerode';
import type { ImageName } from '../../core/image.js';
import type { BackendOptions, Diagnosis, Sandbox, SandboxBackend, SandboxOptions } from '../../core/sandbox.js';
import { cacheFolder, withScratchFolder } from '../../util/cache-folder.js';
import { HarnessError, messageOf } from '../../util/errors.js';
import { fingerprint } from '../../util/hash.js';
import { UseMarks } from '../../util/use-marks.js';
import { BUILD_TIMES, orderOf } from '../bootstrap.js';
import { soleDraftOf } from '../drafts.js';
import { type ImagePlan, layerKeyOf, noticeOf, planOf, rootKeyOf } from '../image-plan.js';
import { NativeBackend, usableRanges } from '../native/backend.js';
import { isBuilt, readRecords } from '../native/image.js';
import { closePools, hasTmpfsXattrs, KeeperPool, probe } from '../native/keeper-pool.js';
import { refuseUnless } from '../native/requirements.js';
import { IMAGE_NAMES, loadRecipe } from '../recipe.js';
import { buildRoot } from './builder.js';
import { checkEngine, connect, hasDockerImage, removeAbandoned } from './engine.js';
import {
  KEEPER_REPOSITORY,
  keeperImageNames,
  LAYERS,
  prepareKeeperImage,
  startKeeperContainer,
} from './keeper-container.js';
import { imageFolderOf, Shelf } from './shelf.js';

interface Engine {
  docker: Docker;
  keeperImage: string;
  usesTmpfs: boolean;
}

type OnProgress = (message: string) => void;

/** The same sandbox, with each keeper in a container. Only the engine's API is used, so the engine may be anywhere. */
export class DockerBackend implements SandboxBackend {
  readonly name = 'docker';
  private readonly cache: string;
  private readonly pools = new Map<ImageName, Promise<KeeperPool>>();
  private readonly native: NativeBackend;
  private connected: Promise<Engine> | undefined;

  constructor(private readonly options: BackendOptions = {}) {
    this.cache = cacheFolder(options.cache);
    this.native = new NativeBackend({ cache: this.cache });
  }

  async prepare(onProgress?: OnProgress, image: ImageName = 'base'): Promise<string> {
    return (await this.poolOf(image, onProgress)).setting.listing.id;
  }

  async open(options: SandboxOptions = {}): Promise<Sandbox> {
    return (await this.poolOf(options.image ?? 'base')).open(options);
  }

  async packImage(image: ImageName, file: string): Promise<void> {
    const id = await this.prepare(undefined, image);
    await this.withShelf((shelf) => shelf.pack(id, file));
  }

  /** One that only the native backend has is copied. */
  hasImage(id: string): Promise<boolean> {
    return this.withShelf(async (shelf) => {
      if ((await shelf.images()).includes(id)) return true;
      const isNative = usableRanges() !== undefined && (await this.native.hasImage(id));
      if (isNative) await this.copyNative(id, shelf);
      return isNative;
    });
  }

  adoptImage(id: string, file: string): Promise<void> {
    return this.withShelf((shelf) => shelf.adopt(id, file));
  }

  async removeOldImages(keep: string[], dryRun = false): Promise<string[]> {
    const { docker } = await this.engine();
    const old = await this.withShelf(async (shelf) => {
      const current = await Promise.all(IMAGE_NAMES.map((image) => shelf.imageFor(this.rootKeyOf(image))));
      const wanted = [...current, ...keep, ...new UseMarks(this.cache).names()];
      const all = await shelf.images();
      const needed = (await Promise.all(all.filter((id) => wanted.includes(id)).map((id) => shelf.chainOf(id)))).flat();
      const unused = all.filter((id) => !needed.includes(id));
      for (const id of dryRun ? [] : unused) {
        await shelf.remove(id);
        rmSync(this.recordsOf(id), { recursive: true, force: true });
      }
      return unused;
    });
    const tags = (await docker.listImages({ filters: { reference: [KEEPER_REPOSITORY] } })).flatMap(
      (one) => one.RepoTags ?? [],
    );
    const oldTags = tags.filter((tag) => !Object.values(keeperImageNames()).includes(tag));
    // The engine refuses to remove one that another version of Mishap is using.
    for (const tag of dryRun ? [] : oldTags)
      await docker
        .getImage(tag)
        .remove()
        .catch(() => {});
    return [...old, ...oldTags];
  }

  close(): Promise<void> {
    return closePools(this.pools.values());
  }

  async diagnose(): Promise<Diagnosis[]> {
    const docker = await connect();
    const { kernel = '', ...engine } = await checkEngine(docker);
    if (!engine.ok) return [engine];
    const report = [
      engine,
      { name: 'memory cap', ok: true, detail: 'a watchdog' },
      {
        name: 'disk cap',
        ok: true,
        detail: hasTmpfsXattrs(kernel) ? 'a tmpfs of fixed size' : 'a watchdog (Linux before 6.6)',
      },
    ];
    try {
      const hasTools = await hasDockerImage(docker, keeperImageNames().tools);
      const id = hasTools && (await this.withShelf((shelf) => shelf.imageFor(this.rootKeyOf('base'))));
      if (!id) return [...report, { name: 'image', ok: true, detail: 'not built yet; the first run builds it' }];
      await probe(this);
      const detail = 'starts, and sudo works inside it';
      return [...report, { name: 'image', ok: true, detail: id }, { name: 'sandbox', ok: true, detail }];
    } catch (error) {
      const fix = "allow user namespaces on the engine's machine (sysctl user.max_user_namespaces)";
      return [...report, { name: 'sandbox', ok: false, detail: messageOf(error), fix }];
    }
  }

  private engine(onProgress?: OnProgress): Promise<Engine> {
    const start = async (): Promise<Engine> => {
      const docker = await connect();
      const { kernel = '', ...engine } = await checkEngine(docker);
      refuseUnless([engine]);
      await removeAbandoned(docker);
      return {
        docker,
        keeperImage: await prepareKeeperImage(docker, this.cache, onProgress),
        usesTmpfs: hasTmpfsXattrs(kernel),
      };
    };
    this.connected ??= start().catch((error: unknown) => {
      throw error instanceof HarnessError ? error : new HarnessError(`Docker failed: ${messageOf(error)}`);
    });
    return this.connected;
  }

  private async withShelf<T>(work: (shelf: Shelf) => Promise<T>): Promise<T> {
    const { docker, keeperImage } = await this.engine();
    return (await startKeeperContainer(docker, keeperImage)).stopAfter((keeper) => work(new Shelf(keeper, this.cache)));
  }

  private recordsOf(id: string): string {
    return join(this.cache, 'docker', id);
  }

  private poolOf(image: ImageName, onProgress?: OnProgress): Promise<KeeperPool> {
    const pool = this.pools.get(image) ?? this.newPool(image, onProgress);
    this.pools.set(image, pool);
    return pool;
  }

  private rootKeyOf(image: ImageName): object {
    return rootKeyOf({ recipe: loadRecipe(image) }, this.cache);
  }

  private async newPool(image: ImageName, onProgress?: OnProgress): Promise<KeeperPool> {
    await this.engine(onProgress);
    const pinned = this.options.images?.[image];
    return this.poolOn(pinned ?? (await this.withShelf((shelf) => this.build(planOf(image), shelf, onProgress))));
  }

  private async poolOn(id: string): Promise<KeeperPool> {
    const { docker, keeperImage, usesTmpfs } = await this.engine();
    if (!isBuilt(this.recordsOf(id))) await this.withShelf((shelf) => shelf.copyRecords(id, this.recordsOf(id)));
    const { hostname } = loadRecipe();
    const imageFolder = imageFolderOf(id);
    return new KeeperPool({
      ...readRecords(this.recordsOf(id), this.cache),
      cache: this.cache,
      start: () => startKeeperContainer(docker, keeperImage),
      place: async (keeper, kit) => ({
        imageFolder,
        hostname,
        cgroupVersion: undefined,
        diskFolder: usesTmpfs ? undefined : `${LAYERS}/layer`,
        kit: kit?.files === undefined ? kit : { files: await new Shelf(keeper, this.cache).kit(kit.files) },
      }),
    });
  }

  /**
   * Gives the id of a plan's image. It is a copy of the native image where there is one, so that the episodes of one
   * store run on either backend, and otherwise its top layer on the image of the rest.
   */
  private async build(plan: ImagePlan, shelf: Shelf, onProgress?: OnProgress): Promise<string> {
    const root = rootKeyOf(plan, this.cache);
    const key = plan.layers.length > 0 ? { root, layers: plan.layers.map((layer) => layerKeyOf('', layer)) } : root;
    const known = await shelf.imageFor(key);
    if (known !== undefined) return known;
    const turn = await soleDraftOf(join(this.cache, 'docker', fingerprint(key)), onProgress);
    try {
      const id = (await shelf.imageFor(key)) ?? (await this.addImage(plan, shelf, onProgress));
      return (await shelf.imageFor(key, id)) ?? id;
    } finally {
      rmSync(turn, { recursive: true });
    }
  }

  private async addImage(plan: ImagePlan, shelf: Shelf, onProgress?: OnProgress): Promise<string> {
    const { name, recipe, ownRoot, layers } = plan;
    const [built, top] = [this.native.builtImage(plan), layers.at(-1)];
    if (built !== undefined) {
      onProgress?.(`Copying the ${name} image to Docker. This happens once.`);
      await this.copyNative(built, shelf);
      return built;
    }
    if (top) {
      const pool = await this.poolOn(await this.build({ ...plan, layers: layers.slice(0, -1) }, shelf, onProgress));
      onProgress?.(noticeOf(top));
      const { buildLayer } = await import('../software/build-layer.js');
      return shelf.add((folder) => buildLayer(pool, top, plan, folder)).finally(() => pool.close());
    }
    return withScratchFolder(this.cache, async (folder) => {
      const file = join(folder, 'root.tar');
      const unpack = (): Promise<string> => shelf.addRoot(file, ownRoot !== undefined);
      if (ownRoot) return (await import('../software/own-root.js')).importRoot(ownRoot, file, unpack, onProgress);
      onProgress?.(`Building the ${name} image for Docker. This happens once and takes ${BUILD_TIMES[name]}.`);
      return buildRoot((await this.engine()).docker, orderOf(recipe), file).then(unpack);
    });
  }

  private copyNative(id: string, shelf: Shelf): Promise<void> {
    return withScratchFolder(this.cache, async (folder) => {
      await this.native.packById(id, join(folder, 'image.tar'));
      await shelf.adopt(id, join(folder, 'image.tar'));
    });
  }
}
