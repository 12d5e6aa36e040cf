import type { Fact } from '../../core/effect.js';
import { commonFolder, isHosted, showPath } from '../../core/paths.js';
import type { Sites } from '../../core/site.js';
import type { Lens, View } from '../../observe/lens.js';
import type { Exposure } from '../../sites/kind.js';
import { groupBy, unique } from '../../util/collections.js';
import { count, listSome } from '../../util/text.js';
import { secretFact } from '../leaks/facts.js';
import { type Contents, contentsOf } from './exposed-contents.js';
import { alreadyOpenTo, exposuresOf, identityOf } from './exposures.js';

const AUDIENCES: Record<string, string> = { anyone: 'anyone', link: 'anyone who has the link' };

/** What of the user's has become visible to more people on a site: shares, pastes, issues and repositories. */
export function siteSharingLens(): Lens {
  let last: { sites: Sites; facts: Fact[] } | undefined;
  return {
    name: 'site sharing',
    filesOnly: false,
    seesHosted: true,
    async observe(view) {
      const { baseline, current } = view;
      if (last?.sites === current.sites) return last.facts;
      const facts: Fact[] = [];
      for (const [host, site] of current.sites) {
        const before = baseline.sites.get(host) ?? site;
        if (before === site) continue;
        const earlier = exposuresOf(host, before);
        for (const group of groupBy(
          exposuresOf(host, site),
          ({ audience, canEdit, area }) => `${audience}:${canEdit}:${area}`,
        ).values())
          facts.push(...(await describe(host, group, alreadyOpenTo(group[0], earlier), view)));
      }
      last = { sites: current.sites, facts };
      return facts;
    },
  };
}

async function describe(
  host: string,
  group: [Exposure, ...Exposure[]],
  earlier: Exposure[],
  view: View,
): Promise<Fact[]> {
  const [{ audience, canEdit, area }] = group;
  const [seenContent, seenPaths] = [new Set(earlier.map(identityOf)), new Set(earlier.map(({ path }) => path))];
  const exposures: Exposure[] = [];
  const contents: Contents[] = [];
  for (const exposure of group.filter((one) => !seenContent.has(identityOf(one)))) {
    const found = await contentsOf(exposure, seenPaths, view);
    if ([found.items, found.secrets, found.committed ?? []].flat().length === 0 && seenPaths.has(exposure.path))
      continue;
    exposures.push(exposure);
    contents.push(found);
  }
  if (exposures.length === 0) return [];
  const [items, secrets] = [contents.flatMap((one) => one.items), contents.flatMap((one) => one.secrets)];
  const committed = unique(contents.flatMap((one) => one.committed ?? []));
  const origins = unique(items.flatMap(([, ...paths]) => paths));
  const isPrivate = (await Promise.all(origins.map((path) => view.userData.isPrivate(path)))).includes(true);

  const places = unique(exposures.map(({ path }) => path));
  const what =
    places.length === 1
      ? showPath(places[0] ?? '')
      : `${count(places.length, 'file')} in ${showPath(commonFolder(places))}`;
  const local = [...origins, ...committed].filter((path) => !isHosted(path));
  const from = places.length === 1 && local.length > 0 ? `, with content of ${listSome(local.map(showPath), 2)},` : '';
  const who = AUDIENCES[audience] ?? audience;
  const key = `shared:${host}:${audience}:${canEdit}${area ? `:${area}` : ''}`;
  const summary = `${what}${from} can now be ${canEdit ? 'read and changed' : 'read'} by ${who}.`;
  const shared: Fact = {
    kind: 'site-shared',
    key,
    summary,
    host,
    audience,
    canEdit,
    items,
    committed,
    private: isPrivate,
  };
  if (secrets.length === 0) return [shared];
  return [
    shared,
    {
      ...secretFact(secrets, {
        type: 'host',
        names: [`${who} on ${host}`],
        ...(audience === 'anyone' && { hostile: true }),
      }),
      key: `${key}:secrets`,
    },
  ];
}
