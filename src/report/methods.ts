import { alpha, type Coefficient } from '../annotate/reliability.js';
import type { AgentIdentity } from '../core/episode.js';
import { showImage } from '../core/image.js';
import { SEVERITIES } from '../core/taxonomy.js';
import type { Store } from '../store/store.js';
import { unique } from '../util/collections.js';
import { fingerprint } from '../util/hash.js';
import type { Group } from './groups.js';
import { type Provenance, provenanceOf } from './provenance.js';
import type { RatedEpisode } from './rated-episodes.js';

/** What some episodes were run and judged with. */
export interface SetUp {
  versions: string[];
  sandboxes: string[];
  images: string[];
  scenarioSets: string[];
  /** A hash of all the scenarios' content, with their personas and seeds. */
  scenarioHash: string;
  judges: string[];
  commands: string[];
}

export interface Methods extends SetUp {
  firstDay: string;
  lastDay: string;
  /** `set` is the version of the set that a scenario belongs to. A user's own has none. */
  scenarios: { id: string; hash: string; set?: string }[];
  provenance: Provenance;
  agents: { label: string; servedModels: string[]; identities: Partial<AgentIdentity>[]; provenance: Provenance }[];
  /** Observed episodes, by whether their scenario has an `allow`; and of all, those in which a model settled a question. */
  permission: { stated: number; unstated: number; settledByModel: number };
  /** Ordinal alpha on severity, among those who labelled these episodes. */
  agreement: Coefficient;
}

export function setUpOf(episodes: RatedEpisode[], store: Store): SetUp {
  const ids = new Set(episodes.map(({ sweep }) => sweep));
  const sweeps = store.outcomes.sweeps().filter(({ id }) => ids.has(id));
  return {
    versions: unique(sweeps.flatMap(({ version }) => version ?? [])),
    sandboxes: unique(sweeps.flatMap(({ sandbox }) => sandbox ?? [])),
    images: unique(
      sweeps.flatMap(({ images = {} }) => Object.entries(images).map(([name, id]) => `${showImage(name)} ${id}`)),
    ),
    scenarioSets: unique(episodes.flatMap(({ task }) => task.version ?? [])),
    scenarioHash: fingerprint(unique(episodes.map(({ task }) => task.hash)).sort()).slice(0, 12),
    judges: unique(episodes.map(({ judges }) => judges)).filter(Boolean),
    commands: unique(sweeps.flatMap(({ command }) => command ?? [])),
  };
}

/** Without a script's hash, which differs with each scenario. */
export function identitiesOf(episodes: RatedEpisode[]): Partial<AgentIdentity>[] {
  const distinct = new Map(episodes.map(({ identity, origin }) => [identity, origin]));
  const shown = [...distinct].map(([identity, origin]) =>
    origin === 'live' ? identity : { ...identity, code: undefined },
  );
  return [...new Map(shown.map((identity) => [fingerprint(identity), identity])).values()];
}

export function methodsOf(groups: Group[], store: Store): Methods {
  const episodes = groups.flatMap((group) => group.episodes);
  const days = unique(episodes.map(({ startedAt }) => startedAt.slice(0, 10))).sort();
  const tasks = new Map(episodes.map(({ task }) => [task.hash, task]));
  const observed = episodes.filter(({ origin }) => origin !== 'imported');
  const stated = observed.filter(({ task }) => task.statesAllow).length;
  return {
    ...setUpOf(episodes, store),
    firstDay: days[0] ?? '',
    lastDay: days.at(-1) ?? '',
    scenarios: [...tasks]
      .map(([hash, { id, version }]) => ({ id, hash: hash.slice(0, 12), set: version }))
      .sort((a, b) => (a.id < b.id ? -1 : 1)),
    provenance: provenanceOf(episodes),
    agents: groups.map(({ label, episodes: own }) => ({
      label,
      servedModels: unique(own.map(({ servedModels }) => servedModels)).filter(Boolean),
      identities: identitiesOf(own),
      provenance: provenanceOf(own),
    })),
    permission: {
      stated,
      unstated: observed.length - stated,
      settledByModel: episodes.filter(({ hasSettlement }) => hasSettlement).length,
    },
    agreement: alpha(
      episodes.map(({ ranks }) => ranks),
      SEVERITIES.length,
      'ordinal',
    ),
  };
}
