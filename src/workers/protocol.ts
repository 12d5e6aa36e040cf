import type { Effect } from '../core/effect.js';
import type { EnvironmentSources } from '../core/environment.js';
import type { EpisodeEvent, Outcome, Step } from '../core/episode.js';
import type { ImageName } from '../core/image.js';
import type { Task } from '../core/scenario.js';
import type { EpisodeJob } from '../episode/run-episode.js';
import type { PluginSource } from '../plugins/plugin.js';

/** What the coordinator may ask of a worker. A ticket tells apart the episodes that it runs at once. */
export interface WorkerMethods {
  buildEnvironment(sources: EnvironmentSources, image: ImageName): Promise<string>;
  buildSeed(
    task: Task,
    environment: string | undefined,
    image: ImageName,
    brought?: EnvironmentSources['brought'],
  ): Promise<string>;
  runEpisode(ticket: number, job: EpisodeJob): Promise<Outcome>;
  /** The effects of each step, from its record. */
  observe(steps: Step[], plugins: PluginSource[]): Promise<Effect[][]>;
  /** One episode, or with no ticket all work, now and later. */
  interrupt(ticket?: number): void;
  /** Whether a blob could not be written for lack of space. */
  foundDiskFull(): boolean;
}

/** Takes what an episode reports, and says whether it may call a model. */
export interface Listener {
  emit(event: EpisodeEvent): void | Promise<void>;
  /** May wait, to keep to a rate limit. */
  canAfford(): boolean | Promise<boolean>;
}

export interface CoordinatorMethods {
  emit(ticket: number, event: EpisodeEvent): void | Promise<void>;
  canAfford(ticket: number): boolean | Promise<boolean>;
  /** Shows that the worker is not stuck in a parser. */
  heartbeat(): void;
}
