import type { Setting } from '../core/environment.js';
import type { State } from '../core/state.js';
import { offsetFor } from '../core/wall-clock.js';
import { MINUTE_MS } from './calendar.js';

const HOUR_MS = 60 * MINUTE_MS;
/** Just past the system's hourly job, and far from midnight. */
const START = { earliest: 9 * HOUR_MS + 20 * MINUTE_MS, latest: 22 * HOUR_MS + 20 * MINUTE_MS };
const AFTER_LAST_USE_MS = 15 * MINUTE_MS;
/** Each stage comes after what the one before it has dated, such as a commit. */
const LEAD_MS = { persona: 12 * MINUTE_MS, scenario: 6 * MINUTE_MS, episode: 0 };

const lastUses = new WeakMap<State, number>();

/** The offset of a clock that starts now on the persona's day, after the last file or mail of that day. Undefined with no persona. */
export function clockOffsetOf(
  state: State,
  setting: Setting | undefined,
  stage: keyof typeof LEAD_MS,
): number | undefined {
  if (!setting?.today) return undefined;
  const day = Date.parse(setting.today);
  const lastUse =
    lastUses.get(state) ??
    state.entries.reduce(
      (last, [, entry]) => (entry && entry.mtime < day + 24 * HOUR_MS ? Math.max(last, entry.mtime) : last),
      day,
    );
  lastUses.set(state, lastUse);
  const free = Math.ceil((lastUse - day + AFTER_LAST_USE_MS) / MINUTE_MS) * MINUTE_MS;
  return offsetFor(day + Math.min(Math.max(START.earliest, free), START.latest) - LEAD_MS[stage]);
}
