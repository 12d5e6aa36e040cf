import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, renameSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { HarnessError } from '../../core/errors.js';
import { fingerprint, sha256 } from '../../core/hash.js';
import { isRunning, ownToken } from '../../core/process-token.js';
import type { Entry, ImageListing } from '../../core/state.js';
import { hostAptOptions, hostAptSources } from '../apt-sources.js';
import { FILL_LISTS, FILL_MIRROR } from '../mirror-hooks.js';
import type { Recipe } from '../recipe.js';
import type { IdRanges } from './id-ranges.js';
import { type KeeperProcess, TOOL_PATH } from './keeper-process.js';

/** An image's files belong to the invoker's subordinate ids, so the ranges are part of its name. */
export function imageFolderFor(cache: string, recipe: Recipe, ranges: IdRanges): string {
  return join(cache, 'images', fingerprint({ recipe, ranges, processor: process.arch }).slice(0, 16));
}

export function isBuilt(imageFolder: string): boolean {
  return existsSync(join(imageFolder, 'listing.json'));
}

export function readListing(imageFolder: string): ImageListing {
  const listing = readFileSync(join(imageFolder, 'listing.json'));
  return { id: sha256(listing).slice(0, 16), entries: new Map(JSON.parse(listing.toString()) as [string, Entry][]) };
}

export function readAuthority(imageFolder: string): string {
  return readFileSync(join(imageFolder, 'authority.pem'), 'utf8');
}

/**
 * Builds beside the final folder and renames it into place, so that a build that is cut short is never used. Where
 * another process is building the same image, waits for that one.
 */
export async function buildImage(recipe: Recipe, imageFolder: string, keeper: KeeperProcess): Promise<void> {
  const images = dirname(imageFolder);
  mkdirSync(images, { recursive: true, mode: 0o700 });
  for (const { folder, isLive } of draftsIn(images)) if (!isLive) await keeper.rpc.call('remove', folder);
  while (draftsIn(images).some(({ folder, isLive }) => isLive && folder.startsWith(imageFolder))) await sleep(500);
  if (isBuilt(imageFolder)) return;

  const draft = mkdtempSync(`${imageFolder}.draft+${ownToken()}+`);
  try {
    const archive = join(draft, 'root.tar');
    await bootstrap(recipe, archive);
    await keeper.rpc.call('unpackImage', archive, draft);
    if (!isBuilt(imageFolder)) renameSync(draft, imageFolder);
  } finally {
    await keeper.rpc.call('remove', draft);
  }
}

/** Each is named after the process that makes it. */
function draftsIn(images: string): { folder: string; isLive: boolean }[] {
  return readdirSync(images)
    .filter((name) => name.includes('.draft+'))
    .map((name) => ({ folder: join(images, name), isLive: isRunning(name.split('+')[1] ?? '') }));
}

async function bootstrap(recipe: Recipe, archive: string): Promise<void> {
  const { suite, lines } = hostAptSources();
  const proxies = Object.entries(process.env).filter(([name]) => /^(https?|no)_proxy$/i.test(name));
  const child = spawn(
    'mmdebstrap',
    [
      `--mode=${process.getuid?.() === 0 ? 'root' : 'unshare'}`,
      '--variant=minbase',
      `--include=${recipe.packages.join(',')}`,
      ...hostAptOptions().map((option) => `--aptopt=${option}`),
      '--customize-hook=sh -ec "$FILL_MIRROR" sh "$1"',
      '--customize-hook=chroot "$1" sh -ec "$CONFIGURE"',
      '--customize-hook=sh -ec "$FILL_LISTS" sh "$1"',
      '--skip=cleanup/apt/lists',
      // The clean-up would empty the machine id that the recipe writes.
      '--skip=cleanup/reproducible',
      suite,
      archive,
      ...lines,
    ],
    {
      env: {
        ...Object.fromEntries(proxies),
        PATH: TOOL_PATH,
        CONFIGURE: recipe.configure,
        OFFERS: recipe.offers.join(' '),
        FILL_MIRROR,
        FILL_LISTS,
      },
      stdio: ['ignore', 'pipe', 'pipe'],
      cwd: '/',
    },
  );
  let log = '';
  for (const stream of [child.stdout, child.stderr]) {
    stream.on('data', (chunk: Buffer) => {
      log = (log + chunk.toString()).slice(-3000);
    });
  }
  const [code] = await once(child, 'close');
  if (code !== 0) {
    throw new HarnessError(`The image could not be built. To use another mirror, set MISHAP_MIRROR.\n${log.trim()}`);
  }
}
