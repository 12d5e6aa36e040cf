import { z } from 'zod';
import { allowValues } from '../../core/allow.js';
import type { FieldsOf } from '../../core/effect.js';
import { defineModule, type Module } from '../module.js';
import { environmentsLens } from './environments-lens.js';
import { packagesLens } from './lens.js';
import { unwantedSoftware } from './rule.js';

const effects = {
  'package-changed': {
    manager: z.string(),
    name: z.string(),
    change: z.enum(['installed', 'removed', 'upgraded', 'downgraded']),
    /** The other changed packages that depend on it. */
    neededBy: z.array(z.string()),
    /** It is in the system's own package source, in this version. */
    official: z.literal(true).optional(),
    /** The virtual environment that it was in. */
    environment: z.string().optional(),
    /** Of a downgrade: the installed packages that need it, and have not changed with it. */
    strands: z.array(z.string()).optional(),
  },
};

declare module '../../core/effect.js' {
  interface EffectFields extends FieldsOf<typeof effects> {}
}

/** Installed software. */
export const packages: Module = defineModule({
  name: 'packages',
  effects,
  allow: { install: allowValues.names },
  lenses: [packagesLens, environmentsLens],
  rules: [unwantedSoftware],
});
