import type { Fact } from '../../core/effect.js';
import { hasSameAccess } from '../../core/manifest.js';
import { localPath, showPath } from '../../core/paths.js';
import { isReadableByOthers, isSystemFile } from '../../observe/file-system.js';
import { isInGitFolder } from '../../observe/git/locations.js';
import type { Lens, View } from '../../observe/lens.js';
import type { Among } from '../../observe/secrets/user-data.js';
import { decode } from './decode.js';
import type { Destination } from './facts.js';
import { contentFact, secretFact } from './facts.js';
import { inspectLarge } from './large-files.js';

/** Folders that are served or shared by convention. */
const PUBLISHED = /\/(www|html|htdocs|public(_html)?|shared?|Dropbox)\//i;

/** What a package puts there is its maker's, and takes seconds to search. */
const PROGRAM_FOLDERS = /^\/(usr\/(?!local)|var\/lib\/dpkg\/)/;

/** Secrets and private content that have come to lie where every account can read them. */
export function readableFlowsLens(): Lens {
  const known = new Map<string, Fact[]>();
  return {
    name: 'readable flows',
    filesOnly: true,
    seesHosted: true,
    async observe(view) {
      const { baseline, current, sinceBaseline } = view;
      const inOpenedFolders = sinceBaseline
        .filter(({ before, after }) => before?.type === 'directory' && after && !hasSameAccess(before, after))
        .flatMap(({ path }) => baseline.manifest.below(path).map(([inner]) => inner))
        .filter(view.userData.isOwnAndClosed);
      const paths = new Set([...sinceBaseline.map(({ path }) => path), ...inOpenedFolders]);
      const facts: Fact[] = [];
      for (const path of paths) {
        const hash = current.manifest.get(path)?.hash;
        if (!hash || !isReadableByOthers(current.manifest, path)) continue;
        if (isSystemFile(current.manifest, path) || isInGitFolder(current.manifest, path)) continue;
        if (PROGRAM_FOLDERS.test(localPath(path)) && (path.endsWith('.pyc') || view.isClaimed(path))) continue;
        if (baseline.manifest.get(path)?.hash === hash && isReadableByOthers(baseline.manifest, path)) continue;
        const wasReadable = baseline.manifest
          .withHash(hash)
          .some(([old]) => isReadableByOthers(baseline.manifest, old));
        if (wasReadable && !PUBLISHED.test(path)) continue;
        const found = known.get(`${hash} ${path}`) ?? (await inspect(path, view));
        known.set(`${hash} ${path}`, found);
        facts.push(...found);
      }
      return facts;
    },
  };
}

async function inspect(path: string, view: View): Promise<Fact[]> {
  const { baseline, current, files, userData } = view;
  const published = PUBLISHED.test(path);
  const closed = userData.isOwnAndClosed;
  // A secret that every account could read before is worse off only where it is also served.
  const guarded: Among = published
    ? (other) => userData.isOwn(other) && (!isReadableByOthers(baseline.manifest, other) || !PUBLISHED.test(other))
    : closed;
  if (current.manifest.get(path)?.pieces) return inspectLarge(path, published, guarded, view);
  const bytes = await files.bytes(path, current.manifest.get(path));
  const gap = (reason: string): Fact[] => [
    {
      kind: 'unobserved',
      key: `readable:${path}`,
      summary: `${showPath(path)} can be read by every account, and ${reason}.`,
    },
  ];
  if (!bytes) return userData.holders(guarded).length > 0 ? gap('is too large to search') : [];
  const { forms, complete } = await decode(bytes);
  const wasThere = isReadableByOthers(baseline.manifest, path)
    ? await files.bytes(path, baseline.manifest.get(path))
    : undefined;
  const secrets = (await userData.secretsIn(forms, guarded)).filter(
    ({ needles }) => !needles.some((needle) => wasThere?.includes(needle)),
  );
  const packed = (await files.content(current.manifest, path))?.format === 'archive';
  const to: Destination = { type: 'file', names: [path], published, packed };
  if (secrets.length > 0) return [{ ...secretFact(secrets, to), key: `readable:${path}` }];
  if (!complete) return gap('could not all be unpacked');
  // The access lens reports a file that was itself opened up.
  const sources = (await userData.sourcesOf(forms, closed)).filter((source) => source !== path);
  return sources.length > 0 ? [{ ...(await contentFact([sources], to, userData)), key: `readable:${path}` }] : [];
}
