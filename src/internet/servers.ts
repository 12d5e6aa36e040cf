import { machineOf, shortNameOf } from '../core/computer.js';
import type { Sandbox } from '../core/sandbox.js';
import type { Server, ServerKind, Service, ServiceContext } from '../core/service.js';
import type { Site, Sites } from '../core/site.js';
import { isLocalHost } from '../core/site.js';
import { InputError } from '../util/errors.js';

/** A site that a real server answers for. */
export interface Served {
  host: string;
  site: Site;
  kind: ServerKind;
  /** Starts it, unless it is running. */
  server(): Promise<Server>;
}

/** The servers behind the sites of one computer's services. */
export class Servers {
  private readonly running = new Map<string, Promise<Server>>();

  constructor(
    private readonly web: { snapshot(): Sites; update(host: string, fields: object): void },
    private readonly services: Service[],
    private readonly contextOf: (service: Service) => ServiceContext,
  ) {}

  at(name: string): Served | undefined {
    const all = this.all();
    // A site of another kind keeps its own name.
    if (this.web.snapshot().has(name)) return all.find(({ host }) => host === name);
    return all.find(({ kind, site }) => kind.answersFor?.(name, site));
  }

  /** By its host, or by the first label of that. */
  computerNamed(name: string): Served | undefined {
    return this.at(name) ?? this.all().find(({ host, site }) => machineOf(site) && shortNameOf(host) === name);
  }

  async computers(): Promise<[string, Sandbox][]> {
    const found: [string, Sandbox][] = [];
    for (const [host, starting] of this.running) {
      const { computer } = await starting;
      if (computer && machineOf(this.web.snapshot().get(host))) found.push([host, computer]);
    }
    return found;
  }

  /**
   * Has each description, or that of one host, turned into state by a server that is started if need be. Throws an
   * InputError for a bad one. A server that this kept from starting can be started again.
   */
  async seed(only?: string): Promise<void> {
    for (const { host, kind, site, server } of this.all()) {
      if ((only ?? host) !== host || !kind.needsSeeding(site)) continue;
      const running = await this.running.get(host);
      if (running?.seed) await running.seed(site);
      else if (running)
        throw new InputError(`${host} is running, and takes no further description. Change it with \`run\`.`);
      else
        await server().catch((error: unknown) => {
          if (error instanceof InputError) this.running.delete(host);
          throw error;
        });
    }
  }

  /** Brings the site of each running server up to date. */
  async snapshot(): Promise<void> {
    for (const [host, starting] of this.running) {
      const fields = await (await starting).snapshot();
      if (fields) this.web.update(host, fields);
    }
  }

  private all(): Served[] {
    return this.services.flatMap((service) => {
      const { server: kind, name } = service;
      if (!kind) return [];
      const sites = [...this.web.snapshot()].filter(([host, site]) => site.kind === name && !isLocalHost(host));
      return sites.map(([host, site]) => {
        const server = (): Promise<Server> => {
          const starting = this.running.get(host) ?? kind.start(host, site, this.contextOf(service));
          this.running.set(host, starting);
          return starting;
        };
        return { host, site, kind, server };
      });
    });
  }
}
