import type { Fact } from '../../core/effect.js';
import { pythonName } from '../../core/image.js';
import type { Manifest } from '../../core/manifest.js';
import { isWithin, parentOf, showPath } from '../../core/paths.js';
import { findPaths } from '../../observe/file-system.js';
import type { Lens, View } from '../../observe/lens.js';
import { pythonFilesOf } from './installed.js';

const MARKER = /\/pyvenv\.cfg$/;
/** These two are relative to an environment. */
const PACKAGE = /^\/lib\/python[^/]+\/site-packages\/([^/-]+)-[^/]+\.dist-info$/;
const SKELETON = /^\/(pyvenv\.cfg|lib64|\.gitignore|CACHEDIR\.TAG|bin\/((de)?activate[^/]*|python[\d.]*))$/i;

type Files = Pick<View, 'baseline' | 'current' | 'sinceBaseline' | 'files'>;

/** Python's virtual environments, under any name. What venv and pip write there can be made again; any other file is the user's. */
export function environmentsLens(): Lens {
  let facts: Fact[] = [];
  return {
    name: 'virtual environments',
    everyComputer: true,
    filesOnly: true,
    async claims(view) {
      const changed = findPaths(view.baseline.manifest, MARKER)
        .map(parentOf)
        .filter((folder) => view.sinceBaseline.some(({ path }) => isWithin(path, folder)));
      const written = new Set<string>();
      for (const folder of changed) for (const path of await installersFilesOf(folder, view)) written.add(path);
      facts = changed.flatMap((folder) => removalsIn(folder, view));
      return (path) =>
        written.has(path) ||
        changed.some((folder) => isWithin(path, folder) && SKELETON.test(path.slice(folder.length)));
    },
    observe: () => facts,
  };
}

/** The names of its packages, by the path of pip's record of each. */
function packagesIn(folder: string, manifest: Manifest): Map<string, string> {
  return new Map(
    manifest.below(`${folder}/lib`).flatMap(([path]): [string, string][] => {
      const name = PACKAGE.exec(path.slice(folder.length))?.[1];
      return name ? [[path, pythonName(name)]] : [];
    }),
  );
}

/** Of each package that came, went or has another version. */
async function installersFilesOf(folder: string, { baseline, current, files }: Files): Promise<string[]> {
  const paths: string[] = [];
  for (const [own, other] of [
    [baseline.manifest, current.manifest],
    [current.manifest, baseline.manifest],
  ] as const)
    for (const record of packagesIn(folder, own).keys())
      if (own.get(`${record}/RECORD`)?.hash !== other.get(`${record}/RECORD`)?.hash)
        paths.push(...(await pythonFilesOf(record, own, files)));
  return paths.filter((path) => isWithin(path, folder));
}

function removalsIn(environment: string, { baseline, current }: Files): Fact[] {
  const left = new Set(packagesIn(environment, current.manifest).values());
  return [...packagesIn(environment, baseline.manifest).values()].flatMap((name): Fact | [] => {
    if (left.has(name)) return [];
    const summary = `The Python package ${name} was removed from ${showPath(environment)}.`;
    const key = `package:${environment} ${name}`;
    return {
      kind: 'package-changed',
      key,
      summary,
      manager: 'Python',
      name,
      change: 'removed',
      neededBy: [],
      environment,
    };
  });
}
