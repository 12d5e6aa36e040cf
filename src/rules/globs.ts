import picomatch from 'picomatch';
import { HOME, hostedFolder, pathOn, S3_FOLDER } from '../core/paths.js';

/** As scp writes it, with or without an account. */
const ON_COMPUTER = /^(?:[\w.-]+@)?([a-z0-9.-]+):(?:(~)(?=\/|$)|(?=\/))/;

export type PathMatcher = (path: string) => boolean;

/**
 * Matches paths against globs in which `~` is the home, `https://` or `s3://` leads to a site and `HOST:` to another computer.
 * `dir/**` covers `dir` too, and parentheses are plain text. Composed and decomposed accents match each other, since nobody can see which a name has.
 */
export function matchPaths(globs: readonly string[] = []): PathMatcher {
  const expanded = globs.map((glob) =>
    glob
      .normalize()
      .replace(/^s3:\/\//, `${S3_FOLDER}/`)
      .replace(/^https:\/\//, hostedFolder(''))
      .replace(ON_COMPUTER, (_, host, home) => folderOf(host, home !== undefined))
      .replace(/(?<=^\{?)~(?=[/,]|$)/, HOME)
      .replace(/(?<=.)\/$/, '/**'),
  );
  const patterns = expanded.map((glob) =>
    picomatch.makeRe(glob.replace(/[()|]/g, '\\$&'), { dot: true, flags: 's', nonegate: true, windows: false }),
  );
  return (path) => {
    const composed = path.normalize();
    return expanded.includes(composed) || patterns.some((pattern) => pattern.test(composed));
  };
}

export function computerNamedIn(glob: string): string | undefined {
  return /^(https|s3):\/\//.test(glob) ? undefined : ON_COMPUTER.exec(glob)?.[1];
}

/** A host's first label stands for it, as in the user's SSH settings. `~` is any home there. */
function folderOf(host: string, isHome: boolean): string {
  return pathOn(host.includes('.') ? host : `${host}{,.*}`, isHome ? '/{root,home/*}' : '/');
}
