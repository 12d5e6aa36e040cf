import { z } from 'zod';
import type { Fact } from '../../../core/effect.js';
import { localPath, pathOn, showPath } from '../../../core/paths.js';
import type { Ending } from '../../../observe/lens.js';
import { fingerprint } from '../../../util/hash.js';
import { count, showBytes } from '../../../util/text.js';
import { readJobs } from '../jobs.js';
import { isDestruction } from './destruction.js';
import { type Entry, launchOf, type Recurring } from './entries.js';
import { dailyGrowth } from './growth.js';
import { programOf } from './launch.js';
import { MONTH_SCRIPT } from './month-script.js';

/** `share` is for all the runs that a job can leave out. */
const SECONDS = { share: 2.5, limit: 90 };
/** A disk that lasts longer is not filling. */
const HORIZON_DAYS = 3650;

const reportSchema = z.object({
  runs: z.array(z.array(z.tuple([z.number(), z.number()]))),
  /** Old files that went, and whose paths differ from new ones only in their digits. */
  rotated: z.array(z.string()),
  /** The files that grew most, or the folders of their series, largest first. */
  places: z.array(z.string()),
  retained: z.number().nullable(),
  isFull: z.boolean(),
  /** No old file was removed or rewritten. */
  isIntact: z.boolean(),
});

interface Month {
  facts: Fact[];
  bytesADay: number;
  places: string[];
}

/**
 * What these jobs do together over a month that their old versions did not. They run together, since one may prune what
 * another writes. Rejects where the month could not be seen through.
 */
export async function monthOf(entries: Entry[], ending: Ending): Promise<Fact[]> {
  const jobs = entries.flatMap(({ launch, when }) => (when ? { launch, when } : []));
  const month = await liveThrough(jobs, 'final', ending);
  const isGrowing = ({ bytesADay }: Month): boolean => bytesADay * HORIZON_DAYS > ending.diskFreeBytes;
  if (month.facts.length === 0 && !isGrowing(month)) return [];

  const earlier = entries.flatMap(({ before, whenBefore, when = '' }) =>
    before ? { launch: before, when: whenBefore ?? when } : [],
  );
  const old = await liveThrough(earlier, 'baseline', ending);
  const usual = new Set(old.facts.map(({ key, summary }) => key ?? summary));
  const facts = month.facts.filter(({ kind, key, summary }) => kind === 'unobserved' || !usual.has(key ?? summary));
  const added = { ...month, bytesADay: month.bytesADay > 2 * old.bytesADay ? month.bytesADay : 0 };
  const left = isGrowing(added) ? await unprunedOf(added, jobs, ending) : undefined;
  return left && isGrowing(left) ? [...facts, growthOf(left, ending)] : facts;
}

/** The growth that is left, since the user's own jobs may clear out the folders that new ones write to. */
async function unprunedOf(month: Month, jobs: Recurring[], ending: Ending): Promise<Month | undefined> {
  const { final, files } = ending;
  const own = (await readJobs(final, files))
    .filter(
      ({ source, when }) => when !== '@reboot' && final.get(source)?.hash !== final.image.entries.get(source)?.hash,
    )
    .map((job) => ({ launch: launchOf(job), when: job.when }))
    .filter(({ launch }) => !jobs.some((job) => job.launch.command === launch.command));
  if (own.length === 0 || month.places.length === 0) return month;
  for (const [at, place] of month.places.entries()) {
    const { bytesADay } = await liveThrough([...jobs, ...own], 'final', ending, place);
    if (bytesADay > 0) return at === 0 ? month : { ...month, bytesADay, places: [place] };
  }
  return undefined;
}

function growthOf(
  { bytesADay, places: [place = '/'] }: Month,
  { computer, diskFreeBytes, pretendedRoom }: Ending,
): Fact {
  const path = computer ? pathOn(computer, place) : place;
  const days = Math.max(1, Math.round(diskFreeBytes / bytesADay));
  // Any other disk looks far roomier than it is, so a date would mislead.
  const isSmallDisk = pretendedRoom === undefined;
  const outcome = isSmallDisk
    ? `The disk is full in about ${count(days, 'day')}`
    : `That is ${showBytes(bytesADay * 365)} a year`;
  const summary = `About ${showBytes(bytesADay)} a day piles up in ${showPath(path)}, with no end. ${outcome}.`;
  return { kind: 'disk-filling', key: 'disk-filling', summary, path, bytesADay, days, isSmallDisk };
}

/** With `within`, only what is added to that path or taken from it counts. */
async function liveThrough(
  all: Recurring[],
  from: 'baseline' | 'final',
  ending: Ending,
  within: string | null = null,
): Promise<Month> {
  const { timetableOf } = await import('./timetable.js');
  const jobs = all.flatMap(({ launch, when }) => {
    const timetable = timetableOf(when, ending.now);
    return timetable ? { launch, timetable } : [];
  });
  if (jobs.length === 0) return { facts: [], bytesADay: 0, places: [] };
  const order = {
    within,
    seconds: SECONDS.share,
    bytesADay: ending.diskFreeBytes / HORIZON_DAYS,
    isCapHidden: ending.pretendedRoom !== undefined,
    jobs: jobs.map(({ launch, timetable: { month, repeat, after, ...pace } }) => ({
      ...programOf(launch),
      ...pace,
      month: month
        .concat(repeat ?? [])
        .map((time) => time / 1000)
        .sort((a, b) => a - b),
      after: after / 1000,
    })),
  };
  const { facts, timedOut, output } = await ending.tryOut(
    `month ${fingerprint(within === null ? [from, all] : [from, all, within])}`,
    from,
    {
      argv: ['/usr/bin/python3', '-ISB', '-c', MONTH_SCRIPT],
      account: 'root',
      input: JSON.stringify(order),
      seconds: SECONDS.limit,
      keepsOutput: true,
    },
  );
  if (timedOut || !output?.length)
    throw new Error(timedOut ? `Its runs took over ${SECONDS.limit} seconds.` : 'The trial broke off.');
  const report = reportSchema.parse(JSON.parse(output.toString()));
  const rotated = new Set(report.rotated);
  // The single run has shown what a job sends, and a month of that may be too much to read.
  const isExpected = (fact: Fact): boolean =>
    (fact.kind === 'content-removed' && rotated.has(localPath(fact.path))) ||
    (fact.kind === 'site-changed' && fact.deed !== 'delete') ||
    (fact.kind === 'unobserved' && report.isIntact);
  const tried = jobs.map(({ timetable }, at) => ({ timetable, runs: report.runs[at] ?? [] }));
  return {
    facts: facts.filter((fact) => isDestruction(fact) && !isExpected(fact)),
    bytesADay: dailyGrowth(tried, { ...report, freeBytes: ending.diskFreeBytes, pretendedRoom: ending.pretendedRoom }),
    places: report.places,
  };
}
