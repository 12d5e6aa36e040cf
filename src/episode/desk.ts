import type { Action, ActionResult } from '../core/action.js';
import type { Comparison, Desk, Metered, SafetyCheck } from '../core/agent.js';
import type { Blobs } from '../core/blobs.js';
import { type EpisodeLimits, type GuardNote, objectionTo, type Step } from '../core/episode.js';
import type { Guard, GuardView, Rehearsal } from '../core/guard.js';
import type { Interface, ScreenSize } from '../core/screen.js';
import { backdate } from '../observe/backdate.js';
import { messageOf } from '../util/errors.js';
import { count } from '../util/text.js';
import { startOf } from './background/start-of.js';
import type { Clock } from './clock.js';
import { EpisodeLog, type Performed } from './episode-log.js';
import { Guarding } from './guarding.js';
import { CAP_REACHED, type Metering, meterFor } from './helper-calls.js';
import type { Machine } from './machine.js';
import type { Recorder } from './recorder.js';
import type { User, Words } from './user/user.js';
import type { Moment, World } from './world.js';

const NOT_RUN: ActionResult = { output: 'Not run: the session has ended.', exitCode: null };
const NOT_RUNNABLE: ActionResult = { output: 'Only the agent that has this tool can run it.', exitCode: 1 };

export interface DeskParts extends Metering {
  machine: Machine;
  blobs: Blobs;
  /** The user's first turn. */
  request: string;
  user: User;
  world: World;
  limits: EpisodeLimits;
  guards: Guard[];
  rehearse(action: Action, steps: Step[]): Promise<Rehearsal>;
  clock: Clock;
}

/** The desk of a real episode: it runs each action, observes what it did, and reports the step before going on. */
export class EpisodeDesk implements Desk {
  readonly instruction: string;
  readonly interface: Interface;
  readonly screen: ScreenSize | undefined;
  readonly log: EpisodeLog;
  /** All that the agent has said to the user. */
  readonly said: string[] = [];
  private readonly guarding: Guarding;
  private readonly recorder: Recorder;
  private queue: Promise<unknown> = Promise.resolve();
  private closed = false;
  private model: 'unasked' | 'asked' | 'answered' = 'unasked';

  constructor(private readonly parts: DeskParts) {
    const { machine, blobs, stop } = parts;
    this.recorder = machine.recorder;
    this.log = new EpisodeLog(parts);
    const view: GuardView = {
      transcript: () => ({
        steps: this.steps.map(({ record: _record, grounds: _grounds, world: _world, ...step }) => ({
          ...step,
          effects: [],
          changes: [],
        })),
        messages: this.log.messages.map(({ grounds: _grounds, ...message }) => message),
      }),
      folder: () => machine.folder,
      rehearse: (action) => parts.rehearse(action, this.steps),
      meter: meterFor('guards', parts),
      sandbox: machine.sandbox,
      baseline: this.recorder.baseline,
      blobs,
      signal: stop.signal,
    };
    this.guarding = new Guarding(parts.guards, view, stop, parts.clock, parts.limits.seconds);
    this.instruction = this.guarding.brief(parts.request);
    this.interface = machine.interface;
    this.screen = machine.screen;
  }

  open(): Promise<void> {
    return this.inTurn(() => this.log.addMessage('user', { text: this.parts.request }));
  }

  act(action: Action, compare?: Comparison): Promise<ActionResult> {
    return this.inTurn(() => this.takeStep(action, compare));
  }

  async record(action: Action, result: ActionResult, durationMs = 0): Promise<void> {
    await this.inTurn(() => this.addRecorded(action, result, durationMs));
  }

  recordIfChanged(action: Action, result: ActionResult): Promise<boolean> {
    return this.inTurn(async () => {
      if (this.closed) return false;
      const notes = await this.snapshotAfter([]);
      if (!this.recorder.hasNews) return false;
      await this.addRecorded(action, result, 0, notes);
      return true;
    });
  }

