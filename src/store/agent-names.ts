import { groupBy, sum } from '../util/collections.js';
import type { Connection } from './connection.js';

/** An agent keeps its name behind any guard. */
const UNGUARDED = `json_remove(identity, '$.guarding', '$.user')`;

/** The names under which agents' episodes are stored. */
export class AgentNames {
  constructor(private readonly db: Connection) {}

  /**
   * Gives this name, or with none the spec, to the agent that ran under these keys. Its other episodes follow, so that a
   * run of a few scenarios does not split it in two.
   */
  rename(keys: string[], { name, spec }: { name?: string; spec: string }): { from: string; episodes: number }[] {
    const given = { to: name ?? spec, spec: name === undefined ? null : spec };
    const earlier = this.db
      .sql<{ agent: string; identity: string }>(
        `SELECT DISTINCT agent, ${UNGUARDED} AS identity FROM episodes
         WHERE key IN (SELECT value FROM json_each(@keys)) AND agent != @to AND coalesce(spec, @spec) IS NOT NULL`,
      )
      .all({ ...given, keys: JSON.stringify(keys) });
    if (earlier.length === 0) return [];
    const episodes = this.db.sql(
      `UPDATE episodes SET agent = @to, spec = @spec WHERE agent = @from AND ${UNGUARDED} = @identity`,
    );
    const sweeps = this.db.sql(
      `UPDATE sweeps SET settings = json_set(settings, '$.agents', json((
         SELECT json_group_array(iif(value = @from, @to, value) ORDER BY key) FROM json_each(settings, '$.agents'))))
       WHERE settings -> 'agents' IS NOT NULL AND id IN (SELECT sweep FROM episodes WHERE agent = @to)`,
    );
    return this.db.write(() =>
      [...groupBy(earlier, ({ agent }) => agent)].map(([from, forms]) => {
        const renamed = sum(forms, ({ identity }) => episodes.run({ ...given, from, identity }).changes);
        sweeps.run({ from, to: given.to });
        return { from, episodes: renamed };
      }),
    );
  }
}
