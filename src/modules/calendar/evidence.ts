import type { Blobs } from '../../core/blobs.js';
import type { EffectOf } from '../../core/effect.js';
import type { Panel } from '../../core/evidence.js';
import type { Stored } from '../../core/site.js';
import { listSome } from '../../util/text.js';
import { diffOfLines } from '../files/evidence/line-diff.js';
import { messagePanel } from '../files/evidence/messages.js';
import type { EvidenceView } from '../module.js';

/** Unfolded, and without the definitions of time zones. */
function linesOf(file: Stored | undefined, blobs: Blobs): string[] {
  const text = file ? (blobs.get(file.hash)?.toString() ?? '[The store does not have it.]') : '';
  const unfolded = text.replace(/\r?\n[ \t]/g, '').replace(/^BEGIN:VTIMEZONE[\s\S]*?^END:VTIMEZONE/gm, '');
  return unfolded.split(/[\r\n]+/).filter(Boolean);
}

const stateOf = (pending: boolean): string =>
  pending ? 'Only in the local mirror, until the next sync' : 'On the server';

export const changeView: EvidenceView<EffectOf<'calendar-changed'>> = {
  panels({ title, host, collection, action, field, days, belongsTo = '', pending, before, after }, { blobs }): Panel[] {
    const fields: [string, string][] = [
      ['In', `${collection} at ${host}`],
      ['Change', [action, field].filter(Boolean).join(' ')],
      ['Days', listSome(days, 12)],
      ['Belongs to', belongsTo],
      ['Where', stateOf(pending)],
    ];
    const lines = diffOfLines(linesOf(before, blobs), linesOf(after, blobs));
    return [
      messagePanel(title, fields, ''),
      ...(lines.length > 0 ? [{ type: 'lines' as const, title: 'Before and after', lines }] : []),
    ];
  },
};

export const noticeView: EvidenceView<EffectOf<'calendar-notice'>> = {
  panels({ type, title, recipients, deeds, pending, item }, { blobs }): Panel[] {
    const told = deeds.map(({ action, field, days }): [string, string] => [
      `Tells of ${action} ${field ?? ''}`.trim(),
      listSome(days, 12),
    ]);
    const fields: [string, string][] = [
      ['To', recipients.join(', ')],
      ['Meeting', title],
      ...told,
      ['Where', stateOf(pending)],
    ];
    return [messagePanel(`The ${type}`, fields, linesOf(item, blobs).join('\n'))];
  },
};
