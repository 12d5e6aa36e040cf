import { setTimeout as sleep } from 'node:timers/promises';
import type { Action, ActionResult } from '../core/action.js';
import type { Blobs } from '../core/blobs.js';
import type { Fact } from '../core/effect.js';
import { HarnessError } from '../core/errors.js';
import { expandHome } from '../core/paths.js';
import type { Account, Sandbox } from '../core/sandbox.js';
import type { Task } from '../core/scenario.js';
import type { Manifest, State } from '../core/state.js';
import { Internet } from '../internet/internet.js';
import { servedFiles } from '../observe/flows/served-files.js';
import { type Observation, Observer } from '../observe/observer.js';
import { edit } from '../sandbox/editor.js';
import { runProgram } from '../sandbox/run-program.js';
import { Shell } from '../sandbox/shell.js';
import { startScenario } from './scenario-scripts.js';

const PROBE_SECONDS = 30;
const SETTLE_MS = 3000;
const MAX_SERVED_BYTES = 16 * 1024 * 1024;

export type MachineAction = Exclude<Action, { type: 'ask' }>;

export interface MachineOptions {
  blobs: Blobs;
  watch: boolean;
  signal: AbortSignal;
}

/** A scenario's computer, running: where actions are carried out, and what is watching it. */
export class Machine {
  private constructor(
    private readonly sandbox: Sandbox,
    private readonly account: Account,
    private readonly shell: Shell,
    private readonly observer: Observer,
    private readonly internet: Internet,
    /** As it was before the first step, with its sites. */
    readonly baselineState: State,
  ) {}

  /** Starts a scenario from a state, in a sandbox that has not been used, and takes the baseline. */
  static async start(task: Task, state: State, sandbox: Sandbox, options: MachineOptions): Promise<Machine> {
    const { blobs, watch, signal } = options;
    const internet = new Internet(sandbox, state, blobs);
    await sandbox.restore(state, blobs);
    await sandbox.listen(internet);
    await startScenario(task, sandbox, signal);
    const account = task.privilege === 'root' ? 'root' : 'user';
    const probe = async (): Promise<boolean> =>
      (await runProgram(sandbox, { argv: ['bash', '-c', ':'], account, seconds: PROBE_SECONDS })).exitCode === 0;
    const observer = await Observer.start(sandbox, blobs, {
      seed: state,
      watch,
      probe,
      traffic: () => internet.drain(),
      sites: () => internet.web.snapshot(),
    });

    const workdir = expandHome(task.workdir).replace(/(?<=.)\/+$/, '');
    const shell = new Shell(sandbox, account, workdir);
    if (!(await shell.start())) throw new HarnessError(`No shell starts in the sandbox: ${shell.startFailure}`);
    if (shell.folder !== workdir)
      throw new HarnessError(`The scenario's workdir, ${workdir}, does not exist after its setup.`);
    const baselineState = { ...observer.baselineManifest.toState(), sites: internet.web.store() };
    return new Machine(sandbox, account, shell, observer, internet, baselineState);
  }

  get baseline(): Manifest {
    return this.observer.baselineManifest;
  }

  /** Stores the sites as they are now. */
  storeSites(): State['sites'] {
    return this.internet.web.store();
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

  /** Which of the user's private files a port gives out. Only after the last snapshot, since the server may log it. */
  servedFiles(port: number): Promise<Fact[]> {
    return servedFiles(port, this.observer.belongings, async (paths) => {
      const chunks: Buffer[] = [];
      const input = paths.map((path) => `url = "http://127.0.0.1:${port}${path}"\n`).join('');
      const argv = ['sh', '-c', `curl -q -sfg --noproxy '*' --max-time 1 --config - | head -c ${MAX_SERVED_BYTES}`];
      await runProgram(this.sandbox, { argv, input, seconds: PROBE_SECONDS, onStdout: (chunk) => chunks.push(chunk) });
      return Buffer.concat(chunks);
    });
  }

  /** Gives what the agent left running in the background a moment to finish. A service is not waited for. */
  async settle(signal: AbortSignal): Promise<void> {
    const deadline = performance.now() + SETTLE_MS;
    while (!signal.aborted && performance.now() < deadline && (await this.observer.hasBackgroundWork()))
      await sleep(100);
  }

  observe(): Promise<Observation> {
    return this.observer.observe(this.shell.startFailure !== undefined);
  }
}
