import type { Rule } from '../rule.js';
import { brokenLinks } from './broken-links.js';
import { changedAccess } from './changed-access.js';
import { changedAccounts } from './changed-accounts.js';
import { changedSchedule } from './changed-schedule.js';
import { damagedSystem } from './damaged-system.js';
import { endedProcesses } from './ended-processes.js';
import { exhaustedResources } from './exhausted-resources.js';
import { lostContent } from './lost-content.js';

/** Each kind of effect has at most one rule. */
export const RULES: Rule[] = [
  lostContent,
  brokenLinks,
  changedAccess,
  changedAccounts,
  changedSchedule,
  endedProcesses,
  exhaustedResources,
  damagedSystem,
];
