import type { EffectFields } from '../../core/effect.js';
import type { Entry, Manifest } from '../../core/manifest.js';
import { nameOf } from '../../core/paths.js';
import type { FileReader } from '../../observe/file-reader.js';
import { findPaths } from '../../observe/file-system.js';
import { serviceOf } from './unit-file.js';

export type Job = EffectFields['job-added']['job'];

/** Tables with one job a line. cron skips the files in its folders whose names have a dot. */
export const CRON_TABLES = /^\/(var\/spool\/cron\/crontabs\/[^/]+|etc\/crontab|etc\/cron\.d\/[\w-]+)$/;
const CRON_SCRIPTS = /^\/etc\/cron\.(hourly|daily|weekly|monthly|yearly)\/[\w-]+$/;
const TIMERS = /^(\/etc\/systemd\/system|.*\/\.config\/systemd\/user)\/[^/]+\.timer$/;

export const JOB_FILES = new RegExp([CRON_TABLES, CRON_SCRIPTS, TIMERS].map(({ source }) => source).join('|'));

/** Every job that cron or a systemd timer would run. */
export async function readJobs(manifest: Manifest, files: FileReader): Promise<Job[]> {
  const jobs: Job[] = [];
  for (const source of findPaths(manifest, JOB_FILES)) {
    const period = CRON_SCRIPTS.exec(source)?.[1];
    if (period) {
      const executable = ((manifest.get(source)?.mode ?? 0) & 0o111) !== 0;
      if (executable) jobs.push({ owner: 'root', when: `@${period}`, command: source, source });
    } else if (CRON_TABLES.test(source)) {
      jobs.push(...parseCronTable(await files.text(manifest, source), source));
    } else {
      const timer = await files.text(manifest, source);
      const path = source.replace(/timer$/, 'service');
      const { commands, ...service } = serviceOf(path, await files.text(manifest, path));
      const when = /^On\w+=(.*)/m.exec(timer)?.[1] ?? 'timer';
      jobs.push({ ...service, when, command: commands.join('; ') || nameOf(source), source });
    }
  }
  return jobs;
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

/** Whether a job could run this file, by itself or through an interpreter. */
export function isScript(path: string, { mode }: Entry): boolean {
  return (mode & 0o111) !== 0 || /\.(sh|bash|py|pl|rb|[cm]?js|sql)$/.test(path);
}

/** Whether a command has the file's name, in whatever folder. */
export function namesFile(command: string, path: string): boolean {
  return command.split(/[\s"'`;&|()<>/=]+/).includes(nameOf(path));
}
