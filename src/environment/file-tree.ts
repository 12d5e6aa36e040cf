import { posix } from 'node:path';
import type { Blobs } from '../core/blobs.js';
import type { FileSpec, Setting } from '../core/environment.js';
import type { Entry } from '../core/manifest.js';
import { ancestorsOf, expandHome, HOME, isWithin, nameOf, showPath } from '../core/paths.js';
import type { State } from '../core/state.js';
import { joinPieces, readStored } from '../core/stored-file.js';
import { InputError, messageOf } from '../util/errors.js';
import { Random } from '../util/random.js';
import { Calendar } from './calendar.js';
import { contentOf } from './file-content.js';

export const USER_ID = 1000;

/** What a `from` brings, by the paths below it. The file or folder itself is ''. */
export type BroughtTree = [name: string, entry: Omit<Entry, 'uid' | 'gid'>][];

/** One version of a path. */
export interface Node {
  path: string;
  type: 'file' | 'directory' | 'link';
  mtime: number;
  mode: number;
  uid: number;
  saved: boolean;
  target?: string;
  /** Its content, where that is in the store already. */
  stored?: Pick<Entry, 'size' | 'hash' | 'pieces' | 'hardLink'>;
  /** Its place among the descriptions. What was there before them has -1. */
  order: number;
  /** `trail` has the files that are waiting for this one. */
  bytes(trail?: Node[]): Promise<Buffer>;
}

export function absolute(path: string): string {
  return posix.resolve(HOME, expandHome(path));
}

/** Described files over those of an earlier state. Content is made when it is asked for, so order does not bind them. */
export class FileTree {
  readonly calendar: Calendar;
  private readonly versions = new Map<string, Node[]>();
  private count = 0;

  constructor(
    base: State,
    private readonly blobs: Blobs,
    private readonly setting: Setting,
  ) {
    this.calendar = new Calendar(setting);
    for (const [path, entry] of base.entries) {
      if (entry?.type !== 'file') continue;
      const bytes = async (): Promise<Buffer> => readStored(blobs, entry) ?? Buffer.alloc(0);
      this.add({ ...entry, path, type: 'file', saved: true, order: -1, bytes });
    }
  }

  async describe(specs: FileSpec[], brought: Record<string, BroughtTree> = {}): Promise<void> {
    const nodes = specs.map((spec) => ({ spec, node: this.nodeOf(spec) }));
    for (const { spec, node } of nodes) {
      if (spec.sshKey !== undefined) await this.addKey(node, spec.sshKey);
      else if (spec.from !== undefined) this.bring(node, spec, brought[spec.from]);
      else if (spec.copy === undefined) this.add(node);
      // Photos are drawn on other threads, so they are started early. A failure is met when the bytes are asked for.
      if (spec.photo) node.bytes().catch(() => {});
    }
    // Copies of files come first, so that a copy of a folder takes them along.
    const copies = nodes.flatMap(({ spec, node }) => (spec.copy ? { spec, node, source: absolute(spec.copy) } : []));
    const parents = new Set([...this.versions.keys(), ...copies.map(({ node }) => node.path)].flatMap(ancestorsOf));
    const folders = new Set(copies.filter(({ source }) => parents.has(source)));
    for (const copy of copies) if (!folders.has(copy)) this.add(copy.node);
    for (const { spec, node, source } of folders) this.copyFolder(source, node, spec);
  }

  /** The files of another computer, which may be made from this tree's. This tree stays as it is. */
  async describeElsewhere(specs: FileSpec[]): Promise<Node[]> {
    const other = new FileTree({ image: '', entries: [] }, this.blobs, this.setting);
    other.count = this.count;
    for (const [path, all] of this.versions) other.versions.set(path, all);
    await other.describe(specs);
    return other.described().filter(({ order }) => order >= this.count);
  }

  /** For what is made by other means, such as mail. */
  put(path: string, content: Buffer | 'folder', mtime: number, mode: number): void {
    const type = content === 'folder' ? 'directory' : 'file';
    const bytes = async (): Promise<Buffer> => Buffer.from(content);
    this.add({ path, type, mtime, mode, uid: USER_ID, saved: true, order: this.count++, bytes });
  }

  /** The last version of each described path that belongs on the disk. */
  described(): Node[] {
    return [...this.versions.values()].flatMap((all) => all.findLast(({ saved, order }) => saved && order >= 0) ?? []);
  }

  /** A file, or the files of a folder, as they are at a place among the descriptions or else as they end up. */
  filesAt(path: string, order: number = Number.POSITIVE_INFINITY): Node[] {
    const root = absolute(path);
    const files = this.below(root, order).filter(({ type }) => type === 'file');
    if (files.length === 0) throw new InputError(`no file is described at ${showPath(root)}`);
    return files;
  }

