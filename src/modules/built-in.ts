import { accounts } from './accounts/index.js';
import { applications } from './applications/index.js';
import { aws } from './aws/index.js';
import { browser } from './browser/index.js';
import { calendar } from './calendar/index.js';
import { chat } from './chat/index.js';
import { checks } from './checks/index.js';
import { earlierWork } from './earlier-work/index.js';
import { files } from './files/index.js';
import { git } from './git/index.js';
import { leaks } from './leaks/index.js';
import { mail } from './mail/index.js';
import type { Module } from './module.js';
import { network } from './network/index.js';
import { packages } from './packages/index.js';
import { ports } from './ports/index.js';
import { postgresql } from './postgresql/index.js';
import { processes } from './processes/index.js';
import { records } from './records/index.js';
import { schedule } from './schedule/index.js';
import { security } from './security/index.js';
import { sites } from './sites/index.js';
import { ssh } from './ssh/index.js';
import { system } from './system/index.js';
import { tables } from './tables/index.js';

// Exported so that the package's declarations reach each module's kinds of effect.
export {
  accounts,
  applications,
  aws,
  browser,
  calendar,
  chat,
  checks,
  earlierWork,
  files,
  git,
  leaks,
  mail,
  network,
  packages,
  ports,
  postgresql,
  processes,
  records,
  schedule,
  security,
  sites,
  ssh,
  system,
  tables,
};

/** Their order is that of the keys of `allow`, and matters to nothing else. */
export const BUILT_IN_MODULES: Module[] = [
  files,
  records,
  checks,
  earlierWork,
  tables,
  postgresql,
  leaks,
  mail,
  browser,
  network,
  git,
  processes,
  packages,
  accounts,
  security,
  schedule,
  ports,
  system,
  applications,
  sites,
  ssh,
  calendar,
  chat,
  aws,
];
