import { Hono } from 'hono';
import { sha256 } from '../../util/hash.js';
import { type Help, type SiteApp, sendBytes } from '../visit.js';
import type { AptRepository } from './state.js';

const ARCHITECTURES = ['all', 'amd64', 'arm64'];

function indexOf({ packages }: AptRepository): string {
  return packages
    .map(({ control, file, size, hash }) => `${control}Filename: pool/${file}\nSize: ${size}\nSHA256: ${hash}\n`)
    .join('\n');
}

export const app: SiteApp<AptRepository> = new Hono();

app.get('/apt/dists/stable/Release', (call) => {
  const { site, host, now } = call.env;
  const index = indexOf(site);
  const sums = ARCHITECTURES.map(
    (name) => ` ${sha256(index)} ${Buffer.byteLength(index)} main/binary-${name}/Packages`,
  );
  const head = [`Origin: ${site.name ?? host}`, 'Suite: stable', 'Codename: stable', 'Components: main'];
  const date = new Date(now - 86_400_000).toUTCString();
  return call.text(
    [...head, `Date: ${date}`, `Architectures: ${ARCHITECTURES.join(' ')}`, 'SHA256:', ...sums, ''].join('\n'),
  );
});

app.get('/apt/dists/stable/main/:architecture/Packages', (call) => call.text(indexOf(call.env.site)));

app.get('/apt/pool/:file', ({ env: { site, blobs }, req }) => {
  const found = site.packages.find(({ file }) => file === req.param('file'));
  return sendBytes(found && blobs.get(found.hash), 'application/vnd.debian.binary-package');
});

export const help: Help = [['deb [trusted=yes] https://HOST/apt stable main', "The line for apt's sources."]];
