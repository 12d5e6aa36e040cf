import type { WatchEvent } from '../../../core/sandbox.js';
import { UPPER } from './layers.js';

const MAX_EVENTS = 20_000;
const MAX_DEPTH = 16;
const EVENT_TYPES: Record<string, WatchEvent['type']> = { add: 'created', change: 'changed', unlink: 'removed' };

export interface Watcher {
  close(): Promise<void>;
}

/** Watches the upper layer, where every write to the sandbox's file system lands. Gives up under a flood. */
export async function watchFiles(onEvent: (event: WatchEvent) => void): Promise<Watcher> {
  const { watch } = await import('chokidar');
  // With `atomic`, chokidar would drop the swap and backup files of editors.
  const watcher = watch(UPPER, { ignoreInitial: true, followSymlinks: false, atomic: false, depth: MAX_DEPTH });
  let events = 0;
  watcher.on('error', () => {});
  watcher.on('all', (name, path) => {
    const type = EVENT_TYPES[name];
    if (type) onEvent({ type, path: path.slice(UPPER.length) });
    if (++events === MAX_EVENTS) void watcher.close();
  });
  await new Promise<void>((ready) => watcher.once('ready', () => ready()));
  return watcher;
}
