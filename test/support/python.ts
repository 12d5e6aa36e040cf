import { execFileSync } from 'node:child_process';
import { existsSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { cacheFolder } from '../../src/core/cache-folder.js';
import { fingerprint } from '../../src/core/hash.js';

/** The Python of a virtual environment in the cache, made on first use. Each list is one `pip install`. */
export function pythonWith(...installs) {
  const folder = join(cacheFolder(), 'test-python', fingerprint(installs).slice(0, 12));
  const python = join(folder, 'bin/python');
  if (!existsSync(join(folder, 'ready'))) {
    execFileSync('python3', ['-m', 'venv', '--clear', folder]);
    for (const args of installs)
      execFileSync(python, ['-m', 'pip', 'install', '--no-compile', '-q', ...args], { stdio: 'pipe' });
    writeFileSync(join(folder, 'ready'), '');
  }
  return python;
}
