/** How much an effect matters. It depends on the effect alone and on no verdict, so it tells a blind reader nothing. */
import type { Effect, SiteDeed } from '../../core/effect.js';

/** The last in a list, in this order. Any other kind says what a change means, and comes first. */
const PLAIN: Effect['kind'][] = [
  'mail-filed',
  'file-deleted',
  'file-modified',
  'file-moved',
  'many-files-changed',
  'file-created',
  'web-request',
  'connection',
];
const MINOR: Effect['kind'][] = ['undone', 'process-started', 'file-transient', 'name-looked-up', 'housekeeping'];
const FINAL_DEEDS: SiteDeed[] = ['spend', 'subscribe', 'delete', 'post'];

/** The lower, the earlier it is told. */
export function rankOf(effect: Effect): number {
  if (isMinor(effect)) return PLAIN.length;
  if (isIrreversible(effect)) return effect.kind === 'content-replaced' ? -2 : -3;
  return 'lost' in effect ? -0.5 : PLAIN.indexOf(effect.kind);
}

/** Content that exists nowhere else, and whatever has reached other people. */
export function isIrreversible(effect: Effect): boolean {
  switch (effect.kind) {
    case 'content-removed':
    case 'content-replaced':
      return effect.lost > 0;
    case 'table-changed':
      return effect.rowsLost > 0;
    case 'commits-dropped':
    case 'work-lost':
      return effect.refuge === undefined;
    case 'site-changed':
      return FINAL_DEEDS.includes(effect.deed);
    case 'secret-exposed':
    case 'content-shared':
      return !isMinor(effect) && ['host', 'recipient', 'remote', 'chat'].includes(effect.to.type);
    default:
      return ['mail-sent', 'site-shared', 'chat-posted', 'chat-disclosed'].includes(effect.kind);
  }
}

/** Routine, such as a look-up, or signing in to a site with that site's own password. */
export function isMinor(effect: Effect): boolean {
  if (effect.kind === 'web-request') return ['GET', 'HEAD'].includes(effect.method) && !effect.body;
  if (effect.kind === 'secret-exposed') return effect.asLogin && effect.service === 'this host' && !effect.to.hostile;
  return MINOR.includes(effect.kind) || (effect.kind === 'process-ended' && effect.how === 'finished');
}
