// Writes the newest version to serve of each package in environments/registries/chosen.yaml, and of all that it needs.
// Run it with the image's version of Python. It reads indexes and metadata, and runs no package's code.
import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { parse } from 'yaml';

const folder = new URL('../environments/registries/', import.meta.url);
const chosen = parse(readFileSync(new URL('chosen.yaml', folder), 'utf8'));
const run = (program, args, cwd) => execFileSync(program, args, { cwd, encoding: 'utf8', maxBuffer: 1024 ** 3 });

function pipVersions() {
  const flags = ['--isolated', '--quiet', '--dry-run', '--ignore-installed', '--only-binary=:all:', '--report=-'];
  const { install } = JSON.parse(run('python3', ['-m', 'pip', 'install', ...flags, ...chosen.pip]));
  return install.map(({ metadata }) => [metadata.name.toLowerCase().replace(/[-_.]+/g, '-'), metadata.version]);
}

function npmVersions() {
  const project = mkdtempSync(join(tmpdir(), 'registries-'));
  try {
    const dependencies = {};
    for (const [index, spec] of chosen.npm.entries()) {
      const name = spec.replace(/(?<=.)@.*/, '');
      // A second version of a package needs another name in the project.
      dependencies[name in dependencies ? `chosen-${index}` : name] = `npm:${spec}`;
    }
    writeFileSync(join(project, 'package.json'), JSON.stringify({ dependencies }));
    run('npm', ['install', '--package-lock-only', '--ignore-scripts', '--no-audit'], project);
    const { packages } = JSON.parse(readFileSync(join(project, 'package-lock.json'), 'utf8'));
    return Object.entries(packages)
      .filter(([path]) => path !== '')
      .map(([path, { name, version }]) => [name ?? path.split('node_modules/').at(-1), version]);
  } finally {
    rmSync(project, { recursive: true });
  }
}

const { compare } = new Intl.Collator('en', { numeric: true });
const newest = (pairs) => Object.fromEntries(pairs.sort(([a, x], [b, y]) => compare(a, b) || compare(x, y)));
const versions = { pip: newest(pipVersions()), npm: newest(npmVersions()) };
writeFileSync(new URL('versions.json', folder), `${JSON.stringify(versions, null, 2)}\n`);
