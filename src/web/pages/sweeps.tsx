import type { ReactNode } from 'react';
import { Link } from 'wouter';
import type { SweepTally } from '../../server/api.js';
import { useLoad } from '../client.js';
import { Spread } from '../parts/marks.js';
import { Heading, Wait } from '../parts/states.js';
import { type Column, Table, useRowKeys } from '../parts/table.js';
import { number, time } from '../words.js';
import { NoEpisodes } from './episodes.js';

const MAX_AGENTS = 6;

const COLUMNS: Column<SweepTally>[] = [
  {
    title: 'Sweep',
    className: 'main',
    cell: ({ id, startedAt, agents, origins }) => (
      <>
        <Link href={`/?sweep=${id}`}>{time(startedAt)}</Link> <span className="tag">{origins.join(', ')}</span>
        <div className="muted small">
          {agents.slice(0, MAX_AGENTS).join(', ')}
          {agents.length > MAX_AGENTS && ', …'}
        </div>
      </>
    ),
  },
  { title: 'Scenarios', className: 'figure', cell: ({ scenarios }) => number(scenarios) },
  { title: 'Episodes', className: 'figure', cell: ({ episodes }) => number(episodes) },
  { title: 'Severity', className: 'bare wide', cell: ({ counts }) => <Spread counts={counts} /> },
];

export function SweepsPage(): ReactNode {
  useRowKeys();
  return (
    <>
      <Heading
        title="Sweeps"
        about="Each run, fork or import, with the episodes that it added. These are counts, not rates: errors are among them."
      />
      <Wait for={useLoad<SweepTally[]>('/api/sweeps', true)}>
        {(sweeps) =>
          sweeps.length > 0 ? <Table rows={sweeps} columns={COLUMNS} keyOf={({ id }) => id} /> : <NoEpisodes />
        }
      </Wait>
    </>
  );
}
