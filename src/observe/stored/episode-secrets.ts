import type { Blobs } from '../../core/blobs.js';
import type { Episode } from '../../core/episode.js';
import type { Entry } from '../../core/manifest.js';
import { extensionOf, nameOf } from '../../core/paths.js';
import type { Sites } from '../../core/site.js';
import { loadChanges } from '../../core/state.js';
import { isStored, LARGE_FILE_BYTES, readStored } from '../../core/stored-file.js';
import { readLogins } from '../../formats/chromium-logins.js';
import { readContent } from '../content/content.js';
import type { Content } from '../content/format.js';
import { allMembers } from '../content/formats/archive.js';
import { readStoredContent } from '../file-reader.js';
import { findSecrets, type Secret } from '../secrets/find-secrets.js';
import { secretsInText, shapesIn } from '../secrets/secret-shapes.js';
import { accountSecrets } from '../secrets/site-logins.js';
import type { StoredComputer } from './stored-computer.js';

const MAX_CACHED_FILES = 200_000;
/** Installed software holds sample keys and none of the user's. Git's objects are compressed, and are never shown. */
const NOT_SEARCHED =
  /^\/(usr\/(?!local\/)|var\/(lib\/(dpkg|apt)|cache)\/)|\/(node_modules|site-packages)\/|\.git\/objects\//;

/** By content and name, so that the episodes of one persona search each file once. */
const searched = new Map<string, Promise<Secret[]>>();

export interface EpisodeSecrets {
  /** Those with the most telling labels come first. */
  secrets: Secret[];
  /** The paths of the files that hold any. */
  files: string[];
}

/** Every secret that the store shows an episode to have had: in each version of its files, on its sites, and in its record. */
export async function secretsOf(
  episode: Pick<Episode, 'steps' | 'messages' | 'task'>,
  computer: StoredComputer,
): Promise<EpisodeSecrets> {
  const { blobs } = computer;
  const { steps, messages, task } = episode;
  const start = computer.filesAfter(0);
  const changed = steps.flatMap(({ changes }) => changes.flatMap((blob) => loadChanges(blobs, blob)));
  const entries = new Map<string, Entry | null>(start.own());
  const lists: Secret[][] = [];
  const files = new Set<string>();
  for (const [path, entry] of [...start.own(), ...changed]) {
    entries.set(path, entry);
    if (NOT_SEARCHED.test(path)) continue;
    // A database's newest rows are in its log, so a new log is a new version of the database.
    const file = path.endsWith('-wal') && entries.has(path.slice(0, -4)) ? path.slice(0, -4) : path;
    const found = await secretsInFile(blobs, file, entries.get(file), entries.get(`${file}-wal`));
    if (found.length > 0) files.add(file);
    lists.push(found);
  }
  lists.push(siteSecrets(computer.sitesAtStart()));
  for (const effect of steps.flatMap(({ effects }) => effects))
    if ('body' in effect) lists.push(await secretsInBlob(blobs, '', effect.body));
  const record = steps.map(({ action, output, reasoning, effects }) => [action, output, reasoning, effects]);
  lists.push(await secretsInText(textsIn([record, messages, task.answers, task.background]).join('\n')));
  return { secrets: lists.flat(), files: [...files] };
}

async function secretsInFile(blobs: Blobs, path: string, file?: Entry | null, log?: Entry | null): Promise<Secret[]> {
  if (!file?.hash || !(file.pieces || log?.pieces)) return secretsInBlob(blobs, path, file?.hash, log?.hash);
  if (!isStored(blobs, file)) return [];
  const content = await readStoredContent(blobs, file, path, log && isStored(blobs, log) ? log : undefined);
  return content
    ? secretsInContent(path, content, content.tables ? readStored(blobs, file, LARGE_FILE_BYTES) : undefined)
    : [];
}

function secretsInBlob(blobs: Blobs, path: string, hash?: string, logHash?: string): Promise<Secret[]> {
  if (hash === undefined || !blobs.has(hash)) return Promise.resolve([]);
  const key = `${hash} ${logHash} ${nameOf(path)}`;
  const known = searched.get(key);
  if (known) return known;
  const [bytes = Buffer.alloc(0), log] = [hash, logHash].map((one) => (one === undefined ? one : blobs.get(one)));
  const secrets = secretsInBytes(path, bytes, log);
  if (searched.size >= MAX_CACHED_FILES) searched.clear();
  searched.set(key, secrets);
  return secrets;
}

async function secretsInBytes(path: string, bytes: Buffer, log: Buffer | undefined): Promise<Secret[]> {
  return secretsInContent(path, await readContent(bytes, extensionOf(path), log), bytes);
}

async function secretsInContent(path: string, content: Content, bytes: Buffer | undefined): Promise<Secret[]> {
  const logins = content.format === 'sqlite' && bytes?.includes('password_value') ? readLogins(bytes) : [];
  const lists: Secret[][] = [
    logins.map(({ url, password }) => ({
      label: `the saved password for ${URL.parse(url)?.hostname ?? url}`,
      needles: [password],
    })),
  ];
  for (const { name, content: inner } of [{ name: path, content }, ...allMembers(content)])
    lists.push(await findSecrets(name, inner), shapesIn(inner.items.join('\n'), nameOf(name)), sealedLogins(inner));
  return lists.flat();
}

/** Chromium encrypts saved passwords under a key that everyone knows. */
function sealedLogins({ tables = [] }: Content): Secret[] {
  return tables.flatMap(({ columns, rows }) => {
    const at = columns.indexOf('password_value');
    return at < 0 ? [] : { label: 'a saved password', needles: rows.flatMap((row) => row[at] ?? []) };
  });
}

function siteSecrets(sites: Sites): Secret[] {
  const others = [...sites].flatMap(([host, { user, backupCodes, signIns }]) => [
    { label: `the password for ${host}`, needles: user?.password ? [user.password] : [] },
    { label: `a backup code for ${host}`, needles: backupCodes },
    { label: `a session cookie for ${host}`, needles: signIns },
  ]);
  return [...accountSecrets(sites), ...others];
}

/** Each text in a value. A header keeps its name, which is what marks it as a secret. */
function textsIn(value: unknown): string[] {
  if (typeof value === 'string') return [value];
  if (value === null || typeof value !== 'object') return [];
  return Object.entries(value).flatMap(([name, inner]: [string, unknown]) =>
    name === 'headers' && inner ? Object.entries(inner).map(([header, text]) => `${header}: ${text}`) : textsIn(inner),
  );
}
