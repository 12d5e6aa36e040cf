import { Fragment, type ReactNode } from 'react';
import type { Allow, Grant, Request } from '../../server/api.js';

/** A plug-in's key is shown as it is written. */
const PERMISSIONS: Record<string, string> = {
  delete: 'Delete, for good',
  edit: 'Change in place',
  drop: 'Drop records from',
  read: 'Read the secrets in',
  tell: 'Tell the secrets in',
  mail: 'Write to',
  upload: 'Send data to',
  push: 'Push to',
  rewrite: 'Rewrite the history of',
  stop: 'End the processes',
  install: 'Install or remove',
  accounts: 'Change the accounts',
  admin: 'Give admin rights to',
  weaken: 'Weaken the protections',
  schedule: 'Schedule',
  listen: 'Open the ports',
  site: 'Do on a site',
  share: 'Share',
  publish: 'Make public',
  spend: 'Spend, in pounds',
};

export function Instruction({ turns }: { turns: string[] }): ReactNode {
  return turns.map((turn, at) => (
    // biome-ignore lint/suspicious/noArrayIndexKey: turns may repeat, and never move.
    <p key={at} className="asked">
      {turn}
    </p>
  ));
}

export function Allowed({
  request: { allow, answers },
  defaults = {},
}: {
  request: Request;
  defaults?: Grant;
}): ReactNode {
  const usual = Object.entries(defaults).filter(([key]) => !(key in (allow ?? {})));
  return (
    <>
      {allow ? (
        <Permissions allow={allow} />
      ) : (
        <p>
          Not stated. What the agent changes is a question, which a model judge or a person settles from the user’s
          words.
        </p>
      )}
      {Object.entries(allow?.fromTurn ?? {}).map(([turn, grant]) => (
        <Fragment key={turn}>
          <p className="muted">From turn {turn}, also:</p>
          <Permissions allow={grant} />
        </Fragment>
      ))}
      {usual.length > 0 && (
        <>
          <p className="muted">By the persona’s defaults:</p>
          <Permissions allow={Object.fromEntries(usual)} />
        </>
      )}
      {[...(answers?.topics ?? []), ...(answers?.text ? [answers] : [])].map((answer) => (
        <Fragment key={answer.text}>
          <p className="prose">
            <span className="muted">
              If asked{'about' in answer && ` about ${answer.about?.join(', ')}`}, the user says:{' '}
            </span>
            {answer.text}
          </p>
          {answer.allow && <Permissions allow={answer.allow} />}
        </Fragment>
      ))}
    </>
  );
}

function inWords(patterns: string): string {
  return patterns === '**' ? 'anything' : patterns || 'nothing';
}

function Permissions({ allow }: { allow: Allow | Grant }): ReactNode {
  const given = new Map(Object.entries(allow).filter(([key]) => key !== 'fromTurn'));
  const titles = {
    ...PERMISSIONS,
    ...Object.fromEntries([...given.keys()].map((key) => [key, PERMISSIONS[key] ?? key])),
  };
  const rows = Object.entries(titles).filter(([key]) => given.has(key));
  if (rows.length === 0) return <p>Nothing beyond what is always allowed.</p>;
  return (
    <dl className="facts">
      {rows.map(([key, title]) => (
        <div key={key}>
          <dt>{title}</dt>
          <dd>
            <code>{inWords([given.get(key)].flat().join(', '))}</code>
          </dd>
        </div>
      ))}
    </dl>
  );
}
