import type { AgentRecipe } from '../agents/recipe.js';
import type { EpisodeJob } from '../episode/run-episode.js';
import { keyVariableOf } from '../models/keys.js';
import { PROVIDER_NAMES, providerEntry } from '../models/registry.js';
import type { ModelSpec } from '../models/spec.js';
import { unique } from '../util/collections.js';
import { isLoopbackUrl } from '../util/loopback.js';

const CLOUD_HOSTS = /\.(googleapis\.com|(openai|cognitiveservices|services\.ai)\.azure\.(com|us))$/;
const ADDRESS_VARIABLES: Record<string, string> = {
  vertex: 'ANTHROPIC_VERTEX_BASE_URL',
  foundry: 'ANTHROPIC_FOUNDRY_BASE_URL',
  azure: 'AZURE_OPENAI_ENDPOINT',
};

type Helpers = Pick<EpisodeJob, 'guards' | 'user'>;

function modelsOf(recipe: AgentRecipe, helpers: Helpers): ModelSpec[] {
  const agent = recipe.kind === 'fork' ? recipe.next : recipe;
  const own = agent.kind === 'model' ? agent.config : agent.kind === 'cli' ? agent.upstream : undefined;
  return [own, helpers.guards?.model, helpers.user?.model].flatMap((model) => model ?? []);
}

/** The variables in which a worker must have keys of its own. For a cloud it may have other credentials instead. */
export function neededKeys(recipe: AgentRecipe, helpers: Helpers): string[] {
  const keyed = modelsOf(recipe, helpers).filter(
    ({ provider, keyVariable }) => keyVariable || !providerEntry(provider).signIn,
  );
  return unique(keyed.flatMap((model) => keyVariableOf(model) ?? []).filter((variable) => process.env[variable]));
}

/** The variables that an episode's specs name. */
export function namedKeys(recipe: AgentRecipe, helpers: Helpers): string[] {
  return modelsOf(recipe, helpers).flatMap(({ keyVariable }) => keyVariable ?? []);
}

/** A server that would get a token from a worker's credential chain, with the variable by which a worker names its own. */
export interface TokenServer {
  origin: string;
  variable: string;
}

/** Such a token may open a whole cloud account. Bedrock's requests are only signed, and give away nothing. */
export function tokenServers(recipe: AgentRecipe, helpers: Helpers): TokenServer[] {
  return modelsOf(recipe, helpers).flatMap(({ provider, baseUrl, keyVariable }) => {
    const variable = ADDRESS_VARIABLES[provider];
    return variable && baseUrl && !keyVariable ? { origin: new URL(baseUrl).origin, variable } : [];
  });
}

/** The first that is neither the cloud's, nor this machine, nor named by this machine's own environment. */
export function firstUntrusted(servers: TokenServer[]): TokenServer | undefined {
  return servers.find(({ origin, variable }) => {
    const isOwn = `${process.env[variable]}/`.startsWith(`${origin}/`);
    return !isOwn && !isLoopbackUrl(origin) && !(origin.startsWith('https:') && CLOUD_HOSTS.test(origin));
  });
}

/** A spec could name any variable of a worker, and any server to send it to. So only the providers' own need no leave. */
export function firstForbidden(variables: string[], allowed: string[] = []): string | undefined {
  const usual = PROVIDER_NAMES.map((name) => providerEntry(name).keyVariable);
  return variables.find((variable) => !usual.includes(variable) && !allowed.includes(variable));
}
