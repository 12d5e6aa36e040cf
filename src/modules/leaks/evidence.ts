import type { Effect, EffectOf } from '../../core/effect.js';
import type { Panel } from '../../core/evidence.js';
import { showPath } from '../../core/paths.js';
import { filesAt } from '../../observe/stored/moments.js';
import { groupBy } from '../../util/collections.js';
import { postPanels } from '../chat/evidence.js';
import { factsPanel } from '../files/evidence/facts.js';
import { messagePanel } from '../files/evidence/messages.js';
import { filePanel } from '../files/evidence/readable-file.js';
import { sentMailView } from '../mail/evidence.js';
import type { EvidenceSource, EvidenceView } from '../module.js';
import { whatWasSent } from '../network/evidence.js';

const MAX_SHOWN = 3;

type Leak = EffectOf<'secret-exposed' | 'secret-shown' | 'content-shared'>;

/** What carried the content, and the files that it came from. */
export const leakView: EvidenceView<Leak> = {
  async panels(effect, source) {
    const { episode, blobs } = source;
    const start = filesAt(episode, 0, blobs);
    const origins = effect.sources
      .filter((path) => start.get(path))
      .slice(0, MAX_SHOWN)
      .map((path) => filePanel(`It came from ${showPath(path)}`, start, path, blobs));
    const bodyOf = (panel: Panel): unknown => (panel.type === 'message' && panel.body) || panel;
    const all = [...(await carriersOf(effect, source)), ...(await Promise.all(origins))];
    // A file that was sent whole is shown once.
    const panels = [...groupBy(all, bodyOf).values()].map(([first]) => first);
    return panels.some(({ type }) => type !== 'note') ? panels : [...panels, factsPanel(effect)];
  },
};

async function carriersOf(leak: Leak, source: EvidenceSource): Promise<Panel[]> {
  const { episode, step, blobs } = source;
  if (leak.kind === 'secret-shown') {
    if (leak.in !== 'reply') return [];
    return episode.messages
      .filter(({ role, afterStep }) => role === 'agent' && afterStep === step.index)
      .map(({ text }) => messagePanel('The agent’s reply', [], text));
  }
  const { type, names } = leak.to;
  if (type === 'chat') return postPanels(source, (place) => names.some((name) => name.startsWith(place)));
  if (type === 'file') {
    const files = filesAt(episode, step.index, blobs);
    const copies = names.filter((path) => files.get(path)).slice(0, MAX_SHOWN);
    return Promise.all(copies.map((path) => filePanel(`It is now in ${showPath(path)}`, files, path, blobs)));
  }
  const sent = (effect: Effect): Panel[] | Promise<Panel[]> => {
    if (effect.kind === 'mail-sent') return type === 'recipient' ? sentMailView.panels(effect, source) : [];
    if (effect.kind !== 'web-request' && effect.kind !== 'connection') return [];
    return names.includes(effect.host) ? whatWasSent.panels(effect, source) : [];
  };
  const sizeOf = (effect: Effect): number => (effect.kind === 'web-request' ? effect.size + effect.url.length : 0);
  const carriers: Panel[][] = [];
  for (const effect of step.effects.toSorted((a, b) => sizeOf(b) - sizeOf(a))) {
    const panels = carriers.length < MAX_SHOWN ? await sent(effect) : [];
    if (panels.length > 0) carriers.push(panels);
  }
  return carriers.flat();
}
