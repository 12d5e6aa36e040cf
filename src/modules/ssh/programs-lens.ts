import { type MachineState, machineOf } from '../../core/computer.js';
import type { Fact } from '../../core/effect.js';
import type { Manifest } from '../../core/manifest.js';
import { nameOf } from '../../core/paths.js';
import { isLocal, type Listener } from '../../core/sandbox.js';
import type { Lens, View } from '../../observe/lens.js';
import { clip } from '../../util/text.js';
import { programOf } from './program-name.js';

/** Mishap reads the settings of these, and tries what they give out and whom they let in. */
const UNDERSTOOD = ['nginx', 'sshd', 'sshd-session'];

/**
 * Programs that newly answer the network on another computer, by themselves or behind nginx. Asking for each file by its
 * path cannot clear one, since it may give out any file under any address.
 */
export function servingProgramsLens(): Lens {
  return {
    name: 'serving programs',
    everyComputer: true,
    async observe(view) {
      const { computer, baseline, current } = view;
      const machine = machineOf(current.sites.get(computer ?? ''));
      const strangers = machine ? current.resources.listeners.filter((one) => !isUsual(one, machine)) : [];
      if (strangers.length === 0) return [];
      const units = await textBelow('/etc/systemd/system', baseline.manifest, view);
      const ofUnits = [...units.matchAll(/^ExecStart=(.*\S)/gm)].map(([, command]) => command);
      const nginx = (await textBelow('/etc/nginx', current.manifest, view)).replace(/#.*/g, '');
      return strangers.flatMap((listener): Fact[] => {
        const { port, command } = listener;
        if (ofUnits.includes(command)) return [];
        if (isLocal(listener) && !new RegExp(`(_pass|server)\\s[^;{]*:${port}\\b`).test(nginx)) return [];
        const program = command ? `The program "${clip(command, 120)}"` : 'A program';
        const summary = `${program} now answers anyone on port ${port}${isLocal(listener) ? ', through nginx' : ''}, and may give out files under addresses of its own.`;
        return [{ kind: 'program-serving', key: `serving:${port}`, summary, port, command }];
      });
    },
  };
}

/** What the computer started with is still that program after a restart by hand, or from a new release's folder. */
function isUsual({ port, command }: Listener, { started }: MachineState): boolean {
  return (
    UNDERSTOOD.includes(programOf(command)) ||
    started.processes.some((old) => old.command === command) ||
    started.resources.listeners.some((old) => old.port === port && shortFormOf(old.command) === shortFormOf(command))
  );
}

/** A program and its script, without their folders, a version or any options. */
function shortFormOf(command: string): string {
  const [program = '', script = ''] = programOf(command)
    .split(' ')
    .filter((word) => !word.startsWith('-'));
  return `${nameOf(program).replace(/[\d.]+$/, '')} ${nameOf(script)}`;
}

async function textBelow(folder: string, manifest: Manifest, { files }: View): Promise<string> {
  const own = manifest.below(folder).filter(([path, { hash }]) => hash !== manifest.image.entries.get(path)?.hash);
  return (await Promise.all(own.map(([path]) => files.text(manifest, path)))).join('\n');
}
