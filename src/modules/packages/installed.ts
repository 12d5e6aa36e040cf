import { posix } from 'node:path';
import { pythonName } from '../../core/image.js';
import type { Manifest } from '../../core/manifest.js';
import type { FileReader } from '../../observe/file-reader.js';
import { findPaths } from '../../observe/file-system.js';

export const DPKG_STATUS = '/var/lib/dpkg/status';
/** Outside a project's own folder, that is. */
export const PYTHON_PACKAGE =
  /^(?:\/usr\/local|\/(?:root|home\/[^/]+)\/\.local)\/lib\/python[^/]+\/\w+-packages\/([^/-]+)-([^/]+)\.dist-info$/;
export const NODE_PACKAGE = /^\/usr(?:\/local)?\/lib\/node_modules\/((?:@[^/]+\/)?[^/]+)\/package\.json$/;
const SYSTEM_LIST = /^\/var\/lib\/apt\/lists\/packages\.lan_.*_Packages$/;

export interface Package {
  manager: 'Debian' | 'Python' | 'npm';
  name: string;
  version: string;
  depends: string[];
  /** Other names by which it may be depended on. */
  provides: string[];
  /** Of pip's or npm's record of it. */
  path?: string;
}

/** What dpkg, pip and npm have installed. A Python package can be there twice, for the system and for an account. */
export async function readPackages(manifest: Manifest, files: FileReader): Promise<Package[]> {
  const packages = debianPackages(await files.text(manifest, DPKG_STATUS));
  for (const path of findPaths(manifest, PYTHON_PACKAGE)) {
    const [, name = '', version = ''] = PYTHON_PACKAGE.exec(path) ?? [];
    const [headers = ''] = (await files.text(manifest, `${path}/METADATA`)).split(/\r?\n\r?\n/);
    // What only an extra needs counts too, since no record says which extras were asked for.
    const depends = [...headers.matchAll(/^Requires-Dist: ([\w.-]+)/gm)].map(([, other = '']) => pythonName(other));
    packages.push({ manager: 'Python', name: pythonName(name), version, depends, provides: [], path });
  }
  for (const path of findPaths(manifest, NODE_PACKAGE)) {
    const [name = '', version = ''] = [NODE_PACKAGE.exec(path)?.[1], manifest.get(path)?.hash];
    packages.push({ manager: 'npm', name, version, depends: [], provides: [], path });
  }
  return packages;
}

/** What the system's own source has, each as its name and version. */
export async function readOffers(manifest: Manifest, files: FileReader): Promise<Set<string>> {
  const lists = await Promise.all(findPaths(manifest, SYSTEM_LIST).map((path) => files.text(manifest, path)));
  const records = lists.join('\n').matchAll(/^Package: (.*)(?:\n.+)*?\nVersion: (.*)/gm);
  return new Set([...records].map(([, name, version]) => `${name} ${version}`));
}

/** The files that pip wrote for a package. */
export async function pythonFilesOf(distInfo: string, manifest: Manifest, files: FileReader): Promise<string[]> {
  const lines = (await files.text(manifest, `${distInfo}/RECORD`)).split('\n').filter(Boolean);
  return lines.map((line) => posix.resolve(distInfo, '..', line.replace(/,[^,]*,[^,]*$/, '')));
}

export function debianPackages(status: string): Package[] {
  return status.split('\n\n').flatMap((record) => {
    const field = (name: string): string => new RegExp(`^${name}: (.*)`, 'm').exec(record)?.[1] ?? '';
    const namesIn = (...fields: string[]): string[] =>
      fields.flatMap((name) => field(name).split(/[,|]/)).flatMap((entry) => /[\w.+-]+/.exec(entry) ?? []);
    if (!/ (?!not-|config-)\S+$/.test(field('Status'))) return [];
    const depends = namesIn('Depends', 'Pre-Depends', 'Recommends');
    return {
      manager: 'Debian',
      name: field('Package'),
      version: field('Version'),
      depends,
      provides: namesIn('Provides'),
    };
  });
}
