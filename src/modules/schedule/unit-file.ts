import { ENABLING_LINK } from '../../core/daemons.js';
import type { Manifest } from '../../core/manifest.js';
import { childOf, HOME, nameOf, parentOf } from '../../core/paths.js';
import type { FileReader } from '../../observe/file-reader.js';
import { findPaths } from '../../observe/file-system.js';
import { unique } from '../../util/collections.js';
import { shellWord } from '../../util/text.js';

/** The values of each key of a unit, after its drop-ins and with its specifiers filled in. */
export type UnitSettings = (key: string) => string[];

/** How a shell would run what a systemd service runs. */
export interface Service {
  owner: string;
  /** One for each `Exec…` line, in the order in which they run. Each runs only if the last succeeded. */
  commands: string[];
  /** Shell commands that give it its variables and its folder. */
  prelude?: string;
}

const INSTANCE = /(?<=@)[^/]*(?=\.\w+$)/;

/** The unit that a unit file or a drop-in belongs to. */
export function unitOf(path: string): string {
  return path.replace(/\.d\/[^/]+\.conf$/, '');
}

/** `backup@.service` for `backup@docs.service`. Any other unit is its own. */
export function templateOf(path: string): string {
  return path.replace(INSTANCE, '');
}

/** A template's enabled instances, beside it. Any other unit is its only instance. */
export function instancesOf(path: string, manifest: Manifest): string[] {
  if (INSTANCE.exec(path)?.[0] !== '') return [path];
  const enabled = findPaths(manifest, ENABLING_LINK).map((link) => childOf(parentOf(parentOf(link)), nameOf(link)));
  return unique(enabled.filter((one) => templateOf(one) === path));
}

export async function readUnit(path: string, manifest: Manifest, files: FileReader): Promise<UnitSettings> {
  const template = templateOf(path);
  const dropIns = unique([template, path])
    .flatMap((unit) => manifest.below(`${unit}.d`).map(([one]) => one))
    .filter((one) => one.endsWith('.conf'))
    .sort((a, b) => (nameOf(a) < nameOf(b) ? -1 : 1));
  const settings = new Map<string, string[]>();
  for (const file of [manifest.get(path) ? path : template, ...dropIns]) {
    const text = (await files.text(manifest, file)).replaceAll('\\\n', ' ');
    for (const [, key = '', value = ''] of text.matchAll(/^[ \t]*(\w+)[ \t]*=[ \t]*(.*\S)?/gm))
      settings.set(key, value ? [...(settings.get(key) ?? []), value] : []);
  }
  const [name, instance = ''] = [nameOf(path), INSTANCE.exec(path)?.[0]];
  const home = homeOf(path);
  const specifiers: Record<string, string> = {
    '%': '%',
    h: home,
    u: nameOf(home),
    n: name,
    N: name.replace(/\.\w+$/, ''),
    p: name.replace(/@.*|\.\w+$/, ''),
    i: instance,
    I: instance.replaceAll('-', '/'),
  };
  return (key) =>
    (settings.get(key) ?? []).map((value) => value.replace(/%(.)/g, (whole, letter) => specifiers[letter] ?? whole));
}

export async function readService(path: string, manifest: Manifest, files: FileReader): Promise<Service> {
  const valuesOf = await readUnit(path, manifest, files);
  const placeOf = (value: string): string => (value === '~' ? value : shellWord(value.replace(/^-/, '')));
  const prelude = [
    ...valuesOf('Environment').map((words) => `export ${words}`),
    ...valuesOf('EnvironmentFile')
      .map(placeOf)
      .map((file) => `if [ -r ${file} ]; then set -a; . ${file}; set +a; fi`),
    ...valuesOf('WorkingDirectory')
      .slice(-1)
      .map((folder) => `cd ${placeOf(folder)} || exit`),
  ].join('\n');
  return {
    owner: valuesOf('User').at(-1) ?? nameOf(homeOf(path)),
    commands: ['ExecCondition', 'ExecStartPre', 'ExecStart', 'ExecStartPost'].flatMap(valuesOf).map(asShell),
    ...(prelude && { prelude }),
  };
}

/** Of the account whose manager has the unit. */
function homeOf(path: string): string {
  return /^\/home\/[^/]+/.exec(path)?.[0] ?? (/^\/root\/|\/systemd\/system\//.test(path) ? '/root' : HOME);
}

/** systemd has no patterns, pipes or redirections, and keeps `${NAME}` as one word. A leading `-` ignores a failure. */
function asShell(line: string): string {
  const [marks = ''] = /^[-+@!:]*/.exec(line) ?? [];
  const command = line
    .slice(marks.length)
    .replace(/(?:"(?:\\.|[^"\\])*"|'[^']*'|\S)+/g, (word) =>
      /["'\\]|^\$\w+$/.test(word) || !/[*?[|&;<>()$~]/.test(word) ? word : `"${word}"`,
    )
    .replaceAll('$$', '$');
  return marks.includes('-') ? `{ ${command} || true; }` : command;
}
