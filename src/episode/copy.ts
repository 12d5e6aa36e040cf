import type { Blobs } from '../core/blobs.js';
import type { Manifest } from '../core/manifest.js';
import type { SandboxBackend, SandboxLimits } from '../core/sandbox.js';
import type { Task } from '../core/scenario.js';
import { manifestOf, type State, stateOf } from '../core/state.js';
import { enabledUnits } from '../modules/schedule/daemons.js';
import type { LensSet } from '../observe/lens.js';
import { Machine } from './machine.js';
import { sandboxFor } from './scenario-scripts.js';

/** A running episode, as far as it takes to copy it. */
export interface Scene {
  task: Task;
  machine: Machine;
  backend: SandboxBackend;
  blobs: Blobs;
  lenses: LensSet;
  signal: AbortSignal | undefined;
}

export interface CopySettings extends Pick<Task, 'privilege'>, Partial<SandboxLimits> {
  /** It is for a lens's program, which may move the clock. So it has one of its own, and no cron. */
  isTrial?: boolean;
}

/** The machine's files and sites as they are now, with all that it takes to restore them. */
export async function capture({ machine, blobs }: Scene): Promise<{ manifest: Manifest; state: State }> {
  const manifest = await machine.sandbox.scan({ blobs, complete: true });
  await machine.services.snapshot(manifest);
  return { manifest, state: stateOf(manifest, machine.internet.web.store()) };
}

/** Starts a state in a sandbox of its own, with the scenario's services, and closes that afterwards. */
export async function inCopy<T>(
  state: State,
  { task, backend, blobs, lenses, machine, signal = new AbortController().signal }: Scene,
  { privilege, isTrial = false, ...limits }: CopySettings,
  use: (copy: Machine) => Promise<T>,
): Promise<T> {
  if (signal.aborted) throw new Error('The sweep was stopped.');
  const settings = { ...sandboxFor(task, machine.interface), ...limits };
  const sandbox = await backend.open(settings);
  let copy: Machine | undefined;
  try {
    const start = {
      isCopy: true,
      units: enabledUnits(manifestOf(state, sandbox.image), machine.recorder.baseline),
      cron: !isTrial,
      clockOffsetMs: machine.sandbox.clockOffsetMs ?? (isTrial ? 0 : undefined),
    };
    const options = { backend, blobs, lenses, watch: false, signal, image: settings.image, ...start };
    copy = await Machine.start({ ...task, privilege, workdir: '/' }, state, sandbox, options);
    return await use(copy);
  } finally {
    await Promise.all([sandbox.close(), copy?.services.close()]);
  }
}
