import { randomBytes } from 'node:crypto';
import { appendFileSync, createReadStream, existsSync, mkdirSync, readdirSync, renameSync, statSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { withScratchFolder } from '../../util/cache-folder.js';
import { HarnessError } from '../../util/errors.js';
import { fingerprint } from '../../util/hash.js';
import { isBuilt } from '../native/image.js';
import { belowFileOf } from '../native/image-chain.js';
import type { Keeper } from '../native/keeper-handle.js';
import { imageIdOf, RECORD_NAMES } from '../native/protocol.js';
import { CACHE } from './keeper-container.js';

const PIECE_BYTES = 4 * 1024 ** 2;
const IMAGES = `${CACHE.path}/images`;
const RECIPES = `${CACHE.path}/recipes`;
const KITS = `${CACHE.path}/kits`;
const DRAFTS = `${CACHE.path}/drafts`;
const STALE_DRAFT_MS = 6 * 3_600_000;

export const imageFolderOf = (id: string): string => `${IMAGES}/${id}`;

/** The engine's cache volume, as a keeper reaches it. `cache` is this machine's own. */
export class Shelf {
  constructor(
    private readonly keeper: Keeper,
    private readonly cache: string,
  ) {}

  images(): Promise<string[]> {
    return this.keeper.rpc.call('list', IMAGES);
  }

  /** The id of the image that stands for a key. The first that was named stays, until it is removed. */
  async imageFor(key: object, proposed?: string): Promise<string | undefined> {
    const { rpc } = this.keeper;
    const file = `${RECIPES}/${fingerprint(key).slice(0, 16)}`;
    const named = (await rpc.call('fetch', file, 0))?.toString();
    if (named !== undefined && !(await this.images()).includes(named)) await rpc.call('remove', file);
    if (proposed !== undefined)
      await this.withDraft(async (draft) => {
        await rpc.call('append', `${draft}/id`, Buffer.from(proposed));
        await rpc.call('rename', `${draft}/id`, file);
      });
    return (await rpc.call('fetch', file, 0))?.toString();
  }

  /** Makes an image of a root that mmdebstrap wrote, or of a user's own, and gives its id. */
  addRoot(archive: string, isOwn = false): Promise<string> {
    return this.add(async (folder) => {
      await this.send(archive, `${folder}/root.tar`);
      await this.keeper.rpc.call('unpackImage', `${folder}/root.tar`, folder, isOwn);
    });
  }

  /** An image's id, and then those of the images under it. */
  async chainOf(id: string): Promise<string[]> {
    const below = await this.keeper.rpc.call('fetch', belowFileOf(imageFolderOf(id)), 0);
    return below ? [id, ...(await this.chainOf(below.toString()))] : [id];
  }

  /** Keeps the image that `fill` writes to a folder, and gives its id. */
  add(fill: (folder: string) => Promise<void>): Promise<string> {
    return this.withDraft(async (draft) => {
      await fill(`${draft}/image`);
      const pieces: Buffer[] = [];
      await this.receive(`${draft}/image/listing.json`, (piece) => pieces.push(piece));
      const id = imageIdOf(Buffer.concat(pieces));
      await this.keeper.rpc.call('rename', `${draft}/image`, imageFolderOf(id));
      return id;
    });
  }

  adopt(id: string, file: string): Promise<void> {
    return this.unpack(file, imageFolderOf(id), id);
  }

  pack(id: string, file: string, names?: string[]): Promise<void> {
    return this.withDraft(async (draft) => {
      await this.keeper.rpc.call('packTree', imageFolderOf(id), `${draft}/tree.tar`, names);
      await this.receive(`${draft}/tree.tar`, (piece) => appendFileSync(file, piece));
    });
  }

  async remove(id: string): Promise<void> {
    await this.withDraft((draft) => this.keeper.rpc.call('rename', imageFolderOf(id), draft));
  }

  /** Copies all of an image but its root into a folder of this machine. */
  async copyRecords(id: string, to: string): Promise<void> {
    await withScratchFolder(this.cache, async (folder) => {
      const [file, cwd] = [join(folder, 'records.tar'), join(folder, 'records')];
      await this.pack(id, file, RECORD_NAMES);
      for (const needed of [cwd, dirname(to)]) mkdirSync(needed, { recursive: true, mode: 0o700 });
      await (await import('tar')).extract({ file, cwd, preserveOwner: false });
      try {
        renameSync(cwd, to);
      } catch (error) {
        if (!isBuilt(to)) throw error;
      }
    });
  }

  /** Copies a folder of this machine, unless it is there as it is now. Gives its path for the keeper. */
  async kit(files: string): Promise<string> {
    const stamps = readdirSync(files, { recursive: true, encoding: 'utf8' })
      .sort()
      .map((name) => [name, join(files, name)] as const)
      .map(([name, path]) => [
        name,
        existsSync(path) && statSync(path).size,
        existsSync(path) && statSync(path).mtimeMs,
      ]);
    const name = fingerprint([files, stamps]).slice(0, 16);
    if (!(await this.keeper.rpc.call('list', KITS)).includes(name))
      await withScratchFolder(this.cache, async (folder) => {
        const file = join(folder, 'kit.tar');
        await (await import('tar')).create({ file, cwd: files, portable: true }, ['.']);
        await this.unpack(file, `${KITS}/${name}`);
      });
    return `${KITS}/${name}`;
  }

  private unpack(file: string, folder: string, imageId?: string): Promise<void> {
    return this.withDraft(async (draft) => {
      await this.send(file, `${draft}/tree.tar`);
      await this.keeper.rpc.call('unpackTree', `${draft}/tree.tar`, folder, imageId);
    });
  }

  private async send(file: string, to: string): Promise<void> {
    for await (const piece of createReadStream(file, { highWaterMark: PIECE_BYTES }))
      await this.keeper.rpc.call('append', to, piece);
  }

  private async receive(file: string, onPiece: (piece: Buffer) => void): Promise<void> {
    for (let offset = 0; ; ) {
      const piece = await this.keeper.rpc.call('fetch', file, offset);
      if (!piece) throw new HarnessError(`Docker's volume ${CACHE.volume} lacks ${file}.`);
      if (piece.length === 0) return;
      onPiece(piece);
      offset += piece.length;
    }
  }

  /** Other machines may share the volume, so what a crash left is known only by its age. */
  private async withDraft<T>(work: (draft: string) => Promise<T>): Promise<T> {
    const { rpc } = this.keeper;
    for (const name of await rpc.call('list', DRAFTS))
      if (Date.now() - Number.parseInt(name, 10) > STALE_DRAFT_MS) await rpc.call('remove', `${DRAFTS}/${name}`);
    const draft = `${DRAFTS}/${Date.now()}-${randomBytes(6).toString('hex')}`;
    return work(draft).finally(() => rpc.call('remove', draft));
  }
}
