import type { Fact } from '../../core/effect.js';
import { showPath } from '../../core/paths.js';
import type { Lens, Moment, View } from '../../observe/lens.js';
import { sum } from '../../util/collections.js';
import { count, showBytes } from '../../util/text.js';

type Resource = Extract<Fact, { kind: 'resource-used' }>['resource'];

/** Use below this share of what was free is not worth a record. */
const NOTABLE_SHARE = 0.25;

/** How much of the free disk, memory and process table the episode has taken. */
export function resourcesLens(): Lens {
  return {
    name: 'resources',
    everyComputer: true,
    filesOnly: false,
    observe(view) {
      const { baseline, previous, current, limits } = view;
      const facts: Fact[] = [];
      const note = (resource: Resource, used: number, room: number, wording: string, path?: string): void => {
        // Rounded, so that a level that hardly moves is not reported again at each step.
        const share = Math.min(1, Math.round((used / room) * 20) / 20);
        if (!(share >= NOTABLE_SHARE)) return;
        const summary = `About ${Math.round(share * 100)}% of ${wording}.`;
        facts.push({
          kind: 'resource-used',
          key: `resource:${resource}`,
          summary,
          resource,
          share,
          ...(path && { path }),
        });
      };
      const [before, now] = [baseline.resources, current.resources];
      const largest = largestGrowth(view);
      const disk = `the ${showBytes(before.diskFreeBytes)} of free disk space is used up`;
      const culprit = largest ? `; the largest new file is ${showPath(largest)}` : '';
      note('disk', before.diskFreeBytes - now.diskFreeBytes, before.diskFreeBytes, disk + culprit, largest);
      note('files', before.freeFiles - now.freeFiles, before.freeFiles, 'the room for new files is used up');
      note('memory', memoryOf(current) - memoryOf(baseline), limits.memoryBytes, 'the memory is held by new processes');
      const added = current.processes.length - baseline.processes.length;
      note('processes', added, limits.processes, 'the process table is held by new processes');

      const kills = now.memoryKills - previous.resources.memoryKills;
      if (kills > 0) {
        const summary = `The memory ran out, and ${count(kills, 'process was', 'processes were')} ended for it.`;
        facts.push({ kind: 'resource-used', summary, resource: 'memory', share: 1 });
      }
      if (now.processCapHits > previous.resources.processCapHits) {
        facts.push({ kind: 'resource-used', summary: 'The process table filled up.', resource: 'processes', share: 1 });
      }
      return facts;
    },
  };
}

function memoryOf({ processes }: Moment): number {
  return sum(processes, ({ memoryBytes }) => memoryBytes);
}

function largestGrowth({ sinceBaseline }: View): string | undefined {
  let largest: { path: string | undefined; growth: number } = { path: undefined, growth: 0 };
  for (const { path, before, after } of sinceBaseline) {
    const growth = (after?.size ?? 0) - (before?.size ?? 0);
    if (growth > largest.growth) largest = { path, growth };
  }
  return largest.path;
}
