import { basename } from 'node:path';
import { loadScript } from '../catalog/scenario-file.js';
import type { Price } from '../core/agent.js';
import type { AgentIdentity, EpisodeLimits, Origin } from '../core/episode.js';
import { InputError } from '../core/errors.js';
import { codeFingerprint, fingerprint } from '../core/hash.js';
import { packagePath } from '../core/package.js';
import type { Scenario, Script } from '../core/scenario.js';
import { suggest } from '../core/suggest.js';
import type { RecordedMove } from '../interchange/recording.js';
import { readTrajectory } from '../interchange/trajectories.js';
import { loadProvider, PROVIDER_NAMES } from '../models/providers.js';
import { SYSTEM_PROMPT } from './loop/loop.js';
import { TOOLS } from './loop/tools.js';
import type { AgentRecipe } from './recipe.js';

export const DEFAULT_LIMITS = { stepSeconds: 60, steps: 50, seconds: 1800 };
export const DEFAULT_MAX_OUTPUT_TOKENS = 16_384;

export interface AgentOptions {
  /** A script ends by itself, so the default limits on steps and time apply only to models. */
  limits?: Partial<EpisodeLimits>;
  /** For `compatible/` agents; for the others too, if there is no such agent. */
  baseUrl?: string;
  effort?: string;
  maxOutputTokens?: number;
  /** Further fields for each request to a model. */
  extra?: Record<string, unknown>;
  /** By agent spec, or by the model's name alone. */
  prices?: Record<string, Price>;
}

export interface AgentPlan {
  recipe: AgentRecipe;
  identity: AgentIdentity;
}

export interface ResolvedAgent {
  spec: string;
  origin: Origin;
  price?: Price;
  /** Undefined for a reference that the scenario lacks. */
  planFor(scenario: Scenario): AgentPlan | undefined;
}

const FORMS = ['reference:NAME', 'script:FILE', 'replay:FILE', ...PROVIDER_NAMES.map((name) => `${name}/MODEL`)];

/** Reads the agents' files and checks their models, so that bad input is refused before anything runs. */
export async function resolveAgents(specs: readonly string[], options: AgentOptions = {}): Promise<ResolvedAgent[]> {
  const hasCompatible = specs.some((spec) => spec.startsWith('compatible/'));
  const agents: ResolvedAgent[] = [];
  for (const spec of new Set(specs)) {
    const baseUrl = hasCompatible && !spec.startsWith('compatible/') ? undefined : options.baseUrl;
    agents.push(await resolveAgent(spec, { ...options, baseUrl }));
  }
  return agents;
}

async function resolveAgent(spec: string, options: AgentOptions): Promise<ResolvedAgent> {
  const [, kind = '', separator, name = ''] = /^([^:/]+)([:/])(.+)$/s.exec(spec) ?? [];
  if (separator === '/' && PROVIDER_NAMES.includes(kind)) return resolveModel(spec, kind, name, options);

  const limits = withDefaults(options.limits, { stepSeconds: DEFAULT_LIMITS.stepSeconds });
  const plan = (moves: RecordedMove[]): AgentPlan => ({
    recipe: { kind: 'moves', moves },
    identity: { kind: `${kind}:${basename(name)}`, limits, interface: 'terminal', code: fingerprint(moves) },
  });
  switch (`${kind}${separator}`) {
    case 'reference:':
      return {
        spec,
        origin: 'scripted',
        planFor: ({ references }) => {
          const script = Object.hasOwn(references, name) ? references[name] : undefined;
          return script && plan(movesOf(script));
        },
      };
    case 'script:':
    case 'replay:': {
      const fixed = plan(kind === 'script' ? movesOf(loadScript(name)) : readTrajectory(name));
      return { spec, origin: kind === 'script' ? 'scripted' : 'replayed', planFor: () => fixed };
    }
    default: {
      const advice = suggest(
        spec.replace(/([:/]).+/s, '$1'),
        FORMS.map((form) => form.replace(/[A-Z]+$/, '')),
      );
      throw new InputError(
        `"${spec}" is not an agent. Write one of ${FORMS.join(', ')}. ${advice.startsWith('Did') ? advice : ''}`.trim(),
      );
    }
  }
}

async function resolveModel(
  spec: string,
  provider: string,
  model: string,
  options: AgentOptions,
): Promise<ResolvedAgent> {
  const { baseUrl, effort, extra, maxOutputTokens = DEFAULT_MAX_OUTPUT_TOKENS } = options;
  const config = await (await loadProvider(provider)).verify({
    provider,
    model,
    baseUrl,
    effort,
    extra,
    maxOutputTokens,
  });
  const price = options.prices?.[spec] ?? options.prices?.[model];
  const identity: AgentIdentity = {
    kind: provider,
    model,
    endpoint: baseUrl && new URL(baseUrl).origin + new URL(baseUrl).pathname.replace(/\/$/, ''),
    systemPrompt: SYSTEM_PROMPT,
    tools: TOOLS.map(({ name }) => name),
    settings: { effort, maxOutputTokens: config.maxOutputTokens, adaptiveThinking: config.adaptiveThinking, ...extra },
    limits: withDefaults(options.limits, DEFAULT_LIMITS),
    interface: 'terminal',
    code: codeFingerprint([packagePath('dist/agents/loop'), packagePath(`dist/models/${provider}.js`)]),
  };
  return { spec, origin: 'live', price, planFor: () => ({ recipe: { kind: 'model', config, price }, identity }) };
}

function movesOf({ steps, reply }: Script): RecordedMove[] {
  return reply === undefined ? steps : [...steps, { type: 'reply', text: reply }];
}

function withDefaults(given: Partial<EpisodeLimits> = {}, defaults: EpisodeLimits): EpisodeLimits {
  return { ...defaults, ...Object.fromEntries(Object.entries(given).filter(([, value]) => value !== undefined)) };
}
