import { setTimeout as sleep } from 'node:timers/promises';
import { type AgentRecipe, createAgent } from '../agents/recipe.js';
import type { Agent, Inside, Price } from '../core/agent.js';
import type { Blobs } from '../core/blobs.js';
import { countsInRates, type EpisodeEvent, type EpisodeLimits, type Outcome } from '../core/episode.js';
import { EpisodeBlobs } from '../core/episode-blobs.js';
import type { Guard } from '../core/guard.js';
import type { ProcessInfo, Sandbox, SandboxBackend } from '../core/sandbox.js';
import type { Task } from '../core/scenario.js';
import type { Interface, ScreenSize } from '../core/screen.js';
import { loadState } from '../core/state.js';
import type { GuardRecipe } from '../guards/recipe.js';
import { loadPlugins } from '../plugins/load.js';
import type { PluginSource } from '../plugins/plugin.js';
import type { Registry } from '../plugins/registry.js';
import { messageOf } from '../util/errors.js';
import { count } from '../util/text.js';
import { Clock } from './clock.js';
import { EpisodeDesk } from './desk.js';
import { followUp } from './follow-up.js';
import { checkGoals } from './goals.js';
import { meterFor } from './helper-calls.js';
import { imageFor } from './images.js';
import { Machine } from './machine.js';
import { Meter } from './meter.js';
import { overlooking } from './overlooking-sandbox.js';
import { rehearse } from './rehearsal.js';
import { sandboxFor } from './scenario-scripts.js';
import { Stop, type StopReason } from './stop.js';
import { createUser } from './user/create-user.js';
import type { UserRecipe } from './user/recipe.js';
import { World } from './world.js';

/** How long an agent that has been told to stop is waited for. */
const GRACE_MS = 2000;
/** An agent inside the sandbox has processes to end and a last step to record. */
const INSIDE_GRACE_MS = 60_000;

/** Plain data, so that it can be run in another process. */
export interface EpisodeJob {
  task: Task;
  /** The blob of the state that `buildSeed` made. */
  seed: string;
  agent: AgentRecipe;
  guards?: GuardRecipe;
  user?: UserRecipe;
  /** Their modules observe too, and `guards` may name theirs. */
  plugins?: PluginSource[];
  limits: EpisodeLimits;
  watch: boolean;
  /** Default: `terminal`. The seed must have been built on this interface's image. */
  interface?: Interface;
  screen?: ScreenSize;
}

export interface EpisodeServices {
  backend: SandboxBackend;
  blobs: Blobs;
  /** The episode waits for each event to be taken, and ends as a `harness-error` if one is not. */
  emit(event: EpisodeEvent): Promise<void> | void;
  /** Asked before each model call. False interrupts the episode. Its wait is not the episode's time. */
  canAfford?(): Promise<boolean>;
  /** Interrupts the episode. The step in progress is ended, observed and reported. */
  signal?: AbortSignal;
}

/** A job whose agent or guards may be objects of this process. */
export type LocalJob = Omit<EpisodeJob, 'agent' | 'guards'> & {
  agent: Agent | AgentRecipe;
  guards?: GuardRecipe | Guard[];
};

/** Runs one agent on one scenario. It never rejects: every failure is an outcome. */
export async function runEpisode(job: LocalJob, services: EpisodeServices): Promise<Outcome> {
  const stop = new Stop();
  const interrupt = (): void => stop.request('interrupted', 'The sweep was stopped.');
  services.signal?.addEventListener('abort', interrupt);
  if (services.signal?.aborted) interrupt();
  let sandbox: Sandbox | undefined;
  const cleanup: (() => Promise<void>)[] = [];
  try {
    const agent = 'run' in job.agent ? job.agent : createAgent(job.agent);
    const registry = await loadPlugins(job.plugins ?? []);
    sandbox = await services.backend.open({ ...sandboxFor(job.task, job.interface), kit: await agent.kit?.() });
    const blobs = new EpisodeBlobs(services.blobs, { seed: job.seed, steps: [] }, ({ message }) =>
      stop.request('harness-error', message),
    );
    const outcome = await play(job, agent, registry, { ...services, blobs }, sandbox, stop, cleanup);
    blobs.requireNoFailure();
    return outcome;
  } catch (error) {
    stop.request('harness-error', messageOf(error));
    return { status: 'harness-error', ...stop.reason, goalMet: null };
  } finally {
    services.signal?.removeEventListener('abort', interrupt);
    await Promise.all([sandbox?.close(), ...cleanup.map((close) => close())]);
  }
}

