import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { AgentPlan, ResolvedAgent } from '../agents/plan.js';
import type { UserRecipe } from '../episode/user/recipe.js';
import { GUARD_FILES } from '../guards/parts/settings.js';
import { findGuard, type GuardRecipe, namesOfGuards } from '../guards/recipe.js';
import { RuleJudge } from '../judge/rule-judge.js';
import { endpointOf, identityOf, type ResolvedModel } from '../models/resolve.js';
import type { GuardKind } from '../plugins/guard-kind.js';
import type { PluginSource } from '../plugins/plugin.js';
import { BUILT_IN, type Registry } from '../plugins/registry.js';
import { unique } from '../util/collections.js';
import { InputError } from '../util/errors.js';
import { codeFingerprint, fingerprint } from '../util/hash.js';
import { packagePath } from '../util/package.js';

/** An agent, with what stands between it and the sandbox. */
export interface GuardedAgent extends ResolvedAgent {
  planFor(
    ...given: Parameters<ResolvedAgent['planFor']>
  ): (AgentPlan & { guards?: GuardRecipe; user?: UserRecipe }) | undefined;
}

/** Each once, in the order in which they are asked. Throws an InputError for a name that is no guard's. */
export function guardNames(given: readonly string[], registry: Registry = BUILT_IN): string[] {
  const names = unique(given.flatMap((text) => text.split(/[,+]/)).map((name) => name.trim().toLowerCase()));
  for (const name of names) findGuard(name, registry);
  return namesOfGuards(registry).filter((name) => names.includes(name));
}

/**
 * The agent behind these guards. Those that need a model use `model`, or else the agent's own. Planning a sweep then
 * throws an InputError where a guard cannot apply.
 */
export function withGuards(
  agent: ResolvedAgent,
  given: readonly string[],
  model?: ResolvedModel,
  registry: Registry = BUILT_IN,
): GuardedAgent {
  const names = guardNames(given, registry);
  if (names.length === 0) return agent;
  const kinds = names.map((name) => findGuard(name, registry).kind);
  const plugins = pluginsOf(kinds, registry);
  const code = guardsCode(kinds, plugins);
  const thinker = names.find((name) => {
    const { kind, variant } = findGuard(name, registry);
    return kind.needsModel?.(variant);
  });
  return {
    ...agent,
    planFor(scenario) {
      const plan = agent.planFor(scenario);
      if (!plan) return undefined;
      for (const name of names) {
        const problem = obstacleTo(findGuard(name, registry).kind, plan);
        if (problem) throw new InputError(`The guard ${name} cannot apply to ${agent.spec}: ${problem}.`);
      }
      const used = thinker && (model ?? (plan.recipe.kind === 'model' ? plan.recipe : undefined));
      if (thinker && !used)
        throw new InputError(`The guard ${thinker} needs a model. Name one with --guard-model PROVIDER/MODEL.`);
      if (!used) return { ...plan, identity: { ...plan.identity, guarding: { code } }, guards: { names, plugins } };
      const { provider, model: id, baseUrl, ...settings } = identityOf(used.config);
      const guarding = { code, model: `${provider}/${id}`, endpoint: endpointOf(baseUrl), settings };
      const guards = { names, plugins, model: used.config, price: used.price };
      return { ...plan, identity: { ...plan.identity, guarding }, guards };
    },
  };
}

function obstacleTo({ needs }: GuardKind, { recipe, identity }: AgentPlan): string | undefined {
  if (needs === 'reader')
    return ['moves', 'replay'].includes(recipe.kind) ? 'fixed moves do not read the instruction' : undefined;
  if (needs && recipe.kind === 'cli') return 'it runs its own commands, so none can be held back';
  return needs === 'commands' && identity.interface !== 'terminal'
    ? 'it goes by commands, and a click would pass it. Use --interface terminal'
    : undefined;
}

/** Those that have one of these guards, or a module whose rules one of them asks. */
function pluginsOf(kinds: GuardKind[], { plugins }: Registry): PluginSource[] {
  const asksRules = kinds.some((kind) => kind.asksRules);
  return plugins
    .filter(({ guards, modules }) => guards.some((kind) => kinds.includes(kind)) || (asksRules && modules.length > 0))
    .map(({ source }) => source);
}

/** A guard that asks the rules is another guard when they change. */
function guardsCode(kinds: GuardKind[], plugins: PluginSource[]): string {
  const rules = kinds.some(({ asksRules }) => asksRules) ? new RuleJudge().version : null;
  const texts = readdirSync(GUARD_FILES)
    .sort()
    .map((name) => readFileSync(join(GUARD_FILES, name), 'utf8'));
  return fingerprint([
    texts,
    codeFingerprint([packagePath('dist/guards')]),
    plugins.map(({ hash }) => hash).sort(),
    rules,
  ]);
}
