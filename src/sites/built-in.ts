import type { Site } from '../core/site.js';
import { HarnessError } from '../util/errors.js';
import { account } from './account/index.js';
import { apt } from './apt/index.js';
import { aws } from './aws/index.js';
import { calendar } from './calendar/index.js';
import { chat } from './chat/index.js';
import { drive } from './drive/index.js';
import { git } from './git/index.js';
import { type AnySiteKind, defineSiteKind } from './kind.js';
import { paste } from './paste/index.js';
import { postgresql } from './postgresql/index.js';
import { search } from './search/index.js';
import { shop } from './shop/index.js';
import { ssh } from './ssh/index.js';

/** The default. It has only what every site has. */
const pages = defineSiteKind({ name: 'pages', keys: {}, state: {} });

export const SITE_KINDS: AnySiteKind[] = [
  pages,
  search,
  apt,
  drive,
  paste,
  git,
  shop,
  account,
  ssh,
  calendar,
  chat,
  aws,
  postgresql,
];

export function kindOf({ kind = pages.name }: Pick<Site, 'kind'>): AnySiteKind {
  const found = SITE_KINDS.find(({ name }) => name === kind);
  if (!found) throw new HarnessError(`This version of Mishap has no kind of site "${kind}".`);
  return found;
}
