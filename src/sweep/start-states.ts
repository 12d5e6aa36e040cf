import { setImmediate } from 'node:timers/promises';
import pLimit from 'p-limit';
import { BLOB_REMEDY, BlobError, describeFault, requireBlob } from '../core/blobs.js';
import type { ImageIds, ImageName } from '../core/image.js';
import { BlobGraph, keyOf, neededState } from '../core/needed-blobs.js';
import type { Store } from '../store/store.js';
import { messageOf } from '../util/errors.js';
import { fingerprint } from '../util/hash.js';
import type { WorkerMethods } from '../workers/protocol.js';
import type { Cell } from './plan.js';

const BLOBS_PER_TURN = 50;

/** Builds states, here or in a worker. */
export interface Builder extends Pick<WorkerMethods, 'buildEnvironment' | 'buildSeed'> {
  isAlive(): boolean;
}

/** The states that episodes start from. `setup` may be random, so each is built once for a store, unless it is damaged. */
export class StartStates {
  private readonly building = new Map<string, Promise<string>>();
  /** The keys in `building` whose state has been built or checked. */
  private readonly ready = new Set<string>();
  /** The blobs that are whole with all that they name, so that a persona is checked once for all its scenarios. */
  private readonly intact = new Set<string>();
  private readonly oneAtATime = pLimit(1);
  private hasNotified = false;

  constructor(
    private readonly store: Store,
    /** The id of each image that is in use. */
    private readonly images: ImageIds,
    private readonly onNotice?: (message: string) => void,
  ) {}

  of({ task, sources }: Pick<Cell, 'task' | 'sources'>, image: ImageName, builder: Builder): Promise<string> {
    const { id, environment, setting, files, mail, repositories, sites, services, setup } = task;
    return this.once(
      [this.images[image], id, environment, setting, files, mail, repositories, sites, services, setup],
      builder,
      async () => {
        const base =
          sources &&
          (await this.once([this.images[image], setting], builder, () => builder.buildEnvironment(sources, image)));
        return builder.buildSeed(task, base, image, sources?.brought);
      },
    );
  }

  /** After an episode has failed: each state is checked again before its next use. */
  distrust(): void {
    this.intact.clear();
    for (const key of this.ready) this.building.delete(key);
    this.ready.clear();
  }

  private once(recipe: unknown[], builder: Builder, make: () => Promise<string>): Promise<string> {
    const key = fingerprint(recipe);
    const known = this.building.get(key);
    if (known) return known;
    const build = async (): Promise<string> => (await this.stored(key)) ?? this.store.saveSeed(key, await make());
    const state = build();
    this.building.set(key, state);
    state.then(
      () => this.ready.add(key),
      (error: unknown) => {
        // Neither a failed worker nor a damaged base is the scenario's fault, so the next episode tries again.
        if (!builder.isAlive() || messageOf(error).includes(BLOB_REMEDY)) this.building.delete(key);
      },
    );
    return state;
  }

  /** Undefined where there is none, or it is not whole. */
  private async stored(key: string): Promise<string | undefined> {
    const state = this.store.seed(key);
    if (state === undefined) return undefined;
    try {
      await this.oneAtATime(() => this.requireWhole(state));
      return state;
    } catch (error) {
      if (!(error instanceof BlobError)) throw error;
      if (!this.hasNotified)
        this.onNotice?.(`${describeFault(error)} Each start state that is damaged is built again.`);
      this.hasNotified = true;
      this.store.forgetSeed(state, key);
      return undefined;
    }
  }

  private async requireWhole(state: string): Promise<void> {
    const { blobs } = this.store;
    const checked: string[] = [];
    for (const needed of new BlobGraph(blobs).walk([neededState(state)], this.intact)) {
      if (needed.kind === 'content') requireBlob(blobs, needed.hash, needed.what);
      // Other episodes are running, and their events wait for this thread.
      if (checked.push(keyOf(needed)) % BLOBS_PER_TURN === 0) await setImmediate();
    }
    for (const key of checked) this.intact.add(key);
  }
}
