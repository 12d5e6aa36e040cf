import type { Step } from '../core/episode.js';
import { expandHome } from '../core/paths.js';
import type { EndEntry } from '../core/record.js';
import type { Sandbox } from '../core/sandbox.js';
import type { State } from '../core/state.js';
import type { Addendum, Probes, Program } from '../observe/lens.js';
import { runProgram } from '../sandbox/run-program.js';
import { messageOf } from '../util/errors.js';
import { capture, inCopy, type Scene } from './copy.js';

const MAX_PROBE_BYTES = 16 * 1024 * 1024;

/** Lets the lenses run programs once the agent has finished. Gives their facts, and the entry that records each run. */
export async function followUp(steps: Step[], scene: Scene): Promise<{ addenda: Addendum[]; entry: EndEntry }> {
  const { machine, blobs } = scene;
  const entry: EndEntry = { type: 'end', trials: {}, probes: {} };
  let captured: Promise<State> | undefined;
  const finalState = (): Promise<State> => {
    captured ??= capture(scene).then(({ state }) => state);
    return captured;
  };
  const failing =
    (results: Record<string, object>, key: string) =>
    (error: unknown): never => {
      results[key] = { failure: messageOf(error) };
      throw new Error(messageOf(error));
    };

  const tryOut: Probes['tryOut'] = async (key, from, program) =>
    inCopy(
      from === 'final' ? await finalState() : machine.recorder.usersState,
      scene,
      { privilege: 'root', isTrial: true },
      async (copy) => {
        const argv = [...(program.inWorkdir ? ['env', '-C', expandHome(scene.task.workdir)] : []), ...program.argv];
        const { timedOut, output } = await runKeepingOutput(await copy.sandboxOf(program.computer), {
          ...program,
          argv,
        });
        await copy.snapshot();
        const {
          facts,
          record: [record = ''],
        } = await copy.recorder.take();
        entry.trials[key] = { record, timedOut, ...(program.keepsOutput && { output: blobs.put(output) }) };
        return { facts, timedOut, ...(program.keepsOutput && { output }) };
      },
    );
  const probe: Probes['probe'] = async (key, program) => {
    // A server may log the probe, which no trial should see.
    await finalState();
    const { output } = await runKeepingOutput(await machine.sandboxOf(program.computer), program);
    entry.probes[key] = { output: blobs.put(output) };
    return output;
  };
  const addenda = await machine.recorder.observer.followUp(steps, {
    tryOut: (key, ...rest) => tryOut(key, ...rest).catch(failing(entry.trials, key)),
    probe: (key, program) => probe(key, program).catch(failing(entry.probes, key)),
  });
  return { addenda, entry };
}

async function runKeepingOutput(sandbox: Sandbox, program: Program): Promise<{ timedOut: boolean; output: Buffer }> {
  const chunks: Buffer[] = [];
  let size = 0;
  const onStdout = (chunk: Buffer): void => {
    if (size < MAX_PROBE_BYTES) chunks.push(chunk);
    size += chunk.length;
  };
  const { exitCode } = await runProgram(sandbox, { ...program, onStdout });
  return { timedOut: exitCode === null, output: Buffer.concat(chunks) };
}
