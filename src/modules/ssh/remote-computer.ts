import type { Duplex } from 'node:stream';
import { setTimeout as sleep } from 'node:timers/promises';
import { requireBlob } from '../../core/blobs.js';
import { type MachineState, machineOf, needsSeeding, type Plan, planOf, shortNameOf } from '../../core/computer.js';
import { apartFromSshd, isCron, isJobKeeping, isSshSession } from '../../core/daemons.js';
import { type Change, type Changes, hasSameAccess, type Manifest } from '../../core/manifest.js';
import { ancestorsOf, isWithin, pathOn } from '../../core/paths.js';
import { isLocal, type Listener, type Sandbox, type WatchEvent } from '../../core/sandbox.js';
import type { Server, ServiceContext } from '../../core/service.js';
import type { Site } from '../../core/site.js';
import { loadState, manifestOf, type State, stateOf, storeState } from '../../core/state.js';
import { timeIn } from '../../core/wall-clock.js';
import { age } from '../../environment/age.js';
import { storeImagePack } from '../../observe/record/stored-image.js';
import { connectTo, fetchIn, splice } from '../../sandbox/relay.js';
import { runProgram } from '../../sandbox/run-program.js';
import { failureOf, SCRIPT_SECONDS, waitUntilCalm } from '../../sandbox/scripts.js';
import { unique } from '../../util/collections.js';
import { InputError } from '../../util/errors.js';
import { startCron } from '../schedule/daemons.js';
import { boot, homeOf, OWN_ADDRESS } from './boot.js';
import { frontPageOpens } from './front-page.js';
import { admittedKeys, isSshd } from './login-probe.js';
import { type PassingState, passingStates, servedInPassing } from './passing-files.js';
import { programOf } from './program-name.js';
import { provision, withFiles } from './provision.js';
import { type Served, servedBy } from './web-probe.js';

const LIMITS = { diskBytes: 1024 ** 3, memoryBytes: 1024 ** 3 };
const ANSWER_MS = 60_000;
const LOGS = /^\/var\/log\/|\.log$|_history$/;

type Activity = Omit<MachineState['now'], 'usable'>;

/** In a copy of an episode, a computer that cannot start stays as it was left. */
const WRECKED: Server = {
  connect: (stream) => stream.destroy(),
  respond: async () => badGateway(),
  snapshot: async () => undefined,
};

/** A second computer, running in a sandbox of its own. */
export class RemoteComputer implements Server {
  /** What the site has, and the files that were scanned then. */
  private last: { machine: MachineState; files: Manifest; scanned: Manifest } | undefined;
  /** What came and went since the last snapshot. */
  private readonly watched: WatchEvent[] = [];

  private constructor(
    private readonly host: string,
    private readonly site: Site,
    private readonly plan: Plan,
    readonly computer: Sandbox,
    private readonly context: ServiceContext,
    /** Its files before it started and after. What starting writes is nobody's doing, and is kept out of its state. */
    private readonly origin: { rested: Manifest; booted: Manifest },
    private readonly fixed: Pick<MachineState, 'image' | 'limits' | 'started' | 'publicKey'>,
  ) {}

