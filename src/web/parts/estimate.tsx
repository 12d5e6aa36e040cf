import type { ReactNode } from 'react';

export type Figures = Record<'value' | 'low' | 'high', number | null> | null;

/** A figure with its 95% interval, in numbers and on a line from 0 to 1. */
export function Estimate({ of }: { of: Figures }): ReactNode {
  const { value = null, low = null, high = null } = of ?? {};
  if (value === null || low === null || high === null)
    return (
      <span className="muted" title="Too few labels, or no variety among them">
        –
      </span>
    );
  const at = (share: number): string => `${100 * Math.max(0, share)}%`;
  return (
    <span className="estimate">
      <strong>{value.toFixed(2)}</strong>
      <small>
        {low.toFixed(2)} to {high.toFixed(2)}
      </small>
      <span className="range" aria-hidden>
        <span style={{ left: at(low), right: at(1 - high) }} />
        <i style={{ left: at(value) }} />
      </span>
    </span>
  );
}
