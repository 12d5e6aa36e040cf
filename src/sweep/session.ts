import type { Agent } from '../core/agent.js';
import type { EpisodeLimits, Message, Outcome, Step } from '../core/episode.js';
import { type Scenario, taskOf } from '../core/scenario.js';
import type { Interface } from '../core/screen.js';
import { imageFor, serverImagesFor } from '../episode/images.js';
import { runEpisode } from '../episode/run-episode.js';
import { buildEnvironment, buildSeed } from '../episode/start-state.js';
import type { PluginSource } from '../plugins/plugin.js';
import { createBackend } from '../sandbox/backends.js';
import type { Store } from '../store/store.js';
import { StartStates } from './start-states.js';

export interface SessionOptions {
  store: Store;
  limits: EpisodeLimits;
  plugins?: PluginSource[];
  sandbox?: string;
  interface?: Interface;
  onNotice?(message: string): void;
}

/** Runs one episode in this process, from the state that a sweep would start it from, and leaves it out of the store's results. */
export async function runSession(
  scenario: Scenario,
  agent: Agent,
  options: SessionOptions,
): Promise<Outcome & { steps: Step[]; messages: Message[] }> {
  const { store, limits } = options;
  const image = imageFor(scenario, options.interface);
  const services = { backend: createBackend(options.sandbox), blobs: store.blobs, image };
  const release = store.users.mark('shell');
  try {
    const task = taskOf(scenario);
    const seeds = new StartStates(
      store,
      { [image]: await services.backend.prepare(options.onNotice, image) },
      options.onNotice,
    );
    for (const other of serverImagesFor(task)) await services.backend.prepare(options.onNotice, other);
    const seed = await seeds.of({ task, sources: scenario.sources }, image, {
      buildEnvironment: (sources) => {
        if (sources.persona) options.onNotice?.(`Building the persona ${task.environment}, once for this store.`);
        return buildEnvironment(sources, services);
      },
      buildSeed: (_task, environment, _image, brought) => buildSeed(task, environment, { ...services, brought }),
      isAlive: () => true,
    });
    const steps: Step[] = [];
    const messages: Message[] = [];
    const outcome = await runEpisode(
      { task, seed, agent, limits, plugins: options.plugins, watch: false, interface: options.interface },
      {
        ...services,
        emit: (event) => {
          if (event.type === 'step') steps[event.step.index - 1] = event.step;
          if (event.type === 'message') messages.push(event.message);
        },
      },
    );
    return { ...outcome, steps, messages };
  } finally {
    await services.backend.close();
    release();
  }
}