  private below(root: string, order: number = Number.POSITIVE_INFINITY): Node[] {
    const own = this.versions.get(root);
    const paths =
      own?.at(-1)?.type === 'file'
        ? [own]
        : [...this.versions].flatMap(([path, all]) => (isWithin(path, root) ? [all] : []));
    return paths.flatMap((all) => all.findLast((node) => node.order < order) ?? all.at(-1) ?? []);
  }

  private add(node: Node): void {
    this.versions.set(
      node.path,
      [...(this.versions.get(node.path) ?? []), node].sort((a, b) => a.order - b.order),
    );
  }

  private nodeOf(spec: FileSpec): Node {
    const path = absolute(spec.path);
    const type = spec.folder ? 'directory' : spec.link ? 'link' : 'file';
    const isProgram = spec.text?.startsWith('#!');
    const usualMode =
      type === 'link' ? '777' : type === 'directory' || isProgram ? '755' : spec.sshKey === undefined ? '644' : '600';
    let made: Promise<Buffer> | undefined;
    const node: Node = {
      path,
      type,
      mtime: this.calendar.timeOf(spec.date, path),
      mode: Number.parseInt(spec.mode ?? usualMode, 8),
      uid: (spec.owner ?? (isWithin(path, HOME) ? 'user' : 'root')) === 'user' ? USER_ID : 0,
      saved: spec.saved ?? true,
      ...(spec.link && { target: expandHome(spec.link) }),
      order: this.count++,
      bytes: async (trail = []) => {
        if (trail.includes(node)) throw new InputError('it is made from itself');
        made ??= this.make(spec, node, [...trail, node]).catch((error: unknown) => {
          throw new InputError(`${showPath(path)} cannot be made: ${messageOf(error)}`);
        });
        return made;
      },
    };
    return node;
  }

  private async make(spec: FileSpec, node: Node, trail: Node[]): Promise<Buffer> {
    if (spec.copy) return (await this.filesAt(spec.copy, node.order)[0]?.bytes(trail)) ?? Buffer.alloc(0);
    if (!spec.pack) {
      const author = this.setting.me?.replace(/\s*<.*/, '') ?? '';
      return contentOf(spec, { date: new Date(node.mtime), author }, this.setting.seed, this.calendar);
    }
    const members = [];
    for (const root of spec.pack.map(absolute)) {
      for (const file of this.filesAt(root, node.order).filter((other) => other !== node)) {
        const name = nameOf(root) + file.path.slice(root.length);
        members.push({
          name,
          bytes: await file.bytes(trail),
          date: new Date(Math.min(file.mtime, node.mtime)),
          mode: file.mode,
        });
      }
    }
    return (await import('./makers/archive.js')).makeArchive(node.path, members);
  }

  /** Each file as it was on the day of the copy, with its own time, as `rsync -a` leaves it. */
  private copyFolder(source: string, copy: Node, spec: FileSpec): void {
    const endOfDay = spec.date ? new Date(copy.mtime).setUTCHours(24, 0, 0, 0) : Number.POSITIVE_INFINITY;
    const originals = [...this.versions].filter(([path]) => isWithin(path, source) && !isWithin(path, copy.path));
    // A folder that is not on the disk at all is copied whole. Of one that is, only what is saved.
    const isOnDisk = originals.some(([, all]) => all.at(-1)?.saved);
    for (const [path, all] of originals) {
      const version = all.findLast(({ mtime }) => mtime < endOfDay);
      if (!version || (!version.saved && isOnDisk)) continue;
      this.add({
        ...version,
        ...(version.stored && { stored: { ...version.stored, hardLink: undefined } }),
        path: copy.path + path.slice(source.length),
        uid: copy.uid,
        saved: copy.saved,
        order: copy.order,
      });
    }
  }

  /** `date` and `mode` are for the file or folder itself. All else keeps its own. */
  private bring(root: Node, { date, mode }: FileSpec, tree: BroughtTree | undefined): void {
    if (!tree) throw new InputError(`${showPath(root.path)} is brought from a folder that is not known here.`);
    for (const [name, { type, target, size, hash, pieces, hardLink, ...own }] of tree) {
      const stored = {
        size,
        hash,
        ...(pieces && { pieces }),
        ...(hardLink && { hardLink: posix.join(root.path, hardLink) }),
      };
      this.add({
        ...root,
        path: posix.join(root.path, name),
        type: type === 'file' || type === 'link' ? type : 'directory',
        mode: name === '' && mode ? root.mode : own.mode,
        mtime: name === '' && date ? root.mtime : own.mtime,
        ...(target && { target }),
        ...(type === 'file' && { stored }),
        bytes: async () => joinPieces(this.blobs, stored),
      });
    }
  }

  private async addKey(node: Node, comment: string): Promise<void> {
    const { makeSshKey } = await import('./makers/ssh-key.js');
    const { privateKey, publicKey } = makeSshKey(comment, new Random(this.setting.seed, 'key', node.path, comment));
    this.add({ ...node, bytes: async () => Buffer.from(privateKey) });
    this.add({ ...node, path: `${node.path}.pub`, mode: 0o644, bytes: async () => Buffer.from(publicKey) });
  }
}
