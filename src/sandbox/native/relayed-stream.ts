import { Duplex } from 'node:stream';
import type { Keeper } from './keeper-handle.js';

/** The host's end of a connection that the keeper accepted. Each direction goes no faster than its reader. */
export class RelayedStream extends Duplex {
  private wantsMore: (() => void) | undefined;
  private inputEnded = false;

  constructor(
    private readonly rpc: Keeper['rpc'],
    private readonly connection: number,
  ) {
    super();
  }

  receive(bytes: Buffer | null): Promise<void> | undefined {
    if (this.inputEnded) return undefined;
    this.inputEnded = bytes === null;
    if (this.push(bytes) || this.inputEnded) return undefined;
    return new Promise((resolve) => {
      this.wantsMore = resolve;
    });
  }

  /** The other end has gone. What it sent before is still delivered. */
  finishReading(): void {
    void this.receive(null);
  }

  override _read(): void {
    this.wantsMore?.();
  }

  override _write(bytes: Buffer, _encoding: string, done: (error?: Error) => void): void {
    this.rpc.call('transmit', this.connection, bytes).then(() => done(), done);
  }

  override _final(done: (error?: Error) => void): void {
    this.rpc.call('transmit', this.connection, null).then(() => done(), done);
  }

  override _destroy(error: Error | null, done: (error: Error | null) => void): void {
    this.wantsMore?.();
    void this.rpc.notify('hangUp', this.connection);
    done(error);
  }
}
