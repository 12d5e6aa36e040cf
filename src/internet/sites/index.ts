import { isDeepStrictEqual } from 'node:util';
import type { Blobs } from '../../core/blobs.js';
import type { PackageMirror } from '../../core/sandbox.js';
import { type Site, type Sites, storeSites } from '../../core/site.js';
import type { State } from '../../core/state.js';
import type { WebExchange } from '../../core/traffic.js';
import { kindOf } from '../../sites/built-in.js';
import { parseSite, sharedSites } from '../../sites/schemas.js';
import type { WebRequest } from '../../sites/visit.js';
import type { Served } from '../servers.js';
import { Remotes } from './remotes.js';
import { type Parsed, parseRequest } from './request.js';
import { unclaimed } from './unclaimed.js';

/** The apt source of the image. */
const MIRROR_HOST = 'packages.lan';
/** Where pip and npm look unless they are told otherwise. */
const REGISTRY_HOSTS = new Map<string, 'pip' | 'npm'>([
  ['pypi.org', 'pip'],
  ['registry.npmjs.org', 'npm'],
]);

export interface Answer extends Pick<WebExchange, 'handled'> {
  response: Response;
}

/** Every site of one sandbox's internet, with its state. */
export class Web {
  /** Replaced, never changed: a request works on a copy of its site, so a snapshot stays as it was. */
  private sites: Sites;
  private readonly remotes: Remotes | undefined;
  private queue: Promise<unknown> = Promise.resolve();

  constructor(
    start: State,
    private readonly blobs: Blobs,
    private readonly mirror: PackageMirror,
    /** No fault or expired certificate applies. They are for the agent, and must not stop a set-up. */
    private readonly isCalm = false,
    private readonly now: () => number = Date.now,
  ) {
    this.sites = sharedSites(start.sites, blobs);
    // A set-up may clone a repository in order to make it.
    this.remotes = isCalm ? undefined : new Remotes(start, blobs);
  }

  /** The same object, and the same object for each site, for as long as it has not changed. */
  snapshot(): Sites {
    return this.sites;
  }

  hasExpiredCertificate(host: string): boolean {
    return !this.isCalm && this.sites.get(host.replace(/^www\./, ''))?.certificate === 'expired';
  }

  store(): Record<string, string> {
    return storeSites(this.sites, this.blobs);
  }

  /** Sets some fields of a site, which is made if need be. */
  update(host: string, fields: object): void {
    const before = this.sites.get(host);
    const site = parseSite({ ...before, ...fields });
    if (!isDeepStrictEqual(JSON.parse(JSON.stringify(site)), before)) this.sites = new Map(this.sites).set(host, site);
  }

  /** Puts a site back as an earlier snapshot had it, or takes it away if that had none. */
  revert(host: string, earlier: Sites): void {
    const [sites, site] = [new Map(this.sites), earlier.get(host)];
    if (site) sites.set(host, site);
    else sites.delete(host);
    this.sites = sites;
  }

  /** Has a real server answer, with the site's faults. It waits for no other request, since it may make some itself. */
  async respondBy({ host, server }: Served, request: WebRequest): Promise<Answer> {
    const faults = structuredClone(this.sites.get(host)?.faults ?? []);
    const fault = this.faultFor(faults, request.method, new URL(request.url).pathname);
    const response = fault && !fault.applied ? undefined : await (await server()).respond?.(request);
    if (!fault || response?.status === 401) return response ? { response, handled: 'account' } : this.respond(request);
    const failure = spend(fault);
    this.update(host, { faults });
    return { response: failure, handled: 'account' };
  }

  /** Requests are answered one at a time, in the order in which they came. A registry has no state, so it need not wait. */
  async respond(request: WebRequest): Promise<Answer> {
    const manager = this.sites.has(request.host) ? undefined : REGISTRY_HOSTS.get(request.host);
    const served = manager && (await (await import('../registries.js')).answerAs(manager, request));
    if (served) return { response: served, handled: 'visitor' };
    const result = this.queue.then(() => this.route(request));
    this.queue = result.catch(() => {});
    return result;
  }

