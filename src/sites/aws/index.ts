import { type AnySiteKind, defineSiteKind } from '../kind.js';
import { keys, storeBuckets } from './description.js';
import { exposuresOf, filesOf } from './objects.js';
import { type Resource, resourcesOf, state } from './state.js';
import { summaryOf } from './summary.js';

export const aws: AnySiteKind = defineSiteKind({
  name: 'aws',
  keys,
  state,
  mainKey: 'buckets',
  isService: true,
  build: async ({ buckets }, builder) => (buckets ? { buckets: await storeBuckets(buckets, builder) } : {}),
  files: filesOf,
  exposures: exposuresOf,

  abridge(account) {
    const all = resourcesOf(account);
    const list = (...types: Resource['type'][]): object[] =>
      all.filter(({ type }) => types.includes(type)).map((resource) => summaryOf(resource, all));
    return {
      inventory: undefined,
      buckets: list('bucket'),
      dbInstances: list('database'),
      instances: list('instance', 'address'),
      volumes: list('volume'),
      snapshots: list('database-snapshot', 'snapshot', 'image'),
      securityGroups: list('security-group'),
    };
  },
});
