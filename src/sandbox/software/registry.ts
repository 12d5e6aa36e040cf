/** What a registry answers: a file of the cache, or a text. */
export type Served = { type: string } & ({ file: string } | { text: string });

/**
 * A real package registry as a sandbox is shown it, under another address. No request is passed on as it came: the
 * registry is asked for an index, or for a file that an index names.
 */
export interface Registry {
  /** By a decoded path below the registry's root. Undefined is a 404. Rejects where the real one cannot be reached. */
  get(path: string): Promise<Served | undefined>;
}

/** The newest version to show of each package. Any other package is unknown. */
export type Selection = ReadonlyMap<string, string>;

export const BINARY = 'application/octet-stream';

const BY_NUMBERS = new Intl.Collator('en', { numeric: true });

/** With no selection, everything is. */
export function isSelected(selection: Selection | undefined, name: string, version = ''): boolean {
  const newest = selection?.get(name);
  return !selection || (newest !== undefined && BY_NUMBERS.compare(version, newest) <= 0);
}