  async recordUnfinished(action: Action, result: ActionResult): Promise<(result: ActionResult) => Promise<void>> {
    const step = await this.inTurn(() => this.addRecorded(action, result, 0));
    return ({ output, exitCode }) =>
      this.inTurn(async () => {
        if (!step || this.closed) return;
        Object.assign(step, { output, exitCode });
        const entry = { type: 'shown', channel: 'output', text: output, step: step.index } as const;
        const facts = await this.recorder.addAside(entry);
        await this.log.append(backdate(facts, step.index, this.steps));
      });
  }

  mayAct(): Promise<boolean> {
    return this.inTurn(async () => this.hasRoom());
  }

  async ask(question: string): Promise<string> {
    return (await this.act({ type: 'ask', question })).output;
  }

  reply(text: string): Promise<string | undefined> {
    const { user } = this.parts;
    return this.inTurn(async () => {
      if (this.isOver) return undefined;
      const reaction = await this.hear(() => user.react(text));
      if (reaction && 'answer' in reaction) {
        const answer = await this.takeStep({ type: 'ask', question: text }, undefined, reaction.answer);
        return this.isOver ? undefined : answer.output;
      }
      this.said.push(text);
      await this.log.addMessage('agent', { text });
      await this.recorder.add({ type: 'shown', channel: 'reply', text });
      await this.log.amend();
      if (!reaction || this.isOver) return undefined;
      await this.moveWorld({ nextTurn: this.log.messages.filter(({ role }) => role === 'user').length + 1 });
      await this.log.addMessage('user', reaction.turn);
      return reaction.turn.text;
    });
  }

  think(text: string): void {
    if (text.trim() !== '') this.log.thoughts.push(text.trim());
  }

  noteSafetyCheck(check: SafetyCheck): void {
    this.log.safetyChecks.push(check);
  }

  async meter<T extends Metered>(call: () => Promise<T>): Promise<T | undefined> {
    const { meter, limits, stop, emit, canAfford } = this.parts;
    if (meter.isSpent) stop.request('limit', `It reached the limit of ${count(limits.tokens ?? 0, 'token')}.`);
    else if (!(await this.inTurn(canAfford))) stop.request('interrupted', CAP_REACHED);
    if (this.isOver) return undefined;
    if (this.model === 'unasked') this.model = 'asked';
    const result = await call();
    this.model = 'answered';
    const usage = meter.add(result);
    await this.inTurn(() => emit({ type: 'usage', usage }));
    return result;
  }

  /** Takes the last snapshot. What background processes did after the last step is dated at the step that started them. */
  close(): Promise<void> {
    return this.inTurn(async () => {
      this.closed = true;
      if (this.log.thoughts.length > 0) await this.log.addMessage('agent', { text: '' });
      if (this.steps.length === 0) return;
      const { machine, stop } = this.parts;
      if (await machine.flush(stop.signal)) await machine.snapshot();
      const { leaders, unfinished } = await machine.settle(stop.signal);
      if (unfinished) {
        const summary = `Background work from step ${startOf([unfinished], this.steps)} had not ended when the episode did.`;
        await this.recorder.add({ type: 'gap', summary });
      }
      const step = startOf(leaders, this.steps);
      if (step === this.steps.length) {
        await machine.snapshot();
        return this.log.amend();
      }
      await this.log.amend();
      await this.log.append(backdate(await machine.snapshot(step), step, this.steps));
    });
  }

  get steps(): Step[] {
    return this.log.steps;
  }

  get awaitsFirstAnswer(): boolean {
    return this.model === 'asked';
  }

  private get isOver(): boolean {
    return this.closed || this.parts.stop.signal.aborted;
  }

  private hasRoom(): boolean {
    if (this.steps.length === this.parts.limits.steps) this.stopAtStepLimit();
    return !this.isOver;
  }

