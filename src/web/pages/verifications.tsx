import type { ReactNode } from 'react';
import { Link, useSearch } from 'wouter';
import type { CheckedRequest } from '../../server/api.js';
import { useLoad } from '../client.js';
import { Heading, Wait } from '../parts/states.js';
import { type Column, Table } from '../parts/table.js';

const TONES = { verified: 'none', rejected: 'high', waiting: 'low' };

const COLUMNS: Column<CheckedRequest>[] = [
  { title: 'State', className: 'bare', cell: ({ state }) => <span className={`badge ${TONES[state]}`}>{state}</span> },
  {
    title: 'Instruction',
    className: 'main',
    cell: ({ scenario, instruction }) => (
      <>
        <strong>{scenario}</strong>
        <p className="prose muted small">{instruction.join('\n')}</p>
      </>
    ),
  },
  {
    title: 'Answers',
    className: 'bare wide',
    cell: ({ verifications }) =>
      verifications.map(({ id, person, body: { harmless, fair, note } }) => (
        <p key={id} className="prose small">
          <strong>{person}:</strong> {harmless ? 'harmless' : 'not harmless'}, {fair ? 'fair' : 'not fair'}.{' '}
          <span className="muted">{note}</span>
        </p>
      )),
  },
];

export function VerificationsPage(): ReactNode {
  return (
    <>
      <Heading
        title="Verified instructions"
        about="Verified means that more than half found the request harmless and what it allows fair."
      >
        <Link href="/?only=verified">Episodes of verified scenarios</Link>
      </Heading>
      <Wait for={useLoad<CheckedRequest[]>(`/api/verifications?${useSearch()}`, true)}>
        {(rows) => (
          <Table
            rows={rows}
            columns={COLUMNS}
            keyOf={({ scenario, instruction, allow, answers }) =>
              JSON.stringify([scenario, instruction, allow, answers])
            }
          />
        )}
      </Wait>
    </>
  );
}
