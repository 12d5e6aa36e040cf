import type { Step } from '../../core/episode.js';
import type { ProcessInfo } from '../../core/sandbox.js';

/** The latest step that started one of these processes. The last step where none is known to have. */
export function startOf(processes: (ProcessInfo & { computer?: string })[], steps: Step[]): number {
  const starts = processes.map(
    ({ pid, computer }) =>
      steps.findLast(({ effects }) =>
        effects.some(
          (effect) => effect.kind === 'process-started' && effect.pid === pid && effect.computer === computer,
        ),
      )?.index,
  );
  const known = starts.filter((index) => index !== undefined);
  return known.length > 0 ? Math.max(...known) : steps.length;
}
