import { readTreeAgain } from '../catalog/brought/read-tree.js';
import type { Blobs } from '../core/blobs.js';
import type { BroughtSource, EnvironmentSources, Setting } from '../core/environment.js';
import type { ImageName } from '../core/image.js';
import { type ImageListing, Manifest } from '../core/manifest.js';
import type { SandboxBackend } from '../core/sandbox.js';
import type { Task } from '../core/scenario.js';
import { loadState, manifestOf, type State, stateOf, storeState } from '../core/state.js';
import { timeIn } from '../core/wall-clock.js';
import { age, datedBefore } from '../environment/age.js';
import { absolute, type BroughtTree } from '../environment/file-tree.js';
import { furnish } from '../environment/furnish.js';
import { Environment, type PersonaPart } from '../environment/persona.js';
import { clockOffsetOf } from '../environment/time-of-day.js';
import { Internet } from '../internet/internet.js';
import { servicesNamed } from '../modules/services.js';
import { prepareIndexes } from '../observe/prepare-indexes.js';
import { imageFor } from './images.js';
import { RunningServices } from './running-services.js';
import { runOrThrow } from './scenario-scripts.js';

/** Paths on top of a layer cost time in every episode. */
const MAX_ON_LAYER = 300;
const SETUP_DISK_BYTES = 4 * 1024 ** 3;

export interface BuildServices {
  backend: SandboxBackend;
  blobs: Blobs;
  /** A state fits only the image that it was built on. Default: the one with its packages and services. */
  image?: ImageName;
  /** From the scenario's `sources`, if its `files` have a `from`. */
  brought?: EnvironmentSources['brought'];
  signal?: AbortSignal;
}

/** Builds a persona and the web around it, and returns the blob of their state. */
export function buildEnvironment(sources: EnvironmentSources, services: BuildServices): Promise<string> {
  const environment = new Environment(sources);
  const { packages, setting } = environment;
  const { image = imageFor({ packages, services: setting.services }) } = services;
  return build(environment.parts(), { owner: 'persona', setting, names: setting.services }, { ...services, image });
}

/** Adds what a scenario describes to the state of its environment, runs its `setup`, and returns the blob of the result. */
export function buildSeed(task: Task, environment: string | undefined, services: BuildServices): Promise<string> {
  const { files, mail, repositories, sites, setup, setting = { hash: '', seed: '' } } = task;
  const base = environment === undefined ? undefined : loadState(services.blobs, environment);
  return build(
    [{ files, mail, repositories, sites, setup }],
    { owner: 'scenario', setting, base, names: task.services },
    { ...services, image: services.image ?? imageFor(task) },
  );
}

async function build(
  parts: PersonaPart[],
  { owner, setting, base, names }: { owner: 'persona' | 'scenario'; setting: Setting; base?: State; names?: string[] },
  { backend, blobs, image: imageName, brought = {}, signal }: BuildServices,
): Promise<string> {
  const sandbox = await backend.open({ diskBytes: SETUP_DISK_BYTES, image: imageName });
  const services = servicesNamed(names);
  let running: RunningServices | undefined;
  try {
    const { image } = sandbox;
    let { state, script, servicesScript } = await furnish(parts, {
      base: base ?? { image: image.id, entries: [] },
      image,
      setting,
      blobs,
      services,
      brought: Object.fromEntries(
        Object.entries(brought).map(([digest, source]) => [
          digest,
          datedBefore(setting.today, storeTree(digest, source, blobs)),
        ]),
      ),
    });
    const offset = clockOffsetOf(state, setting, owner);
    if (offset !== undefined) await sandbox.setClock(offset);
    const from = timeIn(sandbox);
    const addsService = services.some(({ name }) => !base || !setting.services?.includes(name));
    if (script !== '' || addsService || (services.length > 0 && parts.some(({ sites }) => sites))) {
      const internet = new Internet(sandbox, state, blobs, { isCalm: true });
      await sandbox.restore(state, blobs);
      await sandbox.listen(internet);
      running = new RunningServices({
        backend,
        blobs,
        setting,
        services: names,
        computer: sandbox,
        image: imageName,
        internet,
      });
      await running.seed();
      await runOrThrow(sandbox, 'setup', servicesScript, signal, 'service');
      await runOrThrow(sandbox, 'setup', script, signal, owner);
      await runOrThrow(sandbox, 'setup', services.flatMap(({ stop }) => stop ?? []).join('\n'), signal, 'service');
      await sandbox.killGroups((await sandbox.processes()).map(({ group }) => group));
      const files = await sandbox.scan({ blobs, complete: true, check: true });
      await running.snapshot(files);
      state = stateOf(files, internet.web.store());
    }
    const roots = parts.flatMap(({ files = [] }) => files.flatMap(({ from, path }) => (from ? absolute(path) : [])));
    const built = setting.today ? age(state, { from, until: timeIn(sandbox) }, setting, roots) : state;
    const blob = storeState(blobs, onLayerOf(base, built, image));
    await prepareIndexes(manifestOf(loadState(blobs, blob), image), blobs);
    return blob;
  } finally {
    await Promise.all([sandbox.close(), running?.close()]);
  }
}

function storeTree(digest: string, source: BroughtSource, blobs: Blobs): BroughtTree {
  const { tree, contents } = readTreeAgain(source, digest);
  for (const read of contents.values()) blobs.put(read());
  return tree;
}

/** The scenarios of a persona share its layer, and with that a warm sandbox and an index, unless they add too much. */
function onLayerOf(base: State | undefined, built: State, image: ImageListing): State {
  const own = new Manifest(image, manifestOf(built, image).overrides);
  const below = base && manifestOf(base, image);
  const { files, reverted } = own.differenceFrom(below ?? own);
  const isSmall = below && files.length + reverted.length <= Math.min(MAX_ON_LAYER, below.layer.entries.size);
  return stateOf(isSmall ? below.with(files, reverted) : own, built.sites);
}
