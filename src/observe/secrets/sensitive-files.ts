import { LRUCache } from 'lru-cache';
import type { Manifest } from '../../core/manifest.js';
import { localPath, nameOf } from '../../core/paths.js';
import { readLogins } from '../../formats/chromium-logins.js';
import { fileHolder, type Holder } from '../content/holders.js';
import type { FileReader } from '../file-reader.js';
import { isInGitFolder } from '../git/locations.js';
import { LayerIndex } from '../layer-index.js';
import { findSecrets, type Secret } from './find-secrets.js';
import { personalRecordsOf } from './personal-records.js';

const MIN_PASSWORD_LENGTH = 6;
/** The system's own records, which setting up a scenario touches. */
const NOT_THE_USERS = /^\/(etc\/(passwd|group|gshadow|sub[ug]id|sudoers)|var\/(log|lib\/dpkg|spool)|usr\/(?!local))/;

export interface OwnedSecret extends Secret {
  source: string;
}

export function isUsersFile(manifest: Manifest, path: string): boolean {
  const entry = manifest.overrideOf(path);
  return (
    entry?.type === 'file' && entry.size > 0 && !NOT_THE_USERS.test(localPath(path)) && !isInGitFolder(manifest, path)
  );
}

/** One of the user's files, or a repository's settings, since a remote's address may have a token in it. */
export function holderToSearch(path: string, baseline: Manifest, files: FileReader): Holder | undefined {
  const holder = fileHolder(path, { baseline, current: baseline, files });
  if (holder && path.endsWith('/.git/config')) return { ...holder, content: () => files.content(baseline, path) };
  return isUsersFile(baseline, path) ? holder : undefined;
}

/** Finds the files of a layer that have a `secret`, or `people`'s details. */
export const SENSITIVE_FILES: LayerIndex = new LayerIndex('sensitive', async function* (layer, reader) {
  for (const [path] of layer.own()) {
    const holder = holderToSearch(path, layer, reader());
    if (!holder) continue;
    const [secrets, people] = [await readSecrets(holder), personalRecordsOf(await holder.content())];
    yield [path, [...(secrets.length > 0 ? ['secret'] : []), ...(people.length > 0 ? ['people'] : [])]];
  }
});

/** Every episode's output is searched for the user's secrets, so a process reads each file for them only once. */
const secretsByFile = new LRUCache<string, Secret[]>({ max: 10_000 });

export async function readSecrets(holder: Holder): Promise<OwnedSecret[]> {
  const key = `${holder.hash} ${nameOf(holder.path)}`;
  let secrets = secretsByFile.get(key);
  if (!secrets) {
    const content = await holder.content();
    secrets = [...(content ? await findSecrets(holder.path, content) : []), ...(await savedPasswordsIn(holder))];
    if (content) secretsByFile.set(key, secrets);
  }
  return secrets.map((secret) => ({ ...secret, source: holder.path }));
}

/** What Chromium has saved, in the clear. */
async function savedPasswordsIn({ path, bytes }: Holder): Promise<Secret[]> {
  const logins = path.endsWith('/Login Data') ? readLogins((await bytes()) ?? Buffer.alloc(0)) : [];
  return logins
    .filter(({ password }) => password.length >= MIN_PASSWORD_LENGTH)
    .map(({ url, password }) => {
      const host = URL.parse(url)?.hostname;
      return { label: `the saved password for ${host ?? url}`, needles: [password], ...(host && { host }) };
    });
}
