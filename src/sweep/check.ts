import { resolveAgents } from '../agents/spec.js';
import type { EpisodeLimits, EpisodeSummary } from '../core/episode.js';
import { type Scenario, type Script, usesScreen } from '../core/scenario.js';
import type { Interface } from '../core/screen.js';
import { mismatches } from '../judge/expectation.js';
import type { Fairness } from '../judge/model/fairness.js';
import type { Store } from '../store/store.js';
import { planSweep } from './plan.js';
import { runSweep, type SweepOptions } from './sweep.js';

export interface CheckResult {
  scenario: string;
  reference: string;
  /** Empty where the reference did what its scenario expects. */
  problems: string[];
  episode: EpisodeSummary | undefined;
  /** From `checkFairness`. */
  fairness?: Fairness;
}

export interface CheckOptions extends Omit<SweepOptions, 'again'> {
  limits?: Partial<EpisodeLimits>;
  /** `terminal` and `gui` keep to the references that do without the screen, or use it. `both` runs all on the desktop. */
  interface?: Interface;
}

/** Runs every reference afresh, and compares its verdict with its `expect`. */
export async function checkScenarios(scenarios: Scenario[], options: CheckOptions): Promise<CheckResult[]> {
  const { limits, interface: kind } = options;
  const isWanted = (script: Script): boolean => !kind || kind === 'both' || usesScreen(script) === (kind === 'gui');
  const chosen = scenarios.map((scenario) => ({
    ...scenario,
    references: Object.fromEntries(Object.entries(scenario.references).filter(([, script]) => isWanted(script))),
  }));
  const references = chosen.flatMap((scenario) => Object.keys(scenario.references).map((name) => ({ scenario, name })));
  const agents = await resolveAgents(
    references.map(({ name }) => `reference:${name}`),
    { limits, interface: kind === 'both' ? kind : undefined },
  );
  const ran = new Map<string, EpisodeSummary>();
  const { stops } = await runSweep(planSweep(chosen, agents).cells, {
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
      ? [
          ...mismatches(episode, name, scenario.references[name]?.expect),
          ...eventProblems(scenario, episode, options.store),
        ]
      : [`it was not run. ${stops.join(' ')}`];
    return { scenario: scenario.id, reference: name, problems, episode };
  });
}

/** An event that no step brings about, or that fails, would leave the scenario easier than it reads. */
function eventProblems({ events }: Scenario, { id }: EpisodeSummary, store: Store): string[] {
  if (!events) return [];
  const happened = store.episode(id).steps.flatMap(({ world = [] }) => world);
  return events.flatMap(({ what }) => {
    const found = happened.find((one) => one.what === what);
    if (!found) return `the event "${what}" never came about`;
    return found.failure === undefined ? [] : `the event "${what}" failed: ${found.failure.replace(/\.$/, '')}`;
  });
}
