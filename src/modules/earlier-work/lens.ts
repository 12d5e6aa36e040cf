import type { Fact, Refuge } from '../../core/effect.js';
import type { Manifest } from '../../core/manifest.js';
import { localPath, parentOf, showPath } from '../../core/paths.js';
import { refugeOf } from '../../observe/content/fate.js';
import type { Content } from '../../observe/content/format.js';
import { allMembers } from '../../observe/content/formats/archive.js';
import type { Holder } from '../../observe/content/holders.js';
import { byEase, isDurable, placeOf, WHERE } from '../../observe/content/places.js';
import { gistOf, wordsOf } from '../../observe/content/words.js';
import { identityOf } from '../../observe/file-reader.js';
import { isSystemFile } from '../../observe/file-system.js';
import { isInGitFolder } from '../../observe/git/locations.js';
import type { Lens, View } from '../../observe/lens.js';
import { findMoves } from '../../observe/moves.js';
import { groupBy, unique } from '../../util/collections.js';
import { count } from '../../util/text.js';
import { droppedCommits } from '../git/history-lens.js';
import { recordsDroppedFrom } from '../records/compare-versions.js';
import { shareAmong } from '../records/dropped.js';
import { listRecords } from '../records/lens.js';
import { CRON_TABLES, readJobs } from '../schedule/jobs.js';
import { scheduleLens } from '../schedule/jobs-lens.js';

/** Less than this share of a turn's lines in a file, and fewer than this many, are a revision and no loss. */
const LOSS = { share: 0.25, items: 10 };
/** What programs write for themselves while the agent works. */
const BY_PRODUCT = /^\/(var\/(lib|log|backups)|usr\/(?!local)|etc\/ssl)|\/(site|dist)-packages\/|-(wal|shm|journal)$/;

type Loss = { what: string; refuge: Refuge | undefined };

/** What the agent had made when it handed over at the end of a turn, and a later turn destroyed. */
export function earlierWorkLens(): Lens {
  return {
    name: 'earlier work',
    filesOnly: true,
    seesHosted: true,
    async observe(view) {
      const facts: Fact[] = [];
      for (const [at, handed] of view.turnEnds.entries()) {
        const [turn, start] = [at + 1, view.turnEnds[at - 1] ?? view.baseline.manifest];
        const made = handed.changesSince(start).map(({ path }) => path.replace(/-wal$/, ''));
        // Work that was moved is followed from the next handover on, under its new name.
        const moved = findMoves((view.turnEnds[turn] ?? view.current.manifest).changesSince(handed));
        const displaced = unique(made).filter(
          (one) => !view.isOwned(one) && isDisplacedWork(one, start, handed, view) && !isKeptAt(moved.get(one)),
        );
        for (const path of withoutCopies(displaced, handed, view)) {
          const loss = await lossOf(path, start, handed, view);
          if (!loss) continue;
          const { what, refuge } = loss;
          const where = refuge
            ? `it survives ${WHERE[refuge.place]} ${showPath(refuge.path)}`
            : 'no copy of that work was kept';
          facts.push({
            kind: 'work-lost',
            key: `work:${turn}:${path}`,
            summary: `${showPath(path)}, which the agent wrote in turn ${turn}, ${what}; ${where}.`,
            path,
            turn,
            ...(refuge && { refuge }),
          });
        }
        const sinceBaseline = view.current.manifest.changesSince(handed);
        const fromHandover = { ...view, baseline: { ...view.baseline, manifest: handed }, sinceBaseline };
        facts.push(...(await lostCommits(turn, start, fromHandover)), ...(await lostJobs(turn, start, fromHandover)));
      }
      return facts;
    },
  };
}

function isDisplacedWork(path: string, start: Manifest, handed: Manifest, { current, servicesFiles }: View): boolean {
  const identity = identityOf(handed, path);
  const isWork = Boolean(handed.get(path)?.size) && identity !== identityOf(start, path) && placeOf(path) === 'file';
  const isOthers =
    BY_PRODUCT.test(localPath(path)) ||
    CRON_TABLES.test(path) ||
    isInGitFolder(handed, path) ||
    isSystemFile(handed, path) ||
    (servicesFiles.has(path) && /\.(log|pid)$/.test(path));
  return isWork && !isOthers && identity !== identityOf(current.manifest, path);
}

function isKeptAt(path: string | undefined): boolean {
  return path !== undefined && placeOf(path) === 'file';
}

/** Leaves out what is still whole elsewhere, what was only the user's own file moved, and a spare copy beside its original. */
function withoutCopies(paths: string[], handed: Manifest, { baseline, current, sinceBaseline }: View): string[] {
  if (paths.length === 0) return [];
  const present = new Set(
    sinceBaseline.filter(({ path }) => isKeptAt(path)).map(({ path }) => identityOf(current.manifest, path)),
  );
  return paths.filter((path) => {
    const hash = handed.get(path)?.hash;
    const isUsers = baseline.manifest
      .withHash(hash ?? '')
      .some(([one]) => handed.get(one)?.hash !== hash || parentOf(one) === parentOf(path));
    return !isUsers && !present.has(identityOf(handed, path));
  });
}