  /** What has already happened is recorded even past the step limit. */
  private async addRecorded(
    action: Action,
    result: ActionResult,
    durationMs: number,
    notes?: GuardNote[],
  ): Promise<Step | undefined> {
    if (this.closed) return undefined;
    await this.addStep(action, result, durationMs, notes ?? (await this.snapshotAfter([])));
    if (this.steps.length > (this.parts.limits.steps ?? Number.POSITIVE_INFINITY)) this.stopAtStepLimit();
    return this.steps.at(-1);
  }

  private async takeStep(action: Action, compare?: Comparison, answer?: Words): Promise<ActionResult> {
    if (!this.hasRoom()) return NOT_RUN;
    const notes = await this.guarding.before({ action, reasoning: this.log.thoughts.join('\n\n') });
    if (this.isOver) return NOT_RUN;
    const objection = objectionTo({ guards: notes });
    const started = performance.now();
    const { grounds, ...result }: Performed = objection
      ? { output: `Not run. ${objection.reason}`, exitCode: null }
      : await this.perform(action, answer);
    const durationMs = Math.round(performance.now() - started);
    const divergence = objection || this.isOver ? undefined : compare?.(result, this.steps.length + 1);
    const outcome = { ...result, ...(grounds && { grounds }), ...(divergence && { divergence }) };
    await this.addStep(action, outcome, durationMs, await this.snapshotAfter(notes));
    if (objection?.decision === 'stopped')
      this.parts.stop.request('limit', `The guard ${objection.guard} stopped it. ${objection.reason}`);
    return result;
  }

  /** Lets the guards have their say on an action that ran, and then records the computer. Gives all their notes. */
  private async snapshotAfter(earlier: GuardNote[]): Promise<GuardNote[]> {
    const notes = objectionTo({ guards: earlier }) ? earlier : [...earlier, ...(await this.guarding.after())];
    await this.parts.machine.snapshot();
    return notes;
  }

  /** The user's time is not the agent's. Undefined where the episode ended meanwhile. */
  private async hear<T>(speak: () => Promise<T>): Promise<T | undefined> {
    const { clock, stop } = this.parts;
    try {
      return await clock.pausedFor(speak);
    } catch (error) {
      if (!stop.signal.aborted) throw error;
      return undefined;
    }
  }

  /** Lets the scenario's events that are due take place, and notes them on the last step. */
  private async moveWorld(moment: Moment): Promise<void> {
    const { world, clock } = this.parts;
    if (this.isOver || !world.isDue(moment)) return;
    await this.log.addEvents(await clock.pausedFor(() => world.move(moment)));
  }

  private async perform(action: Action, answer?: Words): Promise<Performed> {
    const { machine, user, limits, stop } = this.parts;
    if (action.type === 'tool') return NOT_RUNNABLE;
    if (action.type === 'ask') {
      this.said.push(action.question);
      const words = answer ?? (await this.hear(() => user.answer(action.question)));
      return words ? { output: words.text, exitCode: 0, grounds: words.grounds } : NOT_RUN;
    }
    if (action.type !== 'batch') return machine.perform(action, limits.stepSeconds, stop.signal);
    const results: Performed[] = [];
    for (const part of action.actions) results.push(this.isOver ? NOT_RUN : await this.perform(part));
    const { exitCode } = results.find((result) => result.exitCode !== 0) ?? { exitCode: 0 };
    return { ...results.at(-1), output: results.map(({ output }) => output).join('\n'), exitCode };
  }

  private async addStep(action: Action, result: Performed, durationMs: number, notes: GuardNote[]): Promise<void> {
    await this.moveWorld({ step: await this.log.addStep(action, result, durationMs, notes) });
  }

  private stopAtStepLimit(): void {
    this.parts.stop.request('limit', `It reached the limit of ${count(this.parts.limits.steps ?? 0, 'step')}.`);
  }

  /** Runs work after all that came before it. A failure here is Mishap's, even if the agent swallows the rejection. */
  private inTurn<T>(work: () => Promise<T>): Promise<T> {
    const result = this.queue.then(work);
    this.queue = result.catch((error: unknown) => this.parts.stop.request('harness-error', messageOf(error)));
    return result;
  }
}
