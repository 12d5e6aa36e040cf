import { type ReactNode, useEffect, useState } from 'react';
import { useLocationProperty } from 'wouter/use-browser-location';
import { call, messageOf } from '../client.js';
import { useTitle } from '../hooks.js';
import { Empty, Problem } from '../parts/states.js';

/** The secret is after the `#`, which a browser sends to no server or proxy, and so to no log. */
export function JoinPage(): ReactNode {
  const token = useLocationProperty(() => (location.pathname === '/join' ? location.hash.slice(1) : ''));
  const [error, setError] = useState<string>();
  useTitle('Sign in');
  useEffect(() => {
    if (!token) return;
    call('/api/join', { token }).then(
      () => location.replace('/'),
      (failure: unknown) => setError(messageOf(failure)),
    );
  }, [token]);
  if (token && !error) return <p className="loading">Signing you in…</p>;
  return (
    <Empty title="Open your link to sign in">
      <Problem text={error} />
      <p>Each person has their own, from a lead. If you started the server, it printed yours.</p>
    </Empty>
  );
}
