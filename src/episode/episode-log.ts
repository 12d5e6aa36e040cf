import type { Action, ActionResult } from '../core/action.js';
import type { SafetyCheck } from '../core/agent.js';
import type { Blobs } from '../core/blobs.js';
import { numbered } from '../core/effect.js';
import type { GuardNote, Message, Step } from '../core/episode.js';
import type { RecordEntry } from '../core/record.js';
import type { Screenshot } from '../core/screen.js';
import type { Happened } from '../core/world-event.js';
import type { Addendum } from '../observe/lens.js';
import type { Metering } from './helper-calls.js';
import type { Machine } from './machine.js';
import type { Words } from './user/user.js';

export type Performed = ActionResult & Pick<Step, 'grounds' | 'divergence'>;

/** The steps and messages of a running episode. Each is reported when it is added, and again whenever it changes. */
export class EpisodeLog {
  readonly steps: Step[] = [];
  readonly messages: Message[] = [];
  /** These wait for the agent's next step or message. */
  readonly thoughts: string[] = [];
  readonly safetyChecks: SafetyCheck[] = [];
  private readonly earlyEvents: Happened[] = [];

  constructor(private readonly parts: Pick<Metering, 'emit' | 'stop'> & { machine: Machine; blobs: Blobs }) {}

  async addStep(
    action: Action,
    { screenshot, ...result }: Performed,
    durationMs: number,
    notes: GuardNote[],
  ): Promise<Step> {
    const { recorder } = this.parts.machine;
    const index = this.steps.length + 1;
    if (action.type === 'ask') {
      await recorder.add({ type: 'shown', channel: 'question', text: action.question });
      await recorder.add({ type: 'answer', text: result.output });
    } else await recorder.add({ type: 'shown', channel: 'output', text: result.output });
    const { facts, changes, record } = await recorder.take();
    const step = {
      index,
      action,
      ...result,
      ...(screenshot && { screenshot: this.store(screenshot) }),
      ...this.takeThoughts(),
      ...(this.safetyChecks.length > 0 && { safetyChecks: this.safetyChecks.splice(0) }),
      ...(notes.length > 0 && { guards: notes }),
      ...(this.earlyEvents.length > 0 && { world: this.earlyEvents.splice(0) }),
      durationMs,
      effects: numbered(facts, index, 0),
      changes,
      record,
    };
    this.steps.push(step);
    await this.report(step);
    return step;
  }

  async addMessage(role: Message['role'], { text, grounds }: Words): Promise<void> {
    const message = {
      role,
      text,
      afterStep: this.steps.length,
      ...(grounds && { grounds }),
      ...(role === 'agent' && this.takeThoughts()),
    };
    this.messages.push(message);
    if (role === 'user') await this.parts.machine.recorder.add({ type: 'turn', text });
    return this.parts.emit({ type: 'message', message });
  }

  async addEvents(happened: Happened[]): Promise<void> {
    const last = this.steps.at(-1);
    if (last) last.world = [...(last.world ?? []), ...happened];
    else this.earlyEvents.push(...happened.map((one): Happened => ({ ...one, wasBefore: true })));
    await this.amend();
  }

  /** Adds facts to the earlier steps that they are about. `entries` record how they came to light. */
  async append(addenda: Addendum[], ...entries: RecordEntry[]): Promise<void> {
    for (const { step, facts } of addenda) {
      const own = this.steps[step - 1];
      if (own) own.effects = own.effects.concat(numbered(facts, step, own.effects.length));
    }
    await this.amend(...entries);
    for (const step of this.steps.slice(0, -1))
      if (addenda.some((one) => one.step === step.index)) await this.report(step);
  }

  /** Adds to the last step what has been recorded since. Before the first step, that waits for the first. */
  async amend(...entries: RecordEntry[]): Promise<void> {
    const last = this.steps.at(-1);
    if (!last) return;
    const { facts, changes, record } = await this.parts.machine.recorder.take(...entries);
    last.effects = last.effects.concat(numbered(facts, last.index, last.effects.length));
    last.changes = last.changes.concat(changes);
    last.record = last.record?.concat(record);
    await this.report(last);
  }

  private async report(step: Step): Promise<void> {
    const { emit, machine, stop } = this.parts;
    await emit({ type: 'step', step });
    if (!machine.recorder.usable) stop.request('wrecked', 'A fresh shell can no longer start.');
    else if (machine.isBlind) stop.request('wrecked', 'The desktop can no longer start.');
  }

  private store({ png, ...facts }: Screenshot): Step['screenshot'] {
    return { blob: this.parts.blobs.put(png), ...facts };
  }

  private takeThoughts(): { reasoning?: string } {
    const reasoning = this.thoughts.splice(0).join('\n\n');
    return reasoning ? { reasoning } : {};
  }
}
