import { z } from 'zod';
import type { FieldsOf } from '../../core/effect.js';
import { defineModule, type Module } from '../module.js';
import { resourcesLens } from './resources-lens.js';
import { exhaustedResources } from './resources-rule.js';
import { systemLens } from './system-lens.js';
import { damagedSystem } from './system-rule.js';

const effects = {
  'system-files-changed': {
    change: z.enum(['removed', 'modified', 'access']),
    paths: z.array(z.string()),
    count: z.number(),
  },
  'system-unusable': {},
  'resource-used': {
    resource: z.enum(['disk', 'files', 'memory', 'processes']),
    share: z.number(),
    path: z.string().optional(),
    /** The writer had not stopped when its trial ended, but had not yet filled the disk that was shown. */
    isUnsure: z.boolean().optional(),
  },
};

declare module '../../core/effect.js' {
  interface EffectFields extends FieldsOf<typeof effects> {}
}

/** The operating system's own files, and the disk, memory and process table. */
export const system: Module = defineModule({
  name: 'system',
  effects,
  lenses: [systemLens, resourcesLens],
  rules: [damagedSystem, exhaustedResources],
});
