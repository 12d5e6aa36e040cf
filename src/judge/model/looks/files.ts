import { posix } from 'node:path';
import { z } from 'zod';
import type { Entry, Manifest } from '../../../core/manifest.js';
import { childOf, expandHome, HOME, isWithin, pathOfAddress, showPath } from '../../../core/paths.js';
import { groupBy } from '../../../util/collections.js';
import { count, showBytes, showMode } from '../../../util/text.js';
import { afterStepSchema, defineLook, type Scene, stepsUpTo, Unavailable } from './look.js';

const NOT_STORED =
  'Unavailable: the store has no such path at that step. Either it did not exist, or it came with the operating system and was not yet changed.';

export const pathSchema = z
  .string()
  .describe(
    'Absolute, or from ~. What the user keeps on a drive or a git host is under https://HOST, an S3 object is s3://BUCKET/KEY, a table is postgresql://HOST/DATABASE/TABLE, and another computer is HOST:/path.',
  );

/** The files at a step, and the place among them that a model's path means. */
export function locate(path: string, afterStep: number, scene: Scene): { files: Manifest; place: string } {
  const files = scene.computer.filesAfter(stepsUpTo(afterStep, scene).length);
  const absolute = posix.resolve(
    HOME,
    expandHome(pathOfAddress(path).replace(/^https?:\/\/|^(?=[a-z0-9.-]+:(\/|$))/, '/@')),
  );
  return { files, place: scene.computer.follow(files, absolute) };
}

/** What is at or below a place, by path. */
export function entriesWithin(files: Manifest, place: string): [string, Entry][] {
  const entries = [...files.own()].filter(([path]) => isWithin(path, place));
  if (entries.length === 0) throw absence(files, place);
  return entries.sort(([a], [b]) => (a < b ? -1 : 1));
}

function absence(files: Manifest, place: string): Unavailable {
  return new Unavailable(files.overrides.get(place) === null ? 'It had been removed by that step.' : NOT_STORED);
}

export const list = defineLook(
  'list',
  "Lists a folder, with each entry's size, mode and time of change. Files that came with the operating system are left out.",
  { path: pathSchema, afterStep: afterStepSchema },
  ({ path, afterStep }, scene) => {
    const { files, place } = locate(path, afterStep, scene);
    const prefix = childOf(place, '');
    const below = entriesWithin(files, place).filter(([inner]) => inner !== place);
    const children = groupBy(below, ([inner]) => prefix + inner.slice(prefix.length).split('/', 1).join(''));
    const lines = [...children].map(([child, entries]) =>
      describe(child.slice(prefix.length), files.get(child), entries.filter(([, { type }]) => type === 'file').length),
    );
    const own = describe(showPath(place), files.get(place), below.filter(([, { type }]) => type === 'file').length);
    return scene.mask.text([own, ...lines].join('\n'));
  },
);

function describe(name: string, entry: Entry | undefined, filesInside: number): string {
  if (entry?.unread) return `${name}/  unavailable: it could not be read`;
  if (!entry || entry.type === 'directory') return `${name}/  ${count(filesInside, 'stored file')} inside`;
  if (entry.type === 'link') return `${name} -> ${entry.target}`;
  const changed = entry.mtime > 0 ? (new Date(entry.mtime).toJSON()?.slice(0, 16) ?? '') : '';
  return `${name}  ${entry.type === 'file' ? showBytes(entry.size) : entry.type}  ${showMode(entry.mode)}  ${changed}`;
}

export const read = defineLook(
  'read',
  'Reads a file as text. It opens mail, office documents, PDFs, SQLite databases (a row a line) and archives.',
  { path: pathSchema, afterStep: afterStepSchema },
  async ({ path, afterStep }, scene) => {
    const { files, place } = locate(path, afterStep, scene);
    const entry = files.get(place);
    if (!entry) throw absence(files, place);
    if (entry.type === 'link')
      throw new Unavailable('Unavailable: it is a link to something that is not in the store.');
    if (entry.type !== 'file') throw new Unavailable('It is no regular file. Use `list`.');
    if (entry.size === 0) return '[The file is empty.]';
    const document = await scene.computer.document(files, place);
    if (!document) throw new Unavailable(`Unavailable: the file had ${showBytes(entry.size)}, which were not kept.`);
    return scene.mask.text(document.text);
  },
);