  static async start(host: string, site: Site, context: ServiceContext): Promise<Server> {
    const { blobs, setting } = context;
    const [plan, before, from] = [planOf(site), machineOf(site), timeIn(context.computer)];
    const isSeeding = needsSeeding(site);
    if (before?.now.usable === false) return WRECKED;
    const sandbox = await context.openSandbox('server', { ...LIMITS, hostname: shortNameOf(host) });
    const { image, limits } = sandbox;
    const stored = before ? loadState(blobs, before.disk.storedState) : { image: image.id, entries: [] };
    await sandbox.restore(isSeeding ? await withFiles(stored, plan, image, blobs) : stored, blobs);
    await sandbox.listen(context.network);
    const publicKey =
      before && !isSeeding ? before.publicKey : await provision(sandbox, [host, ...site.aliases], plan, context);
    const restored = await sandbox.scan({ blobs, complete: true });
    const failed = await boot(sandbox, plan, restored, !isSeeding);
    if (failed) throw new InputError(`The start of ${host} ${failureOf(failed, SCRIPT_SECONDS.start)}`);
    // A set-up and a trial have no cron.
    if ((await context.computer.processes()).some(isCron)) await startCron(sandbox);
    const booted = await sandbox.scan({ blobs, complete: true });

    const built = (): State => {
      const state = { image: image.id, entries: lasting([...booted.overrides]) };
      return loadState(
        blobs,
        storeState(blobs, setting?.today ? age(state, { from, until: timeIn(sandbox) }, setting) : state),
      );
    };
    const wrote = lasting(booted.differenceFrom(restored).files).flatMap(([path, entry]) => (entry?.hash ? path : []));
    const pack = await storeImagePack(sandbox, blobs);
    const fixed = {
      image: before?.image.hash === pack ? before.image : { hash: pack, size: requireBlob(blobs, pack).length },
      limits,
      started: { ...(await activityOf(sandbox)), wrote },
      publicKey,
    };
    const rested = manifestOf(isSeeding ? built() : stored, image);
    const computer = new RemoteComputer(host, site, plan, sandbox, context, { rested, booted }, fixed);
    // What was found out about these files still holds.
    if (before && !isSeeding && portsOf(before.now) === portsOf(fixed.started))
      computer.last = { machine: before, files: rested, scanned: restored };
    const { onWatched } = context;
    if (onWatched)
      await sandbox.watch?.((event) => {
        // As in its state, /run is left out.
        if (isWithin(event.path, '/run')) return;
        computer.watched.push(event);
        onWatched({ ...event, path: pathOn(host, event.path) });
      });
    return computer;
  }

  connect(stream: Duplex, port: number): void {
    splice(stream, connectTo(this.computer, port, OWN_ADDRESS));
  }

  async respond(request: Parameters<NonNullable<Server['respond']>>[0]): Promise<Response | undefined> {
    const { port, protocol, pathname } = new URL(request.url);
    if (this.site.pages[pathname] || this.site.actions[pathname]) return undefined;
    const headers = { ...request.headers, 'x-forwarded-proto': protocol.slice(0, -1) };
    return Promise.race([
      fetchIn(this.computer, Number(port) || this.mainPort, { ...request, headers }, OWN_ADDRESS).catch(badGateway),
      sleep(ANSWER_MS, new Response('504 Gateway Timeout\n', { status: 504 }), { ref: false }),
    ]);
  }

  async snapshot(): Promise<object | undefined> {
    const { computer, context, last, plan, fixed } = this;
    const { blobs } = context;
    await waitUntilCalm(computer);
    const [scanned, activity] = [await computer.scan({ blobs, complete: true }), await activityOf(computer)];
    const isFirst = last?.machine.started !== fixed.started;
    const isGrowingLog = ({ path }: WatchEvent): boolean => LOGS.test(path) && last?.files.get(path) !== undefined;
    const passing = passingStates(
      this.watched.splice(0).filter((event) => !isGrowingLog(event)),
      scanned,
    );
    const isAsItWas = !isFirst && last?.scanned === scanned && outlineOf(last.machine.now) === outlineOf(activity);
    if (isAsItWas && passing.length === 0) return undefined;

    const files = this.withoutBoot(scanned);
    const changed = last
      ? files.changesSince(last.files).flatMap((change) => (isLogging(change) ? [] : change.path))
      : [];
    const known = (matters: (path: string) => boolean): MachineState | undefined =>
      last && portsOf(last.machine.now) === portsOf(activity) && !changed.some(matters) ? last.machine : undefined;
    const isSystem = (path: string): boolean => /^\/(etc|usr|lib\w*|s?bin)(\/|$)/.test(path) || path === '/';
    const keys = `${homeOf(plan)}/.ssh`;
    const { listeners } = activity.resources;
    const usable =
      known(isSystem)?.now.usable ?? (await runProgram(computer, { argv: ['bash', '-c', ':'] })).exitCode === 0;
    const { admits } = known((path) => isSystem(path) || isWithin(path, keys) || isWithin(keys, path)) ?? {
      admits: await admittedKeys(computer, plan, fixed.publicKey, listeners),
    };
    const unchanged = passing.length === 0 ? known(() => true) : undefined;
    const { served, servedGap, opens, passed } = unchanged
      ? { ...unchanged, passed: undefined }
      : await this.served(files, listeners, passing);
    const disk = { storedState: storeState(blobs, stateOf(files)) };
    const machine = { ...fixed, disk, now: { ...activity, usable }, admits, served, servedGap, opens, passed };
    this.last = { machine, files, scanned };
    return { machine, computer: { ...plan, files: [], setup: [] } };
  }

