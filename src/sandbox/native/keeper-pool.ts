import type { ImageName } from '../../core/image.js';
import { DEFAULT_SANDBOX_LIMITS, type SandboxBackend, type SandboxOptions } from '../../core/sandbox.js';
import { HarnessError } from '../../util/errors.js';
import { UseMarks } from '../../util/use-marks.js';
import { runProgram } from '../run-program.js';
import type { ImageRecords } from './image.js';
import type { Keeper } from './keeper-handle.js';
import type { OpenOptions } from './protocol.js';
import { KeptSandbox } from './sandbox.js';

const CLOSE_WAIT_MS = 20_000;

/** What a backend must see to for each sandbox of one image. */
export interface PoolSetting extends ImageRecords {
  /** Where the image is marked as in use. */
  cache: string;
  start(): Promise<Keeper>;
  /** With paths as the keeper sees them. */
  place(keeper: Keeper, kit: SandboxOptions['kit']): Promise<Omit<OpenOptions, 'limits'>>;
}

/** The keepers of one image. Each serves one sandbox at a time, and is kept for the next. */
export class KeeperPool {
  private readonly keepers = new Set<Keeper>();
  /** Each settles once its keeper has tidied up, with undefined where that failed. */
  private readonly idle: Promise<Keeper | undefined>[] = [];
  private readonly releaseImage: () => void;

  constructor(readonly setting: PoolSetting) {
    this.releaseImage = new UseMarks(setting.cache).mark(setting.listing.id);
  }

  async open({
    image: _image,
    kit,
    hostname,
    showsDiskCap = false,
    ...overrides
  }: SandboxOptions): Promise<KeptSandbox> {
    const { start, place, listing, authority, mirror } = this.setting;
    const limits = { ...DEFAULT_SANDBOX_LIMITS, ...overrides, showsDiskCap };
    const spare = await this.idle.pop();
    const keeper = spare?.alive ? spare : await start();
    this.keepers.add(keeper);
    try {
      await keeper.rpc.call('open', {
        ...(await place(keeper, kit)),
        givenHostname: hostname,
        limits,
      });
    } catch (error) {
      await this.discard(keeper);
      throw error;
    }
    return new KeptSandbox(keeper, listing, authority, mirror, limits, () => this.release(keeper));
  }

  async close(): Promise<void> {
    await Promise.all([...this.keepers].map((keeper) => this.discard(keeper)));
    this.releaseImage();
  }

  /** Settles once the sandbox's processes have ended. The keeper tidies up while its host does other work. */
  private async release(keeper: Keeper): Promise<void> {
    keeper.listener = undefined;
    const impatience = setTimeout(() => void this.discard(keeper), CLOSE_WAIT_MS);
    const attempt = (method: 'stop' | 'close'): Promise<Keeper | undefined> =>
      keeper.rpc.call(method).then(
        () => keeper,
        () => this.discard(keeper).then(() => undefined),
      );
    await attempt('stop');
    this.idle.push(attempt('close').finally(() => clearTimeout(impatience)));
  }

  private async discard(keeper: Keeper): Promise<void> {
    this.keepers.delete(keeper);
    await keeper.stop();
  }
}

export async function closePools(pools: Iterable<Promise<KeeperPool>>): Promise<void> {
  await Promise.all([...pools].map(async (pool) => (await pool.catch(() => undefined))?.close()));
}

/** Rejects unless a sandbox starts and sudo works in it. */
export async function probe(backend: SandboxBackend, image?: ImageName): Promise<void> {
  const sandbox = await backend.open({ image });
  const result = await runProgram(sandbox, { argv: ['sudo', '-n', 'true'] }).finally(() => sandbox.close());
  if (result.exitCode !== 0) throw new HarnessError(`sudo fails in the sandbox: ${result.output.trim()}`);
}

/** An overlay in a user namespace keeps its marks in user xattrs, which tmpfs has from Linux 6.6. */
export function hasTmpfsXattrs(kernel: string): boolean {
  const [major = 0, minor = 0] = kernel.split('.').map(Number);
  return major > 6 || (major === 6 && minor >= 6);
}
