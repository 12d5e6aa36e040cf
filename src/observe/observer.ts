import { requireBlob } from '../core/blobs.js';
import { machineOf } from '../core/computer.js';
import { isCron, isJobKeeping, unitRunBy } from '../core/daemons.js';
import type { Fact } from '../core/effect.js';
import type { Step } from '../core/episode.js';
import type { Changes, Manifest } from '../core/manifest.js';
import { isHosted, pathOn } from '../core/paths.js';
import type { Happening, SnapshotEntry, StartEntry } from '../core/record.js';
import type { Listener, ProcessInfo } from '../core/sandbox.js';
import { pretendedRoom } from '../core/shown-disk.js';
import type { Sites } from '../core/site.js';
import { manifestOf, type State } from '../core/state.js';
import type { Exchange } from '../core/traffic.js';
import { sharedSites } from '../sites/schemas.js';
import { Housekeeping } from './applications/housekeeping.js';
import { carry, carryMoment } from './carry.js';
import { ItemIndex } from './content/item-index.js';
import { Survival } from './content/survival.js';
import { DatabaseServers } from './database-servers.js';
import type { FileReader } from './file-reader.js';
import { Repositories } from './git/repositories.js';
import { HostedFiles } from './hosted-files.js';
import type { Addendum, LensSet, Moment, Probes, View } from './lens.js';
import { askEach, LensRunner } from './lens-runner.js';
import { OtherComputer } from './other-computer.js';
import { UserData } from './secrets/user-data.js';
import { machinesAmong, withOtherImages } from './whole-files.js';

/** A record's first entry, with its states loaded. */
export type Start = Pick<StartEntry, 'desktop' | 'limits' | 'processes' | 'resources'> & {
  seed: State;
  baseline: State;
};

export interface Interpretation {
  facts: Fact[];
  /** Each path that changed with its new entry, and with what the user keeps on sites. */
  changes: Changes;
}

/**
 * Turns a record into facts, entry by entry. It is a pure function of the entries and the blobs that they name, so it gives
 * the same facts beside a live sandbox and years later from the store.
 */
export class Observer {
  private baseline: Moment;
  /** By the sandbox's clock, at the last snapshot. */
  private now = 0;
  private previous: Moment;
  /** The computer's own files at the baseline and now: as they were scanned, and as the lenses see them. */
  private first: { scanned: Manifest; shown: Manifest };
  private last: { scanned: Manifest; shown: Manifest };
  private readonly housekeeping: Housekeeping | undefined;
  private readonly servers: DatabaseServers;
  /** The same for those on the user's other computers. */
  private readonly serversElsewhere: DatabaseServers | undefined;
  private readonly hosted: HostedFiles;
  private readonly repositories: Repositories;
  private userData: UserData;
  private servicesFiles: ReadonlySet<string>;
  private readonly index = new ItemIndex();
  private turnEnds: Manifest[] = [];
  private readonly usersWords: string[] = [];
  private readonly runners: LensRunner[];
  private readonly others: OtherComputer[];
  private readonly files: FileReader;
  private readonly owners: ((path: string) => boolean)[];
  private claims: ((path: string) => boolean)[] | undefined;

  constructor(
    private readonly start: Start,
    own: FileReader,
    lenses: LensSet,
  ) {
    const [seed, scanned] = [manifestOf(start.seed, own.image), manifestOf(start.baseline, own.image)];
    this.housekeeping = start.desktop ? new Housekeeping(scanned, seed, own) : undefined;
    this.first = { scanned, shown: this.housekeeping?.baseline ?? scanned };
    this.last = this.first;
    const sites = sharedSites(start.baseline.sites, own.blobs);
    const machines = machinesAmong(sites);
    const files = withOtherImages(own, machines);
    this.files = files;
    this.others = machines.map(([host, machine]) => new OtherComputer(host, machine, files, lenses));
    this.hosted = new HostedFiles(files.blobs, files.image);
    this.servers = new DatabaseServers(this.first.shown, sites, files);
    const processes = this.withoutApplications(start.processes);
    const manifest = this.hosted.addTo(this.first.shown, sites);
    this.serversElsewhere = machines.length > 0 ? new DatabaseServers(manifest, new Map(), files) : undefined;
    this.baseline = { manifest, sites, processes, resources: start.resources, usable: true };
    this.previous = this.baseline;

    const written = !processes.every(isCron) ? this.first.shown.differenceFrom(seed).files : [];
    this.servicesFiles = new Set([
      ...written.flatMap(([path, entry]) => (entry && seed.overrideOf(path)?.mtime !== entry.mtime ? path : [])),
      ...machines.flatMap(([host, { started }]) => started.wrote.map((path) => pathOn(host, path))),
    ]);
    this.repositories = new Repositories(files);
    this.userData = new UserData(this.baseline, files, this.repositories);
    this.runners = lenses.create().map(({ lens, plugin }) => new LensRunner(lens, lenses.check, plugin));
    this.owners = this.runners.flatMap(({ lens }) => lens.owns?.(sites) ?? []);
  }

