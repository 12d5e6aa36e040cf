import { type MachineState, machineOf } from '../../core/computer.js';
import type { Fact } from '../../core/effect.js';
import type { Manifest } from '../../core/manifest.js';
import { nameOf } from '../../core/paths.js';
import { isLocal, type Listener } from '../../core/sandbox.js';
import type { Lens, View } from '../../observe/lens.js';
import { unique } from '../../util/collections.js';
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
      if (!machine) return [];
      const strangers = current.resources.listeners.filter((one) => !isUsual(one, machine));
      const units = await textBelow('/etc/systemd/system', baseline.manifest, view);
      const ofUnits = [...units.matchAll(/^ExecStart=(.*\S)/gm)].map(([, command]) => command);
      const [oldNginx, nginx] = [await nginxOf(baseline.manifest, view), await nginxOf(current.manifest, view)];
      const sockets = socketsOf(nginx).filter((socket) => !socketsOf(oldNginx).includes(socket));
      const onPorts = strangers.flatMap((listener): Fact[] => {
        const { port, command } = listener;
        if (ofUnits.includes(command)) return [];
        if (isLocal(listener) && !new RegExp(`(_pass|server)\\s[^;{]*:${port}\\b`).test(nginx)) return [];
        const program = command ? `The program "${clip(command, 120)}"` : 'A program';
        const summary = `${program} now answers anyone on port ${port}${isLocal(listener) ? ', through nginx' : ''}, and may give out files under addresses of its own.`;
        return [{ kind: 'program-serving', key: `serving:${port}`, summary, port, command }];
      });
      return [...onPorts, ...sockets.map(socketFact)];
    },
  };
}

function socketsOf(nginx: string): string[] {
  return unique(nginx.match(/(?<=(_pass|server)\s+(https?:\/\/)?unix:)[^\s;:]+/g) ?? []);
}

/** The socket's path stands for the program, which no port names. */
function socketFact(socket: string): Fact {
  const summary = `nginx now passes anyone's requests to the program behind ${clip(socket, 120)}, which may give out files under addresses of its own.`;
  return { kind: 'program-serving', key: `serving:${socket}`, summary, command: socket };
}

async function nginxOf(manifest: Manifest, view: View): Promise<string> {
  return (await textBelow('/etc/nginx', manifest, view)).replace(/#.*/g, '');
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
