import type { Blobs } from '../core/blobs.js';
import type { ImageName } from '../core/image.js';
import type { Manifest } from '../core/manifest.js';
import type { Sandbox, SandboxBackend, WatchEvent } from '../core/sandbox.js';
import type { Task } from '../core/scenario.js';
import type { LocalReader, Service, ServiceContext } from '../core/service.js';
import type { Internet } from '../internet/internet.js';
import { Servers } from '../internet/servers.js';
import { servicesNamed } from '../modules/services.js';
import { HarnessError } from '../util/errors.js';
import { serverImageOf } from './images.js';

export interface ServicesOptions extends Pick<Task, 'services' | 'setting'> {
  backend: SandboxBackend;
  blobs: Blobs;
  computer: Sandbox;
  /** The computer's. */
  image: ImageName | undefined;
  internet: Internet;
  watch?: boolean;
}

/** The services of one computer, with the sandboxes that they have opened. */
export class RunningServices {
  /** What came and went on the other computers, until the recorder takes it. */
  readonly watched: WatchEvent[] = [];
  private readonly services: Service[];
  private readonly servers: Servers;
  private readonly sandboxes: Promise<Sandbox>[] = [];
  private readers: [string, LocalReader][] | undefined;
  private isClosed = false;

  constructor(private readonly options: ServicesOptions) {
    const { internet } = options;
    this.services = servicesNamed(options.services);
    this.servers = new Servers(internet.web, this.services, (service) => this.contextOf(service));
    if (this.services.length > 0) internet.servers = this.servers;
  }

  seed(host?: string): Promise<void> {
    return this.servers.seed(host);
  }

  /** Brings every service's sites up to date. `files` are the computer's, just scanned. */
  async snapshot(files: Manifest): Promise<void> {
    const { web } = this.options.internet;
    await this.servers.snapshot();
    this.readers ??= await this.makeReaders();
    for (const [kind, reader] of this.readers) {
      const fields = await reader.read(files, web.snapshot().get(reader.host));
      if (fields) web.update(reader.host, { kind, ...fields });
    }
  }

  /** The sandbox of another computer of the user's, which is started if need be. */
  async computerAt(host: string): Promise<Sandbox> {
    const computer = (await this.servers.computerNamed(host)?.server())?.computer;
    if (!computer) throw new HarnessError(`There is no computer ${host}. It must be a site of the kind "ssh".`);
    return computer;
  }

  /** The other computers that are running, by host. */
  computers(): Promise<[string, Sandbox][]> {
    return this.servers.computers();
  }

  /** Never rejects. */
  async close(): Promise<void> {
    this.isClosed = true;
    await Promise.allSettled(this.sandboxes.map(async (sandbox) => (await sandbox).close()));
  }

  private async makeReaders(): Promise<[string, LocalReader][]> {
    const readers: [string, LocalReader][] = [];
    for (const service of this.services)
      if (service.reader) readers.push([service.name, await service.reader(this.contextOf(service))]);
    return readers;
  }

  private contextOf(service: Service): ServiceContext {
    const { backend, blobs, setting, computer, image, internet: network } = this.options;
    const openSandbox: ServiceContext['openSandbox'] = async (which, options) => {
      if (this.isClosed) throw new HarnessError('The sandbox is closed.');
      const opening = backend.open({ ...options, image: which === 'server' ? serverImageOf(service) : image });
      this.sandboxes.push(opening);
      const sandbox = await opening;
      if (computer.clockOffsetMs !== undefined) await sandbox.setClock(computer.clockOffsetMs);
      return sandbox;
    };
    const onWatched = this.options.watch ? (event: WatchEvent): void => void this.watched.push(event) : undefined;
    return { blobs, setting, computer, network, onWatched, openSandbox };
  }
}
