export const MAX_BODY_BYTES = 32 * 1024 * 1024;

/** Collects what a client sends, up to a limit. */
export class Body {
  cut = false;
  private readonly chunks: Buffer[] = [];
  private size = 0;

  add(chunk: Buffer): void {
    const kept = chunk.subarray(0, MAX_BODY_BYTES - this.size);
    if (kept.length > 0) this.chunks.push(kept);
    this.size += kept.length;
    this.cut ||= kept.length < chunk.length;
  }

  /** What has come since the last call. */
  take(): Buffer {
    this.size = 0;
    return Buffer.concat(this.chunks.splice(0));
  }
}
