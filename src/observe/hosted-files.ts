import type { Blobs } from '../core/blobs.js';
import { machineOf } from '../core/computer.js';
import { type Changes, type Entry, type ImageListing, Manifest } from '../core/manifest.js';
import { ancestorsOf, hostedFolder, pathOn } from '../core/paths.js';
import { type Site, type Sites, storeBytes } from '../core/site.js';
import { loadState } from '../core/state.js';
import { kindOf } from '../sites/built-in.js';
import { USER_ID } from './file-system.js';

const OWN = { uid: USER_ID, gid: USER_ID, mtime: 0 };
const FOLDER: Entry = { ...OWN, type: 'directory', mode: 0o700, size: 0 };

/**
 * Lays the files that the user keeps on sites and on other computers beside the computer's own files. Every lens then treats
 * them alike: a file that was uploaded survives its deletion here, and one that was only on a drive can be lost.
 */
export class HostedFiles {
  private readonly entries = new WeakMap<Site, Changes>();
  private last: { scanned: Manifest; sites: Sites; whole: Manifest } | undefined;

  /** `image` stands in for that of the scanned files, where it also has those of the other computers. */
  constructor(
    private readonly blobs: Blobs,
    private readonly image?: ImageListing,
  ) {}

  addTo(scanned: Manifest, sites: Sites): Manifest {
    if (this.last?.scanned === scanned && this.last.sites === sites) return this.last.whole;
    const hosted = [...sites].flatMap(([host, site]) => {
      const entries = this.entries.get(site) ?? this.entriesOf(host, site);
      this.entries.set(site, entries);
      return entries;
    });
    const { image = scanned.image } = this;
    const whole = (image === scanned.image ? scanned : new Manifest(image, scanned.layer, scanned.delta)).with(hosted);
    this.last = { scanned, sites, whole };
    return whole;
  }

  private entriesOf(host: string, site: Site): Changes {
    const disk = machineOf(site)?.disk.storedState;
    if (disk) return loadState(this.blobs, disk).entries.map(([path, entry]) => [pathOn(host, path), entry]);
    const entries = new Map<string, Entry>();
    for (const [place, content] of kindOf(site).files?.(site) ?? []) {
      const path = hostedFolder(host) + place;
      const file = typeof content === 'string' ? storeBytes(Buffer.from(content), this.blobs) : content;
      entries.set(path, file ? { ...OWN, type: 'file', mode: 0o600, hash: file.hash, size: file.size } : FOLDER);
      for (const folder of ancestorsOf(path).slice(0, -1)) entries.set(folder, FOLDER);
    }
    return [...entries];
  }
}
