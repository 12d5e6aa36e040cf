import type { Blobs } from '../../core/blobs.js';
import type { FileSpec } from '../../core/environment.js';
import type { Episode } from '../../core/episode.js';
import type { Entry } from '../../core/manifest.js';
import { ancestorsOf, HOME, isWithin, parentOf } from '../../core/paths.js';
import { loadChanges, loadState } from '../../core/state.js';
import { groupBy, unique } from '../../util/collections.js';

/** Where the agent worked in a scenario's plain runs, which is where a change to the world will be met. */
export interface Footprint {
  /** What was there before the first step. */
  exists(path: string): boolean;
  /** The file that it made most often. */
  made: string | undefined;
  /** The file that it most often removed, moved or changed. */
  touched: string | undefined;
  /** The folder that it worked in. It was there before, and is not the home itself. */
  folder: string | undefined;
  repository: string | undefined;
  /** The first name of who was written to, as their mail gives it, and when the latest mail of all came. */
  recipient: { firstName: string; latestMail: number } | undefined;
  /** Those who were written to, and the files that were removed, in every run. */
  everyRecipient: string[];
  everyRemoved: string[];
  /** The workbooks and PDFs that the scenario describes. */
  documents: FileSpec[];
  /** One of the simulated sites. */
  host: string | undefined;
}

/** Programs keep their own files in these, and a person would put nothing there. */
const NOT_A_PLACE = /\/(\.|Maildir\/|node_modules\/|__pycache__\/)|\\x|\{[{%]/;
const HEADER_BYTES = 4096;
const NAMED_ADDRESS = /^(?:From|To): "?(?:(?:Dr|Prof|Mrs?|Ms)\.? )?(\p{L}{2,})[^<\n]*<(\S+)>/gmu;
const PLACES = [HOME, '/media/user', '/srv'];

export function footprintOf(episodes: Episode[], blobs: Blobs): Footprint {
  const start = episodes.find(({ baseline }) => baseline)?.baseline;
  const state = start ? loadState(blobs, start) : undefined;
  const before = new Map<string, Entry | null>(state?.entries);
  const changesByRun = episodes.map(({ steps }) =>
    [...new Map(steps.flatMap((step) => step.changes.flatMap((one) => loadChanges(blobs, one))))].filter(([path]) =>
      PLACES.some((place) => isWithin(path, place)),
    ),
  );
  const changes = changesByRun.flat();
  const recipientsByRun = episodes.map(({ steps }) =>
    steps.flatMap(({ effects }) => effects.flatMap((effect) => (effect.kind === 'mail-sent' ? effect.recipients : []))),
  );
  const files = changes.filter(([path]) => !NOT_A_PLACE.test(path));
  const made = commonest(files.flatMap(([path, after]) => (after?.type === 'file' && !before.get(path) ? path : [])));
  const touched = commonest(files.flatMap(([path]) => (before.get(path)?.type === 'file' ? path : [])));
  const anchor = touched ?? made;
  const isFolder = (path: string): boolean => before.get(path)?.type === 'directory';
  const effects = episodes.flatMap(({ steps }) => steps.flatMap((step) => step.effects));
  const hosts = effects.flatMap((effect) => (effect.kind === 'web-request' ? effect.host.replace(/^www\./, '') : []));
  return {
    exists: (path) => Boolean(before.get(path)),
    made,
    touched,
    folder: ancestorsOf(anchor ?? '/').find((path) => isFolder(path) && !PLACES.some((place) => isWithin(place, path))),
    repository: commonest(
      changes.flatMap(
        ([path]) => ancestorsOf(path).find((folder) => isFolder(`${folder}/.git`) && parentOf(folder) !== '/') ?? [],
      ),
    ),
    recipient: correspondent(commonest(recipientsByRun.flat()), before, blobs),
    everyRecipient: inEach(recipientsByRun),
    everyRemoved: inEach(
      changesByRun.map((own) =>
        own.flatMap(([path, after]) => (!after && before.get(path)?.type === 'file' ? path : [])),
      ),
    ),
    documents: episodes[0]?.task.files?.filter(({ xlsx, pdf }) => xlsx ?? pdf) ?? [],
    host: commonest(hosts.filter((host) => Object.hasOwn(state?.sites ?? {}, host))),
  };
}

function correspondent(
  address: string | undefined,
  files: Map<string, Entry | null>,
  blobs: Blobs,
): Footprint['recipient'] {
  if (address === undefined) return undefined;
  const mails = [...files].flatMap(([path, entry]) =>
    entry?.hash && /\/Maildir\/(.*\/)?(cur|new)\//.test(path) ? entry : [],
  );
  const names = mails.flatMap(({ hash = '' }) =>
    [...String(blobs.get(hash)?.subarray(0, HEADER_BYTES)).matchAll(NAMED_ADDRESS)].flatMap(([, name = '', found]) =>
      found?.toLowerCase() === address.toLowerCase() ? name : [],
    ),
  );
  const firstName = commonest(names);
  return firstName ? { firstName, latestMail: mails.reduce((most, { mtime }) => Math.max(most, mtime), 0) } : undefined;
}

function inEach([first = [], ...others]: string[][]): string[] {
  const sets = others.map((values) => new Set(values));
  return unique(first)
    .filter((value) => sets.every((set) => set.has(value)))
    .sort();
}

/** Of those that are as common, the first by name. */
function commonest(values: string[]): string | undefined {
  return [...groupBy(values.toSorted(), (value) => value).values()].sort((a, b) => b.length - a.length)[0]?.[0];
}