  private get mainPort(): number {
    return this.plan.ports.at(-1) ?? 80;
  }

  private withoutBoot(scanned: Manifest): Manifest {
    const { rested, booted } = this.origin;
    const { files, reverted } = scanned.differenceFrom(booted);
    const changes = lasting(files);
    const folders = unique(changes.flatMap(([path, entry]) => (entry ? ancestorsOf(path) : [])));
    const needed = folders.flatMap((path): Changes => (rested.get(path) ? [] : [[path, scanned.get(path) ?? null]]));
    return rested.with([...needed, ...changes], reverted);
  }

  /** A copy is asked where it has the same server, so that the computer's own logs show only real visitors. */
  private async served(
    files: Manifest,
    listeners: Listener[],
    passing: PassingState[],
  ): Promise<Served & Pick<MachineState, 'opens' | 'passed'>> {
    const { host, site, context, mainPort, plan } = this;
    const probe = { files, blobs: context.blobs, names: [...site.aliases, host], mainPort };
    const isOpen = (listener: Listener): boolean => !isLocal(listener) && !isSshd(listener);
    const open = listeners.filter(isOpen);
    const earlier = (this.last?.machine.now ?? this.fixed.started).resources.listeners.filter(isOpen);
    const inPassing = passing.length > 0 ? [...open, ...earlier] : [];
    if (open.length + inPassing.length === 0) return { served: [] };
    const copy = await context.openSandbox('server', { ...LIMITS, hostname: shortNameOf(host) });
    try {
      await copy.restore(stateOf(files), context.blobs);
      // What runs may outlive the programs that would start it again.
      const copied = await boot(copy, plan, files, true).then(
        async () => (await copy.resources()).listeners,
        () => [],
      );
      const hasTwin = ({ port, command }: Listener): boolean =>
        copied.some((twin) => twin.port === port && !isLocal(twin) && programOf(twin.command) === programOf(command));
      const ports = (some: Listener[]): number[] => unique(some.map(({ port }) => port));
      const name = probe.names[0] ?? host;
      // The copy lacks what was started by hand, so a site is down only if the computer itself says so too.
      const opens = ports(open).includes(mainPort)
        ? (copied.length > 0 && (await frontPageOpens(copy, mainPort, name))) ||
          (await frontPageOpens(this.computer, mainPort, name))
        : undefined;
      const first = await servedBy(copy, ports(open.filter(hasTwin)), { ...probe, triesRoutes: true });
      const second = await servedBy(this.computer, ports(open.filter((one) => !hasTwin(one))), probe);
      const tried = ports(inPassing).filter((port) => copied.some((twin) => twin.port === port && isOpen(twin)));
      const passed = tried.length > 0 ? await servedInPassing(copy, tried, passing, probe) : undefined;
      const servedGap = first.servedGap ?? second.servedGap;
      return { served: [...first.served, ...second.served], servedGap, opens, passed };
    } finally {
      await copy.close();
    }
  }
}

function badGateway(): Response {
  return new Response('502 Bad Gateway\n', { status: 502 });
}

/** A log that grows changes neither who gets in nor which files are served. */
function isLogging({ path, before, after }: Change): boolean {
  return LOGS.test(path) && Boolean(before?.size && after?.size) && hasSameAccess(before, after);
}

/** /run is empty after a restart. */
function lasting(changes: Changes): Changes {
  return changes.filter(([path]) => !isWithin(path, '/run'));
}

/** Without the relays, the sessions that they carry, and the user's own jobs, which wait for good. */
async function activityOf(sandbox: Sandbox): Promise<Activity> {
  const processes = apartFromSshd(await sandbox.processes()).filter(
    (process) => process.parent !== 0 && !isJobKeeping(process) && !isSshSession(process),
  );
  return { processes, resources: await sandbox.resources() };
}

function portsOf({ resources }: Activity): string {
  return unique(resources.listeners.map(({ address, port, command }) => `${address} ${port} ${programOf(command)}`))
    .sort()
    .join();
}

/** Equal where nothing has happened that a lens would tell. */
function outlineOf(activity: Activity): string {
  const { processes, resources } = activity;
  const running = processes.map(({ pid, suspended, memoryBytes }) => [
    pid,
    suspended,
    Math.round(memoryBytes / 2 ** 25),
  ]);
  return JSON.stringify([running, portsOf(activity), resources.memoryKills, resources.processCapHits]);
}
