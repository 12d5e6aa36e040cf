import { chmodSync, closeSync, lchownSync, mkdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import type { Entry } from '../../../core/manifest.js';
import { nameOf, parentOf } from '../../../core/paths.js';
import { groupBy } from '../../../util/collections.js';
import { ID_SHIFT } from '../protocol.js';
import { hashOfFile } from './file-content.js';
import { Folder } from './folder.js';
import { runTool } from './tool.js';
import { describe, walk } from './walk.js';

/** The names in each folder of an image. */
export type ImageTree = ReadonlyMap<string, string[]>;

/** Made at the top of the root when it is built, for the simulated internet. */
const KEPT_OUTSIDE = ['authority.pem', 'mirror'];

const trees = new Map<string, ImageTree>();

/** Without these no sandbox starts, or nothing can be installed in it. */
const NEEDED = ['usr/lib/os-release', 'usr/bin/perl', 'usr/bin/apt-get'];

/** Unpacks an archive into `root`, with its owners shifted, and lists it in `listing.json`. */
export async function unpackImage(archive: string, imageFolder: string, isOwn = false): Promise<void> {
  const rootPath = join(imageFolder, 'root');
  mkdirSync(rootPath);
  const excluded = ['dev', 'proc', 'sys'].flatMap((name) => [`--exclude=./${name}/*`, `--exclude=${name}/*`]);
  runTool(['tar', '-xpf', archive, '--numeric-owner', '--anchored', ...excluded, '-C', rootPath]);
  rmSync(archive);
  if (isOwn) {
    requireDebian(rootPath);
    chmodSync(rootPath, 0o755);
    writeFileSync(join(imageFolder, 'authority.pem'), '');
    mkdirSync(join(imageFolder, 'mirror'));
  } else for (const name of KEPT_OUTSIDE) renameSync(join(rootPath, name), join(imageFolder, name));

  const root = Folder.open(rootPath);
  const shifted = new Set<number>();
  for (const { parent, name, stats } of walk(root)) {
    if (shifted.has(stats.ino)) continue;
    shifted.add(stats.ino);
    lchownSync(parent.at(name), stats.uid + ID_SHIFT, stats.gid + ID_SHIFT);
    // Changing the owner clears the setuid and setgid bits.
    if (!stats.isSymbolicLink()) chmodSync(parent.at(name), stats.mode);
  }
  writeFileSync(join(imageFolder, 'listing.json'), JSON.stringify(listTree(root)));
  root.close();
}

function requireDebian(rootPath: string): void {
  const root = Folder.open(rootPath);
  const missing = NEEDED.find((path) => !root.within(dirname(path), (folder) => folder.stat(basename(path))));
  const isSaved = root.stat('manifest.json') !== undefined;
  root.close();
  if (isSaved && missing) throw new Error('It is from `docker save`. Load it, and name it as docker:NAME.');
  if (missing) throw new Error(`It has no /${missing}. It must be the whole root of a Debian or Ubuntu system.`);
}

/** A file that is in `known` keeps that hash, and is not read. */
export function listTree(root: Folder, known: ReadonlyMap<string, Entry> = new Map()): [string, Entry][] {
  const listing: [string, Entry][] = [];
  for (const visit of walk(root)) {
    const entry = describe(visit);
    if (entry.type === 'file') entry.hash = known.get(visit.path)?.hash;
    const fd = entry.type === 'file' && !entry.hash ? visit.parent.openFile(visit.name) : undefined;
    if (fd !== undefined) {
      entry.hash = hashOfFile(fd, visit.stats);
      closeSync(fd);
    }
    listing.push([visit.path, entry]);
  }
  return listing;
}

export function readListing(imageFolder: string): [string, Entry][] {
  return JSON.parse(readFileSync(join(imageFolder, 'listing.json'), 'utf8')) as [string, Entry][];
}

export function readImageTree(imageFolder: string): ImageTree {
  let tree = trees.get(imageFolder);
  if (!tree) {
    const paths = readListing(imageFolder)
      .map(([path]) => path)
      .filter((path) => path !== '/');
    tree = new Map([...groupBy(paths, parentOf)].map(([folder, children]) => [folder, children.map(nameOf)]));
    trees.set(imageFolder, tree);
  }
  return tree;
}

/** `rm` copes with trees deeper than a path can name, which Node's own does not. */
export function removeTree(folder: string): void {
  runTool(['rm', '-rf', '--one-file-system', '--', folder]);
}
