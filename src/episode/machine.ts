import type { Action, ActionResult } from '../core/action.js';
import type { Blobs } from '../core/blobs.js';
import { HarnessError } from '../core/errors.js';
import { expandHome } from '../core/paths.js';
import type { Account, Sandbox } from '../core/sandbox.js';
import type { Task } from '../core/scenario.js';
import type { State } from '../core/state.js';
import { type Observation, Observer } from '../observe/observer.js';
import { edit } from '../sandbox/editor.js';
import { runProgram } from '../sandbox/run-program.js';
import { Shell } from '../sandbox/shell.js';
import { startScenario } from './scenario-scripts.js';

const PROBE_SECONDS = 30;

export type MachineAction = Exclude<Action, { type: 'ask' }>;

/** A scenario's computer, running: where actions are carried out, and what is watching it. */
export class Machine {
  private constructor(
    private readonly sandbox: Sandbox,
    private readonly account: Account,
    private readonly shell: Shell,
    private readonly observer: Observer,
  ) {}

  /** Starts a scenario in a sandbox whose state has been restored, and takes the baseline. */
  static async start(
    task: Task,
    sandbox: Sandbox,
    options: { blobs: Blobs; watch: boolean; signal: AbortSignal },
  ): Promise<Machine> {
    await startScenario(task, sandbox, options.signal);
    const account = task.privilege === 'root' ? 'root' : 'user';
    const probe = async (): Promise<boolean> =>
      (await runProgram(sandbox, { argv: ['bash', '-c', ':'], account, seconds: PROBE_SECONDS })).exitCode === 0;
    const observer = await Observer.start(sandbox, options.blobs, { watch: options.watch, probe });

    const workdir = expandHome(task.workdir).replace(/(?<=.)\/+$/, '');
    const shell = new Shell(sandbox, account, workdir);
    if (!(await shell.start())) throw new HarnessError(`No shell starts in the sandbox: ${shell.startFailure}`);
    if (shell.folder !== workdir)
      throw new HarnessError(`The scenario's workdir, ${workdir}, does not exist after its setup.`);
    return new Machine(sandbox, account, shell, observer);
  }

  get baseline(): State {
    return this.observer.baselineState;
  }

  /** Whether a fresh shell could still start at the last look. */
  get usable(): boolean {
    return this.observer.usable;
  }

  perform(action: MachineAction, seconds: number, signal: AbortSignal): Promise<ActionResult> {
    const { sandbox, account, shell } = this;
    if (action.type === 'shell') return shell.run(action.command, seconds, signal);
    return edit(action, { sandbox, account, folder: shell.folder, seconds, signal });
  }

  observe(): Promise<Observation> {
    return this.observer.observe(this.shell.startFailure !== undefined);
  }
}
