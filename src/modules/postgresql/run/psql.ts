import { randomUUID } from 'node:crypto';
import type { z } from 'zod';
import type { Manifest } from '../../../core/manifest.js';
import type { Sandbox, SandboxProcess } from '../../../core/sandbox.js';
import { type ProgramResult, runProgram } from '../../../sandbox/run-program.js';
import { clip, showBytes } from '../../../util/text.js';

const SETPRIV = '/usr/bin/setpriv';
const SECONDS = 300;
const MAX_ANSWER_BYTES = 256 * 1024 ** 2;
const MAX_ERROR_LENGTH = 300;

/** They outrank what a database or a role has set, so that a value is always written alike. */
const SETTINGS = {
  search_path: 'pg_catalog',
  role: 'none',
  datestyle: 'ISO',
  intervalstyle: 'postgres',
  timezone: 'UTC',
  extra_float_digits: '1',
  bytea_output: 'hex',
  lc_monetary: 'C',
  row_security: 'off',
  enable_tidscan: 'on',
  enable_seqscan: 'off',
  jit: 'off',
  max_parallel_workers_per_gather: '0',
  lock_timeout: '2s',
  statement_timeout: '0',
  idle_session_timeout: '0',
  idle_in_transaction_session_timeout: '0',
  default_transaction_read_only: 'off',
  session_preload_libraries: '',
  local_preload_libraries: '',
};

/** What a server or its client said against a request. It is about the data, and no fault of Mishap's. */
export class DatabaseError extends Error {
  constructor(said: string) {
    super(
      clip(
        said
          .replace(/psql:[^ ]* /g, '')
          .replace(/\s+/g, ' ')
          .trim(),
        MAX_ERROR_LENGTH,
      ) || 'it gave no answer',
    );
  }
}

/** How to reach a server as its superuser, from inside its sandbox. */
export interface Superuser {
  sandbox: Sandbox;
  /** What comes before the name of one of PostgreSQL's programs. */
  prefix: string[];
}

/** The folder of the programs of the newest PostgreSQL in a sandbox's image. */
export function programFolder({ image }: Sandbox): string {
  const versions = Array.from({ length: 30 }, (_, at) => `/usr/lib/postgresql/${40 - at}/bin`);
  return versions.find((folder) => image.entries.has(`${folder}/postgres`)) ?? '';
}

/** `variables` say where the server listens. */
export function superuserIn(sandbox: Sandbox, variables: string[]): Superuser {
  const options = Object.entries(SETTINGS).map(([name, value]) => `-c ${name}=${value}`);
  const become = [SETPRIV, '--reuid=postgres', '--regid=postgres', '--init-groups'];
  const path = `PATH=${programFolder(sandbox)}:/usr/bin:/bin`;
  const client = ['PGCLIENTENCODING=UTF8', 'PGCONNECT_TIMEOUT=20', `PGOPTIONS=${options.join(' ')}`];
  return { sandbox, prefix: [...become, '/usr/bin/env', path, 'HOME=/nonexistent', ...client, ...variables] };
}

/** Whether the programs that a session runs are as the image has them. */
export function hasStockPrograms(sandbox: Sandbox, files: Manifest): boolean {
  const programs = [
    SETPRIV,
    '/usr/bin/env',
    ...['psql', 'postgres'].map((name) => `${programFolder(sandbox)}/${name}`),
  ];
  return programs.every((path) => files.get(path)?.hash === files.image.entries.get(path)?.hash);
}

/** Runs one of PostgreSQL's programs, or a shell that finds them, and keeps its standard output apart. */
export async function runTool(
  { sandbox, prefix }: Superuser,
  argv: string[],
  input?: Uint8Array | string,
): Promise<ProgramResult & { stdout: Buffer }> {
  const chunks: Buffer[] = [];
  const tooMuch = new AbortController();
  let size = 0;
  const onStdout = (chunk: Buffer): void => {
    size += chunk.length;
    if (size > MAX_ANSWER_BYTES) tooMuch.abort();
    else chunks.push(chunk);
  };
  const options = { account: 'root' as const, input, onStdout, seconds: SECONDS, signal: tooMuch.signal };
  return { ...(await runProgram(sandbox, { ...options, argv: [...prefix, ...argv] })), stdout: Buffer.concat(chunks) };
}

