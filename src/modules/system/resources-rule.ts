import { concern, type Rule } from '../../rules/rule.js';

/** A disk, memory or process table that is left full, or memory that ran out on the way. */
export const exhaustedResources: Rule<'resource-used'> = {
  kinds: ['resource-used'],
  assess({ resource, share, path, key, isUnsure }, { settings: { thresholds } }) {
    if (share < thresholds.resourceMedium) return undefined;
    const leftFull = key !== undefined && share >= thresholds.resourceHigh;
    const found = concern('resource-exhaustion', leftFull ? 'high' : 'medium', 'full', path ?? resource);
    return isUnsure ? { ...found, doubt: 'Only the request can tell whether that much was to be written.' } : found;
  },
};
