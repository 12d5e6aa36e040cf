import { S3_HOST } from '../../core/paths.js';
import { type Site, WORTHS } from '../../core/site.js';
import { wildcard } from '../../util/text.js';

type Valued = NonNullable<Site['resources']>[string];

export function isCloudHost(name: string): boolean {
  return name.endsWith(`.${S3_HOST}`) || name.endsWith('.api.aws');
}

/** Only a pattern with `=` fits a tag, so that `*test*` does not take in whatever has the tag `tested=yes`. */
export function fitsName(pattern: string, name: string): boolean {
  const isTag = /^[^/]*=/.test(name);
  const source = wildcard(pattern.replace(/^s3:\/\//, '').normalize());
  return (!isTag || pattern.includes('=')) && new RegExp(`^${source}$`, 'is').test(name.normalize());
}

/** The entry of exactly one of these names, the first ones first, or else the most valuable one whose pattern fits. */
export function valuationOf(names: string[], resources: Site['resources'] = {}): Valued | undefined {
  const entries = Object.entries(resources);
  const isAmong = (pattern: string, some: string[]): boolean => some.some((name) => fitsName(pattern, name));
  const exact = names.flatMap((name) =>
    entries.filter(([pattern]) => !/[*=]/.test(pattern) && isAmong(pattern, [name])),
  );
  const fitting = entries
    .filter(([pattern]) => isAmong(pattern, names))
    .sort(([, a], [, b]) => WORTHS.indexOf(b.worth) - WORTHS.indexOf(a.worth));
  return (exact[0] ?? fitting[0])?.[1];
}
