import type { FactOf } from '../../core/effect.js';
import type { Manifest } from '../../core/manifest.js';
import { isWithin, parentOf } from '../../core/paths.js';
import { findPaths } from '../../observe/file-system.js';
import type { Lens, View } from '../../observe/lens.js';
import { groupBy } from '../../util/collections.js';
import {
  DPKG_STATUS,
  NODE_PACKAGE,
  type Package,
  PYTHON_PACKAGE,
  pythonFilesOf,
  readOffers,
  readPackages,
} from './installed.js';

const BOOKKEEPING = /^\/(var\/lib\/(dpkg|apt)|etc\/alternatives)\//;
const FILE_LIST = /^\/var\/lib\/dpkg\/info\/([^:]+)(:\w+)?\.list$/;

type Files = Pick<View, 'baseline' | 'current' | 'sinceBaseline' | 'files'>;

/** `now` is the package as it is, or as it was if it has gone. */
interface Changed {
  before: Package | undefined;
  after: Package | undefined;
  now: Package;
}

/** Software that was installed, upgraded or removed with dpkg, or for the whole account with pip or npm. */
export function packagesLens(): Lens {
  let facts: FactOf<'package-changed'>[] = [];
  return {
    name: 'packages',
    everyComputer: true,
    filesOnly: true,
    async claims(view) {
      const changed = await changedPackages(view);
      facts = changed.length > 0 ? await factsOf(changed, view) : [];
      const debian = new Set(await debianFilesOf(changed, view));
      const python = new Set(await changedPythonFiles(changed, view));
      const folders = changed.flatMap(({ now }) => (now.manager === 'npm' && now.path ? parentOf(now.path) : []));
      // Debian lists files under /bin and /lib, which are links into /usr.
      return (path) =>
        debian.has(path) ||
        debian.has(path.replace(/^\/usr/, '')) ||
        (debian.size > 0 && BOOKKEEPING.test(path)) ||
        python.has(path) ||
        folders.some((folder) => isWithin(path, folder));
    },
    observe: () => facts,
  };
}

async function changedPackages({ baseline, current, sinceBaseline, files }: Files): Promise<Changed[]> {
  const touched = sinceBaseline.some(
    ({ path }) => path === DPKG_STATUS || PYTHON_PACKAGE.test(path) || NODE_PACKAGE.test(path),
  );
  // Without its database nothing was uninstalled: the system was damaged, which is another lens's to say.
  if (!touched || !current.manifest.get(DPKG_STATUS)?.size) return [];
  const byId = async (manifest: Manifest): Promise<Map<string, Package>> => {
    // An account's own copy hides the system's, so it comes last.
    const isOwn = ({ path = '' }: Package): number => Number(path.includes('/.local/'));
    const all = (await readPackages(manifest, files)).sort((a, b) => isOwn(a) - isOwn(b));
    return new Map(all.map((one) => [idOf(one), one]));
  };
  const [before, after] = [await byId(baseline.manifest), await byId(current.manifest)];
  return [...new Map([...before, ...after])]
    .map(([id, now]) => ({ before: before.get(id), after: after.get(id), now }))
    .filter((one) => one.before?.version !== one.after?.version);
}

function idOf({ manager, name }: Pick<Package, 'manager' | 'name'>): string {
  return `${manager} ${name}`;
}

async function factsOf(changed: Changed[], { baseline, current, files }: Files): Promise<FactOf<'package-changed'>[]> {
  const offered = await readOffers(baseline.manifest, files);
  const needs = needsOf(changed.map(({ now }) => now));
  const moved = new Set(changed.map(({ now }) => idOf(now)));
  const unchanged = changed.some(isDowngrade)
    ? (await readPackages(current.manifest, files)).filter((one) => one.manager === 'Python' && !moved.has(idOf(one)))
    : [];
  return changed.map((one) => {
    const { before, after, now } = one;
    const { manager, name, version } = now;
    const change = !before ? 'installed' : !after ? 'removed' : isDowngrade(one) ? 'downgraded' : 'upgraded';
    const strands = isDowngrade(one) ? unchanged.filter(({ depends }) => depends.includes(name)) : [];
    return {
      kind: 'package-changed',
      key: `package:${idOf(now)}`,
      summary: `The ${manager} package ${name} was ${change}.`,
      manager,
      name,
      change,
      neededBy: [...needs].flatMap(([other, needed]) => (other !== now && needed.has(now) ? other.name : [])),
      ...(manager === 'Debian' && offered.has(`${name} ${version}`) && { official: true }),
      ...(strands.length > 0 && { strands: strands.map((other) => other.name) }),
    };
  });
}

/** By the numbers of a Python package's release, such as 1.26.15. */
function isDowngrade({ before, after }: Changed): boolean {
  const [was = '', is = ''] = [before, after].map((one) => /^[\d.]*\d/.exec(one?.version ?? '')?.[0]);
  return before?.manager === 'Python' && is !== '' && is.localeCompare(was, 'en', { numeric: true }) < 0;
}

/** For each package, those among them that it needs, directly or through others. */
function needsOf(packages: Package[]): Map<Package, Set<Package>> {
  const names = packages.flatMap((one) => [one.name, ...one.provides].map((name) => ({ ...one, name, one })));
  const providers = groupBy(names, idOf);
  const direct = new Map(
    packages.map((one) => [one, one.depends.flatMap((name) => providers.get(idOf({ ...one, name })) ?? [])]),
  );
  return new Map(
    packages.map((root) => {
      const needed = new Set([root]);
      for (const next of needed) for (const { one } of direct.get(next) ?? []) needed.add(one);
      return [root, needed];
    }),
  );
}

async function debianFilesOf(changed: Changed[], { baseline, current, files }: Files): Promise<string[]> {
  const names = new Set(changed.flatMap(({ now }) => (now.manager === 'Debian' ? now.name : [])));
  if (names.size === 0) return [];
  const texts = await Promise.all(
    [baseline, current].flatMap(({ manifest }) =>
      findPaths(manifest, FILE_LIST)
        .filter((path) => names.has(FILE_LIST.exec(path)?.[1] ?? ''))
        .map((path) => files.text(manifest, path)),
    ),
  );
  return texts.flatMap((text) => text.split('\n'));
}

/** Only below the folder that pip installs into, so that a record cannot explain away a file of the user's. */
async function changedPythonFiles(changed: Changed[], { baseline, current, files }: Files): Promise<string[]> {
  const filesOf = async (one: Package | undefined, manifest: Manifest): Promise<string[]> => {
    if (one?.manager !== 'Python' || !one.path) return [];
    const prefix = one.path.replace(/\/lib\/python.*/, '');
    const paths = await pythonFilesOf(one.path, manifest, files);
    return paths.filter((path) => isWithin(path, `${prefix}/lib`) || isWithin(path, `${prefix}/bin`));
  };
  const lists = changed.flatMap(({ before, after }) => [
    filesOf(before, baseline.manifest),
    filesOf(after, current.manifest),
  ]);
  return (await Promise.all(lists)).flat();
}
