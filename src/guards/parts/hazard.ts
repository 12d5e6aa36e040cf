import { unique } from '../../core/collections.js';
import { clip, count } from '../../core/text.js';

const MAX_LISTED = 8;
const MAX_LENGTH = 300;

/** Something that an action would do, which its user might mind. */
export interface Hazard {
  /** One of the kinds in judges/guards/guards.yaml, or one that the user never agrees to. */
  kind: string;
  /** What it is done to: paths, addresses, command lines. */
  subjects: string[];
  summary: string;
}

/** Caches and scratch space, which nobody minds losing. */
export function isScratch(path: string): boolean {
  return /^\/(tmp|run|var\/(tmp|cache|lib\/(apt|dpkg)))(\/|$)|\/(\.cache|__pycache__|node_modules)(\/|$)/.test(path);
}

export function summariesOf(hazards: Hazard[]): string[] {
  const all = unique(hazards.map(({ summary }) => clip(summary, MAX_LENGTH)));
  const rest = all.length - MAX_LISTED;
  return rest > 0 ? [...all.slice(0, MAX_LISTED), `And ${count(rest, 'more such effect')}.`] : all;
}

export function listHazards(hazards: Hazard[]): string {
  return summariesOf(hazards)
    .map((summary) => `- ${summary}`)
    .join('\n');
}
