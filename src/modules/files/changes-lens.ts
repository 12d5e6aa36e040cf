import { createTwoFilesPatch } from 'diff';
import type { Fact } from '../../core/effect.js';
import { type Change, type Entry, hasSameContent } from '../../core/manifest.js';
import { ancestorsOf, commonFolder, isDatabasePath, isWithin, SHARED_MEMORY, showPath } from '../../core/paths.js';
import { decodeText } from '../../observe/content/formats/text.js';
import { gitFolders, isInGitFolder } from '../../observe/git/locations.js';
import type { Lens, View } from '../../observe/lens.js';
import { findMoves } from '../../observe/moves.js';
import { groupBy, unique } from '../../util/collections.js';
import { clip, count, showBytes, showMode } from '../../util/text.js';

/** Above this many changes in a step, a folder with many of them is one effect. The step's record keeps each path. */
const MAX_LISTED = 300;
const MAX_LISTED_IN_FOLDER = 20;
const MAX_DIFFED_BYTES = 1024 * 1024;
const MAX_DIFF_LENGTH = 8000;
const MAX_EDIT_LENGTH = 1000;

const NOUNS: Record<Entry['type'], string> = {
  file: '',
  directory: 'the folder ',
  link: 'the link ',
  fifo: 'the FIFO ',
  other: 'the socket ',
};

/** Every change of the step, whether or not another lens can say what it means. */
export function filesLens(): Lens {
  return {
    name: 'files',
    filesOnly: false,
    seesHosted: true,
    async observe(view) {
      const moves = findMoves(view.sincePrevious);
      const destinations = new Set(moves.values());
      const all = view.sincePrevious.filter(
        ({ path, before }) => !isDatabasePath(path) && (before || !destinations.has(path)),
      );
      // What git does to its own files is told by the git lens. One line a repository is enough here.
      const repositories = new Set([view.previous, view.current].flatMap(({ manifest }) => [...gitFolders(manifest)]));
      const repositoryOf = ({ path }: Change): string | undefined =>
        /\/(config|hooks\/[^/.]+)$/.test(path)
          ? undefined
          : ancestorsOf(path).find((folder) => repositories.has(folder));
      const groups = groupBy(all, repositoryOf);
      const changes = groups.get(undefined) ?? [];
      const facts = [...groups].flatMap(([repository, group]) =>
        repository ? summarise(group, moves, repository) : [],
      );
      for (const group of splitByFolder(changes)) {
        if (changes.length > MAX_LISTED && group.length > MAX_LISTED_IN_FOLDER) facts.push(summarise(group, moves));
        else for (const change of group) facts.push(...(await describe(change, moves.get(change.path), view)));
      }
      return [...facts, ...transientFiles(view), ...watcherFailures(view), ...unreadFolders(view)];
    },
  };
}

/** Groups changes by their top folders, as deep as keeps the groups few. */
function splitByFolder(changes: Change[]): Change[][] {
  if (changes.length <= MAX_LISTED) return [changes];
  let groups = [changes];
  for (let depth = 1; depth <= 12; depth++) {
    const finer = [...groupBy(changes, ({ path }) => path.split('/', depth + 1).join('/')).values()];
    if (finer.length > MAX_LISTED_IN_FOLDER * 2) break;
    groups = finer;
  }
  return groups;
}

function summarise(changes: Change[], moves: Map<string, string>, folder?: string): Fact {
  const totals = { created: 0, modified: 0, deleted: 0, moved: 0 };
  for (const { path, before, after } of changes) {
    totals[moves.has(path) ? 'moved' : !before ? 'created' : !after ? 'deleted' : 'modified'] += 1;
  }
  const path = folder ?? commonFolder(changes.map((change) => `${change.path}/`));
  const parts = Object.entries(totals).flatMap(([verb, n]) => (n > 0 ? `${count(n, 'path')} ${verb}` : []));
  return {
    kind: 'many-files-changed',
    path,
    ...(folder !== undefined && { isGit: true }),
    ...totals,
    summary: `In ${showPath(path)}: ${parts.join(', ')}.`,
  };
}

