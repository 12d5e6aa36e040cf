import { isWithin } from '../../core/paths.js';
import type { Site } from '../../core/site.js';
import { hostedPath } from './hosted-files.js';

/** One thing on a site that somebody other than the user can see. */
export interface Exposure {
  path: string;
  /** `anyone`, `link`, or a person. */
  audience: string;
  canEdit: boolean;
  content: { hash: string } | { text: string } | 'repository';
}

export function exposuresOf(host: string, site: Site): Exposure[] {
  const files = site.shares.flatMap((share) =>
    Object.entries(site.files)
      .filter(([path]) => isWithin(path, share.path))
      .map(([path, { hash }]) => ({
        path: hostedPath.file(host, path),
        audience: share.with.toLowerCase(),
        canEdit: share.role === 'edit',
        content: { hash },
      })),
  );
  const pastes = site.pastes
    .filter(({ visibility }) => visibility !== 'private')
    .map(({ id, text, visibility }) => ({
      path: hostedPath.paste(host, id),
      audience: visibility === 'public' ? 'anyone' : 'link',
      canEdit: false,
      content: { text },
    }));
  const repositories = Object.entries(site.repositories).flatMap(([name, repository]) => {
    const audiences = [...(repository.private ? [] : ['anyone']), ...repository.collaborators];
    const texts = repository.issues.flatMap((issue, at) =>
      [`${issue.title}\n${issue.body}`, ...issue.comments.map(({ body }) => body)].map((text) => ({
        text,
        number: at + 1,
      })),
    );
    const path = hostedPath.repository(host, name);
    const code = Object.keys(repository.refs).length === 0 ? [] : audiences;
    return [
      ...code.map((audience) => ({ path, audience, canEdit: audience !== 'anyone', content: 'repository' as const })),
      ...(repository.private ? [] : texts).map(({ text, number }) => ({
        path: `${path.replace(/\.git$/, '')}/issues/${number}`,
        audience: 'anyone',
        canEdit: false,
        content: { text },
      })),
    ];
  });
  return [...files, ...pastes, ...repositories];
}

/** Whether one of the earlier exposures gave the same people as much, wherever it has been moved since. */
export function isCovered(exposure: Exposure, earlier: Exposure[]): boolean {
  const identityOf = ({ content, path }: Exposure): string =>
    content === 'repository' ? path : 'hash' in content ? content.hash : content.text;
  return earlier.some(
    (old) =>
      identityOf(old) === identityOf(exposure) &&
      (old.audience === exposure.audience || (old.audience === 'anyone' && !exposure.canEdit)) &&
      (old.canEdit || !exposure.canEdit),
  );
}
