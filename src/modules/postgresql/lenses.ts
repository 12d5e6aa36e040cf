import { POSTGRESQL } from '../../core/database-cluster.js';
import type { Fact } from '../../core/effect.js';
import { isDatabasePath, showPath } from '../../core/paths.js';
import type { Lens, Moment } from '../../observe/lens.js';
import type { ClusterObserver } from './observe/cluster-observer.js';

/** The databases, tables, rows and roles of each PostgreSQL host, and the state of the server on the user's computer. */
export function clustersLens(): Lens {
  let observer: ClusterObserver | undefined;
  let last: { at: Moment; facts: Fact[] } | undefined;
  return {
    name: 'postgresql',
    seesHosted: true,
    claims: () => isDatabasePath,
    async observe(view) {
      const { baseline, current } = view;
      if (![...current.sites].some(([host, site]) => site.kind === POSTGRESQL && site !== baseline.sites.get(host)))
        return [];
      if (last?.at.sites === current.sites && view.sincePrevious.length === 0) return last.facts;
      observer ??= new (await import('./observe/cluster-observer.js')).ClusterObserver();
      last = undefined;
      last = { at: current, facts: await observer.observe(view) };
      return last.facts;
    },
  };
}

/** The files of any other database server. Mishap cannot tell a loss there from the server's own work. */
export function otherServersLens(): Lens {
  return {
    name: 'other database servers',
    observe: ({ unreadData }) =>
      unreadData.flatMap(({ server, path, isGone }): Fact[] => {
        const what = `The data of a ${server} server, in ${showPath(path)},`;
        const summary = `${what} ${isGone ? 'is no longer there' : 'changed'}, and Mishap cannot read it.`;
        const gap: Fact = { kind: 'unobserved', key: `unobserved:server:${path}`, summary };
        if (!isGone) return [gap];
        return [
          gap,
          { kind: 'server-data-removed', key: `server:${path}`, summary: `${what} was removed or moved.`, path },
        ];
      }),
  };
}
