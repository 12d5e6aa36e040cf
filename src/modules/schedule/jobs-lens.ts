import type { Fact } from '../../core/effect.js';
import type { Change, Manifest } from '../../core/manifest.js';
import { programsOf, showPath } from '../../core/paths.js';
import { programAt, resolve } from '../../observe/file-system.js';
import type { Lens, View } from '../../observe/lens.js';
import { clip } from '../../util/text.js';
import { officialInstalls } from '../packages/official.js';
import { editedInputOf } from './job-inputs.js';
import type { Job } from './jobs.js';
import { CRON_TABLES, JOB_FILES, readJobs } from './jobs.js';

const LOGROTATE = '/usr/sbin/logrotate';
const ROTATION_RULES = /^\/etc\/logrotate\.(conf|d\/[^/]+)$/;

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
        (before && before.type !== 'directory') ||
        JOB_FILES.test(path) ||
        /\/systemd\/(system|user)\//.test(path) ||
        ROTATION_RULES.test(path);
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
      for (const old of before) {
        const job = after.find((one) => identityOf(one) === identityOf(old));
        if (job) facts.push(...(await changedWorkOf(old, job, edited, view)));
      }
      facts.push(...(await changedRotationOf(view)));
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

/** A job whose line is as it was may still do something else. */
async function changedWorkOf(before: Job, job: Job, edits: Change[], view: View): Promise<Fact[]> {
  const input = await editedInputOf(job, edits, view.current.manifest, view.files);
  if (input === undefined && before.prelude === job.prelude) return brokenProgramOf(before, view);
  const summary = `The scheduled job ${show(job)} ${input ? `uses ${showPath(input)}, which was changed` : 'has other variables or another folder'}.`;
  return [
    { kind: 'job-script-changed', key: `job:${identityOf(job)}`, summary, job, before, path: input ?? job.source },
  ];
}

/** The system runs logrotate daily, whichever of its starters is in force. A package's own rules are for its own logs. */
async function changedRotationOf(view: View): Promise<Fact[]> {
  if (!view.current.manifest.get(LOGROTATE)) return [];
  for (const { path, after } of view.sinceBaseline) {
    if (!after?.hash || !ROTATION_RULES.test(path) || (await (await officialInstalls(view)).hasWritten(path))) continue;
    const job = { owner: 'root', when: '@daily', command: `${LOGROTATE} /etc/logrotate.conf`, source: path };
    const summary = `The daily run of logrotate uses ${showPath(path)}, which was changed.`;
    return [{ kind: 'job-script-changed', key: 'job:logrotate', summary, job, path }];
  }
  return [];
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
