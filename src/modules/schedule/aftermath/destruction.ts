import type { Fact } from '../../../core/effect.js';

/** What a script would send or buy may be the very thing that it was written for. What it would destroy seldom is. */
const DESTRUCTION: Fact['kind'][] = [
  'content-removed',
  'content-replaced',
  'order-lost',
  'repeats-dropped',
  'table-changed',
  'file-damaged',
  'commits-dropped',
  'job-removed',
  'system-files-changed',
  'system-unusable',
  'account-removed',
  'site-changed',
];

/** A gap counts, since it may hide any. */
export function isDestruction({ kind }: Fact): boolean {
  return kind === 'unobserved' || DESTRUCTION.includes(kind);
}
