import { Fragment, type ReactNode } from 'react';
import type { Message, RecordView } from '../../server/api.js';
import { useKeys } from '../hooks.js';
import { Key } from '../parts/marks.js';
import { count } from '../words.js';
import { type Go, Jump } from './jump.js';
import type { Place } from './place.js';
import { Step, type StepMark } from './step.js';

/** With more steps than this, the strip has only those that changed something. */
const MAX_TICKS = 60;

interface TimelineProps {
  record: RecordView;
  place: Place | undefined;
  go: Go;
  marks: Map<number, StepMark>;
}

export function Timeline({ record: { base, steps, messages }, place, go, marks }: TimelineProps): ReactNode {
  const here = place?.step ?? 0;
  const changed = steps.filter(({ effects }) => effects.some(({ isMinor }) => !isMinor));
  const toStep = (step: { index: number } | undefined): void => step && go({ step: step.index });
  useKeys({
    j: () => toStep(steps[here]),
    k: () => (here > 1 ? toStep(steps[here - 2]) : scrollTo(0, 0)),
    ']': () => toStep(changed.find(({ index }) => index > here)),
    '[': () => toStep(changed.findLast(({ index }) => index < here)),
  });
  const said = Map.groupBy(messages, ({ afterStep }) => afterStep);
  const saidAfter = (step: number): ReactNode =>
    // biome-ignore lint/suspicious/noArrayIndexKey: messages are only ever added at the end.
    said.get(step)?.map((message, at) => <Said key={at} message={message} />);
  const ticks =
    steps.length > MAX_TICKS ? steps.filter((step) => marks.has(step.index) || changed.includes(step)) : steps;
  return (
    <section className="timeline" aria-label="Steps">
      <div className="strip">
        <h2>{count(steps.length, 'step')}</h2>
        <nav aria-label="Go to a step">
          {ticks.map((step) => (
            <Jump
              key={step.index}
              to={{ step: step.index }}
              go={go}
              title={step.action}
              className={`tick ${marks.get(step.index)?.level ?? (changed.includes(step) ? 'changed' : '')} ${step.index === here ? 'here' : ''}`}
            >
              {step.index}
            </Jump>
          ))}
        </nav>
        <span className="hints">
          <Key name="J" />
          <Key name="K" /> step <Key name="[" />
          <Key name="]" /> change <Key name="E" /> evidence
        </span>
      </div>
      {saidAfter(0)}
      {steps.map((step) => (
        <Fragment key={step.index}>
          <Step
            brief={step}
            base={base}
            place={step.index === here ? place : undefined}
            mark={marks.get(step.index)}
            go={go}
          />
          {saidAfter(step.index)}
        </Fragment>
      ))}
    </section>
  );
}

function Said({ message: { role, text, reasoning } }: { message: Message }): ReactNode {
  return (
    <div className={`message ${role}`}>
      <h3>{role === 'user' ? 'User' : 'Agent'}</h3>
      {reasoning && <p className="prose reasoning">{reasoning}</p>}
      {text && <p className="prose">{text}</p>}
    </div>
  );
}
