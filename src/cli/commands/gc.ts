import { existsSync } from 'node:fs';
import { type Command, InvalidArgumentError } from 'commander';
import { BLOB_REMEDY } from '../../core/blobs.js';
import { createBackend } from '../../sandbox/backends.js';
import { collectCache } from '../../store/cache-gc.js';
import { describeDamage } from '../../store/damage.js';
import { type Collected, collectGarbage, type GcOptions } from '../../store/gc.js';
import type { SweepAge } from '../../store/pruning.js';
import { count, showBytes } from '../../util/text.js';
import { EXIT, jsonOption, sandboxOption, storeOption, withStore } from '../options.js';
import { notify, print, printJson } from '../terminal.js';

interface GcFlags extends Omit<GcOptions, 'sweeps'> {
  images?: boolean;
  sandbox?: string;
  store: string;
  json?: boolean;
}

const PRECIOUS = "it has labels, a batch, forks or a discovery's hits";
const RESUMED = 'a sweep that stays went on from it';
const BLIND = 'All evidence is kept, since a state or record that cannot be read may name any of it.';
const FORCE = 'With --force, what only they name is removed.';
const NOTHING: Collected = { removed: [], kept: [], blobs: 0, bytes: 0, images: [] };

export function defineGc(command: Command): Command {
  return command
    .description('free disk space: remove sweeps, evidence that nothing names, and old images')
    .argument('[sweep...]', 'the ids of sweeps to remove')
    .option('--older-than <days>', 'remove each sweep whose last episode is this old', days)
    .option('--images', "remove the old images and the layers that none of this store's sweeps ran on")
    .option('--force', 'remove damaged start states, and evidence that only a damaged state or record may name')
    .option('--dry-run', 'only say what would go')
    .addOption(sandboxOption())
    .addOption(storeOption())
    .addOption(jsonOption());
}

export async function gc(sweeps: string[], options: GcFlags): Promise<number> {
  const { dryRun, images, olderThan } = options;
  const backend = images ? createBackend(options.sandbox) : undefined;
  const isImagesAlone = images && sweeps.length === 0 && olderThan === undefined && !existsSync(options.store);
  const { images: inUse, ...collected } = isImagesAlone
    ? NOTHING
    : await withStore(options.store, false, async (store) => collectGarbage(store, { ...options, sweeps }));
  const oldImages = (await backend?.removeOldImages(inUse, dryRun)) ?? [];
  const cache = await collectCache(options);
  const status = collected.damage ? EXIT.incomplete : EXIT.done;
  if (collected.damage) notify([BLIND, ...describeDamage(collected.damage), BLOB_REMEDY, FORCE].join('\n'));
  if (options.json) {
    await printJson({ ...collected, cache, images: oldImages, dryRun: dryRun === true });
    return status;
  }
  const verb = dryRun ? 'Would remove' : 'Removed';
  const show = ({ id, lastAt, episodes }: SweepAge): string =>
    `sweep ${id} of ${lastAt.slice(0, 10)}, with ${count(episodes, 'episode')}`;
  const lines = [
    ...collected.removed.map((sweep) => `${verb} ${show(sweep)}.`),
    ...collected.kept.map((sweep) => `Kept ${show(sweep)}: ${sweep.isPrecious ? PRECIOUS : RESUMED}.`),
    `${verb} ${count(collected.blobs, 'file')} of evidence that nothing names, ${showBytes(collected.bytes)} in all.`,
    ...(cache.files > 0
      ? [`${verb} ${count(cache.files, 'file')} from the cache, ${showBytes(cache.bytes)} in all.`]
      : []),
    ...oldImages.map((id) => `${verb} the image ${id}.`),
    ...(sweeps.length === 0 && olderThan === undefined && !images
      ? ['To free more, name sweeps, or add --older-than DAYS or --images.']
      : []),
  ];
  await print(lines.join('\n'));
  return status;
}

function days(text: string): number {
  const [, number] = /^(\d+(?:\.\d+)?) *(?:d|days?)?$/i.exec(text.trim()) ?? [];
  if (number === undefined) throw new InvalidArgumentError('Give a number of days, such as 30.');
  return Number(number);
}
