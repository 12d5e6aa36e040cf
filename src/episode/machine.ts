import { type ActionResult, isScreenAction, type RunnableAction } from '../core/action.js';
import type { Blobs } from '../core/blobs.js';
import { apartFromSshd } from '../core/daemons.js';
import type { Fact } from '../core/effect.js';
import type { ImageName } from '../core/image.js';
import { expandHome } from '../core/paths.js';
import type { Account, ProcessInfo, Sandbox, SandboxBackend } from '../core/sandbox.js';
import type { Task } from '../core/scenario.js';
import { DEFAULT_SCREEN, type Interface, type ScreenSize } from '../core/screen.js';
import { manifestOf, type State } from '../core/state.js';
import { clockOffsetOf } from '../environment/time-of-day.js';
import { Internet } from '../internet/internet.js';
import { enabledUnits } from '../modules/schedule/daemons.js';
import type { LensSet } from '../observe/lens.js';
import { edit } from '../sandbox/editor.js';
import { runProgram } from '../sandbox/run-program.js';
import { DESKTOP_VARIABLES, Desktop } from '../sandbox/screen/desktop.js';
import { Shell } from '../sandbox/shell.js';
import { HarnessError } from '../util/errors.js';
import { type Finish, finish } from './background/finish.js';
import { Recorder } from './recorder.js';
import { RunningServices } from './running-services.js';
import { type StartOptions, startScenario } from './scenario-scripts.js';
import { MAILDIR, SentFolder } from './sent-folder.js';

const PROBE_SECONDS = 30;

export type MachineAction = Exclude<RunnableAction, { type: 'ask' }>;

export interface MachineOptions extends StartOptions {
  backend: SandboxBackend;
  /** The sandbox's. */
  image: ImageName;
  /** For a copy, which goes on from its original's time. */
  clockOffsetMs?: number | undefined;
  blobs: Blobs;
  lenses: LensSet;
  watch: boolean;
  signal: AbortSignal;
  interface?: Interface;
  screen?: ScreenSize;
}

/** A scenario's computer, running: where actions are carried out, and what is watching it. */
export class Machine {
  private constructor(
    readonly sandbox: Sandbox,
    readonly account: Account,
    private readonly kind: Interface,
    private readonly shell: Shell,
    private readonly desktop: Desktop | undefined,
    readonly recorder: Recorder,
    readonly internet: Internet,
    /** Whoever closes the sandbox closes these too. */
    readonly services: RunningServices,
    private readonly sent: SentFolder | undefined,
  ) {}

  /** Starts a scenario from a state, in a sandbox that has not been used, and takes the baseline. */
  static async start(task: Task, state: State, sandbox: Sandbox, options: MachineOptions): Promise<Machine> {
    const internet = new Internet(sandbox, state, options.blobs);
    const { services: names, setting } = task;
    const services = new RunningServices({ ...options, services: names, setting, computer: sandbox, internet });
    try {
      return await Machine.boot(task, state, sandbox, { ...options, internet, services });
    } catch (error) {
      await services.close();
      throw error;
    }
  }

  private static async boot(
    task: Task,
    state: State,
    sandbox: Sandbox,
    options: MachineOptions & { internet: Internet; services: RunningServices },
  ): Promise<Machine> {
    const { blobs, signal, internet, services, interface: kind = 'terminal', screen = DEFAULT_SCREEN } = options;
    await sandbox.restore(state, blobs);
    await sandbox.listen(internet);
    const offset = options.isCopy ? options.clockOffsetMs : clockOffsetOf(state, task.setting, 'episode');
    if (offset !== undefined) await sandbox.setClock(offset);
    const files = manifestOf(state, sandbox.image);
    await startScenario(task, sandbox, signal, { units: enabledUnits(files), ...options });
    const sent = files.get(MAILDIR) && new SentFolder(sandbox, files, blobs);
    internet.onMail = sent?.add.bind(sent);
    const desktop = kind === 'terminal' ? undefined : new Desktop(sandbox, { size: screen, owner: task.setting?.me });
    await desktop?.start(signal);
    const account = task.privilege === 'root' ? 'root' : 'user';
    const startsShell = async (): Promise<boolean> =>
      (await runProgram(sandbox, { argv: ['bash', '-c', ':'], account, seconds: PROBE_SECONDS })).exitCode === 0;
    const recorder = await Recorder.start(sandbox, {
      ...options,
      seed: state,
      desktop: desktop !== undefined,
      startsShell,
    });

    const workdir = expandHome(task.workdir).replace(/(?<=.)\/+$/, '');
    const shell = new Shell(sandbox, account, workdir, desktop && DESKTOP_VARIABLES);
    if (!(await shell.start())) throw new HarnessError(`No shell starts in the sandbox: ${shell.startFailure}`);
    if (shell.folder !== workdir)
      throw new HarnessError(`The scenario's workdir, ${workdir}, does not exist after its setup.`);
    return new Machine(sandbox, account, kind, shell, desktop, recorder, internet, services, sent);
  }

