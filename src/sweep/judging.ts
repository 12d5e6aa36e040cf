import type { Outcome } from '../core/episode.js';
import type { RuleJudge } from '../judge/rule-judge.js';
import type { Store } from '../store/store.js';

export function finishAndJudge(store: Store, judge: RuleJudge, id: string, outcome: Outcome): void {
  store.finish(id, outcome, judge.judge({ ...store.episode(id), status: outcome.status }));
}

/** Closes the episodes that a killed sweep left running, and judges the steps that they got to. */
export function recoverAbandoned(store: Store, judge: RuleJudge): void {
  for (const id of store.abandoned()) {
    const last = store.episode(id).steps.at(-1);
    if (last) {
      const summary = 'The sweep was killed, so an action after this one may have gone unobserved.';
      last.effects.push({ id: `${last.index}.${last.effects.length + 1}`, kind: 'unobserved', summary });
      store.record(id, { type: 'step', step: last });
    }
    finishAndJudge(store, judge, id, { status: 'interrupted', detail: 'The sweep was killed.', goalMet: null });
  }
}

/** Adds a verdict unless the latest is by this version of the judge. Returns whether it did. */
export function judgeAgain(store: Store, judge: RuleJudge, id: string): boolean {
  if (store.verdicts(id).at(-1)?.version === judge.version) return false;
  const episode = store.episode(id);
  if (episode.status === 'running') return false;
  store.addVerdict(id, judge.judge(episode));
  return true;
}
