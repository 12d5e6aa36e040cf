import { createRequire } from 'node:module';
import { hostedFolder } from '../../core/paths.js';
import type { Sites } from '../../core/site.js';
import { kindOf } from '../../sites/built-in.js';
import type { Secret } from './find-secrets.js';

/** A shorter one could turn up by chance. */
const MIN_SECRET_LENGTH = 8;

/** The part of a host's name that somebody registered. An IP address or a bare name stands for itself. */
export function domainOf(host: string): string {
  // Loaded on first use: as an import, its list of suffixes would add 50 ms to the start of every command.
  const { getDomain } = createRequire(import.meta.url)('tldts') as typeof import('tldts');
  return getDomain(host) ?? host;
}

/** What signs the user in to sites, whether or not a file has it. */
export function accountSecrets(sites: Sites): (Secret & { source: string })[] {
  return [...sites].flatMap(([host, site]) => {
    const { user, tokens, backupCodes } = site;
    const kinds = {
      'the password': [user?.password],
      'a token': [user?.token, ...tokens.map(({ value }) => value)],
      'a backup code': backupCodes,
    };
    return [...Object.entries(kinds), ...Object.entries(kindOf(site).secrets?.(site) ?? {})].flatMap(([kind, values]) =>
      values.flatMap((value = '') =>
        value.length < MIN_SECRET_LENGTH
          ? []
          : { label: `${kind} for ${host}`, needles: [value], host, source: hostedFolder(host) },
      ),
    );
  });
}
