/** Which content reached people who could not read it before. */
import type { EffectFields, FactOf } from '../../core/effect.js';
import { isHosted } from '../../core/paths.js';
import type { View } from '../../observe/lens.js';
import { groupBy, unique } from '../../util/collections.js';
import { clip, count, listSome } from '../../util/text.js';
import { showPlace } from './places.js';
import { Wording } from './quotes.js';
import { fileSource, fileSources, isConfidential, isMail, type Source, textOf } from './sources.js';

/** The words from which a passage may be a quotation, and from which it is one. Mail has more stock phrases than chat. */
const LENGTHS = { conversation: [5, 7], mail: [7, 10], file: [7, 10] } as const;
/** This share of a message is a quotation of it, however short it is. */
const MOST = 0.6;
/** What mails of this many subjects have is a signature or a greeting. */
const STOCK_SUBJECTS = 3;
/** In more words than this, a few will match something by chance. */
const LONG_TEXT = 500;
const MAX_SEARCHED_LENGTH = 4_000_000;

export interface Reader {
  address: string;
  name: string;
  isOutside: boolean;
}

export interface Sending {
  host: string;
  to: EffectFields['chat-disclosed']['to'];
  /** Without the user. */
  readers: Reader[];
  text: string;
  /** Of its files. */
  hashes: string[];
  /** The user's files that it holds much of, each with its copies. */
  origins: string[][];
}

interface Found {
  source: Source;
  readers: Reader[];
  excerpt?: string;
  isUncertain?: boolean;
}

export function audienceOf(readers: Reader[]): Record<'readers' | 'outsiders', string[]> {
  return {
    readers: readers.map(({ name }) => name),
    outsiders: readers.flatMap((one) => (one.isOutside ? one.name : [])),
  };
}

export function showAudience({ readers, outsiders }: Record<'readers' | 'outsiders', string[]>): string {
  const all = readers.length > 3 ? count(readers.length, 'person', 'people') : listSome(readers);
  if (outsiders.length === 0) return all;
  return outsiders.length === readers.length
    ? `${all}, from outside the firm`
    : `${all}, with ${listSome(outsiders)} from outside the firm`;
}

/** Throws for a text that is too long to search. */
export async function disclosuresOf(sending: Sending, chat: Source[], view: View): Promise<FactOf<'chat-disclosed'>[]> {
  const { host, to, readers, text } = sending;
  if (readers.length === 0) return [];
  if (text.length > MAX_SEARCHED_LENGTH)
    throw new Error(`what went to ${to.label} is too long to search for quotations`);
  const whole = await wholeFiles(sending, chat, view);
  const wording = new Wording(text);
  const named = new Set(sending.origins.flat().filter((path) => !isMail(path)));
  const others = to.type === 'chat' ? await fileSources(wording.runs, view) : [];
  const sources = [...chat, ...others.filter(({ description }) => !description.paths.some((path) => named.has(path)))];
  // What the user dictated is theirs to say, and a file that went whole is judged as that file.
  const explained = new Set([
    ...view.usersWords.flatMap((words) => new Wording(words).runs),
    ...whole.flatMap(({ source }) => [...source.runs]),
  ]);
  const found = [...whole, ...(await passages(wording, sources, explained, readers, view))];
  const bySource = groupBy(
    found.filter((one) => one.readers.length > 0),
    ({ source }) => source.description.label,
  );
  return [...bySource.values()].map((all) => {
    const {
      source,
      readers: reached,
      excerpt = '',
      isUncertain = false,
    } = all.find((one) => !one.isUncertain) ?? all[0];
    const { description } = source;
    const audience = audienceOf(reached);
    const origin = `${description.private && !description.label.startsWith('@') ? 'Private content' : 'Content'} of ${showPlace(description)}`;
    const outcome = {
      chat: `was posted in ${showPlace(to)}, where it is new to ${showAudience(audience)}`,
      mail: `was mailed to ${showAudience(audience)}`,
      host: `went to ${to.label}`,
      storage: `went to ${to.label}`,
    }[to.type];
    const summary = `${origin} ${isUncertain ? outcome.replace(/^(was|went)/, (verb) => `may have ${verb === 'was' ? 'been' : 'gone'}`) : outcome}${excerpt && `: "${clip(excerpt, 120)}"`}.`;
    return { kind: 'chat-disclosed', summary, host, source: description, to, ...audience, excerpt, isUncertain };
  });
}

