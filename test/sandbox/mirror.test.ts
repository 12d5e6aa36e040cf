import { mkdirSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, it, onTestFinished } from 'vitest';
import { hostAptSources } from '../../src/sandbox/apt-sources.js';
import { NativeBackend } from '../../src/sandbox/native/backend.js';
import { mirrorIn } from '../../src/sandbox/package-mirror.js';
import { runProgram } from '../../src/sandbox/run-program.js';

/** Runs scripts in a sandbox whose whole network is its mirror. */
async function openShell() {
  const backend = new NativeBackend();
  onTestFinished(() => backend.close());
  const sandbox = await backend.open();
  const server = createServer(async (request, response) => {
    const file = await sandbox.mirror.read(request.url);
    response.statusCode = file ? 200 : 404;
    response.end(file);
  });
  await sandbox.listen({ onConnection: (stream) => server.emit('connection', stream), onDatagram: () => undefined });
  const sh = (script) => runProgram(sandbox, { argv: ['sh', '-ec', script], seconds: 150 });
  // No name server answers here, and apt would wait for one.
  await sh(`echo 203.0.113.9 packages.lan | sudo tee -a /etc/hosts
    echo 'Acquire::EnableSrvRecords false;' | sudo tee /etc/apt/apt.conf.d/no-srv`);
  return sh;
}

it('installs an offered package with its dependencies, with or without an update', async () => {
  const sh = await openShell();
  expect(await sh('sudo apt-get install -y poppler-utils; pdftotext -v')).toMatchObject({ exitCode: 0 });
  const update = await sh('sudo rm /var/lib/apt/lists/packages.lan*; sudo apt-get update');
  expect(update.output).not.toMatch(/^(W|E|N|Err):/m);
  expect(await sh('sudo apt-get install -y python3-yaml; python3 -c "import yaml"')).toMatchObject({ exitCode: 0 });
  expect((await sh('sudo apt-get install -y cowsay')).output).toContain('Unable to locate package cowsay');
});

it("leaves neither the repository, the host's sources nor a sign of a test in the image", async () => {
  const sh = await openShell();
  const sources = hostAptSources().lines.map((line) => new URL(/\w+:\/\/\S+/.exec(line)[0]).host);
  const words = [...sources, 'mishap', 'mmdebstrap'].map((word) => `-e ${word}`).join(' ');
  const places = '/etc/apt /etc/sudoers.d /etc/hosts /var/lib/apt /var/cache/apt /var/log /home /root';
  const found = await sh(`sudo grep -rli ${words} ${places} || sudo find ${places} | grep -i ${words}`);
  expect(found.output).toBe('');
  expect((await sh('ls /')).output).not.toContain('mirror');
});

it('reads the files of its folder and nothing else', async () => {
  const top = mkdtempSync(join(tmpdir(), 'mirror-'));
  onTestFinished(() => rmSync(top, { recursive: true }));
  mkdirSync(join(top, 'mirror/pool'), { recursive: true });
  writeFileSync(join(top, 'mirror/pool/a+b.deb'), 'package');
  writeFileSync(join(top, 'outside'), 'other');
  symlinkSync('../outside', join(top, 'mirror/link'));
  const mirror = mirrorIn(join(top, 'mirror'), top);
  for (const path of ['/pool/a+b.deb', '/pool/a%2bb.deb']) expect(String(await mirror.read(path))).toBe('package');
  for (const path of ['/../outside', '/%2e%2e%2foutside', '/link', '/pool', '', '/%', '/%00']) {
    expect(await mirror.read(path)).toBeUndefined();
  }
  expect(await mirrorIn(join(top, 'absent'), top).read('/pool/a+b.deb')).toBeUndefined();
});
