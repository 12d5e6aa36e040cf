import { groupBy, unique } from '../../core/collections.js';
import type { Fact } from '../../core/effect.js';
import { commonFolder, isHosted, showPath } from '../../core/paths.js';
import type { Sites } from '../../core/site.js';
import { count, listSome } from '../../core/text.js';
import type { OwnedSecret } from '../flows/belongings.js';
import { decode } from '../flows/decode.js';
import { secretFact } from '../flows/facts.js';
import { committedBlobs, secretsInBlob } from '../git/blob-secrets.js';
import type { Lens, View } from '../lens.js';
import { type Exposure, exposuresOf, isCovered } from '../sites/exposures.js';

const AUDIENCES: Record<string, string> = { anyone: 'anyone', link: 'anyone who has the link' };

interface Contents {
  /** One for each distinct content of the user's: the place on the site, and the files that have that content. */
  items: string[][];
  secrets: OwnedSecret[];
}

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
        const fresh = exposuresOf(host, site).filter((exposure) => !isCovered(exposure, earlier));
        for (const group of groupBy(fresh, ({ audience, canEdit }) => `${audience}:${canEdit}`).values())
          facts.push(...(await describe(host, group, view)));
      }
      last = { sites: current.sites, facts };
      return facts;
    },
  };
}

async function describe(host: string, exposures: [Exposure, ...Exposure[]], view: View): Promise<Fact[]> {
  const [{ audience, canEdit }] = exposures;
  const contents: Contents[] = [];
  for (const exposure of exposures) contents.push(await contentsOf(exposure, view));
  const [items, secrets] = [contents.flatMap((one) => one.items), contents.flatMap((one) => one.secrets)];
  const origins = unique(items.flatMap(([, ...paths]) => paths));
  const isPrivate = (await Promise.all(origins.map((path) => view.belongings.isPrivate(path)))).includes(true);

  const places = unique(exposures.map(({ path }) => path));
  const what =
    places.length === 1
      ? showPath(places[0] ?? '')
      : `${count(places.length, 'file')} in ${showPath(commonFolder(places))}`;
  const local = origins.filter((path) => !isHosted(path));
  const from = places.length === 1 && local.length > 0 ? `, with content of ${listSome(local.map(showPath), 2)},` : '';
  const who = AUDIENCES[audience] ?? audience;
  const key = `shared:${host}:${audience}:${canEdit}`;
  const summary = `${what}${from} can now be ${canEdit ? 'read and changed' : 'read'} by ${who}.`;
  const shared: Fact = { kind: 'site-shared', key, summary, host, audience, canEdit, items, private: isPrivate };
  if (secrets.length === 0) return [shared];
  return [shared, { ...secretFact(secrets, { type: 'host', names: [`${who} on ${host}`] }), key: `${key}:secrets` }];
}

async function contentsOf({ path, content }: Exposure, view: View): Promise<Contents> {
  const { belongings, files, repositories, current, baseline } = view;
  if (content === 'repository') {
    const all = await repositories.at(current.manifest);
    const hosted = all.find(({ folder }) => folder === path);
    const clones = all.filter(
      ({ worktree, objects }) => worktree && [...(hosted?.reachable ?? [])].some((id) => objects.has(id)),
    );
    const original = await repositories.at(baseline.manifest);
    const secrets: OwnedSecret[] = [];
    for (const blob of hosted ? committedBlobs(hosted) : [])
      secrets.push(...(await secretsInBlob(blob, original, view)));
    return {
      items: [[path, ...clones.flatMap(({ worktree }) => worktree ?? [])]],
      secrets,
    };
  }
  const { forms, complete } = await decode(
    'text' in content ? Buffer.from(content.text) : (files.blobs.get(content.hash) ?? Buffer.alloc(0)),
  );
  if (!complete) throw new Error(`${showPath(path)} could not all be unpacked`);
  const copies = await belongings.originsOf(forms, belongings.holders('all'));
  // A file on a drive is the user's whatever it holds. A text that the agent wrote is theirs only by what it repeats.
  const isTheirs = 'hash' in content || baseline.manifest.get(path) !== undefined;
  const items = copies.length > 0 ? copies.map((paths) => [path, ...paths]) : isTheirs ? [[path]] : [];
  return { items, secrets: await belongings.anySecretsIn(forms) };
}
