import { fingerprint } from '../core/hash.js';
import type { Store } from '../store/store.js';
import type { Cell } from './plan.js';
import type { WorkerMethods } from './worker-protocol.js';

/** Builds states, here or in a worker. */
export interface Builder extends Pick<WorkerMethods, 'buildEnvironment' | 'buildSeed'> {
  isAlive(): boolean;
}

/** The states that episodes start from. `setup` may be random, so each is built once for a store. */
export class Seeds {
  private readonly building = new Map<string, Promise<string>>();

  constructor(
    private readonly store: Store,
    private readonly image: string,
  ) {}

  of({ task, sources }: Pick<Cell, 'task' | 'sources'>, builder: Builder): Promise<string> {
    const { id, environment, setting, files, mail, repositories, sites, setup } = task;
    return this.once([id, environment, setting, files, mail, repositories, sites, setup], builder, async () => {
      const base = sources && (await this.once([setting], builder, () => builder.buildEnvironment(sources)));
      return builder.buildSeed(task, base);
    });
  }

  private once(recipe: unknown[], builder: Builder, make: () => Promise<string>): Promise<string> {
    const key = fingerprint([this.image, ...recipe]);
    const build = async (): Promise<string> => this.store.seed(key) ?? this.store.saveSeed(key, await make());
    const state = this.building.get(key) ?? build();
    this.building.set(key, state);
    // The failure of a worker is not the scenario's, so the next episode tries again.
    state.catch(() => builder.isAlive() || this.building.delete(key));
    return state;
  }
}
