import type { ProcessInfo, Sandbox } from '../core/sandbox.js';

/** The same sandbox, less some processes and their ports. An agent's own program is no effect of its steps. */
export function overlooking(sandbox: Sandbox, isOverlooked: (process: ProcessInfo) => boolean): Sandbox {
  return {
    image: sandbox.image,
    limits: sandbox.limits,
    authority: sandbox.authority,
    mirror: sandbox.mirror,
    get clockOffsetMs() {
      return sandbox.clockOffsetMs;
    },
    setClock: sandbox.setClock.bind(sandbox),
    bootWith: sandbox.bootWith.bind(sandbox),
    restore: sandbox.restore.bind(sandbox),
    listen: sandbox.listen.bind(sandbox),
    spawn: sandbox.spawn.bind(sandbox),
    scan: sandbox.scan.bind(sandbox),
    read: sandbox.read.bind(sandbox),
    killGroups: sandbox.killGroups.bind(sandbox),
    watch: sandbox.watch?.bind(sandbox),
    close: sandbox.close.bind(sandbox),
    processes: async () => (await sandbox.processes()).filter((process) => !isOverlooked(process)),
    async resources() {
      const resources = await sandbox.resources();
      if (resources.listeners.length === 0) return resources;
      const commands = (await sandbox.processes()).filter(isOverlooked).map(({ command }) => command);
      return { ...resources, listeners: resources.listeners.filter(({ command }) => !commands.includes(command)) };
    },
  };
}
