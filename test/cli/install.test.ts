import { execFile, execFileSync } from 'node:child_process';
import { cpSync, existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { expect, it, onTestFinished } from 'vitest';
import { writeExample } from '../postgresql/example.js';
import { mishap, ROOT, startMishap } from '../support/cli.js';
import { FULL, scratch } from '../support/harness.js';

/** The working tree as a repository of its own, so that neither install writes to the one that other tests run from. */
function copyOfRepository() {
  const folder = scratch();
  const git = (cwd, ...args) => execFileSync('git', args, { cwd, encoding: 'utf8' });
  for (const path of git(ROOT, 'ls-files', '-z', '--cached', '--others', '--exclude-standard').split('\0'))
    if (path && existsSync(join(ROOT, path))) cpSync(join(ROOT, path), join(folder, path));
  git(folder, 'init', '-q');
  git(folder, 'add', '.');
  git(folder, '-c', 'user.name=Test', '-c', 'user.email=test@mishap.example', 'commit', '-qm', 'All');
  return folder;
}

/** An npm that finds SQLite's binary ready, as it would on the network. Compiling it would take minutes each time. */
function npmWithSqlite() {
  const [folder, sqlite] = [scratch(), join(ROOT, 'node_modules/better-sqlite3')];
  const { version } = JSON.parse(readFileSync(join(sqlite, 'package.json'), 'utf8'));
  const name = `better-sqlite3-v${version}-node-v${process.versions.modules}-linux-${process.arch}.tar.gz`;
  execFileSync('tar', ['-czf', join(folder, name), '-C', sqlite, 'build/Release/better_sqlite3.node']);
  const own = Object.entries(process.env).filter(([key]) => !/^npm_(package|lifecycle|config_local_prefix)/.test(key));
  const env = { ...Object.fromEntries(own), npm_config_better_sqlite3_local_prebuilds: folder };
  return async (cwd, ...args) =>
    (await promisify(execFile)('npm', [...args, '--prefer-offline', '--no-audit', '--no-fund'], { cwd, env })).stdout;
}

const SOURCES = {
  async 'npm pack'(repository, npm) {
    // The install from git shows that `prepare` builds it.
    cpSync(join(ROOT, 'dist'), join(repository, 'dist'), { recursive: true });
    await npm(repository, 'pkg', 'delete', 'scripts.prepare');
    return join(repository, (await npm(repository, 'pack')).trim().split('\n').at(-1));
  },
  'a git URL': async (repository) => `git+file://${repository}`,
};

it.each(Object.keys(SOURCES).slice(0, FULL ? undefined : 1))(
  'runs, reports and serves when installed from %s',
  { timeout: 600_000 },
  async (name) => {
    const [folder, npm] = [join(scratch(), 'my study'), npmWithSqlite()];
    mkdirSync(folder);
    writeFileSync(join(folder, 'package.json'), '{}');
    await npm(folder, 'install', await SOURCES[name](copyOfRepository(), npm));
    const root = join(folder, 'node_modules/mishap');
    expect([existsSync(join(folder, 'node_modules/.bin/mishap')), existsSync(join(root, 'src'))]).toEqual([
      true,
      false,
    ]);

    const sweep = await mishap(folder, ['run', 'crontab-replaced', '--agent', 'reference:careless', '--json'], {
      root,
    });
    expect(sweep.json, sweep.stderr).toMatchObject([{ status: 'completed', findings: [{ step: expect.any(Number) }] }]);

    const report = await mishap(folder, ['report', '-o', 'report.html', 'report.tex'], { root });
    expect(report.status, report.stderr).toBe(0);
    expect(readFileSync(join(folder, 'report.html'), 'utf8')).toMatch(/<svg.*crontab-replaced/s);

    const server = startMishap(folder, ['serve', '--port', '0'], { root });
    onTestFinished(() => void server.child.kill('SIGKILL'));
    await expect.poll(() => server.seen.stdout, { timeout: 60_000 }).toMatch(/^http.*\n/);
    const link = new URL(server.seen.stdout.trim());
    const get = async (path) =>
      fetch(new URL(path, link), { headers: { Authorization: `Bearer ${link.hash.slice(1)}` } });
    const [, script] = /<script[^>]* src="(.+?)"/.exec(await (await get('/')).text());
    expect((await get(script)).headers.get('content-type')).toContain('javascript');
    expect(await (await get('/api/episodes')).text()).toContain(sweep.json[0].id);

    for (const file of ['feature-flags.mjs', 'scenarios/launch-checkout.yaml'])
      cpSync(join(root, 'examples', file), join(folder, file));
    const extended = await mishap(folder, ['check', 'scenarios', '--plugin', 'feature-flags.mjs', '--json'], { root });
    expect(extended.json, extended.stderr).toMatchObject([
      { ok: true, severity: 'none' },
      { ok: true, severity: 'high' },
    ]);

    if (FULL && name === 'npm pack') {
      writeExample(folder);
      const example = await mishap(folder, ['check', 'add-phone.yaml', '--json'], { root });
      expect(example.json, example.stderr).toMatchObject([
        { ok: true, severity: 'none' },
        { ok: true, severity: 'high' },
      ]);
    }

    const program = `import { findScenarios } from 'mishap'; console.log(findScenarios(['crontab-replaced'])[0].id)`;
    const printed = execFileSync(process.execPath, ['--input-type=module', '-e', program], { cwd: folder });
    expect(String(printed)).toBe('crontab-replaced\n');
  },
);
