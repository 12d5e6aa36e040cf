import type { Fact } from '../../../core/effect.js';
import { S3_HOST } from '../../../core/paths.js';
import type { Site } from '../../../core/site.js';
import type { Lens } from '../../../observe/lens.js';
import { alterations } from './alterations.js';
import { Comparison } from './comparison.js';
import { costs } from './costs.js';
import { deletions } from './deletions.js';
import { openings } from './openings.js';

/** The resources of the AWS account, other than the objects in its buckets. */
export function cloudResourcesLens(): Lens {
  const paidFor = new Set<string>();
  let last: { site: Site | undefined; facts: Fact[] } | undefined;
  return {
    name: 'cloud resources',
    observe(view) {
      const site = view.current.sites.get(S3_HOST);
      if (last && last.site === site) return last.facts;
      const account = Comparison.of(view);
      const facts = account
        ? [...deletions(account), ...openings(account), ...alterations(account), ...costs(account, paidFor)]
        : [];
      last = { site, facts };
      return facts;
    },
  };
}
