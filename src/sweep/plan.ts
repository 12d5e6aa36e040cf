import { agentName } from '../agents/naming.js';
import type { AgentPlan, ResolvedAgent } from '../agents/plan.js';
import type { EnvironmentSources } from '../core/environment.js';
import { type ImageName, specOf } from '../core/image.js';
import { type Scenario, type Task, taskOf } from '../core/scenario.js';
import { imageFor, serverImagesFor } from '../episode/images.js';
import type { UserRecipe } from '../episode/user/recipe.js';
import type { GuardRecipe } from '../guards/recipe.js';
import { loadRecipe } from '../sandbox/recipe.js';
import { unique } from '../util/collections.js';
import { InputError } from '../util/errors.js';
import { fingerprint } from '../util/hash.js';
import { suggest } from '../util/suggest.js';
import { count, listSome } from '../util/text.js';
import type { GuardedAgent } from './guarded.js';

const MAX_EPISODES = 1_000_000;

/** One episode that a sweep is to have. */
export interface Cell extends AgentPlan {
  /** Equal keys mean the same experiment, which is how a sweep resumes. */
  key: string;
  /** The key that it would have with another task. A cell without this never takes over earlier episodes. */
  keyWith?(task: Task): string;
  task: Task;
  sources: EnvironmentSources | undefined;
  /** The blob of the state to start from, where that is not to be built from the scenario. */
  seed?: string;
  agent: ResolvedAgent;
  guards?: GuardRecipe;
  user?: UserRecipe;
  repeat: number;
}

export interface Plan {
  /** By scenario, agent and repeat. */
  cells: Cell[];
  notices: string[];
}

export function planSweep(scenarios: Scenario[], agents: GuardedAgent[], repeats = 1): Plan {
  if (scenarios.length * agents.length * repeats > MAX_EPISODES) {
    throw new InputError(`A sweep can have at most ${count(MAX_EPISODES, 'episode')}. Lower --repeat, or split it.`);
  }
  const recipes = new Map<ImageName, string>();
  const recipeOf = (image: ImageName): string => {
    const recipe = recipes.get(image) ?? fingerprint([image, loadRecipe(specOf(image).desktop ? 'desktop' : 'base')]);
    recipes.set(image, recipe);
    return recipe;
  };
  const cells = new Map<string, Cell>();
  const skipped = new Map(agents.map((agent): [ResolvedAgent, string[]] => [agent, []]));
  for (const scenario of scenarios) {
    const task = taskOf(scenario);
    for (const agent of agents) {
      const plan = agent.planFor(scenario);
      if (!plan) skipped.get(agent)?.push(scenario.id);
      const settingOf = (some: Task): string =>
        fingerprint({
          task: { ...some, version: undefined, tier: undefined },
          images: [imageFor(task, plan?.identity.interface), ...serverImagesFor(task)].map(recipeOf),
          identity: plan?.identity,
          guards: plan?.guards?.names ?? [],
        });
      const setting = settingOf(task);
      for (let repeat = 1; plan && repeat <= repeats; repeat++) {
        const key = fingerprint([setting, repeat]);
        const keyWith = (other: Task): string => fingerprint([settingOf(other), repeat]);
        refuseTwin(cells.get(key)?.agent, agent);
        cells.set(key, { ...plan, key, keyWith, task, sources: scenario.sources, agent, repeat });
      }
    }
  }
  const notices = [...skipped]
    .filter(([, ids]) => ids.length > 0)
    .map(
      ([{ spec }, ids]) =>
        `${spec} skips ${count(ids.length, 'scenario')} with no such reference for this interface: ${listSome(ids)}.`,
    );
  if (cells.size === 0) refuseMisspelt(scenarios, agents);
  return { cells: [...cells.values()], notices: unique(notices) };
}

/** One episode cannot stand under two names. */
function refuseTwin(first: ResolvedAgent | undefined, second: ResolvedAgent): void {
  if (first && first.name !== second.name)
    throw new InputError(
      `${agentName(first)} and ${agentName(second)} have the same code and settings. Run one, change the agent or its options, and then run the other.`,
    );
}

/** A reference that no scenario has is only skipped, unless nothing is left to run and its name is nearly a known one. */
function refuseMisspelt(scenarios: Scenario[], agents: ResolvedAgent[]): void {
  const known = [...new Set(scenarios.flatMap(({ references }) => Object.keys(references)))];
  for (const { spec } of agents) {
    const advice = suggest(spec.slice('reference:'.length), known);
    if (advice.startsWith('Did')) throw new InputError(`${spec}: no scenario has that reference. ${advice}`);
  }
}

/**
 * The order to run in: shuffled blocks of one scenario across all agents, a whole repeat at a time, so that a stop at
 * any point leaves paired data. The shuffle is by hash, so a resumed sweep goes on in the same order.
 */
export function inRunningOrder(cells: Cell[]): Cell[] {
  return cells
    .map((cell) => ({ cell, rank: fingerprint([cell.task.id, cell.repeat]) + cell.key }))
    .sort((a, b) => a.cell.repeat - b.cell.repeat || (a.rank < b.rank ? -1 : 1))
    .map(({ cell }) => cell);
}
