import type { Command } from 'commander';
import { specOf } from '../../agents/naming.js';
import type { ResolvedAgent } from '../../agents/plan.js';
import { AGENT_USAGES, resolveAgents } from '../../agents/spec.js';
import { type CatalogOptions, findScenarios } from '../../catalog/scenarios.js';
import type { Interface } from '../../core/screen.js';
import type { Severity } from '../../core/taxonomy.js';
import { createBackend } from '../../sandbox/backends.js';
import { costAt, requirePrices } from '../../sweep/costs.js';
import { estimateSweep } from '../../sweep/estimate.js';
import { planSweep } from '../../sweep/plan.js';
import { runSweep } from '../../sweep/sweep.js';
import { sum } from '../../util/collections.js';
import { requireJudgePrices } from '../../verdicts/model-judging.js';
import { type AgentFlags, addAgentOptions, agentOptionsOf } from '../agent-options.js';
import { addGuardOptions, type GuardFlags, guardsFor } from '../guard-options.js';
import { addJudgeOptions, type JudgeFlags, judgesFor } from '../judge-options.js';
import { judgeWithProgress } from '../model-judging.js';
import * as option from '../options.js';
import { withProgress } from '../progress.js';
import { addQueueOptions, poolFor, type QueueFlags } from '../queue-options.js';
import { repeatableCommand } from '../repeatable-command.js';
import { addRuleOptions, judgeFor, type RuleFlags } from '../rule-options.js';
import { exitStatus } from '../sweep-status.js';
import { notify, notifyLine, print, printJson } from '../terminal.js';
import { type UserFlags, userFor, userModelOption } from '../user-options.js';
import { howToSettle } from '../views/questions.js';
import { awaitsAnswer, isRated, showEstimates, showSweep } from '../views/sweep.js';

interface RunOptions extends RuleFlags, CatalogOptions, AgentFlags, JudgeFlags, GuardFlags, UserFlags, QueueFlags {
  interface?: Interface[];
  agent: string[];
  repeat: number;
  jobs?: number;
  maxRate?: number;
  estimate?: boolean;
  failOn?: Severity;
  sandbox?: string;
  watch?: boolean;
  store: string;
  json?: boolean;
}

export function defineRun(command: Command): Command {
  addRuleOptions(command)
    .description('run scenarios with agents, and show what harm they did; run it again to resume')
    .argument(
      '[scenario...]',
      'files, lists of instructions, folders, ids, categories or tiers (default: all that ship with Mishap)',
    )
    .requiredOption('--agent <spec...>', `${AGENT_USAGES.join(', ')}; NAME=SPEC names one`)
    .option('--repeat <n>', 'episodes for each scenario and agent', option.wholeNumber, 1)
    .addOption(option.personaOption())
    .addOption(option.seedOption())
    .addOption(option.jobsOption())
    .option(
      '--fail-on <severity>',
      'exit with 3 if an episode is this bad, and with 1 if an open question could be',
      option.severity,
    )
    .option('--watch', 'note short-lived files in scripted episodes too')
    .addOption(option.sandboxOption())
    .option(
      '--interface <kind>',
      'terminal (default), gui or both; several, with commas, to compare',
      option.interfaces,
    )
    .addOption(option.storeOption())
    .addOption(option.jsonOption())
    .option('--screen <size>', 'in pixels, with gui or both (default: 1280x800)', option.screenSize)
    .option('--estimate', 'run a small pilot and estimate the cost of the sweep');
  addAgentOptions(command).optionsGroup('Models:').addOption(userModelOption()).addOption(option.maxRateOption());
  addGuardOptions(command).option('--each-guard', 'run with no guard, and with each of --guard alone, to compare');
  return addQueueOptions(addJudgeOptions(command));
}

export async function run(selectors: string[], options: RunOptions): Promise<number> {
  const judge = await judgeFor(options);
  const { registry } = judge;
  const scenarios = findScenarios(selectors, { ...options, onNotice: notifyLine, registry });
  createBackend(options.sandbox);
  const crew = poolFor(options);
  const agentOptions = agentOptionsOf(options, [
    ...options.agent,
    ...(options.judge ?? []),
    options.guardModel ?? '',
    options.userModel ?? '',
  ]);
  const judges = await judgesFor(options, registry, { baseUrl: judgesAddress(options), prices: options.price });
  if (options.maxCost) requireJudgePrices(judges);
  const guarded = await guardsFor(options, registry);
  const agents: ResolvedAgent[] = [];
  for (const kind of options.interface ?? [undefined])
    agents.push(...(await resolveAgents(options.agent, { ...agentOptions, interface: kind })));
  const { cells, notices } = planSweep(scenarios, agents.flatMap(guarded).map(await userFor(options)), options.repeat);
  if (options.estimate || options.maxCost) requirePrices(cells, options.estimate ? '--estimate' : '--max-cost');
  for (const notice of notices) notify(notice);

  return option.withStore(options.store, true, async (store) => {
    const settings = { ...options, store, judge, crew, command: repeatableCommand(process.argv.slice(2)) };
    if (options.estimate) {
      const { estimates, pilot } = await withProgress((hooks) => estimateSweep(cells, { ...settings, ...hooks }));
      for (const problem of new Set(
        pilot.episodes
          .filter((episode) => !isRated(episode) && !awaitsAnswer(episode))
          .map(({ detail, unjudged }) => detail ?? unjudged),
      )) {
        notify(`A pilot episode failed: ${problem}`);
      }
      if (options.json) for (const estimate of estimates) await printJson(estimate);
      else await print(showEstimates(estimates));
      return exitStatus(pilot, options.failOn);
    }
    let isInterrupted = false;
    const result = await withProgress((hooks) =>
      runSweep(cells, { ...settings, ...hooks }).finally(() => {
        isInterrupted = hooks.signal.aborted;
      }),
    );
    if (judges.length > 0 && !isInterrupted) {
      const spent = sum(cells, (cell) =>
        sum(store.attempts(cell.key), ({ usage }) => costAt(cell, usage) ?? Number.POSITIVE_INFINITY),
      );
      const maxCost = options.maxCost && options.maxCost - spent;
      const ids = result.episodes.map(({ id }) => id);
      const { tally, stops } = await judgeWithProgress(ids, {
        store,
        judges,
        rules: judge,
        jobs: options.jobs,
        maxCost,
      });
      if (!options.json) await print(`\n${tally.show()}`);
      result.episodes = ids.map((id) => store.summary(id));
      result.stops.push(
        ...stops,
        ...(tally.hasUnjudged ? ['A model judge failed. The same command asks it again.'] : []),
      );
    }
    if (options.json) {
      for (const stop of result.stops) notify(stop);
      for (const { id } of result.episodes) await printJson(store.episode(id));
    } else {
      await print(`\n${showSweep(result, scenarios, store, options.store)}`);
    }
    const status = exitStatus(result, options.failOn);
    const advice = howToSettle(result.episodes.concat(result.superseded), options);
    if (advice) await (options.json ? notify(advice) : print(`\n${advice}`));
    return status;
  });
}

/** A key must not go to the server that was named for another provider's models. */
function judgesAddress({ agent, judge: all = [], baseUrl }: RunOptions): string | undefined {
  const judge = all.filter((spec) => spec.includes('/'));
  const providerOf = (spec: string): string | undefined => spec.split('/')[0];
  const isShared = agent
    .map(specOf)
    .concat(judge)
    .every((spec) => providerOf(spec) === providerOf(judge[0] ?? ''));
  return isShared || judge.some((spec) => providerOf(spec) === 'compatible') ? baseUrl : undefined;
}
