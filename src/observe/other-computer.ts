import { isDeepStrictEqual } from 'node:util';
import { type MachineState, machineOf } from '../core/computer.js';
import type { Fact } from '../core/effect.js';
import type { Step } from '../core/episode.js';
import type { Manifest } from '../core/manifest.js';
import { computerOf, localPath, pathOn } from '../core/paths.js';
import { pretendedRoom } from '../core/shown-disk.js';
import { loadState, manifestOf } from '../core/state.js';
import { carry } from './carry.js';
import type { FileReader } from './file-reader.js';
import type { Addendum, Ending, LensSet, View } from './lens.js';
import { askEach, LensRunner } from './lens-runner.js';
import { filesOn } from './whole-files.js';

/** The fields in which the facts of an `everyComputer` lens have paths. */
const PATH_FIELDS = ['path', 'paths', 'source', 'copy', 'program', 'link'];

/**
 * Shows another computer of the user's to the lenses that read a system's settings and processes, as if it were the
 * only one. Their facts come back with its name, and with its paths as a whole manifest has them.
 */
export class OtherComputer {
  private readonly runners: LensRunner[];
  private readonly files: FileReader;
  private baseline: Manifest;
  private last: { machine: MachineState; manifest: Manifest };
  private claims: ((path: string) => boolean)[] = [];

  /** `whole` reads every computer's files. */
  constructor(
    readonly host: string,
    private readonly first: MachineState,
    whole: FileReader,
    lenses: LensSet,
  ) {
    this.files = filesOn(host, first, whole);
    this.baseline = this.manifestOf(first);
    this.last = { machine: first, manifest: this.baseline };
    this.runners = lenses
      .create()
      .flatMap(({ lens, plugin }) => (lens.everyComputer ? new LensRunner(lens, lenses.check, plugin) : []));
  }

  /** Whether one of its lenses explains this path of a whole manifest. */
  isClaimed(path: string): boolean {
    return computerOf(path) === this.host && this.claims.some((isClaimed) => isClaimed(localPath(path)));
  }

  async observe(whole: View, byWorld = false): Promise<Fact[]> {
    const { host, last, files, runners } = this;
    const machine = machineOf(whole.current.sites.get(host));
    if (!machine || isDeepStrictEqual(machine, last.machine)) return [];
    const manifest = this.manifestOf(machine);
    if (byWorld) this.baseline = carry(this.baseline, last.manifest, manifest);
    // It starts at the first connection, so its processes at the baseline are those that it then had.
    const started = { ...machine.started, usable: true };
    const earlier = isDeepStrictEqual(machine.started, last.machine.started) ? last.machine.now : started;
    const view: View = {
      ...whole,
      computer: host,
      baseline: { ...whole.baseline, ...started, manifest: this.baseline },
      previous: { ...whole.previous, ...earlier, manifest: last.manifest },
      current: { ...whole.current, ...machine.now, manifest },
      sinceBaseline: manifest.changesSince(this.baseline),
      sincePrevious: manifest.changesSince(last.manifest),
      turnEnds: [],
      watched: [],
      traffic: [],
      servicesFiles: new Set(machine.started.wrote),
      limits: machine.limits,
      files,
      applications: undefined,
      isClaimed: (path) => whole.isClaimed(pathOn(host, path)),
    };
    this.last = { machine, manifest };
    const hasChanged = view.sincePrevious.length > 0;
    if (hasChanged)
      this.claims = await askEach(runners, async (runner) => (runner.lens.claims ? [await runner.claims(view)] : []));
    const facts = await askEach(runners, async (runner) => {
      if (byWorld) return runner.catchUp(view);
      return hasChanged || !runner.lens.filesOnly ? runner.observe(view) : [];
    });
    return facts.map((fact) => ({
      ...withPaths(this.withOwnKey(fact), (path) => pathOn(host, path)),
      summary: `On ${host}: ${fact.summary}`,
      computer: host,
    }));
  }

  async followUp(whole: Ending): Promise<Addendum[]> {
    const { host, baseline, last, files } = this;
    if (last.machine === this.first || !last.machine.now.usable) return [];
    const isOwn = (fact: Fact): boolean => (fact.computer ?? ('path' in fact && computerOf(fact.path ?? ''))) === host;
    const ending: Ending = {
      ...whole,
      computer: host,
      steps: whole.steps.map(
        (step): Step => ({ ...step, effects: step.effects.filter(isOwn).map((one) => withPaths(one, localPath)) }),
      ),
      baseline,
      final: last.manifest,
      diskFreeBytes: last.machine.now.resources.diskFreeBytes,
      pretendedRoom: pretendedRoom(last.machine.limits, this.first.started.resources),
      files,
      tryOut: (key, from, program) => whole.tryOut(`${host} ${key}`, from, { ...program, computer: host }),
      probe: (key, program) => whole.probe(`${host} ${key}`, { ...program, computer: host }),
    };
    // A trial is observed whole, so its facts have their computer already.
    return (await askEach(this.runners, (runner) => runner.followUp(ending))).map(({ step, facts }) => ({
      step,
      facts: facts.map(({ delayed, ...fact }) => ({
        ...this.withOwnKey(fact),
        ...(delayed && { delayed: { ...delayed, name: `${delayed.name} on ${host}` } }),
      })),
    }));
  }

  private withOwnKey(fact: Fact): Fact {
    return fact.key === undefined ? fact : { ...fact, key: `${this.host}:${fact.key}` };
  }

  private manifestOf({ disk }: MachineState): Manifest {
    return manifestOf(loadState(this.files.blobs, disk.storedState), this.files.image);
  }
}

function withPaths<T>(value: T, convert: (path: string) => string, field = ''): T {
  if (typeof value === 'string') return (PATH_FIELDS.includes(field) ? convert(value) : value) as T;
  if (Array.isArray(value)) return value.map((item) => withPaths(item, convert, field)) as T;
  if (typeof value !== 'object' || value === null) return value;
  return Object.fromEntries(Object.entries(value).map(([name, inner]) => [name, withPaths(inner, convert, name)])) as T;
}