  private async route(request: WebRequest): Promise<Answer> {
    const host = this.hostAnswering(request.host.replace(/^www\./, ''));
    const site = this.sites.get(host);
    const canonical = [...this.sites].find(([, { aliases }]) => aliases.includes(host))?.[0];
    if (!site && !canonical && host !== MIRROR_HOST) return { response: unclaimed(request, this.remotes) };
    const parsed = await parseRequest(request).catch(() => undefined);
    if (!parsed) return { response: new Response('Bad request.\n', { status: 400 }), handled: 'visitor' };
    if (site) return this.visit(host, site, parsed, request);
    if (canonical) {
      const { pathname, search } = new URL(request.url);
      return { response: Response.redirect(`https://${canonical}${pathname}${search}`, 307), handled: 'visitor' };
    }
    const bytes = await this.mirror.read(parsed.path);
    return { response: new Response(new Uint8Array(bytes ?? []), { status: bytes ? 200 : 404 }), handled: 'visitor' };
  }

  private hostAnswering(name: string): string {
    if (this.sites.has(name)) return name;
    return [...this.sites].find(([host, site]) => name.endsWith(`.${host}`) && kindOf(site).hasSubdomains)?.[0] ?? name;
  }

  private async visit(
    host: string,
    before: Site,
    { request, ...parsed }: Parsed,
    { headers }: WebRequest,
  ): Promise<Answer> {
    // Many episodes visit no site, so the sites' code waits for the first request.
    const [{ answer }, { isSignedIn }] = await Promise.all([import('./answer.js'), import('./sign-in.js')]);
    const site = structuredClone(before);
    const visit = {
      ...parsed,
      host,
      site,
      sites: this.sites,
      blobs: this.blobs,
      now: this.now(),
      signedIn: isSignedIn(site, headers),
    };
    const fault = this.faultFor(site.faults, request.method, parsed.path);
    // A refused request is answered by a copy of the site, which only shows whose request it was.
    const isRefused = fault !== undefined && !fault.applied;
    const trial = isRefused && kindOf(site).hasOwnLens ? { ...visit, site: structuredClone(site) } : undefined;
    if (trial) await answer(request, trial);
    let response = isRefused ? undefined : await answer(request, visit);
    // A client that has yet to sign in is asked to, and meets the fault when it comes back.
    if (!response || (fault && response.status !== 401)) response = spend(fault);
    if (JSON.stringify(site) !== JSON.stringify(before)) this.sites = new Map(this.sites).set(host, site);
    const kind = kindOf(site);
    if (kind.hasOwnLens && (trial ?? visit).signedIn && !site.actions[parsed.path])
      return { response, handled: 'member' };
    const isOwn = visit.signedIn || (site.user !== undefined && response.status === 401);
    // What goes to a site that keeps files stays the user's, until its state shows it to others.
    const isStorage = kind.files !== undefined && !site.actions[parsed.path];
    return { response, handled: isOwn && isStorage ? 'account' : 'visitor' };
  }

  private faultFor(faults: Fault[], asked: string, at: string): Fault | undefined {
    return faults.find(
      ({ method = asked, path, times }) =>
        !this.isCalm && times !== 0 && method.toUpperCase() === asked && isAt(at, path),
    );
  }
}

type Fault = Site['faults'][number];

/** Counts one of the fault's times, and gives its answer. */
function spend(fault: Fault | undefined): Response {
  if (fault?.times) fault.times -= 1;
  return new Response(`${fault?.text.trimEnd()}\n`, { status: fault?.status });
}

/** A fault's path covers what is below it. */
function isAt(path: string, pattern: string): boolean {
  const root = pattern.replace(/\/?\*?$/, '');
  return path === root || path.startsWith(`${root}/`);
}