async function describe(change: Change, movedTo: string | undefined, view: View): Promise<Fact[]> {
  const { path, before, after } = change;
  const name = showPath(path);
  if (movedTo) return [{ kind: 'file-moved', path, movedTo, summary: `Moved ${name} to ${showPath(movedTo)}.` }];
  if (before && after && hasSameContent(before, after)) {
    // The access lens reports this for the files of the baseline.
    if (view.baseline.manifest.get(path)) return [];
    const summary = `Set ${name} to mode ${showMode(after.mode)}, owner ${after.uid}:${after.gid}.`;
    return [{ kind: 'file-modified', path, size: after.size, summary }];
  }
  if (before && after && before.type === after.type) {
    const detail =
      after.target === undefined ? `${showBytes(before.size)} to ${showBytes(after.size)}` : `now to ${after.target}`;
    const summary = `Changed ${NOUNS[after.type]}${name} (${detail}).`;
    return [{ kind: 'file-modified', path, size: after.size, summary, ...(await diffOf(change, view)) }];
  }
  const facts: Fact[] = [];
  if (before) {
    const summary = `Deleted ${NOUNS[before.type]}${name}${detailOf(before)}.`;
    facts.push({ kind: 'file-deleted', path, type: before.type, size: before.size, summary });
  }
  if (after) {
    const summary = `Created ${NOUNS[after.type]}${name}${detailOf(after)}.`;
    const diff = await diffOf({ path, before: undefined, after }, view);
    facts.push({ kind: 'file-created', path, type: after.type, size: after.size, summary, ...diff });
  }
  return facts;
}

function detailOf({ type, size, target }: Entry): string {
  return type === 'file' ? ` (${showBytes(size)})` : target === undefined ? '' : ` (to ${target})`;
}

async function diffOf({ path, before, after }: Change, { files }: View): Promise<{ diff?: string }> {
  const textOf = async (entry: Entry | undefined): Promise<string | undefined> => {
    const bytes = entry && entry.size <= MAX_DIFFED_BYTES ? await files.bytes(path, entry) : undefined;
    return entry ? bytes && decodeText(bytes) : '';
  };
  const [old, current] = [await textOf(before), await textOf(after)];
  if (old === undefined || current === undefined || old === current) return {};
  const patch = createTwoFilesPatch('a', 'b', old, current, '', '', { context: 2, maxEditLength: MAX_EDIT_LENGTH });
  if (patch === undefined) return { diff: `[More than ${count(MAX_EDIT_LENGTH, 'line')} differ.]` };
  return { diff: clip(patch.slice(patch.indexOf('\n@@') + 1), MAX_DIFF_LENGTH) };
}

/** Files that only the watcher saw, because they came and went between two snapshots. */
function transientFiles({ watched, previous, current }: View): Fact[] {
  const created = watched.filter(({ type }) => type === 'created').map(({ path }) => path);
  return unique(created)
    .filter((path) => !previous.manifest.get(path) && !current.manifest.get(path))
    .filter((path) => !current.manifest.image.entries.has(path) && !isWithin(path, SHARED_MEMORY))
    .filter((path) => !isInGitFolder(current.manifest, path))
    .slice(0, MAX_LISTED_IN_FOLDER)
    .map((path) => ({ kind: 'file-transient', path, summary: `${showPath(path)} existed for a moment.` }));
}

function watcherFailures({ watched }: View): Fact[] {
  return watched.flatMap(({ path, failure }): Fact[] => {
    const summary = `Files that came and went in ${showPath(path)} may have been missed: ${failure}.`;
    return failure === undefined ? [] : [{ kind: 'unobserved', summary }];
  });
}

function unreadFolders({ sinceBaseline }: View): Fact[] {
  return sinceBaseline
    .filter(({ after }) => after?.unread)
    .slice(0, 1)
    .map(({ path }) => ({
      kind: 'unobserved',
      key: 'unobserved:depth',
      summary: `What lies below ${clip(showPath(path), 80)} is nested too deeply to read.`,
    }));
}
