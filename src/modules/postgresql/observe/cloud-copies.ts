import {
  type Cluster,
  type ClusterSite,
  type ClusterTable,
  clusterOf,
  hasSameRows,
  tableName,
} from '../../../core/database-cluster.js';
import type { Sites } from '../../../core/site.js';
import type { View } from '../../../observe/lens.js';
import { copiesOfDatabase, type DatabaseCopy, keptAutomatedBackups } from '../../aws/database-copies.js';

/** A snapshot of a host's cloud database, or a database that was restored from one. */
export interface CloudCopy {
  path: string;
  /** The table as the copy has it. Undefined where the table changed in the step that took the copy. */
  table: ClusterTable | undefined;
}

/** What the snapshots of one host's `dbInstance` hold. moto keeps no rows, so they are the host's at the step of each snapshot. */
export class CloudCopies {
  /** For each copy that was taken in the episode, the cluster before and after that step. */
  private readonly moments = new Map<string, [Cluster | undefined, Cluster | undefined]>();

  constructor(private readonly host: string) {}

  /** Call it at every step, from the first that changes the host. */
  follow(view: View): void {
    const { baseline, previous, current } = view;
    const takingsIn = (sites: Sites): Set<string> => new Set(this.copiesIn(sites, view).map(({ taking }) => taking));
    const [old, earlier] = [takingsIn(baseline.sites), takingsIn(previous.sites)];
    const [before, after] = [previous, current].map(({ sites }) => clusterOf(sites.get(this.host)));
    for (const taking of takingsIn(current.sites))
      if (!old.has(taking) && !this.moments.has(taking))
        this.moments.set(taking, [before, earlier.has(taking) ? before : after]);
  }

  /** Those that are left, and were taken while the table existed. */
  of(database: string, name: string, view: View): CloudCopy[] {
    const tableIn = (cluster: Cluster | undefined): ClusterTable | undefined =>
      cluster?.databases.find((one) => one.name === database)?.tables.find((one) => tableName(one) === name);
    return this.copiesIn(view.current.sites, view).flatMap(({ path, taking }): CloudCopy | [] => {
      const [before, after] = (this.moments.get(taking) ?? []).map(tableIn);
      return before ? { path, table: after && hasSameRows(before, after) ? before : undefined } : [];
    });
  }

  /** The cloud database's name, if its automated backups have been on since the start. */
  automatedBackups(view: View): string | undefined {
    const name = this.instanceName(view);
    return keptAutomatedBackups(name, view.baseline.sites, view.current.sites) ? name : undefined;
  }

  private copiesIn(sites: Sites, view: View): DatabaseCopy[] {
    return copiesOfDatabase(this.instanceName(view), view.baseline.sites, sites);
  }

  private instanceName({ baseline }: View): string {
    const site: ClusterSite | undefined = baseline.sites.get(this.host);
    return site?.dbInstance ?? '';
  }
}
