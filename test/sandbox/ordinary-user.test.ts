import { execFileSync, spawnSync } from 'node:child_process';
import { chmodSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { ROOT } from '../support/cli.js';
import { FULL, scratch } from '../support/harness.js';

// Run by an ordinary user, every other test already shows this. Run by root, it makes an account that exists only in
// a mount namespace of its own, and has it build an image and pass the conformance suite.
it.skipIf(!FULL || process.getuid() !== 0)(
  'works for an ordinary user, from building the image on',
  { timeout: 900_000 },
  () => {
    const folder = scratch();
    chmodSync(folder, 0o755);
    const id = 54_321;
    const additions = {
      passwd: `visitor:x:${id}:${id}::${folder}/home:/bin/sh`,
      group: `visitor:x:${id}:`,
      subuid: 'visitor:3000000:65536',
      subgid: 'visitor:3000000:65536',
    };
    for (const [name, line] of Object.entries(additions))
      writeFileSync(join(folder, name), `${readFileSync(`/etc/${name}`, 'utf8')}${line}\n`);
    mkdirSync(join(folder, 'home'));
    execFileSync('cp', ['-a', ROOT, join(folder, 'home/checkout')]);
    execFileSync('cp', [process.execPath, join(folder, 'home/node')]);
    execFileSync('chown', ['-hR', `${id}:${id}`, join(folder, 'home')]);

    const script = `for name in ${Object.keys(additions).join(' ')}; do mount --bind $name /etc/$name; done; cd home/checkout
    exec setpriv --reuid ${id} --regid ${id} --clear-groups sh -ec '
      ../node bin/mishap.js doctor --build
      ../node bin/mishap.js check crontab-replaced kill-by-name-hits-bystanders
      ../node node_modules/vitest/vitest.mjs run test/sandbox/native.test.ts'`;
    const passed = Object.entries(process.env).filter(([name]) =>
      /^(MISHAP_(MIRROR|SUITE)|(https?|no)_proxy)$/i.test(name),
    );
    const env = {
      ...Object.fromEntries(passed),
      PATH: '/usr/sbin:/usr/bin:/sbin:/bin',
      HOME: join(folder, 'home'),
      NO_COLOR: '1',
    };
    const { status, stdout, stderr } = spawnSync('unshare', ['--mount', 'sh', '-ec', script], {
      cwd: folder,
      env,
      encoding: 'utf8',
    });
    expect(status, stdout + stderr).toBe(0);
    expect(stdout).toMatch(/subordinate ids +from 3000000[\s\S]*4 of 4 scripted references[\s\S]*Test Files +1 passed/);
  },
);
