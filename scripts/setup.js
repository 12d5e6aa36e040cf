// Makes a fresh clone ready to run: system packages, npm packages, the build and the sandbox image.
// It runs before `npm ci`, so it uses nothing but Node. Each part is skipped when it is already done.
import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { createInterface } from 'node:readline/promises';
import { fileURLToPath } from 'node:url';

/** Each program with its Debian package. The last three compile better-sqlite3 where its binary cannot be fetched. */
const PROGRAMS = {
  runc: 'runc',
  newuidmap: 'uidmap',
  mmdebstrap: 'mmdebstrap',
  ip: 'iproute2',
  nft: 'nftables',
  git: 'git',
  python3: 'python3',
  make: 'make',
  'g++': 'g++',
};

const isRoot = process.getuid?.() === 0;

/** Only the tests need these. Ubuntu's Chromium is a snap, so there the tests use a browser that is present, or skip. */
const isDebian = existsSync('/etc/os-release') && /^ID=debian$/m.test(readFileSync('/etc/os-release', 'utf8'));
const TEST_PROGRAMS = {
  'ssh-keygen': 'openssh-client',
  openssl: 'openssl',
  'redis-server': 'redis-server',
  ...(isDebian && { chromium: 'chromium' }),
  // The tests start an engine of their own, which only root can.
  ...(isRoot && { dockerd: 'docker.io' }),
};

const searchPath = `${process.env.PATH}:/usr/sbin:/sbin`.split(':');
const has = (program) => searchPath.some((folder) => existsSync(join(folder, program)));
const say = (message) => console.error(message);

function fail(message) {
  say(message);
  process.exit(1);
}

function run(argv, env = {}) {
  const { status } = spawnSync(argv[0], argv.slice(1), { stdio: ['inherit', 2, 2], env: { ...process.env, ...env } });
  if (status !== 0) fail(`Set-up stopped: \`${argv.join(' ')}\` failed.`);
}

function runAsRoot(purpose, commands) {
  const lines = commands.map((argv) => `  ${isRoot ? '' : 'sudo '}${argv.join(' ')}`).join('\n');
  if (!isRoot && !has('sudo')) fail(`${purpose} There is no sudo here, so have these run as root:\n${lines}`);
  say(`${purpose} Running:\n${lines}`);
  for (const argv of commands) run([...(isRoot ? [] : ['sudo']), 'env', 'DEBIAN_FRONTEND=noninteractive', ...argv]);
}

function installSystemPackages() {
  // Elsewhere the sandbox is Docker's.
  if (process.platform !== 'linux') return;
  const wanted = { ...PROGRAMS, ...(process.argv.includes('--tests') && TEST_PROGRAMS) };
  const missing = Object.entries(wanted).flatMap(([program, name]) => (has(program) ? [] : name));
  // Debian keeps this part of Python in a package of its own, which has no program to look for.
  if (process.argv.includes('--tests') && spawnSync('python3', ['-c', 'import ensurepip']).status !== 0)
    missing.push('python3-venv');
  // On Ubuntu the desktop's image comes from a Debian mirror, whose signature cannot be checked without these keys.
  if (has('apt-get') && !existsSync('/usr/share/keyrings/debian-archive-keyring.gpg'))
    missing.push('debian-archive-keyring');
  if (missing.length === 0) return;
  if (!has('apt-get'))
    fail(`Mishap runs on Debian and Ubuntu. Elsewhere on Linux, first install: ${missing.join(' ')}.`);
  runAsRoot(`Mishap needs the packages ${missing.join(', ')}.`, [
    ['apt-get', 'update'],
    ['apt-get', 'install', '-y', '--no-install-recommends', ...missing],
  ]);
}

function installNpmPackages() {
  const stamp = 'node_modules/.installed';
  const wanted = createHash('sha256')
    .update(readFileSync('package-lock.json'))
    .update(process.versions.modules)
    .digest('hex');
  if (existsSync(stamp) && readFileSync(stamp, 'utf8') === wanted) return;
  say('Installing npm packages. This takes two minutes if SQLite has to be compiled.');
  // With Node's own headers at hand, node-gyp has nothing to download.
  const prefix = dirname(dirname(process.execPath));
  const headers = existsSync(join(prefix, 'include/node/node.h')) ? { npm_config_nodedir: prefix } : {};
  run(['npm', 'ci', '--include=dev', '--no-audit', '--no-fund'], headers);
  writeFileSync(stamp, wanted);
}

async function confirm(question) {
  if (!process.stdin.isTTY) return false;
  const terminal = createInterface({ input: process.stdin, output: process.stderr });
  const answer = await terminal.question(`${question} [y/N] `);
  terminal.close();
  return /^y/i.test(answer);
}

async function prepareSandbox() {
  const usesNative = process.platform === 'linux' && process.env.MISHAP_SANDBOX !== 'docker';
  const { checkRequirements } = await import('../dist/sandbox/native/requirements.js');
  for (const { name, ok, detail, fix } of usesNative ? checkRequirements() : []) {
    if (ok) continue;
    // Lifting AppArmor's restriction affects every program on the machine, so it is the user's decision.
    const agreed =
      name !== 'AppArmor' || (await confirm('Allow user namespaces for all programs until the next boot?'));
    if (!fix || !agreed) fail(`${name}: ${detail}.${fix ? ` Fix: ${fix}` : ''}`);
    runAsRoot(`The sandbox needs a change (${name}: ${detail}).`, [fix.split(' ').slice(1)]);
  }
  const { createBackend } = await import('../dist/sandbox/backends.js');
  const prepare = async (...images) => {
    const backend = createBackend();
    for (const image of images) await backend.prepare(say, image);
    await backend.close();
  };
  // The tests' images are built here, side by side, so that no test spends its time limit on one.
  if (process.argv.includes('--tests') && isDebian)
    await Promise.all([prepare('desktop'), prepare('base', ...(await imagesOfServices()))]);
  else await prepare('base');
}

/** The engineer has every service, and the services' tests use that persona's packages. */
async function imagesOfServices() {
  const { Environments } = await import('../dist/catalog/environments.js');
  const { imageFor, serverImagesFor } = await import('../dist/episode/images.js');
  const { packages, setting } = new Environments().find('engineer', '.', 'engineer');
  const needs = { packages, services: setting.services };
  return [imageFor(needs), ...serverImagesFor(needs)];
}

process.chdir(fileURLToPath(new URL('..', import.meta.url)));
installSystemPackages();
installNpmPackages();
run(['npm', 'run', '--silent', 'build']);
await prepareSandbox().catch((error) => fail(error.message));