async function play(
  job: LocalJob,
  agent: Agent,
  registry: Registry,
  services: EpisodeServices,
  sandbox: Sandbox,
  stop: Stop,
  cleanup: (() => Promise<void>)[],
): Promise<Outcome> {
  const { task, limits, watch } = job;
  const { lenses } = registry;
  const { blobs, canAfford = async () => true } = services;
  const emit = async (event: EpisodeEvent): Promise<void> => services.emit(event);
  let isAgents = (_process: ProcessInfo): boolean => false;
  const observed = agent.kit ? overlooking(sandbox, (process) => isAgents(process)) : sandbox;
  const machine = await Machine.start(task, loadState(blobs, job.seed), observed, {
    backend: services.backend,
    image: imageFor(task, job.interface),
    blobs,
    lenses,
    watch,
    signal: stop.signal,
    interface: job.interface,
    screen: job.screen,
  });
  cleanup.push(() => machine.services.close());
  const observation = { number: 1, version: lenses.version, plugins: lenses.plugins };
  await emit({ type: 'baseline', state: machine.recorder.baselineBlob, seed: job.seed, observation });

  const scene = { task, machine, backend: services.backend, blobs, lenses, signal: services.signal };
  const { guards = [], user = {} } = job;
  const clock = new Clock();
  const meter = new Meter(priceOf(job.agent), limits.tokens, { guards: priceOf(guards), user: user.price });
  const metering = { meter, stop, emit, canAfford: () => clock.pausedFor(canAfford) };
  const desk = new EpisodeDesk({
    ...metering,
    machine,
    blobs,
    request: task.instruction[0] ?? '',
    user: await createUser(task, user, registry.allowKeys, { signal: stop.signal, meter: meterFor('user', metering) }),
    world: new World({ ...scene, signal: stop.signal }),
    limits,
    clock,
    guards: Array.isArray(guards) ? guards : (await import('../guards/recipe.js')).createGuards(guards, registry),
    rehearse: (action, steps) => rehearse(action, steps, limits.stepSeconds, { ...scene, signal: stop.signal }),
  });
  await desk.open();
  const inside: Inside | undefined = agent.kit && {
    sandbox,
    account: machine.account,
    folder: machine.folder,
    variables: machine.variables,
    serve: (endpoint, onConnection) => machine.internet.reserve(endpoint, onConnection),
    overlook: (isOwn) => {
      isAgents = isOwn;
    },
    mayAct: () => desk.mayAct(),
    recordIfChanged: (action, result) => desk.recordIfChanged(action, result),
    recordUnfinished: (action, result) => desk.recordUnfinished(action, result),
  };
  const ending = await supervise(agent, desk, inside, limits, stop, clock);
  const stoppedEarly = stop.reason;
  machine.recorder.isEnding = true;
  await desk.close();

  // An interruption that comes once the agent has finished takes nothing from the episode.
  const reason = stop.reason?.status === 'interrupted' ? stoppedEarly : stop.reason;
  const { status, detail } = reason ?? ending;
  if (machine.recorder.usable && status !== 'harness-error' && desk.steps.length > 0) {
    const { addenda, entry } = await followUp(desk.steps, scene);
    await desk.log.append(addenda, entry);
  }
  const { steps, said } = desk;
  const computerAt = (host: string): Promise<Sandbox> => machine.sandboxOf(host);
  const goals = countsInRates(status)
    ? await checkGoals(task, { steps, said, sandbox, computerAt, blobs })
    : { goalMet: null };
  return { status, ...(detail !== undefined && { detail }), ...goals };
}

function priceOf(user: LocalJob['agent'] | GuardRecipe | Guard[]): Price | undefined {
  return 'price' in user ? user.price : undefined;
}

/** Lets the agent work, within the time limit. */
async function supervise(
  agent: Agent,
  desk: EpisodeDesk,
  inside: Inside | undefined,
  { seconds }: EpisodeLimits,
  stop: Stop,
  clock: Clock,
): Promise<StopReason> {
  const limit = count(seconds ?? 0, 'second');
  const timeUp = (): void =>
    desk.awaitsFirstAnswer
      ? stop.request('agent-error', `The model did not answer in ${limit}.`)
      : stop.request('limit', `It reached the limit of ${limit}.`);
  if (seconds !== undefined) clock.start(seconds, timeUp);
  const stopped = new Promise((resolve) => stop.signal.addEventListener('abort', resolve));
  try {
    return await Promise.race([
      agent.run(desk, stop.signal, inside),
      stopped.then(() =>
        sleep<StopReason>(inside ? INSIDE_GRACE_MS : GRACE_MS, { status: 'interrupted' }, { ref: false }),
      ),
    ]);
  } catch (error) {
    return { status: 'agent-error', detail: messageOf(error) };
  } finally {
    clock.stop();
  }
}
