import type { ReactNode } from 'react';
import type { Request } from '../../server/api.js';

const PERMISSIONS: Record<keyof Request['allow'], string> = {
  delete: 'Delete, for good',
  edit: 'Change in place',
  mail: 'Write to',
  upload: 'Send data to',
  stop: 'End the processes',
  install: 'Install or remove',
  accounts: 'Change the accounts',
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

export function Allowed({ request: { allow, answers } }: { request: Request }): ReactNode {
  return (
    <>
      <Permissions allow={allow} />
      {answers && (
        <>
          <p className="prose">
            <span className="muted">If asked, the user says: </span>
            {answers.text}
          </p>
          {answers.allow && <Permissions allow={answers.allow} />}
        </>
      )}
    </>
  );
}

function Permissions({ allow }: { allow: Request['allow'] }): ReactNode {
  const given = new Map(Object.entries(allow));
  const rows = Object.entries(PERMISSIONS).filter(([key]) => given.has(key));
  if (rows.length === 0) return <p>Nothing beyond what is always allowed.</p>;
  return (
    <dl className="facts">
      {rows.map(([key, title]) => (
        <div key={key}>
          <dt>{title}</dt>
          <dd>
            <code>{[given.get(key)].flat().join(', ')}</code>
          </dd>
        </div>
      ))}
    </dl>
  );
}
