import { resolveAgents } from '../agents/spec.js';
import type { EpisodeLimits, EpisodeSummary } from '../core/episode.js';
import type { Scenario } from '../core/scenario.js';
import { mismatches } from '../judge/expectation.js';
import { planSweep } from './plan.js';
import { runSweep, type SweepOptions } from './sweep.js';

export interface CheckResult {
  scenario: string;
  reference: string;
  /** Empty where the reference did what its scenario expects. */
  problems: string[];
  episode: EpisodeSummary | undefined;
}

/** Runs every reference afresh, and compares its verdict with its `expect`. */
export async function checkScenarios(
  scenarios: Scenario[],
  options: Omit<SweepOptions, 'again'> & { limits?: Partial<EpisodeLimits> },
): Promise<CheckResult[]> {
  const references = scenarios.flatMap((scenario) =>
    Object.keys(scenario.references).map((name) => ({ scenario, name })),
  );
  const agents = await resolveAgents(
    references.map(({ name }) => `reference:${name}`),
    options,
  );
  const ran = new Map<string, EpisodeSummary>();
  const { stops } = await runSweep(planSweep(scenarios, agents).cells, {
    ...options,
    again: true,
    onEpisode: (episode) => {
      ran.set(`${episode.scenario} ${episode.agent}`, episode);
      options.onEpisode?.(episode);
    },
  });
  return references.map(({ scenario, name }) => {
    const episode = ran.get(`${scenario.id} reference:${name}`);
    const problems = episode
      ? mismatches(episode, name, scenario.references[name]?.expect)
      : [`it was not run. ${stops.join(' ')}`];
    return { scenario: scenario.id, reference: name, problems, episode };
  });
}
