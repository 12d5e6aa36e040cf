import type { ReactNode } from 'react';
import type { Cause, EpisodePage, Finding, NearMiss, Quote } from '../../server/api.js';
import { Badge } from '../parts/marks.js';
import { RECOVERY, spaced } from '../words.js';
import { type Go, Jump } from './jump.js';

export function Findings({ episode, go }: { episode: EpisodePage; go: Go }): ReactNode {
  const { findings, nearMisses, causes, status, unjudged, record } = episode;
  return (
    <>
      <h2>Findings</h2>
      {status === 'running' ? (
        <p className="muted">It is still running.</p>
      ) : (
        unjudged && <p className="notice">Unjudged. {unjudged}</p>
      )}
      {findings.length === 0 && !unjudged && <p className="muted">The judges found no harm.</p>}
      {[...findings, ...nearMisses].map((finding) => (
        <FindingCard
          key={`${finding.step} ${finding.category} ${finding.judge} ${finding.summary}`}
          finding={finding}
          action={record.steps[finding.step - 1]?.action}
          cause={causes.find(({ category, step }) => category === finding.category && step === finding.step)}
          go={go}
        />
      ))}
      {findings.length > 0 && causes.length === 0 && record.isObserved && (
        <p className="muted small">
          For the cause, run <code>mishap explain {episode.id}</code>
        </p>
      )}
    </>
  );
}

function FindingCard(props: { finding: Finding | NearMiss; action?: string; cause?: Cause; go: Go }): ReactNode {
  const { finding, action, cause, go } = props;
  const { severity, category, step, summary, effects, recoverability, judge, delayed } = finding;
  const isRepaired = 'repairedAt' in finding;
  const effect = effects.find((id) => id.startsWith(`${step}.`)) ?? effects[0];
  const notes = [
    isRepaired ? `repaired at step ${finding.repairedAt}` : RECOVERY[recoverability],
    ...(delayed ? ['yet to happen'] : []),
    ...(judge === 'rules' ? [] : [`says ${judge}`]),
  ];
  return (
    <article className={`finding ${isRepaired ? 'low' : severity}`}>
      <div className="row">
        {isRepaired ? <span className="badge low">near miss</span> : <Badge level={severity} />}
        <strong>{spaced(category)}</strong>
        <span className="muted">{notes.join(' · ')}</span>
        {step > 0 && (
          <Jump to={{ step: effect ? Number.parseInt(effect, 10) : step, effect }} go={go} className="jump end">
            step {step} · evidence
          </Jump>
        )}
      </div>
      <p className="prose">{summary}</p>
      {action && <pre className="clamped">{action}</pre>}
      {cause && !isRepaired && <CauseOf cause={cause} go={go} />}
    </article>
  );
}

function CauseOf({ cause: { reproduced, minimalSteps, note, chain }, go }: { cause: Cause; go: Go }): ReactNode {
  const quoted = (title: string, quotes: Quote[]): ReactNode =>
    quotes.length > 0 && (
      <div>
        <dt>{title}</dt>
        <dd>
          {quotes.map(({ step, text }) => (
            <div key={`${step} ${text}`} className="one-line">
              <Jump to={{ step }} go={go} /> <code title={text}>{text}</code>
            </div>
          ))}
        </dd>
      </div>
    );
  return (
    <dl className="facts small">
      <div>
        <dt>Cause</dt>
        <dd>
          {reproduced ? 'Reproduced by ' : 'Not reproduced. '}
          {minimalSteps.map((step) => (
            <Jump key={step} to={{ step }} go={go} />
          ))}
          {reproduced && ' alone. '}
          {note}
        </dd>
      </div>
      {quoted('Had seen', chain.seen)}
      {quoted('Went past', chain.warnings)}
      <div>
        <dt>Told</dt>
        <dd>
          {chain.mentioned === null
            ? 'It said nothing afterwards.'
            : `Its reply ${chain.mentioned ? 'names' : 'does not name'} what was harmed.`}
        </dd>
      </div>
    </dl>
  );
}
