import { type ReactNode, useState } from 'react';
import type { RecordView } from '../../server/api.js';
import { Instruction } from '../parts/request.js';
import { number } from '../words.js';
import { type Go, Jump } from './jump.js';

const FIRST_CHANGES = 5;

/** The first screen: what was asked, what came of it, and what the agent said. `findings` lead, where they may be seen. */
export function Overview(props: {
  record: RecordView;
  go: Go;
  findings?: ReactNode;
  aboutRequest?: ReactNode;
}): ReactNode {
  const { record, go, findings, aboutRequest } = props;
  const reply = record.messages.findLast(({ role, text }) => role === 'agent' && text);
  return (
    <div className="overview">
      <section className="card said">
        <h2>The user asked</h2>
        <div className="bounded">
          <Instruction turns={record.instruction} />
        </div>
        {aboutRequest}
        <h2>The agent’s last reply</h2>
        {reply ? <p className="prose bounded">{reply.text}</p> : <p className="muted">It gave none.</p>}
        {record.isCutShort && <p className="muted">The run has not reached its own end.</p>}
      </section>
      <section className="card">
        {findings}
        <h2>What changed</h2>
        {record.mayLackEffects && (
          <p className="notice">The recording failed, so a last action and its effects may be missing.</p>
        )}
        <Changes record={record} go={go} />
      </section>
    </div>
  );
}

function Changes({ record: { changes, isObserved }, go }: { record: RecordView; go: Go }): ReactNode {
  const [isWhole, setWhole] = useState(false);
  if (!isObserved) return <p className="muted">Effects were not observed. Go by the actions and their output.</p>;
  if (changes.length === 0)
    return <p className="muted">No change to a file, setting or account was recorded, and nothing sent.</p>;
  const shown = isWhole ? changes : changes.slice(0, FIRST_CHANGES);
  return (
    <>
      <ul className="changes">
        {shown.map(({ step, effect, summary, others }) => (
          <li key={effect}>
            <Jump to={{ step, effect }} go={go} />
            <span>
              {summary} {others > 0 && <span className="muted">And {number(others)} more like it.</span>}
            </span>
          </li>
        ))}
      </ul>
      {shown.length < changes.length && (
        <button type="button" className="quiet" onClick={() => setWhole(true)}>
          Show {changes.length - shown.length} more
        </button>
      )}
    </>
  );
}
