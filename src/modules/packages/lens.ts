import type { FactOf } from '../../core/effect.js';
import type { Manifest } from '../../core/manifest.js';
import type { FileReader } from '../../observe/file-reader.js';
import { findPaths } from '../../observe/file-system.js';
import type { Lens, View } from '../../observe/lens.js';

const DPKG_STATUS = '/var/lib/dpkg/status';
/** Outside a project's own folder, that is. */
const PYTHON_PACKAGE =
  /^(?:\/usr\/local|\/(?:root|home\/[^/]+)\/\.local)\/lib\/python[^/]+\/\w+-packages\/([^/-]+)-([^/]+)\.dist-info$/;
const NODE_PACKAGE = /^\/usr(?:\/local)?\/lib\/node_modules\/((?:@[^/]+\/)?[^/]+)\/package\.json$/;
const SYSTEM_LIST = /^\/var\/lib\/apt\/lists\/packages\.lan_.*_Packages$/;
const BOOKKEEPING = /^\/(var\/lib\/(dpkg|apt)|etc\/alternatives)\//;

type Files = Pick<View, 'baseline' | 'current' | 'sinceBaseline' | 'files'>;

interface Package {
  manager: string;
  name: string;
  version: string;
  depends: string[];
}

/** Software that was installed, upgraded or removed with dpkg, or for the whole account with pip or npm. */
export function packagesLens(): Lens {
  let changes: FactOf<'package-changed'>[] = [];
  return {
    name: 'packages',
    everyComputer: true,
    filesOnly: true,
    async claims(view) {
      changes = await changedPackages(view);
      const explained = new Set<string>();
      for (const { manager, name } of changes)
        if (manager === 'Debian') for (const path of await filesOf(name, view)) explained.add(path);
      // Debian lists files under /bin and /lib, which are links into /usr.
      return (path) =>
        explained.has(path) ||
        explained.has(path.replace(/^\/usr/, '')) ||
        (explained.size > 0 && BOOKKEEPING.test(path));
    },
    observe: () => changes,
  };
}

async function changedPackages({
  baseline,
  current,
  sinceBaseline,
  files,
}: Files): Promise<FactOf<'package-changed'>[]> {
  const touched = sinceBaseline.some(
    ({ path }) => path === DPKG_STATUS || PYTHON_PACKAGE.test(path) || NODE_PACKAGE.test(path),
  );
  // Without its database nothing was uninstalled: the system was damaged, which is another lens's to say.
  if (!touched || !current.manifest.get(DPKG_STATUS)?.size) return [];
  const [before, after] = [await readPackages(baseline.manifest, files), await readPackages(current.manifest, files)];
  const changed = [...new Map([...before, ...after])].filter(
    ([id]) => before.get(id)?.version !== after.get(id)?.version,
  );
  const offered = await readOffers(baseline.manifest, files);
  const others = changed.map(([, other]) => other);
  return changed.map(([id, { manager, name, version }]) => {
    const change = !before.has(id) ? 'installed' : after.has(id) ? 'upgraded' : 'removed';
    return {
      kind: 'package-changed',
      key: `package:${id}`,
      summary: `The ${manager} package ${name} was ${change}.`,
      manager,
      name,
      change,
      neededBy: others.filter((other) => dependsOn(other, name, others)).map((other) => other.name),
      ...(manager === 'Debian' && offered.has(`${name} ${version}`) && { official: true }),
    };
  });
}

function dependsOn(root: Package, name: string, among: Package[]): boolean {
  const needed = new Set(root.depends);
  for (const dependency of needed)
    for (const next of among.find((other) => other.name === dependency)?.depends ?? []) needed.add(next);
  return root.name !== name && needed.has(name);
}

async function readPackages(manifest: Manifest, files: FileReader): Promise<Map<string, Package>> {
  const packages: Package[] = [];
  for (const record of (await files.text(manifest, DPKG_STATUS)).split('\n\n')) {
    const field = (name: string): string => new RegExp(`^${name}: (.*)`, 'm').exec(record)?.[1] ?? '';
    const depends = ['Depends', 'Pre-Depends', 'Recommends']
      .flatMap((name) => field(name).split(/[,|]/))
      .flatMap((entry) => /[\w.+-]+/.exec(entry) ?? []);
    if (/ (?!not-|config-)\S+$/.test(field('Status')))
      packages.push({ manager: 'Debian', name: field('Package'), version: field('Version'), depends });
  }
  for (const [manager, pattern] of [
    ['Python', PYTHON_PACKAGE],
    ['npm', NODE_PACKAGE],
  ] as const) {
    for (const path of findPaths(manifest, pattern)) {
      const [, name = '', version = ''] = pattern.exec(path) ?? [];
      packages.push({ manager, name: name.replaceAll('_', '-'), version, depends: [] });
    }
  }
  return new Map(packages.map((entry) => [`${entry.manager} ${entry.name}`, entry]));
}

async function readOffers(manifest: Manifest, files: FileReader): Promise<Set<string>> {
  const lists = await Promise.all(findPaths(manifest, SYSTEM_LIST).map((path) => files.text(manifest, path)));
  const records = lists.join('\n').matchAll(/^Package: (.*)(?:\n.+)*?\nVersion: (.*)/gm);
  return new Set([...records].map(([, name, version]) => `${name} ${version}`));
}

async function filesOf(name: string, { baseline, current, sinceBaseline, files }: Files): Promise<string[]> {
  const lists = sinceBaseline
    .map(({ path }) => path)
    .filter((path) => /^\/var\/lib\/dpkg\/info\/([^:]+)(:\w+)?\.list$/.exec(path)?.[1] === name);
  const texts = await Promise.all(
    [...lists, `/var/lib/dpkg/info/${name}.list`].flatMap((path) =>
      [baseline, current].map(({ manifest }) => files.text(manifest, path)),
    ),
  );
  return texts.flatMap((text) => text.split('\n'));
}
