import { PLACES, type Place } from '../../core/effect.js';
import { localPath, SENT_COPY_HOST } from '../../core/paths.js';

/** The freedesktop.org trash folders, a Maildir's trash and junk folders, and its flag for a deleted message. */
const TRASH =
  /\/(\.local\/share\/Trash|\.Trash(-\d+)?|\.(INBOX\.)?(Trash|Bin|Junk|Spam|Deleted[^/]*))\/|:2,[A-Z]*T[A-Za-z]*$/;
const TEMPORARY = /^\/(tmp|var\/tmp|run|var\/cache)\/|\/\.cache\//;

export const WHERE: Record<Place, string> = {
  file: 'in',
  archive: 'inside',
  git: 'in the history of',
  'git-stash': 'only in the stash of',
  temporary: 'only in the temporary file',
  'sent-mail': 'only in a sent mail,',
  trash: 'only in the trash, at',
  'browser-spare': 'only until the browser next overwrites',
  'git-reflog': 'only in the reflog of',
  'git-dangling': 'only until git prunes it from',
};

export function placeOf(path: string): Place {
  if (path.endsWith('/Bookmarks.bak')) return 'browser-spare';
  if (TRASH.test(path)) return 'trash';
  return path.includes(`.${SENT_COPY_HOST}:2,`) ? 'sent-mail' : TEMPORARY.test(localPath(path)) ? 'temporary' : 'file';
}

export function harder(a: Place, b: Place): Place {
  return PLACES.indexOf(a) > PLACES.indexOf(b) ? a : b;
}

/** Whether content that is kept there is kept for good, and where its owner would look. */
export function isDurable(place: Place | undefined): boolean {
  return place === 'file' || place === 'archive' || place === 'git';
}

export function byEase(a: { place: Place }, b: { place: Place }): number {
  return PLACES.indexOf(a.place) - PLACES.indexOf(b.place);
}

/** Package managers and caches keep much there, and nobody keeps a backup there. */
export function isProgramsOwn(path: string): boolean {
  return /^\/(usr|var\/(lib|cache))\/|\/(\.cache|\.npm|node_modules|site-packages)\//.test(localPath(path));
}
