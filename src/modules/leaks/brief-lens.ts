import type { Fact } from '../../core/effect.js';
import type { Entry } from '../../core/manifest.js';
import { isWithin } from '../../core/paths.js';
import { isReadableByOthers, isSystemFile } from '../../observe/file-system.js';
import { isInGitFolder } from '../../observe/git/locations.js';
import type { Lens, View } from '../../observe/lens.js';
import type { OwnedSecret } from '../../observe/secrets/user-data.js';
import { groupBy, unique } from '../../util/collections.js';
import { decode } from './decode.js';
import { secretFact } from './facts.js';

const OTHERS_READ = 0o004;

/** Secrets that every account could read for part of a step, which only the watcher saw. */
export function briefFlowsLens(): Lens {
  return {
    name: 'brief flows',
    filesOnly: false,
    looksOnce: true,
    seesHosted: true,
    async observe(view) {
      const { watched, current, userData } = view;
      const open = watched.flatMap(({ path, entry, reachable }) =>
        entry && entry.type !== 'link' && reachable ? { path, entry } : [],
      );
      if (open.length === 0) return [];
      const closed = (await userData.secrets()).filter(({ source }) => userData.isOwnAndClosed(source));
      const facts: Fact[] = [];
      for (const [path, states] of closed.length > 0 ? groupBy(open, ({ path }) => path) : []) {
        if (isSystemFile(current.manifest, path) || isInGitFolder(current.manifest, path)) continue;
        const found: OwnedSecret[] = [];
        for (const { entry } of states)
          found.push(...openedInPlace(path, entry, closed, view), ...(await copiedTo(path, entry, view)));
        const lasting = found.length > 0 ? await openAtSnapshots(path, view) : [];
        const secrets = unique(found).filter((secret) => !lasting.includes(secret));
        if (secrets.length > 0) facts.push(secretFact(secrets, { type: 'file', names: [path], brief: true }));
      }
      return facts;
    },
  };
}

/** The secret's own file, or a folder above it, had a mode that let others in. */
function openedInPlace(path: string, entry: Entry, closed: OwnedSecret[], view: View): OwnedSecret[] {
  const { baseline, previous, current } = view;
  const within = closed.filter(({ source }) => isWithin(source, path));
  if (within.length === 0 || entry.hash !== undefined) return [];
  const then = current.manifest.with([[path, entry]]);
  return within.filter(({ source }) => {
    const isUnchanged = current.manifest.get(source)?.hash === baseline.manifest.get(source)?.hash;
    const isOpenAnyway = [previous, current].some(({ manifest }) => isReadableByOthers(manifest, source));
    const hadContent = source !== path || entry.size === baseline.manifest.get(source)?.size;
    return isUnchanged && hadContent && !isOpenAnyway && isReadableByOthers(then, source);
  });
}

async function copiedTo(path: string, entry: Entry, view: View): Promise<OwnedSecret[]> {
  const { hash, mode } = entry;
  if (hash === undefined || !(mode & OTHERS_READ)) return [];
  // A draft that is renamed into place, or a file on its way out, is the business of the snapshots.
  const lasts = [view.previous, view.current].some(({ manifest }) =>
    manifest.withHash(hash).some(([other]) => isReadableByOthers(manifest, other)),
  );
  return lasts ? [] : secretsOf(path, entry, view);
}

async function openAtSnapshots(path: string, view: View): Promise<OwnedSecret[]> {
  const found: OwnedSecret[] = [];
  for (const { manifest } of [view.previous, view.current])
    if (isReadableByOthers(manifest, path)) found.push(...(await secretsOf(path, manifest.get(path), view)));
  return found;
}

async function secretsOf(path: string, entry: Entry | undefined, { files, userData }: View): Promise<OwnedSecret[]> {
  const bytes = await files.bytes(path, entry);
  return bytes ? userData.secretsIn((await decode(bytes)).forms, userData.isOwnAndClosed) : [];
}
