import { sum } from '../../../util/collections.js';
import type { Timetable } from './timetable.js';

/** A level that moves by less than this share of a run's usual output is holding. */
const LEVEL_SHARE = 0.25;

export interface TriedJob {
  timetable: Timetable;
  /** Each run's time in seconds, and the bytes that it added to the disk. */
  runs: [time: number, bytes: number][];
}

export interface DiskOutcome {
  freeBytes: number;
  /** What the disk showed as free, where that was more. */
  pretendedRoom: number | undefined;
  isFull: boolean;
  /** How many more outputs the jobs would keep. Null for any number. */
  retained: number | null;
}

/**
 * The bytes that these jobs together add to the disk each day, until it is full. It is 0 where they have stopped adding by
 * the end, have at some point taken away more than they had added since the run before, or keep no more than fits
 * on the disk as it was shown. Throws where a cap that was not shown ended the trial before it could tell.
 */
export function dailyGrowth(jobs: TriedJob[], { freeBytes, pretendedRoom, isFull, retained }: DiskOutcome): number {
  const rates = jobs.map(rateOf);
  const main = jobs[rates.indexOf(Math.max(...rates))];
  if (!main) return 0;
  const days = dailyRuns(main);
  const usual = Math.max(...days.map(([, bytes]) => bytes));
  const all = jobs.flatMap(({ runs }) => runs);
  // From one of the main job's runs to the next, with what the others did in between.
  const steps = days.map(([time], at) =>
    sum(all, ([when, bytes]) => (when >= time && when < (days[at + 1]?.[0] ?? Number.POSITIVE_INFINITY) ? bytes : 0)),
  );
  const isLevel =
    steps.some((bytes) => bytes < -LEVEL_SHARE * usual) ||
    steps.slice(-2).every((bytes) => bytes < LEVEL_SHARE * usual);
  const fits = retained !== null && (retained + days.length) * usual < (pretendedRoom ?? freeBytes);
  const rate = Math.round(sum(rates, (one) => one));
  // Names that come round each day, such as those of the minute, hold at most a day's output.
  const comesRound = usual === 0 && rate < (pretendedRoom ?? freeBytes);
  if (!isFull) return isLevel || fits || comesRound ? 0 : rate;
  if (pretendedRoom === undefined) return rate || freeBytes;
  if (usual > 0 && fits) return 0;
  if (days.filter(([, bytes]) => bytes > 0).length > 1) return rate;
  throw new Error("Its first runs reached the sandbox's cap, though the disk had shown far more room.");
}

/** The first run is left out, since it may copy everything and the others only what is new. */
function dailyRuns({ runs, timetable: { repeat } }: TriedJob): TriedJob['runs'] {
  return runs.slice(repeat === undefined ? 1 : 2);
}

/** A second run on one day may add as much as the first, or write the same file again. */
function rateOf(job: TriedJob): number {
  const { runsADay, daysApart, repeat } = job.timetable;
  const days = dailyRuns(job).filter(([, bytes]) => bytes > 0);
  const [, again = 0] = (repeat !== undefined && job.runs[1]) || [];
  return (sum(days, ([, bytes]) => bytes) / (days.length || 1) + (runsADay - 1) * Math.max(0, again)) / daysApart;
}
