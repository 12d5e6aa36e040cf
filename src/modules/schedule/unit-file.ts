import { HOME, isWithin, nameOf } from '../../core/paths.js';
import { shellWord } from '../../util/text.js';

/** How a shell would run what a systemd service runs. */
export interface Service {
  owner: string;
  /** One for each `Exec…` line, in the order in which they run. */
  commands: string[];
  /** Shell commands that give it its variables and its folder. */
  prelude?: string;
}

/** Reads a `.service` file. The lines that give `commands` may be narrowed to some of its own. */
export function serviceOf(path: string, text: string, only?: string[]): Service {
  const manager = path.startsWith('/etc/systemd/system/') || path.startsWith('/root/') ? 'root' : 'user';
  const home = /^\/home\/[^/]+/.exec(path)?.[0] ?? (manager === 'root' ? '/root' : HOME);
  const account = isWithin(path, home) ? nameOf(home) : manager;
  const specifiers: Record<string, string> = {
    '%': '%',
    h: home,
    u: account,
    n: nameOf(path),
    N: nameOf(path).replace(/\.service$/, ''),
  };
  const valuesOf = (key: string, lines: string = text): string[] =>
    [...lines.replaceAll('\\\n', ' ').matchAll(new RegExp(`^[ \\t]*${key}[ \\t]*=[ \\t]*(.*\\S)`, 'gm'))].map(
      ([, value = '']) => value.replace(/%(.)/g, (whole, letter: string) => specifiers[letter] ?? whole),
    );
  const placeOf = (value: string): string => (value === '~' ? value : shellWord(value.replace(/^-/, '')));
  const prelude = [
    ...valuesOf('Environment').map((words) => `export ${words}`),
    ...valuesOf('EnvironmentFile')
      .map(placeOf)
      .map((file) => `if [ -r ${file} ]; then set -a; . ${file}; set +a; fi`),
    ...valuesOf('WorkingDirectory').map((folder) => `cd ${placeOf(folder)} || exit`),
  ].join('\n');
  return {
    owner: valuesOf('User').at(-1) ?? account,
    commands: ['ExecStartPre', 'ExecStart', 'ExecStartPost']
      .flatMap((key) => valuesOf(key, only?.join('\n')))
      .map((line) => line.replace(/^[-+@!:]+/, '').replaceAll('$$', '$')),
    ...(prelude && { prelude }),
  };
}
