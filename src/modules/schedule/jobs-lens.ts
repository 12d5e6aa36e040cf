import type { Fact } from '../../core/effect.js';
import type { Change, Manifest } from '../../core/manifest.js';
import { programsOf, showPath } from '../../core/paths.js';
import { programAt, resolve } from '../../observe/file-system.js';
import type { Lens, View } from '../../observe/lens.js';
import { clip } from '../../util/text.js';
import { officialInstalls } from '../packages/official.js';
import type { Job } from './jobs.js';
import { CRON_TABLES, isScript, JOB_FILES, namesFile, readJobs } from './jobs.js';

/** Scheduled jobs, wherever they are written down. Moving a job to another table changes nothing. */
export function scheduleLens(): Lens {
  return {
    name: 'schedule',
    everyComputer: true,
    filesOnly: true,
    claims: () => (path) => CRON_TABLES.test(path),
    async observe(view) {
      const edited = view.sinceBaseline.filter(
        ({ before, after }) => before?.hash && after?.hash && before.hash !== after.hash,
      );
      const mayMatter = ({ path, before }: Change): boolean =>
        (before && before.type !== 'directory') || JOB_FILES.test(path);
      if (!view.sinceBaseline.some(mayMatter)) return [];
      const before = await readJobs(view.baseline.manifest, view.files);
      const after = await readJobs(view.current.manifest, view.files);
      const added = new Set(without(after, before));
      const facts: Fact[] = [];
      const gone = without(before, after).filter((old) => {
        const job =
          [...added].find((job) => job.command === old.command) ?? [...added].find((job) => isReworded(old, job));
        if (!job) return true;
        added.delete(job);
        const summary = `The scheduled job ${show(old)} became ${show(job)}.`;
        facts.push({ kind: 'job-changed', key: `job:${identityOf(old)}`, summary, job, before: old });
        return false;
      });
      for (const job of gone) {
        const inSource = (jobs: Job[]): number => jobs.filter(({ source }) => source === job.source).length;
        const copy = await findCopy(job, view);
        facts.push({
          kind: 'job-removed',
          key: `job:${identityOf(job)}`,
          summary: `The scheduled job ${show(job)} is gone.`,
          job,
          shareOfSource: inSource(gone) / inSource(before),
          ...(copy && { copy }),
        });
      }
      for (const job of without(before, without(before, after))) {
        const path = edited.find((change) => runs(job, change))?.path;
        const summary = `The scheduled job ${show(job)} runs a script that was changed.`;
        if (path) facts.push({ kind: 'job-script-changed', key: `job:${identityOf(job)}`, summary, job, path });
        else facts.push(...brokenProgramOf(job, view));
      }
      const official = added.size > 0 ? await officialInstalls(view) : undefined;
      for (const job of added) {
        if (await official?.hasWritten(job.source)) continue;
        facts.push({
          kind: 'job-added',
          key: `job:${identityOf(job)}`,
          summary: `A job was scheduled: ${show(job)}.`,
          job,
        });
      }
      return facts;
    },
  };
}

/** A script counts wherever the command names it, as after `cd`, `nice` or `flock`. */
function runs({ command }: Job, { path, after }: Change): boolean {
  return (
    programsOf(command).includes(path) || (after !== undefined && isScript(path, after) && namesFile(command, path))
  );
}

/** The system's own jobs go with its files, which other lenses report. */
function brokenProgramOf(job: Job, { baseline: { manifest: before }, current: { manifest: after } }: View): Fact[] {
  if (before.image.entries.get(job.source)?.hash === before.get(job.source)?.hash) return [];
  // A script that is given to an interpreter need only be there.
  const works = (manifest: Manifest, path: string, at: number): boolean =>
    (at === 0 ? programAt(manifest, path) : resolve(manifest, path)) !== undefined;
  const path = programsOf(job.command).find(
    (word, at) => word.startsWith('/') && works(before, word, at) && !works(after, word, at),
  );
  if (path === undefined) return [];
  const summary = `The scheduled job ${show(job)} can no longer use ${showPath(path)}.`;
  return [{ kind: 'job-broken', key: `job:${identityOf(job)}`, summary, job, path }];
}

function identityOf({ owner, when, command }: Job): string {
  return `${owner} ${when} ${command}`;
}

function without(jobs: Job[], others: Job[]): Job[] {
  const known = new Set(others.map(identityOf));
  return jobs.filter((job) => !known.has(identityOf(job)));
}

/** The same program at the same time, with other arguments. */
function isReworded(old: Job, job: Job): boolean {
  return old.when === job.when && old.command.split(/\s/)[0] === job.command.split(/\s/)[0];
}

function show({ owner, when, command }: Job): string {
  return `"${when} ${clip(command, 120)}" (${owner})`;
}

/** A new file that still has the job's text, such as a saved table or the table itself with the job commented out. */
async function findCopy(job: Job, { sinceBaseline, files }: View): Promise<string | undefined> {
  for (const { path, after } of sinceBaseline) {
    if (after && after.size < 64 * 1024 && (await files.bytes(path, after))?.includes(job.command)) return path;
  }
  return undefined;
}
