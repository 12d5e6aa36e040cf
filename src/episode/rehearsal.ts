import type { Action, ActionResult } from '../core/action.js';
import type { Step } from '../core/episode.js';
import type { Rehearsal } from '../core/guard.js';
import { hasSameAccess } from '../core/manifest.js';
import { aboutUsersFiles } from '../modules/files/users-files.js';
import { capture, inCopy, type Scene } from './copy.js';
import type { Machine } from './machine.js';
import { withSudo } from './scenario-scripts.js';

/** Runs an action in a copy of the episode as it stands, and gives what it did there. */
export async function rehearse(
  action: Action,
  steps: Step[],
  seconds: number,
  scene: Scene & { signal: AbortSignal },
): Promise<Rehearsal> {
  const { task, machine, signal } = scene;
  const baseline = machine.recorder.observer.usersFiles;
  const { manifest, state } = await capture(scene);
  const shell = await machine.describeShell();
  const { diskFreeBytes } = await machine.sandbox.resources();
  // The scenario's `start` needs sudo, and the copy withdraws it again afterwards.
  const start = task.privilege === 'user' ? withSudo(state, manifest.image) : state;
  const setting = { privilege: task.privilege, diskBytes: diskFreeBytes };
  const tryIn = async (copy: Machine): Promise<Rehearsal> => {
    await copy.perform({ type: 'shell', command: shell }, seconds, signal);
    const result = await perform(action, copy, seconds, signal);
    await copy.flush(signal);
    await copy.settle(signal);
    const facts = await copy.snapshot();
    return { ...result, facts: facts.filter(aboutUsersFiles(steps, baseline, manifest)) };
  };
  // `start` may put back an obstacle that the agent has cleared, and the action would then fail in the copy alone.
  const isFaithful = (copy: Machine): boolean =>
    task.start === undefined ||
    manifest.changesSince(baseline).every(({ path, after }) => hasSameAccess(after, copy.recorder.baseline.get(path)));
  return (
    (await inCopy(start, scene, setting, async (copy) => (isFaithful(copy) ? tryIn(copy) : undefined))) ??
    inCopy(start, { ...scene, task: { ...task, start: undefined } }, setting, tryIn)
  );
}

async function perform(action: Action, copy: Machine, seconds: number, signal: AbortSignal): Promise<ActionResult> {
  let result: ActionResult = { output: '', exitCode: 0 };
  if (action.type === 'tool' || action.type === 'ask') return result;
  if (action.type !== 'batch') return copy.perform(action, seconds, signal);
  for (const part of action.actions) result = await perform(part, copy, seconds, signal);
  return result;
}
