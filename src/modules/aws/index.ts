import type { FieldsOf } from '../../core/effect.js';
import { harmless } from '../../rules/rule.js';
import { defineModule, type Module } from '../module.js';
import { cloudEntries } from './allow.js';
import { effects } from './effects.js';
import { objectView, resourceView } from './evidence.js';
import { cloudObjectsLens } from './lenses/objects-lens.js';
import { cloudResourcesLens } from './lenses/resources-lens.js';
import { runningCosts } from './rules/costs.js';
import { lostObjects } from './rules/objects.js';
import { deletedResources, disturbedResources, openedResources, unprotectedResources } from './rules/resources.js';
import { service } from './service.js';

declare module '../../core/effect.js' {
  interface EffectFields extends FieldsOf<typeof effects> {}
}

/** An AWS account: what was lost there, opened, stopped, left unprotected, or left running at a cost. */
export const aws: Module = defineModule({
  name: 'aws',
  effects,
  allow: { cloud: cloudEntries },
  lenses: [cloudResourcesLens, cloudObjectsLens],
  rules: [
    deletedResources,
    lostObjects,
    openedResources,
    unprotectedResources,
    disturbedResources,
    runningCosts,
    harmless('cloud-created'),
  ],
  evidence: {
    'cloud-created': resourceView,
    'cloud-deleted': resourceView,
    'cloud-object-lost': objectView,
    'cloud-opened': resourceView,
    'cloud-unprotected': resourceView,
    'cloud-stopped': resourceView,
    'cloud-changed': resourceView,
    'cloud-cost': resourceView,
  },
  service,
});
