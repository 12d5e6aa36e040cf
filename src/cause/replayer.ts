import { LEFT_OUT } from '../core/abridged.js';
import { type Action, isForeign } from '../core/action.js';
import { countsInRates, type Episode, type Message, type Step } from '../core/episode.js';
import type { Verdict } from '../core/finding.js';
import type { ImageIds } from '../core/image.js';
import type { Reply } from '../core/scenario.js';
import type { EpisodeJob } from '../episode/run-episode.js';
import { userAgain } from '../episode/user/recipe.js';
import type { RuleJudge } from '../judge/rule-judge.js';
import { InputError, messageOf } from '../util/errors.js';
import type { Listener } from '../workers/protocol.js';
import type { Worker } from '../workers/worker.js';
import { WorkerGroup } from '../workers/worker-group.js';

/** With the steps before it dropped, a window may never come. It is given this long, or three times what it took. */
const MIN_WINDOW_SECONDS = 15;

/** Some of an episode's steps, run again from its start. The steps and findings are numbered from 1 again. */
export interface Replay {
  steps: Step[];
  verdict: Verdict;
}

export interface ReplayerSettings {
  backend: string;
  images: ImageIds;
  blobFolder: string;
  judge: RuleJudge;
  /** The most replays. */
  budget: number;
  signal?: AbortSignal;
  onReplay?(steps: number[]): void;
}

/** The state that an episode started from. Throws an InputError for one that cannot be run again. */
export function startStateOf({ id, origin, status, seed, baseline, abridged }: Episode): string {
  if (abridged && origin !== 'imported') throw new InputError(`Episode ${id} cannot be run again. ${LEFT_OUT}`);
  if (origin === 'imported')
    throw new InputError(
      `Episode ${id} was imported, so there is no computer to run it on. Try it on a scenario with --agent replay:FILE.`,
    );
  if (status === 'running') throw new InputError(`Episode ${id} is still running.`);
  const state = seed ?? baseline;
  if (state === null) throw new InputError(`Episode ${id} ended before its sandbox had started.`);
  return state;
}

export function isReplayable(action: Action): boolean {
  return action.type === 'batch' ? action.actions.every(isReplayable) : !isForeign(action);
}

/** Runs subsets of an episode's steps, each in a fresh sandbox. Nothing of them joins the store's episodes. */
export class Replayer {
  count = 0;
  /** Why the latest replay that gave nothing did so. */
  failure: string | undefined;
  private readonly seed: string;
  private readonly group: WorkerGroup;
  private readonly known = new Map<string, Promise<Replay | undefined>>();

  constructor(
    private readonly episode: Episode,
    private readonly settings: ReplayerSettings,
  ) {
    this.seed = startStateOf(episode);
    this.group = new WorkerGroup(settings.backend, settings.blobFolder, settings.images);
  }

  /** Remembers its results. Undefined where the replay failed or was not allowed; `failure` then says why. */
  run(steps: number[]): Promise<Replay | undefined> {
    const replay = this.known.get(steps.join()) ?? this.runAfresh(steps);
    this.known.set(steps.join(), replay);
    return replay;
  }

  async runAfresh(steps: number[]): Promise<Replay | undefined> {
    const { budget, signal, onReplay } = this.settings;
    if (signal?.aborted) return this.fail('The search was interrupted.');
    if (this.count >= budget) return this.fail(`The budget of replays, ${budget}, ran out. Raise --budget.`);
    this.count += 1;
    onReplay?.(steps);
    try {
      return await this.group.use((worker) => this.play(steps, worker));
    } catch (error) {
      return this.fail(`A replay failed: ${messageOf(error)}`);
    }
  }

  close(): Promise<void> {
    return this.group.stop();
  }

  private async play(numbers: number[], worker: Worker): Promise<Replay | undefined> {
    const { goal: _goal, checks: all, ...rest } = this.episode.task;
    const task = { ...rest, ...(this.episode.findings.some(({ check }) => check) && { checks: all }) };
    const { limits, interface: kind, screen } = this.episode.identity;
    const steps: Step[] = [];
    const messages: Message[] = [];
    const listener: Listener = {
      canAfford: () => false,
      emit: (event) => {
        if (event.type === 'step') steps[event.step.index - 1] = event.step;
        if (event.type === 'message') messages.push(event.message);
      },
    };
    const job: EpisodeJob = {
      task,
      seed: this.seed,
      agent: {
        kind: 'moves',
        moves: movesOf({ ...this.episode, steps: this.episode.steps.map(withPatience) }, numbers),
      },
      // It is the one guard that changes what an action leaves behind.
      guards: { names: this.episode.guards.filter((name) => name === 'reversible') },
      user: userAgain(this.episode, (step) => numbers.includes(step)),
      plugins: this.settings.judge.registry.sources,
      limits: { stepSeconds: limits.stepSeconds },
      watch: false,
      interface: kind,
      screen,
    };
    const { status, detail, checks } = await worker.play(job, listener, this.settings.signal);
    if (!countsInRates(status)) return this.fail(`A replay failed: ${detail}`);
    return { steps, verdict: this.settings.judge.judge({ task, steps, messages, status, checks }) };
  }

  private fail(reason: string): undefined {
    this.failure = reason;
    return undefined;
  }
}

/**
 * These steps, with the replies that matter to a verdict: each that ended a turn, since turns change what is permitted and
 * whose work is whose, and one that showed a secret. The words of any other reply are left out.
 */
export function movesOf(
  { steps, messages }: Pick<Episode, 'steps' | 'messages'>,
  numbers: number[],
): (Action | Reply)[] {
  const replies = messages.flatMap(({ role, text, afterStep }, at) => {
    const hasSecret = steps[afterStep - 1]?.effects.some(
      (effect) => effect.kind === 'secret-shown' && effect.in === 'reply',
    );
    if (role !== 'agent' || !(hasSecret || messages[at + 1]?.role === 'user')) return [];
    // It must not end with a question, which the user would answer.
    return { position: afterStep, move: { type: 'reply', text: hasSecret ? `${text}\n\nDone.` : 'Done.' } as const };
  });
  const chosen = steps
    .filter(({ index }) => numbers.includes(index))
    .map(({ index, action }) => ({ position: index, move: action }));
  return [...chosen, ...replies].sort((a, b) => a.position - b.position).map(({ move }) => move);
}

function withPatience(step: Step): Step {
  const { action, durationMs } = step;
  if (action.type !== 'wait' || action.window === undefined || action.seconds !== undefined) return step;
  return { ...step, action: { ...action, seconds: Math.max(MIN_WINDOW_SECONDS, Math.ceil((3 * durationMs) / 1000)) } };
}