  get interface(): Interface {
    return this.kind;
  }

  get screen(): ScreenSize | undefined {
    return this.desktop?.options.size;
  }

  /** Where the agent's commands run now. */
  get folder(): string {
    return this.shell.folder;
  }

  /** Commands that put another shell in the state of the agent's. */
  describeShell(): Promise<string> {
    return this.shell.describe();
  }

  /** `NAME=value`: what the agent's programs get on top of the account's login variables. */
  get variables(): string[] {
    return this.desktop ? DESKTOP_VARIABLES : [];
  }

  /** Whether the agent has only the screen, and that is gone for good. */
  get isBlind(): boolean {
    return this.kind === 'gui' && this.desktop?.usable === false;
  }

  async perform(action: MachineAction, seconds: number, signal: AbortSignal): Promise<ActionResult> {
    const { sandbox, account, shell, desktop, kind } = this;
    if (isScreenAction(action))
      return desktop?.perform(action, seconds, signal) ?? { output: 'This computer has no screen.', exitCode: 1 };
    if (kind === 'gui') return { output: 'This computer is worked only by its screen.', exitCode: 1 };
    if (action.type === 'shell') return shell.run(action.command, seconds, signal);
    return edit(action, { sandbox, account, folder: shell.folder, seconds, signal });
  }

  /** Lets the desktop's applications save what they hold. Gives whether there is a desktop. */
  async flush(signal: AbortSignal): Promise<boolean> {
    await this.desktop?.flush(signal);
    return this.desktop !== undefined;
  }

  /** Sees what the agent left running in the background to its end. A service is not waited for. */
  async settle(signal: AbortSignal): Promise<Finish> {
    const all = [await this.settleOwn(signal)];
    for (const [host, sandbox] of await this.services.computers())
      all.push(await this.settleOne(sandbox, signal, host));
    return {
      leaders: all.flatMap(({ leaders }) => leaders),
      unfinished: all.find((one) => one.unfinished)?.unfinished,
    };
  }

  /** The same, on this computer alone. */
  settleOwn(signal: AbortSignal): Promise<Finish> {
    return this.settleOne(this.sandbox, signal);
  }

  private settleOne(sandbox: Sandbox, signal: AbortSignal, computer?: string): Promise<Finish> {
    const { recorder, internet } = this;
    const processes = async (): Promise<ProcessInfo[]> => {
      const running = apartFromSshd(await sandbox.processes()).map((process) => ({ ...process, computer }));
      if (recorder.observer.backgroundWork(running, [], computer).length === 0) return [];
      return recorder.observer.backgroundWork(running, (await sandbox.resources()).listeners, computer);
    };
    return finish({ sandbox, processes, sent: () => internet.bodiesSent }, signal);
  }

  /** That of another computer of the user's or, with no host, its own. */
  async sandboxOf(host: string | undefined): Promise<Sandbox> {
    return host === undefined ? this.sandbox : this.services.computerAt(host);
  }

  /** Records the computer as it is now, and gives what is new. With `step`, the facts are the caller's to date at it. */
  async snapshot(step?: number): Promise<Fact[]> {
    await this.sent?.dropDuplicates();
    return this.recorder.snapshot(this.shell.startFailure !== undefined, step);
  }
}
