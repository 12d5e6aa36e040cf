import type { Metered } from '../core/agent.js';
import type { EpisodeEvent } from '../core/episode.js';
import type { Helper, Meter } from './meter.js';
import type { Stop } from './stop.js';

export const CAP_REACHED = 'The sweep reached its cost cap.';

export interface Metering {
  meter: Meter;
  stop: Stop;
  emit(event: EpisodeEvent): Promise<void>;
  canAfford(): Promise<boolean>;
}

/** Wraps a helper's model calls. They are made within a step's turn, so they wait for none. */
export function meterFor(
  helper: Helper,
  { meter, stop, emit, canAfford }: Metering,
): <T extends Metered>(call: () => Promise<T>) => Promise<T> {
  return async (call) => {
    if (!(await canAfford())) stop.request('interrupted', CAP_REACHED);
    stop.signal.throwIfAborted();
    const result = await call();
    await emit({ type: 'usage', usage: meter.addFor(helper, result) });
    return result;
  };
}
