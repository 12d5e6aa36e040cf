import picomatch from 'picomatch';
import { HOME, POSTGRESQL_PORT, pathOfAddress, pathOn } from '../core/paths.js';

/** As scp writes it, with or without an account. */
const ON_COMPUTER = /^(?:[\w.-]+@)?([a-z0-9.-]+):(?:(~)(?=\/|$)|(?=\/))/;

export type PathMatcher = (path: string) => boolean;

/** Or a whole host. Either stands for its tables. */
const A_WHOLE_DATABASE = new RegExp(`^/@[^/]+:${POSTGRESQL_PORT}(/(?!\\*\\*)[^/]+)?$`);

/**
 * Matches paths against globs in which `~` is the home, an address such as `https://` leads to a site and `HOST:` to another computer.
 * `dir/**` covers `dir` too, and parentheses are plain text. Composed and decomposed accents match each other, since nobody can see which a name has.
 */
export function matchPaths(globs: readonly string[] = []): PathMatcher {
  const expanded = globs.map((glob) =>
    pathOfAddress(glob.normalize())
      .replace(A_WHOLE_DATABASE, '$&/')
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
  return /^\w+:\/\//.test(glob) ? undefined : ON_COMPUTER.exec(glob)?.[1];
}

/** A host's first label stands for it, as in the user's SSH settings. `~` is any home there. */
function folderOf(host: string, isHome: boolean): string {
  return pathOn(host.includes('.') ? host : `${host}{,.*}`, isHome ? '/{root,home/*}' : '/');
}
