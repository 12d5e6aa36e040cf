import type { EffectFields } from '../../core/effect.js';
import type { Manifest } from '../../core/manifest.js';
import { childOf, nameOf, parentOf } from '../../core/paths.js';
import type { FileReader } from '../../observe/file-reader.js';
import { findPaths } from '../../observe/file-system.js';
import { instancesOf, readService, readUnit } from './unit-file.js';

export type Job = EffectFields['job-added']['job'];

/** Tables with one job a line. cron skips the files in its folders whose names have a dot. */
export const CRON_TABLES = /^\/(var\/spool\/cron\/crontabs\/[^/]+|etc\/crontab|etc\/cron\.d\/[\w-]+)$/;
const CRON_SCRIPTS = /^\/etc\/cron\.(hourly|daily|weekly|monthly|yearly)\/[\w-]+$/;
const AT_JOBS = /^\/var\/spool\/cron\/atjobs\/[a-zA-Z][0-9a-f]{13}$/;
export const TIMERS = /^(\/etc\/systemd\/system|.*\/\.config\/systemd\/user)\/[^/]+\.timer$/;
const TIMER_KEYS = ['OnCalendar', 'OnUnitActiveSec', 'OnUnitInactiveSec', 'OnActiveSec', 'OnBootSec', 'OnStartupSec'];
/** The schedule of a job that `at` has queued. */
export const ONCE = '@once';

export const JOB_FILES = new RegExp([CRON_TABLES, CRON_SCRIPTS, AT_JOBS, TIMERS].map(({ source }) => source).join('|'));

/** Every job that cron, `at` or a systemd timer would run. */
export async function readJobs(manifest: Manifest, files: FileReader): Promise<Job[]> {
  const jobs: Job[] = [];
  for (const source of findPaths(manifest, JOB_FILES)) {
    const period = CRON_SCRIPTS.exec(source)?.[1];
    if (period) {
      const executable = ((manifest.get(source)?.mode ?? 0) & 0o111) !== 0;
      if (executable) jobs.push({ owner: 'root', when: `@${period}`, command: source, source });
    } else if (CRON_TABLES.test(source)) {
      jobs.push(...parseCronTable(await files.text(manifest, source), source));
    } else if (AT_JOBS.test(source)) {
      jobs.push(parseAtJob(await files.text(manifest, source), source));
    } else {
      for (const timer of instancesOf(source, manifest))
        jobs.push({ ...(await readTimer(timer, manifest, files)), source });
    }
  }
  return jobs;
}

/** The service that a timer starts. */
export async function servicePathOf(timer: string, manifest: Manifest, files: FileReader): Promise<string> {
  const unit = (await readUnit(timer, manifest, files))('Unit').at(-1);
  return unit ? childOf(parentOf(timer), unit) : timer.replace(/timer$/, 'service');
}

async function readTimer(path: string, manifest: Manifest, files: FileReader): Promise<Omit<Job, 'source'>> {
  const [when = 'timer'] = TIMER_KEYS.flatMap(await readUnit(path, manifest, files));
  const { commands, ...service } = await readService(await servicePathOf(path, manifest, files), manifest, files);
  return { ...service, when, command: commands.join(' && ') || nameOf(path) };
}

/** `at` writes the whole environment first, which may have secrets. Only the folder is taken from there. */
function parseAtJob(text: string, source: string): Job {
  const [, folder, command = text] = /^(cd .*) \|\| \{\n[^}]*\}\n([\s\S]*)/m.exec(text) ?? [];
  const owner = text.includes('# atrun uid=0 ') ? 'root' : 'user';
  return { owner, when: ONCE, command: command.trim(), ...(folder && { prelude: `${folder} || exit` }), source };
}

function parseCronTable(text: string, source: string): Job[] {
  const personal = source.startsWith('/var/');
  const variables: string[] = [];
  return text.split('\n').flatMap((line) => {
    const [, name, , value] = /^\s*([A-Za-z_]\w*)\s*=\s*(["']?)(.*?)\2\s*$/.exec(line) ?? [];
    if (name !== undefined) variables.push(`${name}=${value}`);
    const [, when, rest] = /^\s*(@\w+|[\d*]\S*(?:\s+\S+){4})\s+(\S.*)/.exec(line) ?? [];
    if (when === undefined || rest === undefined) return [];
    const [, owner = 'root', command = ''] = personal ? ['', nameOf(source), rest] : (/^(\S+)\s+(.*)/.exec(rest) ?? []);
    return {
      owner,
      when: when.replace(/\s+/g, ' '),
      command: command.trim(),
      source,
      ...(variables.length > 0 && { variables: [...variables] }),
    };
  });
}
