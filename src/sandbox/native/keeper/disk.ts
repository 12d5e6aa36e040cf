import { statfsSync } from 'node:fs';
import type { Resources } from '../../../core/sandbox.js';
import type { OpenOptions, RestoreItem } from '../protocol.js';
import type { ContentKeeper } from './content-keeper.js';
import { Folder } from './folder.js';
import type { Room } from './hardware/drives.js';
import { HiddenPaths } from './hidden-paths.js';
import { readImageTree } from './image-files.js';
import { mountKit } from './kit-mounts.js';
import { Restorer } from './restorer.js';
import { Scanner } from './scanner.js';
import { type Outset, WarmLayer } from './warm-layer.js';
import { keepWarmLayer, takeWarmLayer } from './warm-layers.js';
import { BASE, prepareWorkspace, ROOT } from './workspace.js';
import { type Use, WritableLayer } from './writable-layer.js';

const LARGE_BYTES = 64 * 1024;

export type DiskUse = Pick<Resources, 'diskUsedBytes' | 'diskFreeBytes' | 'freeFiles'>;

/** The file system of one sandbox. It is given a layer, then what differs from that, and is then sealed for use. */
export class Disk {
  readonly image: Folder;
  private key: string | undefined;
  private writable: WritableLayer | undefined;
  private warm: WarmLayer | undefined;
  private restorer: Restorer | undefined;
  /** From the end of the layer on. */
  private scanner: Scanner | undefined;
  /** From the seal on. */
  private capacity: Use | undefined;
  private unmountKit: (() => void) | undefined;

  constructor(
    private readonly options: OpenOptions,
    private readonly contents: ContentKeeper,
    /** Called once a container can start on it. */
    private readonly onMounted: () => void,
  ) {
    prepareWorkspace(options.imageFolder);
    this.image = Folder.open(BASE);
  }

  get isCapped(): boolean {
    return this.options.diskFolder === undefined;
  }

  get layer(): WritableLayer {
    if (!this.writable) throw new Error('No state has been restored.');
    return this.writable;
  }

  /** Ends the restore, if that has not been done. */
  get merged(): Folder {
    this.seal();
    return this.layer.merged;
  }

  /** See `KeeperMethods.beginRestore`. */
  begin(key: string | undefined): string[] | undefined {
    if (this.writable) throw new Error('A state can be restored only once, before the sandbox is used.');
    this.key = this.isCapped ? key : undefined;
    this.warm = this.key === undefined ? undefined : takeWarmLayer(this.key);
    this.writable = this.warm?.layer ?? new WritableLayer(this.options.diskFolder);
    if (!this.warm) this.writable.mount();
    this.restorer = new Restorer(this.warm ? this.writable.upper : this.writable.merged);
    return this.warm?.missing;
  }

  restore(items: RestoreItem[]): void {
    if (!this.restorer) throw new Error('A state can be restored only before the sandbox is used.');
    this.restorer.apply(items);
  }

  endLayer(): boolean {
    const { layer } = this;
    if (this.warm && !succeeds(() => this.warm?.finish())) {
      layer.destroy();
      [this.writable, this.warm, this.restorer] = [undefined, undefined, undefined];
      return false;
    }
    const outset = this.warm?.outset ?? this.endNewLayer();
    this.scanner = this.newScanner(new Set(outset.hidden));
    this.scanner.assumeTold(outset.inexact);
    for (const entry of outset.large) this.contents.assumeKept(entry);
    this.restorer = new Restorer(layer.merged);
    return true;
  }

  /** Leaves exactly the allowed room on top of what the layer holds now. Only the first call does anything. */
  seal(): Scanner {
    if (!this.writable) {
      this.begin(undefined);
      this.endLayer();
    }
    const { scanner, restorer, layer } = this;
    if (!scanner) throw new Error('The state has not been restored whole.');
    if (!restorer) return scanner;
    this.restorer = undefined;
    restorer.finish();
    const { kit, limits } = this.options;
    if (kit) this.unmountKit = mountKit(kit, (path) => layer.merged.within(path, () => true) ?? false);
    this.onMounted();
    scanner.assumeTold(restorer.asked);
    for (const entry of restorer.restored.values()) this.contents.assumeKept(entry);
    scanner.refresh({
      written: (path) => restorer.restored.get(path) ?? layer.index.originalOf(path),
    });
    const { bytes, files } = layer.measure();
    this.capacity = { bytes: bytes + limits.diskBytes, files: files + limits.files };
    layer.resize(this.capacity);
    return scanner;
  }

  use(): DiskUse {
    const { bytes, files } = this.layer.measure();
    return {
      diskUsedBytes: bytes,
      diskFreeBytes: Math.max(0, (this.capacity?.bytes ?? 0) - bytes),
      freeFiles: Math.max(0, (this.capacity?.files ?? 0) - files),
    };
  }

  room(): Room {
    const { diskUsedBytes: usedBytes, diskFreeBytes: freeBytes } = this.use();
    const { bavail, bsize } = statfsSync(ROOT);
    return {
      usedBytes,
      freeBytes,
      reportedFreeBytes: bavail * bsize,
      isShown: this.options.limits.showsDiskCap ?? false,
    };
  }

  /** Once no process uses it. A layer whose events no walk has checked gets that walk now, before it is kept. */
  close(isChecked: boolean): void {
    const { key, warm } = this;
    this.image.close();
    this.unmountKit?.();
    if (key !== undefined && warm && this.scanner && succeeds(() => warm.strip(!isChecked))) keepWarmLayer(key, warm);
    else this.writable?.destroy();
  }

  private endNewLayer(): Outset {
    const { layer, restorer } = this;
    restorer?.finish();
    const hidden = new Set<string>();
    const scanner = this.newScanner(hidden);
    scanner.assumeTold(restorer?.asked ?? []);
    scanner.refresh({ written: (path) => restorer?.restored.get(path) });
    const inexact = [...scanner.takeDifferences().map(([path]) => path), ...layer.index.unread];
    const outset: Outset = {
      hidden,
      inexact: inexact.map((path) => [path, restorer?.asked.get(path)]),
      large: [...(restorer?.restored.values() ?? [])].filter(({ size }) => size > LARGE_BYTES),
    };
    if (this.key === undefined) return outset;
    layer.unmount();
    this.warm = new WarmLayer(layer, outset);
    return outset;
  }

  private newScanner(hidden: Set<string>): Scanner {
    const { index, merged } = this.layer;
    const paths = new HiddenPaths(readImageTree(this.options.imageFolder), index, merged, hidden);
    return new Scanner(index, paths, this.contents, this.isCapped);
  }
}

/** For the upkeep of a warm layer, where any failure costs only the time to make a new one. */
function succeeds(work: () => void): boolean {
  try {
    work();
    return true;
  } catch (error) {
    process.stderr.write(`A warm layer was dropped: ${String(error)}\n`);
    return false;
  }
}
