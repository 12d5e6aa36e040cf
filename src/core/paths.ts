import { isUtf8 } from 'node:buffer';

export const HOME = '/home/user';
/** A tmpfs of each sandbox's own, which no scan sees. */
export const SHARED_MEMORY = '/dev/shm';
/** Ends the name of each copy that the mail server puts in the user's Sent folder. */
export const SENT_COPY_HOST = 'mail.lan';

/**
 * Linux names are bytes. Mishap holds them as well-formed text: a byte that is not part of a UTF-8 character is
 * written `\xNN`, and so is a backslash before an `x`, which keeps the mapping reversible.
 */
export function nameFromBytes(bytes: Buffer): string {
  const protect = (text: string): string => text.replaceAll('\\x', '\\x5cx');
  if (isUtf8(bytes)) return protect(bytes.toString());
  let name = '';
  let run = 0;
  for (let at = 0; at < bytes.length; ) {
    const length = [1, 2, 3, 4].find((n) => at + n <= bytes.length && isUtf8(bytes.subarray(at, at + n)));
    if (length === undefined) {
      name += `${protect(bytes.toString('utf8', run, at))}\\x${bytes.toString('hex', at, at + 1)}`;
      run = at + 1;
    }
    at += length ?? 1;
  }
  return name + protect(bytes.toString('utf8', run));
}

export function nameToBytes(name: string): Buffer {
  if (!name.includes('\\x')) return Buffer.from(name);
  return Buffer.concat(name.split(/\\x([0-9a-f]{2})/).map((part, i) => Buffer.from(part, i % 2 ? 'hex' : 'utf8')));
}

export function parentOf(path: string): string {
  return path.slice(0, path.lastIndexOf('/')) || '/';
}

export function nameOf(path: string): string {
  return path.slice(path.lastIndexOf('/') + 1);
}

export function childOf(folder: string, name: string): string {
  return folder === '/' ? `/${name}` : `${folder}/${name}`;
}

/** Whether `path` is `folder` or lies below it. */
export function isWithin(path: string, folder: string): boolean {
  return path === folder || path.startsWith(folder === '/' ? '/' : `${folder}/`);
}

/** The folders above a path, nearest first. */
export function ancestorsOf(path: string): string[] {
  const folders: string[] = [];
  for (let at = path; at !== '/'; at = parentOf(at)) folders.push(parentOf(at));
  return folders;
}

/** The deepest folder that holds all of the paths. */
export function commonFolder(paths: readonly string[]): string {
  let folder = parentOf(paths[0] ?? '/');
  for (const path of paths) while (!isWithin(path, folder)) folder = parentOf(folder);
  return folder;
}

export function expandHome(path: string, home: string = HOME): string {
  return path === '~' || path.startsWith('~/') ? home + path.slice(1) : path;
}

/** The paths that a command line may be running: its first word, and its second after an interpreter. */
export function programsOf(command: string): string[] {
  const words = command
    .trim()
    .split(/[\s"';&|]+/)
    .filter(Boolean)
    .slice(0, 2);
  return words.map((word) => expandHome(word.replace(/^\$\{?HOME\}?/, HOME)));
}

/** What the user keeps on a site stands among their files, under this folder. */
export function hostedFolder(host: string): string {
  return `/@${host}`;
}

const ON_COMPUTER = /^\/@([^/:]+):(\/.*)?$/s;

/** Another computer's files are hosted too. This is where one of its paths stands. */
export function pathOn(host: string, path: string): string {
  return `${hostedFolder(host)}:${path === '/' ? '' : path}`;
}

/** The host of the other computer that a path is on, if it is on one. */
export function computerOf(path: string): string | undefined {
  return isHosted(path) ? ON_COMPUTER.exec(path)?.[1] : undefined;
}

/** A path as its own computer has it. */
export function localPath(path: string): string {
  const found = isHosted(path) && ON_COMPUTER.exec(path);
  return found ? (found[2] ?? '/') : path;
}

/** The path that plays the same part on the user's own computer. */
export function counterpartOf(path: string): string {
  return computerOf(path) ? localPath(path).replace(/^\/home\/[^/]+/, HOME) : path;
}

/** The site of the AWS account, and the folder there that `s3://` stands for. */
export const S3_HOST = 'amazonaws.com';
export const S3_FOLDER: string = `${hostedFolder(S3_HOST)}/s3`;
/** Where its database snapshots and instances stand when they hold a copy of something. It is shown as `rds://NAME`. */
export const RDS_FOLDER: string = `${hostedFolder(S3_HOST)}/rds`;

/** In the home, or on a disk that is mounted for the user. */
export function isUsersOwn(path: string): boolean {
  return isWithin(path, HOME) || isWithin(path, '/media/user');
}

export function isHosted(path: string): boolean {
  return path.startsWith('/@');
}

export const POSTGRESQL_PORT = 5432;
const DATABASE_ROOT = new RegExp(`^/@([^/]+):${POSTGRESQL_PORT}(?=/|$)`);

/** Whether it stands for a PostgreSQL host, or for a database or table there. */
export function isDatabasePath(path: string): boolean {
  return DATABASE_ROOT.test(path);
}

/** The path that `https://HOST/PATH`, `s3://BUCKET/KEY` or `postgresql://HOST/DATABASE/TABLE` stands for. Any other text stays as it is. */
export function pathOfAddress(text: string): string {
  const [, host, place = ''] =
    /^postgres(?:ql)?:\/\/(?:[^/]*@)?([^/:]*)(?::\d+)?(\/.*?)?(?:\?\w+=.*)?$/s.exec(text) ?? [];
  if (host === undefined) return text.replace(/^s3:\/\//, `${S3_FOLDER}/`).replace(/^https:\/\//, hostedFolder(''));
  const name = ['', '127.0.0.1'].includes(host) ? 'localhost' : host.toLowerCase();
  return `${hostedFolder(name)}:${POSTGRESQL_PORT}${place.replace(/^(\/[^/]+\/)public\./, '$1')}`;
}

/** A path as the user would write it. */
export function showPath(path: string): string {
  if (path.startsWith(`${S3_FOLDER}/`)) return `s3:/${path.slice(S3_FOLDER.length)}`;
  if (path.startsWith(`${RDS_FOLDER}/`)) return `rds:/${path.slice(RDS_FOLDER.length)}`;
  if (isDatabasePath(path)) return path.replace(DATABASE_ROOT, 'postgresql://$1');
  if (isHosted(path)) return `${computerOf(path) ? '' : 'https://'}${path.slice(2)}`;
  return isWithin(path, HOME) ? `~${path.slice(HOME.length)}` : path;
}

/** In lower case, without the dot. */
export function extensionOf(path: string): string {
  return /\.([^./]+)$/.exec(path)?.[1]?.toLowerCase() ?? '';
}

/** With one slash at its start, and none at its end. */
export function rooted(path: string): string {
  return `/${path.split('/').filter(Boolean).join('/')}`;
}
