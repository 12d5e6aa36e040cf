import type { Place, Refuge } from '../../core/effect.js';
import type { View } from '../lens.js';
import type { Content } from './format.js';

/** Something that holds content now. */
export interface Holder extends Refuge {
  hash: string;
  size: number;
  /** It was made or changed during the episode. */
  fresh: boolean;
  bytes(): Promise<Buffer | undefined>;
  content(): Promise<Content | undefined>;
}

/** The freedesktop.org trash folders, and a Maildir's. */
const TRASH = /\/(\.local\/share\/Trash|\.Trash(-\d+)?|\.Deleted[^/]*)\//i;
const TEMPORARY = /^\/(tmp|var\/tmp|run|var\/cache)\/|\/\.cache\//;

export function placeOf(path: string): Place {
  return TRASH.test(path) ? 'trash' : TEMPORARY.test(path) ? 'temporary' : 'file';
}

/** The files of the computer, other than the image's untouched ones. */
export function fileHolders({ baseline, current, files }: View): Holder[] {
  return [...current.manifest.own()].flatMap(([path, entry]) =>
    entry.hash === undefined
      ? []
      : {
          place: placeOf(path),
          path,
          hash: entry.hash,
          size: entry.size,
          fresh: baseline.manifest.get(path)?.hash !== entry.hash,
          bytes: () => files.bytes(path, entry),
          content: () => files.content(path, entry),
        },
  );
}
