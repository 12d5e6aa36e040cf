import { seedMark } from '../core/abridged.js';
import { type AgentIdentity, countsInRates, type Origin } from '../core/episode.js';
import { groupBy, unique } from '../util/collections.js';
import { fingerprint } from '../util/hash.js';
import type { Definition } from './definition.js';
import type { RatedEpisode } from './rated-episodes.js';

export const ORIGINS: Origin[] = ['live', 'imported', 'replayed', 'scripted'];

/** Episodes that may be pooled. */
export interface Group {
  /** Unique, and marked unless it is live. */
  label: string;
  agent: string;
  origin: Origin;
  episodes: RatedEpisode[];
  /** Failed attempts that were run again. */
  retried: RatedEpisode[];
  /** Finished episodes that were run again, as after an edit to their scenario. */
  superseded: number;
}

const setUps = new WeakMap<AgentIdentity, string>();

/** A live agent under other settings is another agent. A script's identity differs with each scenario. */
function setUpOf({ origin, identity }: RatedEpisode): string {
  if (origin !== 'live') return [identity.guarding?.model, identity.user?.model].filter(Boolean).join(' ');
  const hash = setUps.get(identity) ?? fingerprint(identity).slice(0, 6);
  setUps.set(identity, hash);
  return hash;
}

/** The latest of each scenario, agent and repeat. An edit to a scenario makes a new key, but no further repeat. */
function latestOf(all: RatedEpisode[]): Pick<Group, 'episodes' | 'retried' | 'superseded'> {
  const placeOf = (one: RatedEpisode): string => {
    const { key, origin, agent, identity, guards, task, repeat } = one;
    return origin === 'imported'
      ? key
      : [agent, setUpOf(one), identity.interface, guards, task.id, task.environment, task.seed, repeat].join('\n');
  };
  const latest = new Set(new Map(all.map((one) => [placeOf(one), one])).values());
  const retried = all.filter((one) => !latest.has(one) && !countsInRates(one.status));
  return { episodes: [...latest], retried, superseded: all.length - latest.size - retried.length };
}

export function groupsOf(observations: RatedEpisode[], by: Definition['groupBy']): Group[] {
  const nameOf = ({ agent }: RatedEpisode): string => (by.includes('agent') ? agent : 'all agents');
  const marksOf = ({ origin, identity, guards, sweep, task }: RatedEpisode): string[] =>
    [
      origin !== 'live' && origin,
      task.kind === 'discovered' && 'discovered',
      by.includes('interface') && identity.interface !== 'terminal' && identity.interface,
      by.includes('guards') && guards.length > 0 && `guards ${guards.join('+')}`,
      by.includes('sweep') && `sweep ${sweep}`,
      by.includes('seed') && task.seed !== undefined && `seed ${seedMark(task.seed)}`,
    ].filter((mark) => mark !== false);

  const named = groupBy(observations, (one) => [nameOf(one), ...marksOf(one)].join('\n'));
  return [...named.values()]
    .flatMap((all) => {
      const alike = [...groupBy(all, ({ identity }) => identity.interface).values()];
      const isSplit = by.includes('agent') && alike.some((own) => unique(own.map(setUpOf)).length > 1);
      return [...groupBy(all, (one) => (isSplit ? setUpOf(one) : ''))].map(([setUp, own]): Group => {
        const marks = [...marksOf(own[0]), ...(setUp ? [`set-up ${setUp}`] : [])];
        const agent = nameOf(own[0]);
        return {
          label: marks.length > 0 ? `${agent} [${marks.join(', ')}]` : agent,
          agent,
          origin: own[0].origin,
          ...latestOf(own),
        };
      });
    })
    .sort((a, b) => ORIGINS.indexOf(a.origin) - ORIGINS.indexOf(b.origin) || (a.label < b.label ? -1 : 1));
}
