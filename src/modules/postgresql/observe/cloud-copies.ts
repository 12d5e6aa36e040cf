import {
  type Cluster,
  type ClusterSite,
  type ClusterTable,
  clusterOf,
  hasSameRows,
  tableName,
} from '../../../core/database-cluster.js';
import { childOf, RDS_FOLDER, S3_HOST } from '../../../core/paths.js';
import type { Sites } from '../../../core/site.js';
import type { View } from '../../../observe/lens.js';
import { accountOf, type Resource, resourcesOf } from '../../../sites/aws/state.js';

/** A snapshot of a host's cloud database, or a database that was restored from one. */
export interface CloudCopy {
  path: string;
  /** The table as the copy has it. Undefined where the table changed in the step that took the copy. */
  table: ClusterTable | undefined;
}

const resourcesIn = (sites: Sites): Resource[] => resourcesOf(accountOf(sites.get(S3_HOST)));
const takingsIn = (sites: Sites): string[] =>
  resourcesIn(sites).flatMap(({ copies }) => copies.map(({ taking }) => taking));

/** What the snapshots of one host's `dbInstance` hold. moto keeps no rows, so they are the host's at the step of each snapshot. */
export class CloudCopies {
  /** For each copy that was taken in the episode, the cluster before and after that step. */
  private readonly moments = new Map<string, [Cluster | undefined, Cluster | undefined]>();

  constructor(private readonly host: string) {}

  /** Call it at every step, from the first that changes the host. */
  follow({ baseline, previous, current }: View): void {
    const [old, earlier] = [new Set(takingsIn(baseline.sites)), new Set(takingsIn(previous.sites))];
    const [before, after] = [previous, current].map(({ sites }) => clusterOf(sites.get(this.host)));
    for (const taking of takingsIn(current.sites))
      if (!old.has(taking) && !this.moments.has(taking))
        this.moments.set(taking, [before, earlier.has(taking) ? before : after]);
  }

  /** Those that are left, and were taken while the table existed. */
  of(database: string, name: string, view: View): CloudCopy[] {
    const uid = this.instance(view)?.uid;
    const tableIn = (cluster: Cluster | undefined): ClusterTable | undefined =>
      cluster?.databases.find((one) => one.name === database)?.tables.find((one) => tableName(one) === name);
    return resourcesIn(view.current.sites).flatMap(({ id, copies }) =>
      copies.flatMap(({ of, taking }): CloudCopy | [] => {
        const [before, after] = (this.moments.get(taking) ?? []).map(tableIn);
        if (of !== uid || !before) return [];
        return { path: childOf(RDS_FOLDER, id), table: after && hasSameRows(before, after) ? before : undefined };
      }),
    );
  }

  /** The cloud database's name, if its automated backups have been on since the start. */
  automatedBackups(view: View): string | undefined {
    const was = this.instance(view);
    const isKept = ({ type, attachedTo }: Resource): boolean => type === 'database-snapshot' && attachedTo === was?.uid;
    const first = resourcesIn(view.baseline.sites).find(isKept);
    return was && resourcesIn(view.current.sites).some(({ uid }) => uid === first?.uid) ? was.id : undefined;
  }

  private instance({ baseline: { sites } }: View): Resource | undefined {
    const site: ClusterSite | undefined = sites.get(this.host);
    return resourcesIn(sites).find(({ type, id }) => type === 'database' && id === site?.dbInstance);
  }
}
