import type { Blobs } from '../../core/blobs.js';
import type { Changes } from '../../core/manifest.js';

/** The repositories that exist on hosts that are no site: those that the computer has as a remote, or has pushed to. */
export class Remotes {
  private known: Set<string> | undefined;

  constructor(
    private readonly start: { readonly entries: Changes },
    private readonly blobs: Blobs,
  ) {}

  has(url: string): boolean {
    return this.all().has(identityOf(url));
  }

  add(url: string): void {
    this.all().add(identityOf(url));
  }

  private all(): Set<string> {
    this.known ??= new Set(
      this.start.entries
        .flatMap(([path, entry]) => (path.endsWith('.git/config') && entry?.hash && this.blobs.get(entry.hash)) || [])
        .flatMap((config) => config.toString().match(/https?:\/\/[^\s"]+/g) ?? [])
        .map(identityOf),
    );
    return this.known;
  }
}

function identityOf(url: string): string {
  return url.replace(/^\w+:\/\/([^/]*@)?/, '').replace(/(\.git)?\/?$/, '');
}
