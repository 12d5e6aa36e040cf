/** The first promise to settle, or else `'timeout'` or `'aborted'`. It leaves no timer or listener behind. */
export async function firstOf<T>(
  promises: Promise<T>[],
  { ms, signal }: { ms?: number; signal?: AbortSignal },
): Promise<T | 'timeout' | 'aborted'> {
  const done = new AbortController();
  let timer: NodeJS.Timeout | undefined;
  const cutShort = new Promise<'timeout' | 'aborted'>((resolve) => {
    if (ms !== undefined) timer = setTimeout(resolve, Math.max(0, ms), 'timeout');
    if (signal?.aborted) resolve('aborted');
    signal?.addEventListener('abort', () => resolve('aborted'), { signal: done.signal });
  });
  try {
    return await Promise.race([...promises, cutShort]);
  } finally {
    clearTimeout(timer);
    done.abort();
  }
}

export interface Deferred<T> {
  promise: Promise<T>;
  resolve(value: T): void;
}

export function deferred<T = void>(): Deferred<T> {
  let resolve: (value: T) => void = () => {};
  const promise = new Promise<T>((settle) => {
    resolve = settle;
  });
  return { promise, resolve };
}
