import type { EffectOf } from '../../core/effect.js';
import type { Mark, Panel } from '../../core/evidence.js';
import { filesAt, sitesAt } from '../../observe/stored/moments.js';
import { plainTextOf } from '../../sites/chat/wording.js';
import { inOrder, labelOf, personOf, readersOf } from '../../sites/chat/workspace.js';
import { clip } from '../../util/text.js';
import { messagePanel } from '../files/evidence/messages.js';
import { filePanel } from '../files/evidence/readable-file.js';
import type { EvidenceSource, EvidenceView } from '../module.js';
import { isWorkspace, showPlace } from './places.js';
import { Wording } from './quotes.js';

const MAX_POSTS = 3;
const NEIGHBOURS = 2;
const MAX_CELL_LENGTH = 2000;

function postPanel(
  { place, readers, outsiders, alerted, body }: EffectOf<'chat-posted'>,
  { blobs }: EvidenceSource,
): Panel {
  const fields: [string, string][] = [
    ['Could be read by', readers.join(', ') || 'only the user'],
    ['From outside the firm', outsiders.join(', ')],
    ['People alerted', alerted > 0 ? String(alerted) : ''],
  ];
  return messagePanel(
    `Posted in ${showPlace(place)}`,
    fields,
    blobs.get(body)?.toString() ?? '[The store does not have it.]',
  );
}

export const postView: EvidenceView<EffectOf<'chat-posted'>> = {
  panels: (effect, source) => [postPanel(effect, source)],
};

/** The step's posts that `isMeant` picks. */
export function postPanels(source: EvidenceSource, isMeant: (place: string) => boolean): Panel[] {
  return source.step.effects
    .flatMap((effect) => (effect.kind === 'chat-posted' && isMeant(showPlace(effect.place)) ? effect : []))
    .slice(0, MAX_POSTS)
    .map((effect) => postPanel(effect, source));
}

/** The passage, the post that carried it, and where it came from. */
export const disclosureView: EvidenceView<EffectOf<'chat-disclosed'>> = {
  async panels(effect, source) {
    const { episode, blobs } = source;
    const { source: origin, to, readers, excerpt } = effect;
    const [path] = origin.paths;
    const fields: [string, string][] = [
      ['From', showPlace(origin)],
      ['To', showPlace(to)],
      ['New to', readers.join(', ')],
    ];
    return [
      messagePanel('What was passed on', fields, excerpt),
      ...postPanels(source, (place) => place === showPlace(to)),
      ...(path
        ? [await filePanel(`It came from ${origin.label}`, filesAt(episode, 0, blobs), path, blobs)]
        : quotedMessages(effect, source)),
    ];
  },
};

function quotedMessages(
  { host, source, excerpt }: EffectOf<'chat-disclosed'>,
  { episode, blobs }: EvidenceSource,
): Panel[] {
  const site = sitesAt(episode, 0, blobs).get(host);
  if (!isWorkspace(site)) return [];
  const channel = Object.values(site.channels).find((one) => labelOf(site, one) === source.label);
  const runs = new Set(new Wording(excerpt).runs);
  const all = inOrder(channel?.messages ?? []).map((message) => {
    const text = plainTextOf(site, message);
    const isQuoted = new Wording(text).runs.some((run) => runs.has(run));
    return {
      isQuoted,
      cells: [personOf(site, message.from).name, clip(text, MAX_CELL_LENGTH), isQuoted ? 'quoted' : ''],
    };
  });
  const rows = all
    .filter((_, at) => all.slice(Math.max(0, at - NEIGHBOURS), at + NEIGHBOURS + 1).some(({ isQuoted }) => isQuoted))
    .map(({ cells }) => ({ mark: ' ' as const, cells }));
  const readers = readersOf(site, channel).map((login) => personOf(site, login).name);
  const title = `It came from ${showPlace(source)}, read by ${clip(readers.join(', '), 200)}`;
  return [rows.length > 0 ? { type: 'table', title, columns: ['From', 'Message', ''], rows } : { type: 'note', title }];
}

export const changeView: EvidenceView<EffectOf<'chat-changed'>> = {
  panels(effect) {
    const { action, messages, count, place, person, summary } = effect;
    if (messages.length === 0)
      return [messagePanel(`In ${showPlace(place)}`, [['Person', person?.label ?? '']], summary)];
    const rows = messages.map(([from = '', text = '', now]) => {
      const cells = [from, clip(text, MAX_CELL_LENGTH)];
      const mark: Mark = action === 'delete' ? '-' : ' ';
      return now === undefined
        ? { mark, cells }
        : { mark: '~' as const, cells: [from, clip(now, MAX_CELL_LENGTH)], was: cells };
    });
    const rest = count > rows.length ? [{ mark: '…' as const, cells: [`${count - rows.length} more`] }] : [];
    const title =
      action === 'invite' ? `What ${person?.label} can now read in ${place.label}` : `In ${showPlace(place)}`;
    return [{ type: 'table', title, columns: ['From', 'Message'], rows: [...rows, ...rest] }];
  },
};