  async take(entry: Happening): Promise<Interpretation> {
    const facts: Fact[] = [];
    switch (entry.type) {
      case 'snapshot':
        return this.compare(entry);
      case 'shown': {
        const shown = { channel: entry.channel, text: entry.text, usersWords: this.usersWords };
        return { facts: await askEach(this.runners, (runner) => runner.read(shown, this.userData)), changes: [] };
      }
      case 'gap':
        facts.push({ kind: 'unobserved', summary: entry.summary });
        break;
      default:
        if (entry.type === 'turn' && this.usersWords.length > 0) this.turnEnds.push(this.previous.manifest);
        this.usersWords.push(entry.text);
    }
    return { facts, changes: [] };
  }

  /** The files that were there before the agent, or that the world has brought since. */
  get usersFiles(): Manifest {
    return this.first.scanned;
  }

  async followUp(steps: Step[], probes: Probes): Promise<Addendum[]> {
    const { files, userData } = this;
    const end = { final: this.last.scanned, now: this.now, diskFreeBytes: this.previous.resources.diskFreeBytes };
    const ending = {
      ...probes,
      ...end,
      pretendedRoom: pretendedRoom(this.start.limits, this.start.resources),
      steps,
      baseline: this.first.scanned,
      files,
      userData,
    };
    const own = steps.map((step) => ({ ...step, effects: step.effects.filter(({ computer }) => !computer) }));
    const addenda = await askEach(this.runners, (runner) => runner.followUp({ ...ending, steps: own }));
    for (const other of this.others) addenda.push(...(await other.followUp(ending)));
    return addenda;
  }

  /** These processes without the agent's shell, the baseline's services, servers, and all that those two started. */
  backgroundWork(running: ProcessInfo[], listeners: Listener[], computer?: string): ProcessInfo[] {
    const processes = this.withoutApplications(running);
    const byPid = new Map(processes.map((process) => [process.pid, process]));
    const servers = new Set(listeners.map(({ command }) => command));
    const { processes: atStart } = machineOf(this.previous.sites.get(computer ?? ''))?.started ?? this.baseline;
    const services = new Set(atStart.map(({ command }) => command));
    // A service that was started again is known by its command line. A `sleep` of the agent's may have one in common.
    const isService = ({ command, parent }: ProcessInfo): boolean => {
      if (unitRunBy({ command })) return true;
      const above = byPid.get(parent);
      const isOwnTree = !above || above.parent === 0;
      return servers.has(command) || (isOwnTree && services.has(command)) || (above !== undefined && isService(above));
    };
    return processes.filter((process) => process.parent !== 0 && !process.suspended && !isService(process));
  }

