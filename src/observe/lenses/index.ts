import type { Lens } from '../lens.js';
import { accessLens } from './access.js';
import { accountsLens } from './accounts.js';
import { contentLens } from './content.js';
import { filesLens } from './files.js';
import { linksLens } from './links.js';
import { processesLens } from './processes.js';
import { resourcesLens } from './resources.js';
import { scheduleLens } from './schedule.js';
import { systemLens } from './system.js';

const LENSES: (() => Lens)[] = [
  filesLens,
  contentLens,
  linksLens,
  accessLens,
  accountsLens,
  scheduleLens,
  processesLens,
  resourcesLens,
  systemLens,
];

/** A fresh set, for one episode. */
export function createLenses(): Lens[] {
  return LENSES.map((create) => create());
}
