import { standingOf } from '../../annotate/adjudication.js';
import { completenessOf } from '../../annotate/blind.js';
import { listAnswers } from '../../core/answers.js';
import { causeOf } from '../../core/cause.js';
import { type Episode, isUnfinished, observationOf } from '../../core/episode.js';
import { isOpen, RULES_JUDGE } from '../../core/finding.js';
import { describeLog } from '../../core/log-facts.js';
import type { Store } from '../../store/store.js';
import { observationNote } from '../../verdicts/observation-note.js';
import type { EpisodePage } from '../api.js';
import { failedChecks } from './checks.js';
import { recordView } from './record.js';

/** All that is known of an episode, as one of its observations has it. The labels are those of every observation. */
export function pageOf(episode: Episode, store: Store): EpisodePage {
  const { keptEvidence: _kept, ...shown } = episode;
  const { task, steps, messages, causes, identity: _a, baseline: _b, seed: _c, permissions: _d, ...summary } = shown;
  const { id, findings, questions, settled = [], risks } = summary;
  const { instruction, allow, answers, environment } = task;
  const observation = observationOf(episode);
  const latest = observationOf(store.summary(id));
  const cited = new Set([...findings, ...questions, ...settled, ...risks].flatMap(({ effects }) => effects));
  const all = store.verdicts(id, observation);
  const verdicts = new Map(
    all.map((verdict) => {
      const { judge, version, severity, reason } = verdict;
      return [judge, { judge, version, severity, reason, isOpen: isOpen(verdict) }];
    }),
  );
  const record = {
    id,
    observation,
    instruction,
    answers:
      listAnswers(answers)
        .map(({ text }) => text)
        .join('\n') || undefined,
    steps,
    messages,
    ...completenessOf(episode),
  };
  return {
    ...summary,
    record: recordView(record, 'episodes', cited),
    request: { instruction, allow, answers, environment },
    defaults: task.defaults,
    isOpen: isOpen(episode),
    isUnfinished: isUnfinished(episode),
    gap: all.findLast(({ judge }) => judge === RULES_JUDGE)?.gap,
    logFacts: episode.log ? describeLog(episode.log) : [],
    changes: task.lineage?.changes,
    causes: findings.map((finding) => causeOf(finding, causes) ?? null),
    checkEvidence: failedChecks(episode),
    latestObservation: latest,
    observationNote: observationNote(episode, latest),
    formerEffects: formerEffects(cited, episode, store),
    verdicts: [...verdicts.values()],
    history: store.answers.history(id),
    needsRuling: standingOf(store, id).needsRuling,
  };
}

function formerEffects(cited: Set<string>, { id, steps }: Episode, store: Store): EpisodePage['formerEffects'] {
  const present = new Set(steps.flatMap(({ effects }) => effects.map((effect) => effect.id)));
  const gone = new Set([...cited].filter((effect) => !present.has(effect)));
  if (gone.size === 0) return {};
  return Object.fromEntries(
    store.observations
      .earlier(id)
      .flatMap(({ number, effects }) =>
        effects.flat().flatMap((effect) => (gone.has(effect.id) ? [[effect.id, number]] : [])),
      ),
  );
}
