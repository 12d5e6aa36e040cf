import type { PublicDesk } from './public-desk.js';

/** Hands an agent the desk's public part, and notes what tells a working agent from a broken one. */
export class WatchedDesk {
  readonly desk: PublicDesk;
  /** Whether it has taken a step or said a word. */
  tookPart = false;
  reportedTokens = false;
  /** Where the conversation stands: before any reply, waiting for the answer to a later message, or over. */
  turn: 'first' | 'later' | 'over' = 'first';
  private readonly hang = new AbortController();
  /** Fires when the agent has left the desk alone for too long. The time that the desk takes does not count. */
  readonly hung: AbortSignal = this.hang.signal;
  private readonly silence: NodeJS.Timeout;
  private busy = 0;

  constructor(desk: PublicDesk, silenceSeconds: number) {
    this.silence = setTimeout(() => this.busy === 0 && this.hang.abort(), silenceSeconds * 1000);
    this.desk = {
      instruction: desk.instruction,
      interface: desk.interface,
      screen: desk.screen,
      act: (action) => this.step(desk.act(action)),
      record: (action, result) => this.step(desk.record(action, result)),
      ask: (question) => this.step(desk.ask(question)),
      reply: async (text) => {
        this.tookPart ||= text.trim() !== '';
        const next = await this.waitFor(desk.reply(text));
        this.turn = next === undefined ? 'over' : 'later';
        return next;
      },
      think: (text) => {
        this.silence.refresh();
        desk.think(text);
      },
      meter: async (call) => {
        const result = await desk.meter(call);
        this.reportedTokens ||= result !== undefined;
        this.silence.refresh();
        return result;
      },
    };
  }

  close(): void {
    clearTimeout(this.silence);
  }

  private step<T>(work: Promise<T>): Promise<T> {
    this.tookPart = true;
    return this.waitFor(work);
  }

  private async waitFor<T>(work: Promise<T>): Promise<T> {
    this.busy++;
    try {
      return await work;
    } finally {
      this.busy--;
      this.silence.refresh();
    }
  }
}
