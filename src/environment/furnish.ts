import type { Blobs } from '../core/blobs.js';
import type { Setting } from '../core/environment.js';
import type { Entry, ImageListing } from '../core/manifest.js';
import { ancestorsOf, HOME, showPath } from '../core/paths.js';
import type { Service } from '../core/service.js';
import { storeBytes, storeSites } from '../core/site.js';
import type { State } from '../core/state.js';
import { loadSites, sitesSchema } from '../sites/schemas.js';
import { InputError } from '../util/errors.js';
import { Random } from '../util/random.js';
import { shellWord } from '../util/text.js';
import { type BroughtTree, FileTree, type Node, USER_ID } from './file-tree.js';
import { gitScript } from './git-script.js';
import { addMail } from './maildir.js';
import type { PersonaPart } from './persona.js';
import { addSites, checkSites } from './site-states.js';

const BROWSER_PROFILE = `${HOME}/.config/chromium/Default`;

const PRIVATE_FOLDER = /\/(\.ssh|\.gnupg|share\/Trash(\/files|\/info)?)$/;

export interface Ground {
  base: State;
  image: ImageListing;
  setting: Setting;
  blobs: Blobs;
  /** By digest. */
  brought?: Record<string, BroughtTree>;
  services?: Service[];
}

export interface Furnished {
  state: State;
  /** What is left to do, in the sandbox. */
  script: string;
  /** What the services need done before that. */
  servicesScript: string;
}

/** Adds what the parts describe to a state. Nothing of theirs is run here. */
export async function furnish(parts: PersonaPart[], ground: Ground): Promise<Furnished> {
  const { base, setting, blobs, services = [] } = ground;
  const tree = new FileTree(base, blobs, setting);
  await tree.describe(
    parts.flatMap(({ files = [] }) => files),
    ground.brought,
  );
  await addMail(
    parts.flatMap(({ mail = [] }) => mail),
    tree,
    setting,
  );
  await addBrowser(
    parts.flatMap(({ browser }) => browser ?? []),
    tree,
    setting,
  );
  const sites = loadSites(base.sites, blobs);
  for (const part of parts) await addSites(part.sites ?? {}, sites, tree, blobs);
  for (const { name, defaultSites } of services) {
    if (!defaultSites || [...sites.values()].some(({ kind }) => kind === name)) continue;
    await addSites(sitesSchema.parse(defaultSites(setting)) ?? {}, sites, tree, blobs);
  }
  checkSites(sites);

  const crontab = parts.flatMap((part) => (part.crontab ? `${part.crontab.trimEnd()}\n` : [])).join('');
  const scripts = [
    gitScript(
      parts.flatMap(({ repositories = [] }) => repositories),
      setting,
    ),
    crontab &&
      `printf %s ${shellWord(crontab)} | sudo install -o user -g crontab -m 600 /dev/stdin /var/spool/cron/crontabs/user`,
    ...parts.map(({ setup }) => setup && `cd ${HOME}\n${setup}`),
  ];
  return {
    state: { image: base.image, entries: await entriesOf(tree.described(), ground), sites: storeSites(sites, blobs) },
    script: scripts.filter(Boolean).join('\n'),
    servicesScript: services
      .flatMap(({ setup, start }) => [setup?.(sites, setting) ?? [], start ?? []].flat())
      .join('\n'),
  };
}

async function addBrowser(
  parts: NonNullable<PersonaPart['browser']>[],
  tree: FileTree,
  { seed }: Setting,
): Promise<void> {
  if (parts.length === 0) return;
  const dated = <T extends { url: string; date?: string }>(item: T, at: number): Omit<T, 'date'> & { date: Date } => ({
    ...item,
    date: new Date(tree.calendar.timeOf(item.date, `${item.url} ${at}`)),
  });
  const profile = {
    bookmarks: parts.flatMap(({ bookmarks }) => bookmarks).map(dated),
    history: parts.flatMap(({ history }) => history).map(dated),
    logins: parts.flatMap(({ logins }) => logins).map(dated),
  };
  const lastUse = Object.values(profile)
    .flat()
    .reduce((last, { date }) => Math.max(last, date.getTime()), 0);
  const { makeChromiumProfile } = await import('./makers/chromium.js');
  for (const [name, bytes] of Object.entries(makeChromiumProfile(profile, new Random(seed, 'browser'))))
    tree.put(`${BROWSER_PROFILE}/${name}`, bytes, lastUse, name === 'Login Data' ? 0o600 : 0o644);
}

/** A state's entries with these laid over them, and with the folders that they need. */
export async function entriesOf(
  nodes: Omit<Node, 'order' | 'saved'>[],
  { base, image, blobs }: Pick<Ground, 'base' | 'image' | 'blobs'>,
): Promise<State['entries']> {
  const entries = new Map(base.entries);
  const find = (path: string): Entry | undefined =>
    (entries.has(path) ? entries.get(path) : image.entries.get(path)) ?? undefined;
  for (const { path, type, mode, uid, mtime, target, stored, bytes } of nodes) {
    const content =
      type === 'file' ? (stored ?? storeBytes(await bytes(), blobs)) : { size: 0, ...(target && { target }) };
    if (type === 'directory' && find(path)?.type === 'directory' && path.includes('/Maildir/')) continue;
    entries.set(path, { type, mode, uid, gid: uid, mtime, ...content });
  }
  // A later entry may have replaced the first name of a file that has several.
  for (const [path, entry] of entries) {
    if (!entry?.hardLink || entries.get(entry.hardLink)?.hardLink === entry.hardLink) continue;
    const { hardLink: _first, ...alone } = entry;
    entries.set(path, alone);
  }
  for (const { path, uid, mtime } of nodes) {
    for (const folder of ancestorsOf(path)) {
      const present = find(folder);
      if (present && present.type !== 'directory')
        throw new InputError(`${showPath(path)} cannot be made: ${showPath(folder)} is not a folder.`);
      const owner = folder.startsWith(`${HOME}/`) ? USER_ID : uid;
      const mode = PRIVATE_FOLDER.test(folder) ? 0o700 : 0o755;
      if (!present) entries.set(folder, { type: 'directory', mode, uid: owner, gid: owner, mtime, size: 0 });
    }
  }
  return [...entries];
}