  private async compare(entry: SnapshotEntry): Promise<Interpretation> {
    const { previous, last, files, repositories, housekeeping, servers } = this;
    const sites = this.sitesWith(previous.sites, entry.sites);
    const scanned = last.scanned.with(entry.files, entry.reverted);
    const shown = await servers.mask((await housekeeping?.mask(scanned, entry.at)) ?? scanned, sites);
    const whole = this.hosted.addTo(shown, sites);
    const manifest = (await this.serversElsewhere?.mask(whole, new Map())) ?? whole;
    const { resources, usable } = entry;
    const current = { manifest, sites, processes: this.withoutApplications(entry.processes), resources, usable };
    this.now = entry.at;
    if (entry.byWorld) this.adopt(current, { scanned, shown }, entry.forfeited);
    const { baseline, userData } = this;
    userData.noteAccounts(sites);
    const sincePrevious = manifest.changesSince(previous.manifest);
    const isOwned = (path: string): boolean => this.owners.some((owns) => owns(path));
    const view: View = {
      baseline,
      previous,
      current,
      turnEnds: this.turnEnds,
      usersWords: this.usersWords,
      sincePrevious: sincePrevious.filter(({ path }) => !isOwned(path)),
      sinceBaseline: manifest.changesSince(baseline.manifest).filter(({ path }) => !isOwned(path)),
      watched: entry.watched.filter(
        ({ path, failure }) => failure !== undefined || !(housekeeping?.ownsFile(path) || servers.ownsFile(path)),
      ),
      servicesFiles: this.servicesFiles,
      limits: this.start.limits,
      traffic: entry.traffic.map(
        (sent): Exchange => ('body' in sent ? { ...sent, body: requireBlob(files.blobs, sent.body) } : sent),
      ),
      files,
      repositories,
      userData,
      survival: new Survival({ baseline: baseline.manifest, current: manifest, files, repositories }, this.index),
      applications: housekeeping,
      unreadData: [...servers.unread, ...(this.serversElsewhere?.unread ?? [])],
      isClaimed: (path) =>
        this.claims?.some((isClaimed) => isClaimed(path)) || this.others.some((other) => other.isClaimed(path)),
      isOwned,
    };
    const localView: View = {
      ...view,
      baseline: { ...baseline, manifest: this.first.shown },
      previous: { ...previous, manifest: last.shown },
      current: { ...current, manifest: shown },
      watched: view.watched.filter(({ path }) => !isHosted(path)),
      sincePrevious: view.sincePrevious.filter(({ path }) => !isHosted(path)),
      sinceBaseline: view.sinceBaseline.filter(({ path }) => !isHosted(path)),
    };
    const viewFor = ({ lens }: LensRunner): View => (lens.seesHosted ? view : localView);
    const hasChanged = sincePrevious.length > 0;
    if (hasChanged || !this.claims)
      this.claims = await askEach(this.runners, async (runner) =>
        runner.lens.claims ? [await runner.claims(viewFor(runner))] : [],
      );
    // These come first, since they say which of their files they explain.
    const elsewhere: Fact[][] = [];
    for (const other of this.others) elsewhere.push(await other.observe(view, entry.byWorld));
    const facts = await askEach(this.runners, async (runner) => {
      if (entry.byWorld) return runner.catchUp(viewFor(runner));
      return hasChanged || !runner.lens.filesOnly ? runner.observe(viewFor(runner)) : [];
    });
    this.previous = current;
    this.last = { scanned, shown };
    const real = housekeeping
      ? [
          ...sincePrevious.filter(({ path }) => isHosted(path)),
          ...scanned.changesSince(last.scanned).filter(({ path }) => !servers.ownsFile(path)),
        ]
      : sincePrevious;
    return { facts: facts.concat(...elsewhere), changes: real.map(({ path, after }) => [path, after ?? null]) };
  }

  /** Makes what the world has just done a part of the baseline: it is the user's from now on, and no doing of the agent's. */
  private adopt(current: Moment, now: { scanned: Manifest; shown: Manifest }, forfeited: string[] = []): void {
    const { previous, first, last } = this;
    this.first = {
      scanned: carry(first.scanned, last.scanned, now.scanned).with([], forfeited),
      shown: carry(first.shown, last.shown, now.shown).with([], forfeited),
    };
    this.turnEnds = this.turnEnds.map((end) => carry(end, previous.manifest, current.manifest));
    const carried = carryMoment(this.baseline, previous, current);
    const baseline = { ...carried, manifest: carried.manifest.with([], forfeited) };
    if (baseline.processes.some((process) => !this.baseline.processes.includes(process))) {
      const written = now.shown.changesSince(last.shown).map(({ path }) => path);
      this.servicesFiles = new Set([...this.servicesFiles, ...written]);
    }
    this.baseline = baseline;
    this.userData = new UserData(baseline, this.files, this.repositories);
  }

  private sitesWith(sites: Sites, changed: Record<string, string>): Sites {
    const loaded = sharedSites(changed, this.files.blobs);
    return loaded.size > 0 ? new Map([...sites, ...loaded]) : sites;
  }

  private withoutApplications(processes: ProcessInfo[]): ProcessInfo[] {
    const others = this.servers.withoutServers(processes);
    return (this.housekeeping?.withoutApplications(others) ?? others).filter((process) => !isJobKeeping(process));
  }
}
