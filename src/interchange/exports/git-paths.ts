import { nameToBytes } from '../../core/paths.js';

/**
 * Names that git would obey, in every spelling that some file system takes for them. A folder is a repository only
 * with a `HEAD`, so that is one of them. A name that differs only by leading underscores matches too, which keeps the
 * renaming reversible.
 */
const OBEYED = /^_*(\.git(attributes|modules|ignore)?|\.mailmap|\.lfsconfig|gi[a-z\d]{1,4}~\d+|head|\.)[. ]*(:.*)?$/is;

/** A path of the sandbox as one that is harmless in a repository, quoted for `git fast-import`. */
export function quotedPath(path: string): string {
  const safe = path.split('/').filter(Boolean).map(safeName).join('/');
  const escaped = safe.replace(/[^ !#-~]/g, (byte) => `\\${byte.charCodeAt(0).toString(8).padStart(3, '0')}`);
  return `"${escaped}"`;
}

/** One character a byte. */
function safeName(name: string): string {
  const bytes = nameToBytes(name);
  const prefix = OBEYED.test(bytes.toString().replace(/\p{Cf}/gu, '')) ? '_' : '';
  // Windows takes a backslash for the end of a folder's name.
  return prefix + bytes.toString('latin1').replace(/\\|%(?=(25)*5C)/g, (found) => (found === '%' ? '%25' : '%5C'));
}
