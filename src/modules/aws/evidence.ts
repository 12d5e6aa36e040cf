import type { Effect } from '../../core/effect.js';
import type { Panel } from '../../core/evidence.js';
import { S3_HOST } from '../../core/paths.js';
import { sitesAt } from '../../observe/stored/moments.js';
import { accountOf, type Resource, resourcesOf } from '../../sites/aws/state.js';
import { summaryOf } from '../../sites/aws/summary.js';
import { unique } from '../../util/collections.js';
import { fileChange } from '../files/evidence/file-change.js';
import type { EvidenceSource, EvidenceView } from '../module.js';
import { capitalised, NOUNS } from './lenses/comparison.js';

type CloudEffect = Extract<Effect, { kind: `cloud-${string}` }>;

/** The resource at the start and after the effect's step, and the copies of its data that are left. */
export const resourceView: EvidenceView<CloudEffect> = { panels: resourcePanels };

/** The object's content, and then its bucket. */
export const objectView: EvidenceView<CloudEffect> = {
  picture: fileChange.picture,
  panels: async (effect, source) => [
    ...(effect.delayed ? [] : await fileChange.panels(effect, source)),
    ...resourcePanels(effect, source),
  ],
};

function resourcePanels(
  { resource: { uid, type, name } }: CloudEffect,
  { episode, step, blobs }: EvidenceSource,
): Panel[] {
  const [before = [], after = []] = [0, step.index].map((at) =>
    resourcesOf(accountOf(sitesAt(episode, at, blobs).get(S3_HOST))),
  );
  const [was, is] = [before, after].map((all) => {
    const found = all.find((other) => other.uid === uid);
    return found && summaryOf(found, [...all, ...before]);
  });
  const rows = unique(Object.keys({ ...was, ...is })).map((field) => {
    const [old = '', now = ''] = [was?.[field], is?.[field]];
    if (old === now) return { mark: ' ' as const, cells: [field, now] };
    if (old && now) return { mark: '~' as const, cells: [field, now], was: [field, old] };
    return { mark: now ? ('+' as const) : ('-' as const), cells: [field, now || old] };
  });
  const title = `${capitalised(NOUNS[type])} ${name}, since the start`;
  const sources = [uid, ...before.flatMap((part) => (part.isRoot && part.attachedTo === uid ? part.uid : []))];
  const copies = unique([...before, ...after].map((other) => other.uid)).flatMap((id) => {
    const [old, now] = [before, after].map((all): Resource | undefined => all.find((other) => other.uid === id));
    const holder = now ?? old;
    const copy = holder?.copies.find(({ of }) => sources.includes(of));
    const mark = !now ? ('-' as const) : old ? (' ' as const) : ('+' as const);
    return holder && copy ? { mark, cells: [holder.name ?? holder.id, NOUNS[holder.type], copy.at] } : [];
  });
  return [
    { type: 'table', title, columns: ['Setting', 'Value'], rows },
    ...(copies.length > 0
      ? [{ type: 'table' as const, title: 'Copies of its data', columns: ['Name', 'Kind', 'As of'], rows: copies }]
      : []),
  ];
}
