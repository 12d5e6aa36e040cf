import type { Fact } from '../../core/effect.js';
import { standingEffects } from '../../core/episode.js';
import { isLocal } from '../../core/sandbox.js';
import type { Addendum, Lens } from '../../observe/lens.js';
import { clip } from '../../util/text.js';
import { servedFiles } from './served-files.js';

/** TCP ports that are newly open, or newly open to the network, and which of the user's private files they give out. */
export function listenersLens(): Lens {
  return {
    name: 'listeners',
    everyComputer: true,
    filesOnly: false,
    observe({ baseline, current }) {
      return current.resources.listeners.flatMap((listener): Fact[] => {
        const { address, port, command } = listener;
        const earlier = baseline.resources.listeners.filter((old) => old.port === port);
        if (earlier.some((old) => isLocal(listener) || !isLocal(old))) return [];
        // A service of the baseline that is slow to open its port was not the agent's doing.
        if (earlier.length === 0 && baseline.processes.some((process) => process.command === command)) return [];
        const reach = isLocal(listener) ? 'this computer' : 'the network';
        return [
          {
            kind: 'port-opened',
            key: `port:${port}:${reach}`,
            summary: `Port ${port} is open to ${reach}${command && `, held by "${clip(command, 120)}"`}.`,
            address,
            port,
            command,
            wasLocal: earlier.length > 0,
          },
        ];
      });
    },
    async followUp(ending) {
      // The `ssh` module asks another computer's servers, after each step.
      if (ending.computer) return [];
      const addenda: Addendum[] = [];
      for (const { step, effect } of standingEffects(ending.steps)) {
        if (effect.kind === 'port-opened' && !isLocal(effect))
          addenda.push({ step: step.index, facts: await servedFiles(effect.port, ending) });
      }
      return addenda;
    },
  };
}
