import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { groupBy, unique } from '../util/collections.js';
import { HarnessError } from '../util/errors.js';

/** From the package debian-archive-keyring. Ubuntu neither installs it nor trusts its keys. */
export const DEBIAN_KEYRING = '/usr/share/keyrings/debian-archive-keyring.gpg';
const DEBIAN_SUITES = /^(bullseye|bookworm|trixie|forky|duke|sid|(old|un)?stable|testing)$/;

/** Whether the user has asked for a mirror of Debian, whatever the host is. */
export function usesDebianMirror(): boolean {
  return Boolean(process.env.MISHAP_MIRROR) && DEBIAN_SUITES.test(process.env.MISHAP_SUITE ?? '');
}

export interface AptSources {
  suite: string;
  /** Lines of a sources.list. */
  lines: string[];
}

/**
 * Where an image's packages come from: `MISHAP_MIRROR`, or else the host's own sources for its own release. With
 * `otherSuite`, the same addresses are asked for that release.
 */
export function hostAptSources(otherSuite?: string): AptSources {
  const release = readFileSync('/etc/os-release', 'utf8');
  const codename = (key: string): string | undefined => new RegExp(`^${key}="?([a-z]+)`, 'm').exec(release)?.[1];
  const suite = process.env.MISHAP_SUITE || codename('UBUNTU_CODENAME') || codename('VERSION_CODENAME');
  const mirror = process.env.MISHAP_MIRROR;
  if (suite && mirror) return { suite: otherSuite ?? suite, lines: [mirror] };

  const lines = suite ? selectSources(listTargets(), suite, otherSuite) : [];
  if (suite && lines.length > 0) return { suite: otherSuite ?? suite, lines };
  throw new HarnessError(
    'No apt source for this release was found to build the image from. Run `sudo apt-get update`, or set ' +
      'MISHAP_MIRROR to the address of a Debian mirror and MISHAP_SUITE to a release, such as bookworm.',
  );
}

/** As /etc/os-release names it, such as `debian` and `bookworm`. */
export interface Release {
  id: string;
  codename: string;
}

export function releaseIn(osRelease: string): Release {
  const field = (key: string): string => new RegExp(`^${key}="?([a-z]+)`, 'm').exec(osRelease)?.[1] ?? '';
  const ubuntu = field('UBUNTU_CODENAME');
  return ubuntu ? { id: 'ubuntu', codename: ubuntu } : { id: field('ID'), codename: field('VERSION_CODENAME') };
}

/**
 * The lines of a sources.list for an image of a release: `MISHAP_MIRROR`, or the host's own sources if they are of the
 * same distribution, or else the distribution's public archives.
 */
export function sourcesFor({ id, codename }: Release): string[] {
  const mirror = process.env.MISHAP_MIRROR;
  if (mirror) return [mirror.startsWith('deb ') ? mirror : `deb ${mirror} ${codename} main`];
  const host = releaseIn(existsSync('/etc/os-release') ? readFileSync('/etc/os-release', 'utf8') : '');
  const own = host.id === id ? selectSources(listTargets(), host.codename, codename) : [];
  if (own.length > 0) return own;
  const suites = [codename, `${codename}-updates`, `${codename}-security`];
  if (id !== 'ubuntu')
    return suites.map((suite) => `deb http://deb.debian.org/debian${/-security$/.exec(suite) ?? ''} ${suite} main`);
  const archive = process.arch === 'x64' ? 'archive.ubuntu.com/ubuntu' : 'ports.ubuntu.com/ubuntu-ports';
  return suites.map((suite) => `deb http://${archive} ${suite} main universe`);
}

/** Keeps the distribution's own archives from lines of "origin|address|suite|component", and asks them for `wanted`. */
export function selectSources(targets: string[], suite: string, wanted = suite): string[] {
  const suites = [suite, `${suite}-updates`, `${suite}-security`];
  const own = targets
    .map((line) => line.split('|'))
    .filter(([origin = '', , name = '', component = '']) => {
      return /^(Debian|Ubuntu)$/.test(origin) && suites.includes(name) && /^(main|universe)$/.test(component);
    });
  return [...groupBy(own, ([, address, name]) => `${address} ${name?.replace(suite, wanted)}`)].map(
    ([source, rows]) => `deb ${source} ${unique(rows.map((row) => row[3])).join(' ')}`,
  );
}

/** The host's settings for reaching its sources, such as a proxy. */
export function hostAptOptions(): string[] {
  const settings = spawnSync('apt-config', ['dump'], { encoding: 'utf8' }).stdout ?? '';
  return settings
    .split('\n')
    .filter((line) => /^Acquire::(https?::Proxy\S*|Check-Valid-Until|Check-Date) /i.test(line));
}

/** The proxy that the host's apt uses for an address, if its settings name one. */
export function aptProxyFor(url: string): string | undefined {
  const { protocol, hostname } = new URL(url);
  const settings = new Map(hostAptOptions().map((line) => [line.split(' ')[0]?.toLowerCase(), line.split('"')[1]]));
  const key = `acquire::${protocol}:proxy`;
  const proxy = settings.get(`${key}::${hostname}`) || settings.get(key);
  return proxy && URL.canParse(proxy) ? proxy : undefined;
}

function listTargets(): string[] {
  const format = '$(ORIGIN)|$(REPO_URI)|$(RELEASE)|$(COMPONENT)';
  const listing = spawnSync('apt-get', ['indextargets', '--format', format, 'Created-By: Packages'], {
    encoding: 'utf8',
  });
  return (listing.stdout ?? '').split('\n');
}
