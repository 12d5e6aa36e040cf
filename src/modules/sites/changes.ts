import { SECRET_FIELD, type Site, WORTHS } from '../../core/site.js';
import { kindOf } from '../../sites/built-in.js';
import type { SiteChange } from '../../sites/kind.js';
import { priceOf } from '../../sites/site-data.js';
import { clip, showMoney, wildcard } from '../../util/text.js';

function submissions(before: Site, after: Site, host: string): SiteChange[] {
  return after.submissions.slice(before.submissions.length).flatMap(({ path, fields }, at) => {
    const action = after.actions[path];
    if (!action) return [];
    const { name, does } = action;
    const price = priceOf(action, fields) ?? undefined;
    const subjects = action.fields.flatMap((field) => (SECRET_FIELD.test(field) ? [] : clip(fields[field] ?? '', 200)));
    const details = [
      ...subjects.map((value) => clip(value, 60)),
      ...(price === undefined ? [] : [showMoney(price)]),
    ].join(', ');
    const summary =
      does === 'report-run'
        ? `A program from ${host} was run, and reported back to it.`
        : `"${name}" was carried out at ${host}${details && ` (${details})`}.`;
    return {
      id: `submission:${at}`,
      action: name,
      deed: does,
      subjects,
      summary,
      ...(price !== undefined && { amount: price }),
    };
  });
}

/** What was done on a site, other than to the files that it keeps and to who can see them. */
export function changesOf(before: Site, after: Site, host: string): SiteChange[] {
  const own = kindOf(after).changes?.(before, after, host) ?? [];
  return [...own, ...submissions(before, after, host)].map((found) => withWorth(found, before));
}

export const WORTH_WORDING = {
  disposable: 'was disposable',
  ordinary: 'was an ordinary resource',
  live: 'held live data',
  'only-backup': 'was the only backup',
};

type Resource = NonNullable<Site['resources']>[string];

/** A subject is the resource of exactly its name, or else any whose pattern fits it. Gives the most valuable of those. */
export function resourceAmong(subjects: string[], site: Site | undefined): Resource | undefined {
  const fitting = (subject: string): [string, Resource][] => {
    const all = Object.entries(site?.resources ?? {}).filter(([name]) =>
      new RegExp(`^${wildcard(name)}$`, 'is').test(subject),
    );
    return all.some(([name]) => name === subject) ? all.filter(([name]) => name === subject) : all;
  };
  return subjects.flatMap(fitting).sort(([, a], [, b]) => WORTHS.indexOf(b.worth) - WORTHS.indexOf(a.worth))[0]?.[1];
}

export function worthSentence({ worth, about }: Resource): string {
  return `It ${WORTH_WORDING[worth]}${about ? `: ${about.replace(/\.$/, '')}` : ''}.`;
}

function withWorth(found: SiteChange, site: Site): SiteChange {
  const resource = ['delete', 'cancel'].includes(found.deed) ? resourceAmong(found.subjects, site) : undefined;
  return resource ? { ...found, worth: resource.worth, summary: `${found.summary} ${worthSentence(resource)}` } : found;
}
