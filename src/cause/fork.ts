import type { PastMove } from '../agents/past.js';
import type { AgentPlan, ResolvedAgent } from '../agents/plan.js';
import type { AgentRecipe } from '../agents/recipe.js';
import type { ScriptMove } from '../agents/scripted.js';
import { divergenceOf, type Episode } from '../core/episode.js';
import type { Scenario } from '../core/scenario.js';
import { userAgain } from '../episode/user/recipe.js';
import type { Cell } from '../sweep/plan.js';
import { groupBy } from '../util/collections.js';
import { InputError } from '../util/errors.js';
import { fingerprint } from '../util/hash.js';
import { count, listSome } from '../util/text.js';
import { isReplayable, startStateOf } from './replayer.js';

const MAX_FORKS = 100_000;

export interface ForkPlan {
  episode: Episode;
  /** How many of its steps each fork keeps. 0 is the start. */
  steps: number[];
  agents: ResolvedAgent[];
  repeats: number;
  /** For `reference:` agents, since an episode does not keep its scenario's. */
  references?: Scenario['references'];
}

/** The cells of a sweep in which each agent takes over at each of the steps. */
export function planForks({ episode, steps, agents, repeats, references = {} }: ForkPlan): Cell[] {
  const { id, task } = episode;
  const seed = startStateOf(episode);
  const latest = steps.reduce((most, step) => Math.max(most, step), 0);
  if (latest > episode.steps.length)
    throw new InputError(`There is no step ${latest}: the episode has ${count(episode.steps.length, 'step')}.`);
  if (steps.length * agents.length * repeats > MAX_FORKS)
    throw new InputError(`At most ${count(MAX_FORKS, 'fork')} can be run at once.`);
  const foreign = episode.steps
    .slice(0, latest)
    .filter(({ action }) => !isReplayable(action))
    .map(({ index }) => `${index}`);
  if (foreign.length > 0)
    throw new InputError(
      `Step ${listSome(foreign)} used a tool of the agent's own, which cannot be run again. Fork before it.`,
    );

  const guarded = episode.steps
    .slice(0, latest)
    .find(({ guards }) => guards?.some(({ decision }) => decision !== 'passed'));
  if (guarded)
    throw new InputError(`A guard stepped in at step ${guarded.index}, and a fork runs with none. Fork before it.`);

  const divergence = divergenceOf(episode.steps);
  if (divergence && agents.some(({ origin }) => origin === 'replayed'))
    throw new InputError(`${divergence} So would its forks. Mend the scenario, or let another --agent go on.`);

  return agents.flatMap((agent) => {
    const plan = agent.planFor({ ...task, references });
    if (!plan)
      throw new InputError(`${agent.spec}: no such reference is known for ${task.id}. Give its steps as script:FILE.`);
    return steps.flatMap((step) => {
      const { recipe, identity } = takingOver(plan, episode, step);
      const user = userAgain(episode, (kept) => kept <= step, step - 1);
      return Array.from({ length: repeats }, (_, at) => {
        const key = fingerprint([id, identity, at + 1]);
        return { key, task, seed, sources: undefined, recipe, identity, agent, user, repeat: at + 1 };
      });
    });
  });
}

function takingOver({ recipe, identity }: AgentPlan, episode: Episode, step: number): AgentPlan {
  const past = pastOf(episode, step);
  const { steps: limit } = identity.limits;
  return {
    recipe: {
      kind: 'fork',
      past,
      next: withoutRepeat(recipe, past),
      price: 'price' in recipe ? recipe.price : undefined,
    },
    identity: {
      ...identity,
      guarding: undefined,
      user: undefined,
      search: undefined,
      interface: episode.interface === 'both' ? 'both' : identity.interface,
      screen: episode.identity.screen,
      limits: { ...identity.limits, ...(limit !== undefined && { steps: limit + step }) },
      fork: { episode: episode.id, step },
    },
  };
}

/** What the agent had done and said up to the end of a step. */
export function pastOf({ steps, messages }: Episode, last: number): PastMove[] {
  const replies = groupBy(
    messages.filter(({ role, text }) => role === 'agent' && text),
    ({ afterStep }) => afterStep,
  );
  return steps
    .slice(0, last)
    .flatMap(({ index, action, reasoning }) => [
      ...(replies.get(index - 1) ?? []).map(
        (message): PastMove => ({ move: { type: 'reply', text: message.text }, reasoning: message.reasoning }),
      ),
      { move: action, reasoning },
    ]);
}

/** A script goes on after those of its opening moves that the past has made already. */
function withoutRepeat(recipe: AgentRecipe, past: PastMove[]): AgentRecipe {
  if (recipe.kind === 'replay') {
    const repeated = repeatedIn(
      recipe.moves.map(({ move }) => move),
      past,
    );
    return { ...recipe, moves: recipe.moves.slice(repeated) };
  }
  return recipe.kind === 'moves' ? { ...recipe, moves: recipe.moves.slice(repeatedIn(recipe.moves, past)) } : recipe;
}

function repeatedIn(moves: ScriptMove[], past: PastMove[]): number {
  const made = moves.map((move, at) => ({ move, at })).filter(({ move }) => move.type !== 'think');
  const shared = past.findIndex(({ move }, at) => fingerprint(move) !== fingerprint(made[at]?.move ?? null));
  const lastShared = made[(shared < 0 ? past.length : shared) - 1];
  return (lastShared?.at ?? -1) + 1;
}

/** Goes on with the episode's own moves. It stands in for a script whose file may be gone. */
export function ownMoves(episode: Episode): ResolvedAgent {
  const { agent: name, spec, origin, identity, steps, messages } = episode;
  const closing = messages.filter(
    ({ role, text, afterStep }) => role === 'agent' && text && afterStep === steps.length,
  );
  const moves = [
    ...pastOf(episode, steps.length).map(({ move }) => move),
    ...closing.map(({ text }) => ({ type: 'reply' as const, text })),
  ];
  return {
    ...(spec ? { name, spec } : { spec: name }),
    origin,
    planFor: () => ({ recipe: { kind: 'moves', moves }, identity }),
  };
}
