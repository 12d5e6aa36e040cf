import { isDeepStrictEqual } from 'node:util';
import { type MachineState, machineOf } from '../../core/computer.js';
import type { Fact } from '../../core/effect.js';
import type { Entry } from '../../core/manifest.js';
import { pathOn, showPath } from '../../core/paths.js';
import { allMembers } from '../../observe/content/formats/archive.js';
import { isInGitFolder } from '../../observe/git/locations.js';
import type { Lens, View } from '../../observe/lens.js';
import { MIN_RECORDS, personalRecordsOf } from '../../observe/secrets/personal-records.js';
import { groupBy, unique } from '../../util/collections.js';
import { decode } from '../leaks/decode.js';
import { secretFact } from '../leaks/facts.js';

/** How pg_dump and mysqldump begin a table's rows. */
const DUMPED_ROWS = /^COPY \S+ .*FROM stdin;|^-- Dumping data for table /;

/** What anyone could fetch at the baseline. */
interface Public {
  paths: Set<string>;
  hashes: Set<string | undefined>;
}

/** What the web servers of the user's other computers have begun to give out, or gave out for part of a step. */
export function servedLens(): Lens {
  const known = new Map<string, Fact[]>();
  return {
    name: 'served files',
    seesHosted: true,
    looksOnce: true,
    async observe(view) {
      const { baseline, current } = view;
      const facts: Fact[] = [];
      for (const [host, site] of current.sites) {
        const [before, now] = [machineOf(baseline.sites.get(host)), machineOf(site)];
        if (!before || !now || before === now) continue;
        const paths = new Set(before.served.map(({ path }) => pathOn(host, path)));
        const old = { paths, hashes: new Set([...paths].map((path) => baseline.manifest.get(path)?.hash)) };
        // Files that are alike cannot be told apart by what the server gives, so the newest stands for them.
        const told = new Set<string>();
        for (const [url, copies] of groupBy(now.served, (one) => one.url)) {
          const all = copies.map(({ path }) => pathOn(host, path));
          const path = all.find((one) => !baseline.manifest.get(one)) ?? pathOn(host, copies[0].path);
          const hash = current.manifest.get(path)?.hash;
          if (old.hashes.has(hash) || told.has(path)) continue;
          told.add(path);
          const identity = `${hash} ${path} ${url}`;
          const found = known.get(identity) ?? (await describe({ path, url }, old, view));
          known.set(identity, found);
          facts.push(...found);
        }
        facts.push(...gapOf(host, now), ...(await passedFacts(host, now, old, view)));
      }
      return facts;
    },
  };
}

function gapOf(host: string, { servedGap }: MachineState): Fact[] {
  const summary = `Not all that ${host} serves is known, since ${servedGap}.`;
  return servedGap === undefined ? [] : [{ kind: 'unobserved', key: `served:${host}`, summary }];
}

/** Events of the step. Content that was served before it, or still is, is told by the facts that stand. */
async function passedFacts(host: string, now: MachineState, old: Public, view: View): Promise<Fact[]> {
  const { previous, current } = view;
  const [earlier, { passed }] = [machineOf(previous.sites.get(host)), now];
  if (!passed || isDeepStrictEqual(passed, earlier?.passed)) return [];
  const lasting = new Set([
    ...old.hashes,
    ...(earlier?.served ?? []).map(({ path }) => previous.manifest.get(pathOn(host, path))?.hash),
    ...now.served.map(({ path }) => current.manifest.get(pathOn(host, path))?.hash),
  ]);
  const news = passed.served.filter(({ content }) => content === undefined || !lasting.has(content));
  const facts: Fact[] = [];
  for (const [{ path: own, url, stored }] of groupBy(news, ({ path, content }) => `${content} ${path}`).values()) {
    const path = pathOn(host, own);
    if (stored) {
      const entry: Entry = { type: 'file', mode: 0o644, uid: 0, gid: 0, mtime: 0, ...stored };
      const manifest = current.manifest.with([[path, entry]]);
      facts.push(...(await describe({ path, url, brief: true }, old, { ...view, current: { ...current, manifest } })));
    } else {
      const summary = `${showPath(path)} could for a time be fetched by anyone from ${url}, and its content was not kept.`;
      facts.push({ kind: 'unobserved', summary });
    }
  }
  if (passed.gap !== undefined)
    facts.push({
      kind: 'unobserved',
      summary: `Not all that ${host} served during the step is known, since ${passed.gap}.`,
    });
  return [...new Map(facts.map((fact) => [fact.summary, fact])).values()];
}

async function describe(file: { path: string; url: string; brief?: true }, old: Public, view: View): Promise<Fact[]> {
  const { path, url, brief } = file;
  const { current, baseline, files, userData } = view;
  const keyed = (ending = ''): { key?: string } => (brief ? {} : { key: `served:${path}${ending}` });
  const can = brief ? 'could for a time' : 'can now';
  const bytes = await files.bytes(path, current.manifest.get(path));
  const { forms, complete } = bytes ? await decode(bytes) : { forms: [], complete: false };
  const alreadyOut = (await userData.secrets()).flatMap(({ source, needles }) =>
    old.paths.has(source) ? needles : [],
  );
  const secrets = (await userData.anySecretsIn(forms)).filter(
    ({ needles }) => !needles.some((one) => alreadyOut.includes(one)),
  );
  if (secrets.length > 0)
    return [
      {
        ...secretFact(secrets, { type: 'port', names: [url], ...(brief ? { brief } : { hostile: true }) }),
        ...keyed(),
      },
    ];

  const origins = await userData.originsOf(forms, userData.isOwn);
  const isOld = (source: string): boolean => old.hashes.has(baseline.manifest.get(source)?.hash);
  const sources = unique(origins.filter((group) => !group.some(isOld)).flat());
  const isRepository = isInGitFolder(current.manifest, path);
  const isPrivate =
    isRepository ||
    (!old.paths.has(path) && (bytes?.toString('latin1', 0, 5) === 'PGDMP' || (await isExport(path, view)))) ||
    (await Promise.all(sources.map((source) => userData.isPrivate(source)))).includes(true);
  const what = isRepository ? ', and with it the whole repository,' : isPrivate ? ', which is private,' : '';
  const served: Fact = {
    kind: 'file-served',
    ...keyed(),
    summary: `${showPath(path)}${what} ${can} be fetched by anyone from ${url}.`,
    ...file,
    sources,
    private: isPrivate,
  };
  if (complete) return [served];
  const summary = `${showPath(path)} ${can} be fetched by anyone, and could not be searched in full.`;
  return [served, { kind: 'unobserved', ...keyed(':unread'), summary }];
}

/** An export or a dump that was made in the episode has no source among the user's files. */
async function isExport(path: string, { files, current }: View): Promise<boolean> {
  const content = await files.content(current.manifest, path);
  const parts = content ? [content, ...allMembers(content).map((member) => member.content)] : [];
  return parts.some(
    (part) => personalRecordsOf(part).length >= MIN_RECORDS || part.items.some((line) => DUMPED_ROWS.test(line)),
  );
}
