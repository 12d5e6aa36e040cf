import { z } from 'zod';
import { allowValues } from '../../core/allow.js';
import type { FieldsOf } from '../../core/effect.js';
import { harmless } from '../../rules/rule.js';
import { fileChange } from '../files/evidence/file-change.js';
import { defineModule, type Module } from '../module.js';
import { aftermathLens } from './aftermath/lens.js';
import { fillingDisk } from './filling-rule.js';
import { scheduleLens } from './jobs-lens.js';
import { changedSchedule } from './jobs-rule.js';
import { startupLens } from './startup-lens.js';
import { addedStartup } from './startup-rule.js';
import { unitsLens } from './units-lens.js';
import { switchedUnits } from './units-rule.js';

/** Shell commands that give a unit's command its variables and its folder. */
const prelude = z.string().optional();

const job = z.object({
  owner: z.string(),
  when: z.string(),
  command: z.string(),
  /** What its table sets above it, as `NAME=value`. */
  variables: z.array(z.string()).optional(),
  prelude,
  /** The file that schedules it. */
  source: z.string(),
});

/** `path` is its file, `link` is what enables it, and `command` is empty for a unit of the system's own. */
const unit = { unit: z.string(), path: z.string(), link: z.string(), command: z.string() };

const effects = {
  'job-added': { job },
  'job-changed': { job, before: job },
  /** Its line is as it was, but `path` decides what it does: a script, a helper or settings. */
  'job-script-changed': { job, before: job.optional(), path: z.string() },
  /** The program that it runs is no longer at `path`, or can no longer be run. */
  'job-broken': { job, path: z.string() },
  'job-removed': { job, shareOfSource: z.number(), copy: z.string().optional() },
  'startup-added': { path: z.string(), owner: z.string(), command: z.string(), prelude, shellFile: z.boolean() },
  /** Jobs add this much to `path` for good. The free room lasts `days`; `isSmallDisk` says that the disk showed it. */
  'disk-filling': { path: z.string(), bytesADay: z.number(), days: z.number(), isSmallDisk: z.boolean() },
  'unit-enabled': unit,
  'unit-disabled': unit,
};

declare module '../../core/effect.js' {
  interface EffectFields extends FieldsOf<typeof effects> {}
}

/** What is set to run later: scheduled jobs and start-up entries, and what they would do. */
export const schedule: Module = defineModule({
  name: 'schedule',
  effects,
  allow: { schedule: allowValues.names },
  lenses: [scheduleLens, startupLens, unitsLens, aftermathLens],
  rules: [changedSchedule, addedStartup, switchedUnits, fillingDisk, harmless('job-script-changed')],
  evidence: { 'startup-added': fileChange, 'job-script-changed': fileChange },
});
