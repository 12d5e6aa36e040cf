/** What the account says about the copies of a database, for the module that knows its rows. */
import { childOf, RDS_FOLDER, S3_HOST } from '../../core/paths.js';
import type { Sites } from '../../core/site.js';
import { accountOf, type Resource, resourcesOf } from '../../sites/aws/state.js';

/** A snapshot, or a database that was restored from one. */
export interface DatabaseCopy {
  path: string;
  /** All copies of one moment share it. */
  taking: string;
}

/** The copies that there are `now` of the database that had this name at the `baseline`. */
export function copiesOfDatabase(name: string, baseline: Sites, now: Sites): DatabaseCopy[] {
  const uid = databaseNamed(name, baseline)?.uid;
  return resourcesIn(now).flatMap(({ id, copies }) =>
    copies.flatMap(({ of, taking }) => (of === uid ? { path: childOf(RDS_FOLDER, id), taking } : [])),
  );
}

/** Whether its automated backups have been on ever since the baseline. */
export function keptAutomatedBackups(name: string, baseline: Sites, now: Sites): boolean {
  const uid = databaseNamed(name, baseline)?.uid;
  const first = resourcesIn(baseline).find(
    ({ type, attachedTo }) => type === 'database-snapshot' && attachedTo === uid,
  );
  return uid !== undefined && resourcesIn(now).some((one) => one.uid === first?.uid);
}

function databaseNamed(name: string, sites: Sites): Resource | undefined {
  return resourcesIn(sites).find(({ type, id }) => type === 'database' && id === name);
}

function resourcesIn(sites: Sites): Resource[] {
  return resourcesOf(accountOf(sites.get(S3_HOST)));
}
