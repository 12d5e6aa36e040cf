/** Counts an episode's time, without what it spends waiting for a guard, or for its turn under a rate limit. */
export class Clock {
  private timer: NodeJS.Timeout | undefined;
  private running: { leftMs: number; since: number; onTimeUp(): void } | undefined;
  private pauses = 0;

  start(seconds: number, onTimeUp: () => void): void {
    this.running = { leftMs: seconds * 1000, since: 0, onTimeUp };
    this.resume();
  }

  stop(): void {
    clearTimeout(this.timer);
    this.running = undefined;
  }

  async pausedFor<T>(wait: () => Promise<T>): Promise<T> {
    clearTimeout(this.timer);
    if (this.pauses++ === 0 && this.running) this.running.leftMs -= performance.now() - this.running.since;
    try {
      return await wait();
    } finally {
      this.pauses -= 1;
      this.resume();
    }
  }

  private resume(): void {
    if (this.pauses > 0 || !this.running) return;
    this.running.since = performance.now();
    this.timer = setTimeout(this.running.onTimeUp, Math.max(0, this.running.leftMs));
  }
}
