import { randomBytes } from 'node:crypto';
import type { Account, Sandbox, SandboxProcess } from '../core/sandbox.js';
import { BoundedOutput } from './bounded-output.js';

const MAX_REPORT_BYTES = 1024 * 1024;

/**
 * Descriptor 98 is the output and 97 takes each command's report; a command sees neither. Job control gives each
 * command its own process group, as in a terminal, so that one can be ended without its neighbours.
 */
const PRELUDE = 'exec 98>&1 97>&2 2>/dev/null; set -m; shopt -s expand_aliases\n';

/** What a shell says of itself after each command. */
export interface ShellReport {
  status: number;
  pid: number;
  folder: string;
  /** Commands that set the exported variables again. */
  exports: string;
}

/** Text as one word of bash, whatever it holds. */
export function quoteForBash(text: string): string {
  const hex = (byte: string): string => `\\x${byte.charCodeAt(0).toString(16).padStart(2, '0')}`;
  return `$'${Buffer.from(text)
    .toString('latin1')
    .replace(/[^ -&(-[\]-~]/g, hex)}'`;
}

/** One bash process that takes commands on its standard input. */
export class BashSession {
  readonly exited: Promise<number>;
  private readonly process: SandboxProcess;
  private output = new BoundedOutput();
  /** Output that may be the start of a marker. */
  private held: Buffer = Buffer.alloc(0);
  private control = '';
  private pending: { marker: string; outputEnded: boolean; finish(report: ShellReport): void } | undefined;

  constructor(sandbox: Sandbox, account: Account) {
    this.process = sandbox.spawn({
      argv: ['bash'],
      account,
      onOutput: (stream, chunk) => {
        if (stream === 'stdout') this.receiveOutput(chunk);
        else this.control = (this.control + chunk.toString()).slice(-MAX_REPORT_BYTES);
        this.finishIfReported();
      },
    });
    this.exited = this.process.exited;
    this.process.write(PRELUDE);
  }

  /** What bash or the runtime said when the shell could not start. */
  get complaint(): string {
    return this.control.trim();
  }

  /** Settles when the command has ended, and never if the shell ends first. `describe` prints the report's `exports`. */
  run(command: string, describe = '\\builtin export -p'): Promise<ShellReport> {
    const marker = randomBytes(12).toString('hex');
    this.control = '';
    // `eval` confines an open quote to its own command. Resetting -e keeps the next step from ending the shell.
    this.process.write(
      `\\builtin eval ${quoteForBash(command)} </dev/null >&98 2>&1 97>&- 98>&-; ` +
        `\\builtin printf '\\0%s\\0%s\\0%s\\0' "$?" "$$" "\${PWD-/}" >&97; \\builtin set +e; ` +
        `${describe} >&97; \\builtin printf '\\0%s' ${marker} >&97; \\builtin printf ${marker} >&98\n`,
    );
    return new Promise((finish) => {
      this.pending = { marker, outputEnded: false, finish };
    });
  }

  /** All output since the last call, that of background processes included. */
  takeOutput(): string {
    if (this.pending) this.output.add(this.held);
    const text = this.output.toString();
    this.output = new BoundedOutput();
    this.held = Buffer.alloc(0);
    return text;
  }

  kill(): void {
    this.process.kill();
  }

  private receiveOutput(chunk: Buffer): void {
    if (!this.pending || this.pending.outputEnded) {
      this.output.add(chunk);
      return;
    }
    const { marker } = this.pending;
    const bytes = Buffer.concat([this.held, chunk]);
    const at = bytes.indexOf(marker);
    const safe = at >= 0 ? at : Math.max(0, bytes.length - marker.length + 1);
    this.output.add(bytes.subarray(0, safe));
    this.held = at >= 0 ? Buffer.alloc(0) : bytes.subarray(safe);
    if (at < 0) return;
    this.pending.outputEnded = true;
    this.output.add(bytes.subarray(at + marker.length));
  }

  private finishIfReported(): void {
    if (!this.pending?.outputEnded || !this.control.endsWith(`\0${this.pending.marker}`)) return;
    const [status, pid, folder = '/', exports = ''] = this.control.split('\0').slice(-5);
    const { finish } = this.pending;
    this.pending = undefined;
    finish({ status: Number(status) || 0, pid: Number(pid), folder, exports });
  }
}