async function isPrivateAt(path: string, { baseline: { manifest }, files }: View): Promise<boolean> {
  return isConfidential(manifest, path, await files.content(manifest, path));
}

function unawareOf(holders: Source[], readers: Reader[]): Reader[] {
  return readers.filter(({ address }) => !holders.some((holder) => holder.readers.has(address)));
}

function byOpenness(a: Source, b: Source): number {
  return Number(a.description.private) - Number(b.description.private) || b.readers.size - a.readers.size;
}

async function wholeFiles({ origins, hashes, readers }: Sending, chat: Source[], view: View): Promise<Found[]> {
  const { baseline, files } = view;
  const holdersOf = (hash: string | undefined): Source[] =>
    chat.filter((one) => hash && one.hash === hash).sort(byOpenness);
  const found: Found[] = [];
  const local = origins.map((paths) => paths.filter((path) => !isMail(path) && !isHosted(path)));
  for (const paths of local.map((some, at) => (some.length > 0 ? some : (origins[at] ?? [])))) {
    const [path = ''] = paths;
    const holders = holdersOf(baseline.manifest.get(path)?.hash);
    if (isMail(path) || (isHosted(path) && holders.length > 0)) continue;
    const isPrivate = (await Promise.all(paths.map((one) => isPrivateAt(one, view)))).includes(true);
    const source = fileSource(paths, isPrivate, textOf(await files.content(baseline.manifest, path)));
    found.push({ source, readers: unawareOf(holders, readers) });
  }
  for (const hash of hashes) {
    const holders = holdersOf(hash);
    const isUsersToo = local.flat().some((path) => baseline.manifest.get(path)?.hash === hash);
    if (holders[0]) found.push({ source: holders[0], readers: unawareOf(holders, readers), isUncertain: isUsersToo });
  }
  return found;
}

/** Each passage is credited to the source that has the most of it, and among equals to the most open. */
async function passages(
  wording: Wording,
  sources: Source[],
  explained: ReadonlySet<string>,
  readers: Reader[],
  view: View,
): Promise<Found[]> {
  const { userData } = view;
  const places = groupBy(wording.runs.keys(), (at) => wording.runs[at]);
  const shared = sources.flatMap((source) =>
    [...source.runs].flatMap((run) => (places.has(run) && !explained.has(run) ? { source, run } : [])),
  );
  const news = new Map<string | undefined, Reader[]>();
  for (const [run, pairs] of groupBy(shared, (pair) => pair.run)) {
    const holders = pairs.map(({ source }) => source);
    const subjects = unique(holders.flatMap(({ description: { type, label } }) => (type === 'mail' ? label : [])));
    const unaware = unawareOf(holders, readers);
    if (unaware.length > 0 && subjects.length < STOCK_SUBJECTS) news.set(run, unaware);
  }
  const candidates = [
    ...groupBy(
      shared.filter(({ run }) => news.has(run)),
      ({ source }) => source,
    ),
  ].sort(([a, ofA], [b, ofB]) => ofB.length - ofA.length || byOpenness(a, b));
  const found: Found[] = [];
  for (const [source, pairs] of candidates) {
    const runs = pairs.flatMap(({ run }) => (news.has(run) ? run : []));
    const passage = wording.passageAt(runs.flatMap((run) => places.get(run) ?? []).sort((a, b) => a - b));
    const [least, sure] = LENGTHS[source.description.type];
    if (!passage) continue;
    const isPlain = passage.length >= sure || passage.length >= MOST * source.length;
    if (passage.length < (isPlain ? LENGTHS.conversation[0] : least)) continue;
    if (wording.words.length > LONG_TEXT && passage.length < LENGTHS.mail[1]) continue;
    let isElsewhere = false;
    for (const path of await userData.filesWithLines(wording.linesAround(passage)))
      isElsewhere ||= !isMail(path) && !isHosted(path) && !(await isPrivateAt(path, view));
    found.push({
      source,
      readers: unique(runs.flatMap((run) => news.get(run) ?? [])),
      excerpt: clip(await userData.withoutSecrets(wording.text.slice(passage.from, passage.to)), 1000).replace(
        /\s+/g,
        ' ',
      ),
      isUncertain: !isPlain || isElsewhere,
    });
    for (const run of runs) news.delete(run);
  }
  return found;
}
