import { closeSync, fstatSync } from 'node:fs';
import { nameOf, parentOf } from '../../../core/paths.js';
import { type Account, HUGE_FILE_BYTES, type ProcessInfo, type Resources } from '../../../core/sandbox.js';
import type { Rpc } from '../../../util/rpc.js';
import {
  type HostMethods,
  ID_COUNT,
  type KeeperMethods,
  type OpenOptions,
  type ScanDelta,
  type ScanRequest,
} from '../protocol.js';
import { commit } from './commit.js';
import { Container, type ExecOptions, type Execution } from './container.js';
import { ContentKeeper } from './content-keeper.js';
import { Disk } from './disk.js';
import { readRange } from './file-content.js';
import { Hardware } from './hardware/hardware.js';
import { killOuter, listProcesses, readProcessTable } from './process-table.js';
import { Router } from './router.js';
import { ShiftedClock } from './shifted-clock.js';
import { listListeners } from './socket-table.js';
import { Watchdog } from './watchdog.js';
import { Watcher } from './watcher.js';

/** One sandbox, from its mounts to its teardown. Its container starts once its state is in place. */
export class Session {
  router: Router | undefined;
  readonly disk: Disk;
  private readonly hardware: Hardware;
  private scanning: Promise<unknown> = Promise.resolve();
  private isChecked = false;
  private readonly executions = new Map<number, Promise<Execution>>();
  private clock: ShiftedClock | undefined;
  private bootProgram: string | undefined;
  private container: Container | undefined;
  private watchdog: Watchdog | undefined;
  private watcher: Watcher | undefined;
  private online: Promise<void> | undefined;
  private init: number | undefined;
  private closed = false;

  constructor(
    private readonly options: OpenOptions,
    private readonly host: Rpc<HostMethods, KeeperMethods>,
  ) {
    const contents = new ContentKeeper((bytes) => host.call('keep', bytes));
    this.disk = new Disk(options, contents, () => this.start());
    this.hardware = new Hardware(options.limits.memoryBytes);
  }

  setClock(now: number): void {
    if (this.container) throw new Error('A clock can be set only before the sandbox is used.');
    this.clock = new ShiftedClock(now);
  }

  bootWith(program: string): void {
    if (this.container) throw new Error('A first program can be given only before the sandbox is used.');
    this.bootProgram = program;
  }

  async spawn(id: number, argv: string[], account: Account): Promise<number> {
    this.disk.seal();
    const container = this.start();
    if (!this.watchdog) {
      this.hardware.describe(this.disk.merged, this.disk.room(), this.clock?.offsetSeconds ?? 0);
      this.watchdog = new Watchdog(this.options.limits, this.disk, (rows) => this.hardware.follow(rows));
    }
    // runc makes the process while the network and the watcher get ready.
    const execution = container.started.then(async (init) => {
      if (this.closed) throw new Error('The sandbox is closed.');
      this.init = init;
      const deliver: ExecOptions['deliver'] = (stream, chunk) => this.host.notify('output', id, stream, chunk);
      const waiting = container.exec({
        argv,
        account,
        groups: this.groupsOf(account),
        env: this.imageVariables(),
        deliver,
      });
      this.online ??= this.router?.plugIn(init);
      await Promise.all([this.online, this.watcher?.ready]);
      waiting.begin();
      return waiting;
    });
    this.executions.set(id, execution);
    try {
      return await (await execution).exited;
    } finally {
      this.executions.delete(id);
    }
  }

  async listen(): Promise<void> {
    if (this.watchdog) throw new Error('A network can be given only before the first process starts.');
    this.router ??= await Router.open(this.host);
  }

  input(id: number, bytes: Uint8Array | null): void {
    this.executions.get(id)?.then(({ write }) => write(bytes), ignore);
  }

  kill(id: number): void {
    this.executions.get(id)?.then(({ kill }) => kill(), ignore);
  }

