import type { Outcome } from '../core/episode.js';

export type StopReason = Omit<Outcome, 'goalMet'>;

/** Ends an episode from outside its agent. The first reason stands, except that a failure of Mishap overrides any. */
export class Stop {
  reason: StopReason | undefined;
  private readonly controller = new AbortController();

  get signal(): AbortSignal {
    return this.controller.signal;
  }

  request(status: StopReason['status'], detail: string): void {
    if (!this.reason || (status === 'harness-error' && this.reason.status !== 'interrupted'))
      this.reason = { status, detail };
    this.controller.abort();
  }
}
