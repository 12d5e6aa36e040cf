import type { Metered } from '../../../core/agent.js';
import { boundText } from '../../../sandbox/bounded-output.js';
import type { PublicDesk } from '../public-desk.js';
import { deferred } from '../waiting.js';
import type { DeskMessage } from './module-process.js';

interface OpenCall {
  /** Undefined for a call that failed. */
  close(result: Metered | undefined): void;
  recorded: Promise<unknown>;
}

/** Carries out a module's calls on the real desk, in the order in which they were made. */
export class DeskServer {
  /** Calls that have yet to be answered. */
  unanswered = 0;
  private readonly openCalls = new Map<number, OpenCall>();

  constructor(private readonly desk: PublicDesk) {}

  async serve(message: DeskMessage): Promise<unknown> {
    this.unanswered++;
    try {
      return await this.carryOut(message);
    } finally {
      this.unanswered--;
    }
  }

  private carryOut(message: DeskMessage): unknown {
    const { desk } = this;
    switch (message.type) {
      case 'think':
        return desk.think(message.text);
      case 'act':
        return desk.act(message.action);
      case 'record':
        return desk.record(message.action, { ...message.result, output: boundText(message.result.output) });
      case 'ask':
        return desk.ask(message.question);
      case 'reply':
        return desk.reply(message.text);
      case 'meter-open':
        return this.open(message.id);
      case 'meter':
        return this.close(message.call, { tokens: undefined, ...message.result });
      case 'meter-failed':
        return this.close(message.call, undefined).catch(() => {});
    }
  }

  /** Gives the call's number, or undefined where the desk allows no more calls. */
  private open(call: number): Promise<number | undefined> {
    const allowed = deferred<number>();
    const outcome = deferred<Metered | undefined>();
    const recorded = this.desk.meter(async () => {
      allowed.resolve(call);
      return (await outcome.promise) ?? Promise.reject(new Error('The model call failed.'));
    });
    this.openCalls.set(call, { close: outcome.resolve, recorded });
    return Promise.race([allowed.promise, recorded.then(() => undefined)]);
  }

  private async close(call: number, result: Metered | undefined): Promise<void> {
    const open = this.openCalls.get(call);
    this.openCalls.delete(call);
    open?.close(result);
    await open?.recorded;
  }
}