  /** One at a time, since each reports what has changed since the last. */
  scan(request: ScanRequest): Promise<ScanDelta> {
    const scanner = this.disk.seal();
    const scan = (): Promise<ScanDelta> => this.watcher?.scan(request) ?? scanner.scan(request);
    const scanned = this.scanning.then(scan);
    this.scanning = scanned.catch(ignore);
    this.isChecked = request.check;
    const { clock } = this;
    return clock ? scanned.then((delta) => delta.map(([path, entry]) => [path, clock.shift(entry)])) : scanned;
  }

  read(path: string, from: 'current' | 'image'): Buffer | undefined {
    const root = from === 'image' ? this.disk.image : this.disk.merged;
    const fd = root.within(parentOf(path), (folder) => folder.openFile(nameOf(path)));
    if (fd === undefined) return undefined;
    try {
      const { size } = fstatSync(fd);
      return size > HUGE_FILE_BYTES ? undefined : readRange(fd, 0, size);
    } finally {
      closeSync(fd);
    }
  }

  async processes(): Promise<ProcessInfo[]> {
    if (this.bootProgram && this.init === undefined) await this.container?.started.catch(ignore);
    return listProcesses();
  }

  killGroups(groups: number[]): void {
    for (const { pid, group, outerGroup } of readProcessTable()) {
      if (pid !== 1 && group > 1 && groups.includes(group)) killOuter(-outerGroup);
    }
  }

  resources(): Resources {
    this.disk.seal();
    return {
      ...this.disk.use(),
      listeners: this.init === undefined ? [] : listListeners(this.init),
      memoryKills: (this.watchdog?.memoryKills ?? 0) + (this.container?.kernelMemoryKills ?? 0),
      processCapHits: this.watchdog?.processCapHits ?? 0,
      cleanExits: this.container?.cleanExits ?? [],
    };
  }

  watch(): void {
    const scanner = this.disk.seal();
    this.watcher ??= new Watcher(scanner, this.disk.layer, this.start().started, this.host);
  }

  /** Ends every process. */
  async stop(): Promise<void> {
    this.closed = true;
    this.watchdog?.stop();
    await this.watcher?.close();
    await this.container?.stop();
    await Promise.all([this.online?.catch(ignore), this.scanning]);
    await this.router?.close();
  }

  /** Only once it has stopped. */
  commit(imageFolder: string, records: [string, Uint8Array][]): void {
    commit(this.disk.layer, this.options.imageFolder, imageFolder, records);
  }

  /** Only once it has stopped. */
  async close(): Promise<void> {
    this.disk.close(this.isChecked);
    this.hardware.remove();
    await this.container?.remove();
  }

  /** It starts while the first scan runs. Its init writes nothing, and a failure is the first spawn's. */
  private start(): Container {
    this.container ??= new Container(
      { ...this.options, hostname: this.options.givenHostname ?? this.imageHostname() },
      { clockTable: this.clock?.start(), program: this.bootProgram },
    );
    this.container.started.catch(ignore);
    return this.container;
  }

  private imageHostname(): string {
    const written = this.read('/etc/hostname', 'image')?.toString().trim() ?? '';
    return /^[\w.-]{1,63}$/.test(written) ? written : this.options.hostname;
  }

  /** The image's, so that no step can change how Mishap's own programs start. */
  private imageVariables(): string[] {
    const text = this.read('/etc/environment', 'image')?.toString() ?? '';
    return [...text.matchAll(/^(\w+)=(["']?)(.*)\2$/gm)].map(([, name, , value]) => `${name}=${value}`);
  }

  /** What a login would give the account now. */
  private groupsOf(account: Account): number[] {
    const lines = this.read('/etc/group', 'current')?.toString().split('\n') ?? [];
    return lines
      .map((line) => line.split(':'))
      .filter(([, , , members = '']) => members.split(',').includes(account))
      .map(([, , gid]) => Number(gid))
      .filter((gid) => Number.isInteger(gid) && gid >= 0 && gid < ID_COUNT);
  }
}

/** The failure of a spawn is reported to whoever waits for its exit. */
function ignore(): void {}