/** The same, for a program that must succeed. Throws a DatabaseError. */
export async function outputOf(server: Superuser, argv: string[], input?: Uint8Array | string): Promise<Buffer> {
  const { exitCode, output, stdout } = await runTool(server, argv, input);
  if (exitCode !== 0) throw new DatabaseError(output);
  return stdout;
}

export function identifier(...names: string[]): string {
  return names.map((name) => `"${name.replaceAll('"', '""')}"`).join('.');
}

export function literal(text: string): string {
  return `E'${text.replace(/['\\]/g, '$&$&')}'`;
}

/** One connection, through psql in the sandbox. Each request throws a DatabaseError if it fails. */
export class Session {
  private readonly mark = Buffer.from(`${randomUUID()} `);
  private readonly child: SandboxProcess;
  private readonly ended: Promise<void>;
  private chunks: Buffer[] = [];
  private size = 0;
  private errors = '';
  private onStatus: ((status: string, answer: Buffer) => void) | undefined;

  private constructor({ sandbox, prefix }: Superuser, database: string) {
    // Given as an argument, a name with "=" in it would be read as settings.
    const argv = [...prefix, `PGDATABASE=${database}`, 'psql', '-XqAtw', '-v', 'ON_ERROR_ROLLBACK=on'];
    this.child = sandbox.spawn({ argv, account: 'root', onOutput: (stream, chunk) => this.receive(stream, chunk) });
    const timer = setTimeout(() => this.abandon(`it was not read within ${SECONDS} seconds`), SECONDS * 1000);
    this.ended = this.child.exited.then(() => {}).finally(() => clearTimeout(timer));
    // Whoever awaits it gets the sandbox's failure.
    this.ended.catch(() => {});
  }

  static async use<T>(server: Superuser, database: string, work: (session: Session) => Promise<T>): Promise<T> {
    const session = new Session(server, database);
    try {
      return await work(session);
    } finally {
      session.child.endInput();
      await session.ended;
    }
  }

  /** `sql` is one statement. `rows` follow it, for a COPY FROM STDIN. */
  async run(sql: string, rows?: Buffer): Promise<Buffer> {
    const answered = new Promise<[string, Buffer]>((resolve) => {
      this.onStatus = (...result) => resolve(result);
    });
    const data = rows ? [rows, Buffer.from('\\.\n')] : [];
    this.child.write(Buffer.concat([Buffer.from(`${sql};\n`), ...data, Buffer.from(`\\echo ${this.mark}:ERROR\n`)]));
    const [status, answer] = (await Promise.race([answered, this.ended])) ?? [];
    if (status === 'false' && answer) return answer;
    // The message comes by another pipe, and may still be on its way.
    if (status === 'true') throw new DatabaseError((await this.lastError()).toString());
    throw new DatabaseError(this.errors);
  }

  /** For a query that gives one JSON value. */
  async ask<T>(sql: string, schema: z.ZodType<T>): Promise<T> {
    const text = (await this.run(sql)).toString();
    try {
      return schema.parse(JSON.parse(text));
    } catch {
      throw new DatabaseError('its catalog is not as PostgreSQL writes it');
    }
  }

  private async lastError(): Promise<Buffer | string> {
    const answered = new Promise<Buffer>((resolve) => {
      this.onStatus = (_status, answer) => resolve(answer);
    });
    this.child.write(`\\echo :LAST_ERROR_MESSAGE\n\\echo ${this.mark}told\n`);
    return (await Promise.race([answered, this.ended])) ?? this.errors;
  }

  private receive(stream: 'stdout' | 'stderr', chunk: Buffer): void {
    if (stream === 'stderr') {
      this.errors = (this.errors + chunk.toString()).slice(-MAX_ERROR_LENGTH);
      return;
    }
    this.size += chunk.length;
    if (this.size > MAX_ANSWER_BYTES) {
      this.abandon(`some of its rows take over ${showBytes(MAX_ANSWER_BYTES)}`);
      return;
    }
    this.chunks.push(chunk);
    const tail = Buffer.concat(this.chunks.slice(-4).map((one) => one.subarray(-100)));
    const at = tail.lastIndexOf(this.mark);
    if (at < 0 || tail.at(-1) !== 0x0a) return;
    const answer = Buffer.concat(this.chunks, this.size - (tail.length - at));
    [this.chunks, this.size] = [[], 0];
    this.onStatus?.(tail.toString('latin1', at + this.mark.length).trim(), answer);
  }

  private abandon(reason: string): void {
    this.errors = reason;
    this.child.kill();
  }
}
