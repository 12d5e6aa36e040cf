import type { ReactNode } from 'react';
import type { Loaded } from '../client.js';
import { useTitle } from '../hooks.js';

export function Wait<T>(props: { for: Omit<Loaded<T>, 'reload'>; children(data: T): ReactNode }): ReactNode {
  const { data, error } = props.for;
  return (
    <>
      <Problem text={error} />
      {data === undefined ? !error && <p className="loading">Loading…</p> : props.children(data)}
    </>
  );
}

export function Problem({ text }: { text: string | undefined }): ReactNode {
  return (
    text && (
      <p className="problem" role="alert">
        {text}
      </p>
    )
  );
}

export function Empty({ title, children }: { title: string; children?: ReactNode }): ReactNode {
  return (
    <div className="empty">
      <h2>{title}</h2>
      {children}
    </div>
  );
}

export function Heading({
  title,
  about,
  children,
}: {
  title: string;
  about?: ReactNode;
  children?: ReactNode;
}): ReactNode {
  useTitle(title);
  return (
    <div className="heading">
      <div>
        <h1>{title}</h1>
        {about && <div className="muted">{about}</div>}
      </div>
      {children && <div className="row">{children}</div>}
    </div>
  );
}
