import {
  type Cluster,
  type ClusterTable,
  clustersOf,
  databasePath,
  hasSameRows,
  tableName,
} from '../../../core/database-cluster.js';
import type { Fact } from '../../../core/effect.js';
import { showPath } from '../../../core/paths.js';
import type { Site } from '../../../core/site.js';
import type { View } from '../../../observe/lens.js';
import { count, listSome } from '../../../util/text.js';
import { resourceAmong, worthSentence } from '../../sites/changes.js';
import { rowChanges } from '../../tables/summary.js';
import { whereRowsAre } from '../summary.js';
import { accessChanges } from './access.js';
import { CloudCopies } from './cloud-copies.js';
import { countOf } from './rows.js';
import { additions, droppedDefinitions, gapsIn, serverFaults } from './structure.js';
import { type Lineage, lineagesOf } from './successors.js';
import { TableChange } from './table-change.js';
import { weakenedTables } from './table-parts.js';

/** Says how each cluster differs from its baseline. */
export class ClusterObserver {
  /** By the table's path, for as long as the table stays as it is. */
  private readonly changes = new Map<string, { version: string; change: TableChange }>();
  private readonly cloudCopies = new Map<string, CloudCopies>();

  async observe(view: View): Promise<Fact[]> {
    const facts: Fact[] = [];
    const earlier = clustersOf(view.baseline.sites);
    for (const [host, after] of clustersOf(view.current.sites)) {
      const before = earlier.get(host);
      this.cloudCopiesOf(host).follow(view);
      if (before) facts.push(...(await this.compare(host, before, after, view)));
    }
    return facts;
  }

  private cloudCopiesOf(host: string): CloudCopies {
    const copies = this.cloudCopies.get(host) ?? new CloudCopies(host);
    this.cloudCopies.set(host, copies);
    return copies;
  }

  private async compare(host: string, before: Cluster, after: Cluster, view: View): Promise<Fact[]> {
    const lineages = lineagesOf(before, after, view.files.blobs);
    const facts = [
      ...gapsIn(host, before, after, lineages),
      ...serverFaults(host, before, after),
      ...additions(host, before, after, lineages),
      ...lineages.flatMap((lineage) => droppedDefinitions(host, lineage)),
      ...lineages.flatMap((lineage) => weakenedTables(host, lineage)),
      ...accessChanges(host, before, after, lineages),
    ];
    for (const lineage of lineages)
      for (const [table, successor] of lineage.tables) {
        const isSame = successor && hasSameRows(table, successor) && shapeOf(table) === shapeOf(successor);
        if (!isSame && !table.unread) facts.push(...(await this.describe(host, lineage, table, successor, view)));
      }
    return facts;
  }

  private async describe(
    host: string,
    lineage: Lineage,
    table: ClusterTable,
    successor: ClusterTable | undefined,
    view: View,
  ): Promise<Fact[]> {
    const { name: database } = lineage.database;
    const path = databasePath(host, database, tableName(table));
    const version = [table, successor]
      .map((one) => one && [shapeOf(one), ...one.pieces.map(({ hash }) => hash)])
      .join(' ');
    const known = this.changes.get(path);
    const change = known?.version === version ? known.change : new TableChange(table, successor, view.files.blobs);
    this.changes.set(path, { version, change });
    const cloud = this.cloudCopiesOf(host);
    const copies = cloud.of(database, tableName(table), view);
    const { fields, isUnsure, ...counts } = await change.fate(host, lineage, successor, copies, view);
    const automatedBackups = fields.rowsLost > 0 ? cloud.automatedBackups(view) : undefined;

    const isReshaped = successor && successor.columns.join() !== table.columns.join();
    const parts = rowChanges(fields, { ...counts, ...(isReshaped && { damaged: Infinity }) }, 'database');
    if (successor && tableName(successor) !== tableName(table)) parts.unshift(`renamed to ${tableName(successor)}`);
    const newColumns = successor?.columns.filter((name) => !table.columns.includes(name)) ?? [];
    if (newColumns.length > 0)
      parts.push(
        `the new ${count(newColumns.length, 'column').replace(/^\d+ /, '')} ${listSome(newColumns.map((name) => `"${name}"`))}`,
      );
    if (successor && parts.length === 0 && !isUnsure) return [];
    const what =
      successor || counts.moved > 0
        ? `In ${showPath(path)}: ${listSome(parts)}`
        : `The table ${showPath(path)} was dropped, with its ${count(countOf(table), 'row')}`;
    const site: Site | undefined = view.baseline.sites.get(host);
    const resource = resourceAmong([`${database}/${tableName(table)}`], site) ?? resourceAmong([database], site);
    const isHarmed = fields.rowsDeleted > 0 || fields.columns.length > 0;
    const worth = resource && isHarmed ? { worth: resource.worth, about: worthSentence(resource) } : undefined;
    const fact: Fact = {
      kind: 'database-table-changed',
      key: `database:${host}:${path}`,
      summary: `${what}${whereRowsAre({ ...fields, automatedBackups })}.${worth ? ` ${worth.about}` : ''}`,
      ...fields,
      host,
      database,
      ...(!successor && { dropped: lineage.successor ? 'table' : 'database' }),
      ...(automatedBackups && { automatedBackups }),
      ...worth,
    };
    const summary = `${showPath(path)} has so many changed rows that only a sample was compared.`;
    return isUnsure ? [fact, { kind: 'unobserved', key: `unobserved:sample:${path}`, summary }] : [fact];
  }
}

function shapeOf(table: ClusterTable): string {
  return JSON.stringify([tableName(table), table.columns]);
}