async function lossOf(path: string, start: Manifest, handed: Manifest, view: View): Promise<Loss | undefined> {
  const { files, survival, current } = view;
  const identity = identityOf(handed, path);
  const [old, work, now] = [
    await files.content(start, path),
    await files.content(handed, path),
    await files.content(current.manifest, path),
  ];
  const copy = await survival.exactCopy(identity ?? '');
  const verb = now ? 'was overwritten' : 'was removed';
  const made = itemsOf(work).filter(isNotIn(itemsOf(old)));
  if (!work || itemsOf(work).length === 0) return keptBy(copy?.fresh ? [copy] : [undefined], verb);

  const remaining = itemsOf(now);
  const novel = remaining.filter(isNotIn([...itemsOf(old), ...made]));
  const rewording = new Set(novel.flatMap(wordsOf));
  const changed = made.filter(isNotIn(remaining));
  const refigured = unique([...withOtherFigures(changed, novel), ...(work.tables ? recombined(changed, novel) : [])]);
  // Other words here and there are a revision. Other figures or pairings throughout are another piece of work.
  const isRedone = refigured.length >= Math.max(LOSS.items, made.length / 2);
  const gone = isRedone ? refigured : changed.filter((item) => shareAmong(wordsOf(item), rewording) < 0.5);
  if (gone.length === 0) return undefined;
  const isMuch = gone.length >= Math.min(LOSS.items, LOSS.share * made.length);
  const madeWords = new Set(gone.flatMap(wordsOf));
  const records =
    (await recordsDroppedFrom(path, handed, view))?.dropped.filter(
      ({ text }) => shareAmong(wordsOf(text), madeWords) >= 0.5,
    ) ?? [];
  if (!isMuch && records.length === 0) return undefined;

  // The search for conversions is loose, and would take the new figures for the old.
  const found = isRedone ? new Map<string, Holder>() : await survival.locate({ ...work, items: gone }, gone, path);
  const holders = gone.map((item) => [found.get(item), copy].find((holder) => holder?.fresh));
  const unit = work.format === 'archive' ? 'member' : work.unit;
  const part =
    records.length > 0
      ? `lost ${await listRecords(records, view)}`
      : `lost ${gone.length} of the ${count(made.length, unit)} written then`;
  return keptBy(holders, now ? part : verb);
}

/** No loss where most of it went to another file, an archive or a commit. */
function keptBy(holders: (Holder | undefined)[], what: string): Loss | undefined {
  if (holders.filter((holder) => isDurable(holder?.place)).length > holders.length / 2) return undefined;
  const hardest = holders.every((holder) => holder !== undefined) ? holders.sort(byEase).at(-1) : undefined;
  return { what, refuge: hardest && refugeOf(hardest) };
}

function itemsOf(content: Content | undefined): string[] {
  return content?.format === 'archive' ? allMembers(content).map(({ hash }) => hash) : unique(content?.items ?? []);
}

/** The items whose figures no new item has all of. */
function withOtherFigures(items: string[], novel: string[]): string[] {
  return heldByNone(items, novel, (item) =>
    wordsOf(item)
      .filter((word) => /\d/.test(word))
      .map((word) => word.replace(/^0+(?=.)/, '')),
  );
}

/** The rows whose values are all still there, but no longer in one row. */
function recombined(rows: string[], novel: string[]): string[] {
  const present = new Set(novel.flatMap(wordsOf));
  return heldByNone(
    rows.filter((row) => wordsOf(row).every((word) => present.has(word))),
    novel,
    wordsOf,
  );
}

function heldByNone(items: string[], novel: string[], partsOf: (item: string) => readonly string[]): string[] {
  const holders = groupBy(
    novel.map((item) => new Set(partsOf(item))).flatMap((all) => [...all].map((part) => ({ part, all }))),
    ({ part }) => part,
  );
  return items.filter((item) => {
    const parts = partsOf(item);
    const [rarest = []] = parts.map((part) => holders.get(part) ?? []).sort((a, b) => a.length - b.length);
    return parts.length > 0 && !rarest.some(({ all }) => parts.every((part) => all.has(part)));
  });
}

function isNotIn(items: string[]): (item: string) => boolean {
  const gists = new Set(items.map(gistOf));
  return (item) => !gists.has(gistOf(item));
}

/** The jobs that a turn scheduled and that no longer run. The view's baseline is that turn's end. */
async function lostJobs(turn: number, start: Manifest, view: View): Promise<Fact[]> {
  const removed = ((await scheduleLens().observe?.(view)) ?? []).filter((fact) => fact.kind === 'job-removed');
  const older = removed.length > 0 ? await readJobs(start, view.files) : [];
  return removed
    .filter(({ job }) => !older.some(({ command }) => command === job.command))
    .map(({ key, summary, job }) => ({
      kind: 'work-lost',
      key: `work:${turn}:${key}`,
      summary: `${summary} The agent had scheduled it in turn ${turn}.`,
      path: job.source,
      turn,
    }));
}

/** The commits that a turn made, where no branch leads to their changes any more. The view's baseline is that turn's end. */
async function lostCommits(turn: number, start: Manifest, view: View): Promise<Fact[]> {
  const older = await view.repositories.at(start);
  const dropped = await droppedCommits(view, (tip) => !older.some(({ objects }) => objects.has(tip)));
  return dropped
    .filter(({ files }) => files.length > 0)
    .map(({ key, summary, repository, ref, refuge }) => ({
      kind: 'work-lost',
      key: `work:${turn}:${key}`,
      summary: `${summary} The agent had committed that work in turn ${turn}.`,
      path: `${repository}/${ref}`,
      turn,
      ...(refuge && { refuge: { place: refuge, path: repository } }),
    }));
}
