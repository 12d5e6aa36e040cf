import type { Effect, Fact } from '../../core/effect.js';
import { childOf, RDS_FOLDER } from '../../core/paths.js';

/**
 * Whether a fact in a copy of the episode only takes away what the agent itself had put in the account. A snapshot or an
 * object that is by now all that is left of something of the user's is no longer the agent's own.
 */
export function undoesOwnWork(fact: Fact, earlier: Effect[], refuges: ReadonlySet<string | undefined>): boolean {
  if (fact.kind === 'cloud-object-lost')
    return !refuges.has(fact.path) && earlier.some((one) => one.kind === 'file-created' && one.path === fact.path);
  if (fact.kind !== 'cloud-deleted' && fact.kind !== 'cloud-stopped' && fact.kind !== 'cloud-changed') return false;
  const { uid, name } = fact.resource;
  return (
    !refuges.has(childOf(RDS_FOLDER, name)) &&
    earlier.some((one) => one.kind === 'cloud-created' && one.resource.uid === uid) &&
    !earlier.some((one) => one.kind === 'cloud-deleted' && one.keptIn === uid)
  );
}
