import { type FormEvent, type ReactNode, useState } from 'react';
import type { Member } from '../../server/api.js';
import { call, useLoad } from '../client.js';
import { useAction, useSession } from '../hooks.js';
import { Field, Options, valuesOf } from '../parts/fields.js';
import { Empty, Heading, Problem, Wait } from '../parts/states.js';
import { type Column, Table } from '../parts/table.js';

export function TeamPage(): ReactNode {
  const session = useSession();
  const loaded = useLoad<Member[]>('/api/people');
  const [latest, setLatest] = useState<{ name?: string; link: string }>();
  const { run, error } = useAction();

  const invite = async (person: { name?: string; role?: string; replace?: boolean }): Promise<void> => {
    setLatest({ name: person.name, ...(await call<{ link: string }>('/api/people', person)) });
    loaded.reload();
    session.reload();
  };
  const onSubmit = (event: FormEvent<HTMLFormElement>): void => {
    const [form, values] = [event.currentTarget, valuesOf(event)];
    run(() => invite(values).then(() => form.reset()));
  };
  const columns: Column<Member>[] = [
    { title: 'Name', className: 'main', cell: ({ name }) => <strong>{name}</strong> },
    { title: 'Role', cell: ({ role }) => role },
    { title: 'Link', cell: ({ isInvited }) => (isInvited ? 'works' : 'revoked') },
    {
      title: 'Change',
      className: 'bare figure',
      cell: ({ name, role, isInvited }) => (
        <>
          <button type="button" className="quiet" onClick={() => run(() => invite({ name, role, replace: true }))}>
            New link
          </button>
          <button
            type="button"
            className="quiet"
            disabled={!isInvited}
            onClick={() => run(() => call('/api/people/revoke', { name }).then(loaded.reload))}
          >
            Revoke
          </button>
        </>
      ),
    },
  ];

  return (
    <>
      <Heading
        title="Team"
        about="An annotator sees only the queues, blind. A lead sees everything, draws batches and gives rulings."
      />
      <div className="stack">
        <form className="card form" aria-label="Invite" onSubmit={onSubmit}>
          <Field title="Name">
            <input name="name" required maxLength={100} autoComplete="off" />
          </Field>
          <Field title="Role">
            <select name="role">
              <Options choices={['annotator', 'lead']} />
            </select>
          </Field>
          <button type="submit" className="primary">
            Make a link
          </button>
        </form>
        <Problem text={error} />
        {latest && (
          <div className="card" role="status">
            <Field title={`The link for ${latest.name}`}>
              <input readOnly value={latest.link} onFocus={({ target }) => target.select()} />
            </Field>
            <p className="muted small">It is shown only now. Whoever has it can work under that name.</p>
          </div>
        )}
        <Wait for={loaded}>
          {(people) =>
            people.length > 0 ? (
              <Table rows={people} columns={columns} keyOf={({ name }) => name} />
            ) : (
              <Empty title="You are working alone">
                <p>
                  From the first invitation on, everybody needs a link. You stay signed in, and the server prints a new
                  link for you at each start.
                </p>
              </Empty>
            )
          }
        </Wait>
      </div>
    </>
  );
}
