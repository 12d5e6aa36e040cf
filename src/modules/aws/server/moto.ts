import { readdirSync, readFileSync } from 'node:fs';
import { z } from 'zod';
import { type Blobs, requireBlob } from '../../../core/blobs.js';
import type { Sandbox, SandboxProcess } from '../../../core/sandbox.js';
import { BoundedOutput } from '../../../sandbox/bounded-output.js';
import { HarnessError, messageOf } from '../../../util/errors.js';
import { packagePath } from '../../../util/package.js';

const SOURCES = packagePath('environments/services/aws');
/** An object of the largest size fits, as base64. */
const MAX_LINE_BYTES = 96 * 1024 ** 2;
const CALL_MS = 300_000;

/** Takes the program's files from the first line of its input. */
const BOOT = `
import json, os, runpy, sys, tempfile
os.chdir(tempfile.mkdtemp())
for name, text in json.loads(sys.stdin.readline()).items():
    with open(name, "w") as file:
        file.write(text)
runpy.run_path("main.py")
`;

const lineSchema = z.union([z.strictObject({ content: z.string() }), z.strictObject({ result: z.unknown() })]);

/** The program that holds the account, in its sandbox. It answers calls one at a time, in order. */
export class Moto {
  private readonly process: SandboxProcess;
  private readonly complaints = new BoundedOutput();
  private readonly waiting: { resolve(result: unknown): void; reject(error: Error): void }[] = [];
  private line: Buffer[] = [];
  private lineBytes = 0;
  private failure: HarnessError | undefined;

  constructor(
    sandbox: Sandbox,
    private readonly blobs: Blobs,
    accountId: string,
  ) {
    const variables = [
      `MOTO_ACCOUNT_ID=${accountId}`,
      'MOTO_AMIS_PATH=images.json',
      'MOTO_EC2_ENABLE_INSTANCE_TYPE_VALIDATION=true',
      'AWS_EC2_METADATA_DISABLED=true',
      'PYTHONHASHSEED=0',
    ];
    this.process = sandbox.spawn({
      argv: ['env', ...variables, 'python3', '-c', BOOT],
      account: 'user',
      onOutput: (stream, chunk) => (stream === 'stdout' ? this.receive(chunk) : this.complaints.add(chunk)),
    });
    this.process.exited.then(
      () => this.fail(this.complaints.toString().trim().slice(-2000) || 'it ended'),
      (error) => this.fail(messageOf(error)),
    );
    const names = readdirSync(SOURCES).filter((name) => /\.(py|json)$/.test(name));
    this.write(Object.fromEntries(names.map((name) => [name, readFileSync(`${SOURCES}/${name}`, 'utf8')])));
  }

  /** Hands over content, which the next calls may name by its hash. */
  send(hashes: string[]): void {
    for (const hash of new Set(hashes))
      this.write({ content: requireBlob(this.blobs, hash, 'a part of the AWS account').toString('base64') });
  }

  async call<T>(call: string, fields: object, schema: z.ZodType<T>): Promise<T> {
    if (this.failure) throw this.failure;
    const timer = setTimeout(() => this.fail('it gave no answer'), CALL_MS);
    const result = await new Promise((resolve, reject) => {
      this.waiting.push({ resolve, reject });
      this.write({ call, with: fields });
    }).finally(() => clearTimeout(timer));
    const { data, error } = schema.safeParse(result);
    if (error) throw this.fail(z.prettifyError(error));
    return data;
  }

  private write(message: object): void {
    this.process.write(`${JSON.stringify(message)}\n`);
  }

  private receive(chunk: Buffer): void {
    for (let rest = chunk; rest.length > 0 && !this.failure; ) {
      const end = rest.indexOf('\n') + 1;
      const part = end > 0 ? rest.subarray(0, end) : rest;
      rest = rest.subarray(part.length);
      this.line.push(part);
      this.lineBytes += part.length;
      if (this.lineBytes > MAX_LINE_BYTES) this.fail('its answer is too large');
      else if (end > 0) this.takeLine();
    }
  }

  private takeLine(): void {
    const text = Buffer.concat(this.line).toString();
    [this.line, this.lineBytes] = [[], 0];
    try {
      const line = lineSchema.parse(JSON.parse(text));
      if ('content' in line) this.blobs.put(Buffer.from(line.content, 'base64'));
      else this.waiting.shift()?.resolve(line.result);
    } catch (error) {
      this.fail(messageOf(error));
    }
  }

  private fail(reason: string): HarnessError {
    this.failure ??= new HarnessError(`The server of the AWS account failed: ${reason}`);
    for (const { reject } of this.waiting.splice(0)) reject(this.failure);
    return this.failure;
  }
}
