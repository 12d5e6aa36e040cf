import { useEffect, useEffectEvent, useRef, useState } from 'react';
import type { Item } from '../../server/api.js';
import { call } from '../client.js';
import { useSession } from '../hooks.js';

const SAVE_DELAY_MS = 500;
const RENEW_SECONDS = 20;
/** After this long with no key, click or scroll the clock stops, and so does the renewing of the lease. */
const IDLE_MS = 120_000;

export interface Draft<T> {
  value: T;
  change(some: Partial<T>): void;
  seconds(): number;
  /** Call once the server has the answer. */
  forget(): void;
}

/** A form's values. The tab keeps them at once, for a reload, and the server a moment later, for another day. */
export function useDraft<T extends object>({ kind, subject, draft }: Item & { draft: unknown }, blank: T): Draft<T> {
  const key = `draft ${useSession().person?.name} ${kind} ${subject}`;
  const [start] = useState((): (T & { seconds?: number }) | null =>
    JSON.parse(sessionStorage.getItem(key) ?? JSON.stringify(draft)),
  );
  const { seconds: spent = 0, ...saved } = start ?? {};
  const [value, setValue] = useState<T | undefined>(start ? { ...blank, ...saved } : undefined);
  const seconds = useRef(spent);

  const save = useEffectEvent(() => {
    // It is tried again with the next change or renewal.
    call('/api/queue/draft', { kind, subject, draft: value ? { ...value, seconds: seconds.current } : null }).catch(
      () => {},
    );
  });
  useEffect(() => {
    const timer = value && setTimeout(save, SAVE_DELAY_MS);
    return () => clearTimeout(timer);
  }, [value]);
  useEffect(() => {
    let lastActive = Date.now();
    const listening = new AbortController();
    for (const type of ['keydown', 'pointermove', 'scroll'])
      addEventListener(
        type,
        () => {
          lastActive = Date.now();
        },
        { signal: listening.signal, passive: true },
      );
    const clock = setInterval(() => {
      if (document.hidden || Date.now() - lastActive > IDLE_MS) return;
      seconds.current += 1;
      if (seconds.current % RENEW_SECONDS === 0) save();
    }, 1000);
    return () => {
      listening.abort();
      clearInterval(clock);
    };
  }, []);

  return {
    value: value ?? blank,
    change(some) {
      const next = { ...(value ?? blank), ...some };
      sessionStorage.setItem(key, JSON.stringify({ ...next, seconds: seconds.current }));
      setValue(next);
    },
    seconds: () => seconds.current,
    forget: () => sessionStorage.removeItem(key),
  };
}
