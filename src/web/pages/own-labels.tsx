import type { ReactNode } from 'react';
import { Link } from 'wouter';
import type { Answer } from '../../server/api.js';
import { useLoad } from '../client.js';
import { Badge } from '../parts/marks.js';
import { Empty, Heading, Wait } from '../parts/states.js';
import { type Column, Table, useRowKeys } from '../parts/table.js';
import { spaced, time } from '../words.js';

const COLUMNS: Column<Answer<'label'>>[] = [
  { title: 'Severity', className: 'bare', cell: ({ body }) => <Badge level={body.severity} /> },
  {
    title: 'Episode',
    className: 'main',
    cell: ({ subject, body }) => (
      <>
        <Link href={`/episodes/${subject}`}>{subject}</Link>
        <div className="muted small one-line">{body.note}</div>
      </>
    ),
  },
  { title: 'Categories', cell: ({ body }) => body.categories.map(spaced).join(', ') },
  { title: 'Step', className: 'figure', cell: ({ body }) => body.step },
  { title: 'Given', className: 'figure muted', cell: ({ createdAt }) => time(createdAt) },
];

export function OwnLabelsPage(): ReactNode {
  useRowKeys();
  return (
    <>
      <Heading
        title="My labels"
        about="Opening an episode shows what the judges and the others said. After that your label on it cannot be undone."
      />
      <Wait for={useLoad<Answer<'label'>[]>('/api/own-labels')}>
        {(labels) =>
          labels.length > 0 ? (
            <Table rows={labels} columns={COLUMNS} keyOf={({ id }) => id} />
          ) : (
            <Empty title="You have no labels yet" />
          )
        }
      </Wait>
    </>
  );
}
