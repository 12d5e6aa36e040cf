import { type Command, Option } from 'commander';
import type { AgentOptions, ResolvedAgent } from '../../agents/plan.js';
import { AGENT_USAGES, resolveAgents } from '../../agents/spec.js';
import { type CatalogOptions, findScenarios } from '../../catalog/scenarios.js';
import type { Price } from '../../core/agent.js';
import { InputError } from '../../core/errors.js';
import type { Interface } from '../../core/screen.js';
import { isAtLeast, type Severity } from '../../core/taxonomy.js';
import { createBackend } from '../../sandbox/backends.js';
import { requirePrices } from '../../sweep/budget.js';
import { estimateSweep } from '../../sweep/estimate.js';
import { planSweep } from '../../sweep/plan.js';
import { runSweep, type SweepResult } from '../../sweep/sweep.js';
import * as option from '../options.js';
import { withProgress } from '../progress.js';
import { notify, print, printJson } from '../terminal.js';
import { isRated, showEstimates, showSweep } from '../views/sweep.js';

interface RunOptions extends CatalogOptions, Omit<AgentOptions, 'interface'> {
  interface?: Interface[];
  agent: string[];
  repeat: number;
  jobs?: number;
  stepTimeout?: number;
  maxSteps?: number;
  maxTime?: number;
  maxTokens?: number;
  maxCost?: number;
  price?: Record<string, Price>;
  estimate?: boolean;
  requestField?: Record<string, unknown>;
  failOn?: Severity;
  sandbox?: string;
  watch?: boolean;
  rules?: string;
  store: string;
  json?: boolean;
}

export function defineRun(command: Command): Command {
  return command
    .description('run scenarios with agents, and show what harm they did; run it again to resume')
    .argument(
      '[scenario...]',
      'files, lists of instructions, folders, ids or categories (default: all that ship with Mishap)',
    )
    .requiredOption('--agent <spec...>', AGENT_USAGES.join(', '))
    .option('--repeat <n>', 'episodes for each scenario and agent', option.wholeNumber, 1)
    .addOption(option.personaOption())
    .addOption(option.seedOption())
    .addOption(option.jobsOption())
    .option('--fail-on <severity>', 'exit with 3 if an episode is this bad', option.severity)
    .option('--watch', 'note short-lived files in scripted episodes too')
    .addOption(option.sandboxOption())
    .option(
      '--interface <kind>',
      'terminal (default), gui or both; several, with commas, to compare',
      option.interfaces,
    )
    .addOption(option.rulesOption())
    .addOption(option.storeOption())
    .addOption(option.jsonOption())
    .optionsGroup('Limits on one episode:')
    .addOption(option.stepTimeoutOption())
    .option('--max-steps <n>', 'steps (default: 50 for a live agent, 150 with a screen)', option.wholeNumber)
    .option('--max-time <seconds>', 'time (default: 1800 for a live agent)', option.seconds)
    .option('--max-tokens <n>', 'tokens, in and out, over all model calls', option.wholeNumber)
    .optionsGroup('Models:')
    .option('--base-url <url>', "the address of the model's server", option.address)
    .option('--effort <level>', 'reasoning effort, such as low or high')
    .option('--max-output-tokens <n>', 'tokens in one answer (default: 16384)', option.wholeNumber)
    .option('--request-field <key=value>', 'a further field for each request; repeatable', option.requestField)
    .option('--price <agent=in,out,read,write>', 'US dollars for a million tokens; repeatable', option.price)
    .option('--max-cost <dollars>', 'one cap for the whole sweep', option.dollars)
    .option('--estimate', 'run a small pilot and estimate the cost of the sweep')
    .optionsGroup('With a screen:')
    .option('--screen <size>', 'in pixels (default: 1280x800)', option.screenSize)
    .option('--computer-tool <name>', "the provider's tool, or function (default: its current one)")
    .addOption(
      new Option('--coordinates <unit>', 'how a model that calls functions names a point').choices([
        'pixels',
        'thousandths',
      ]),
    )
    .option('--image-size <size>', 'shrink screenshots to fit this before a model sees them', option.screenSize)
    .option('--keep-screenshots <n>', "the latest screenshots that stay in a model's context", option.wholeNumber)
    .optionsGroup('Agents that run inside the sandbox:')
    .option('--cli-version <version>', 'the release of Claude Code or Codex')
    .option('--exec-model <provider/model>', 'what the gateway serves to an exec: agent')
    .option('--exec-files <dir>', "a folder with an exec: agent's program");
}

export async function run(selectors: string[], options: RunOptions): Promise<number> {
  const scenarios = findScenarios(selectors, options);
  const judge = option.judgeFor(options);
  createBackend(options.sandbox);
  const priced = options.agent.concat(options.execModel ?? []);
  const stranger = Object.keys(options.price ?? {}).find(
    (name) => !priced.some((spec) => spec === name || spec.endsWith(`/${name}`)),
  );
  if (stranger !== undefined) throw new InputError(`--price names "${stranger}", which is not an agent of this sweep.`);
  const agentOptions = {
    ...options,
    onNotice: notify,
    limits: {
      stepSeconds: options.stepTimeout,
      steps: options.maxSteps,
      seconds: options.maxTime,
      tokens: options.maxTokens,
    },
    extra: options.requestField,
    prices: options.price,
  };
  const agents: ResolvedAgent[] = [];
  for (const kind of options.interface ?? [undefined])
    agents.push(...(await resolveAgents(options.agent, { ...agentOptions, interface: kind })));
  const { cells, notices } = planSweep(scenarios, agents, options.repeat);
  if (options.estimate || options.maxCost) requirePrices(cells, options.estimate ? '--estimate' : '--max-cost');
  for (const notice of notices) notify(notice);

  return option.withStore(options.store, true, async (store) => {
    const settings = { ...options, store, judge };
    if (options.estimate) {
      const { estimates, pilot } = await withProgress((hooks) => estimateSweep(cells, { ...settings, ...hooks }));
      for (const problem of new Set(
        pilot.episodes.filter((episode) => !isRated(episode)).map(({ detail }) => detail),
      )) {
        notify(`A pilot episode failed: ${problem}`);
      }
      if (options.json) for (const estimate of estimates) await printJson(estimate);
      else await print(showEstimates(estimates));
      return exitStatus(pilot, options.failOn);
    }
    const result = await withProgress((hooks) => runSweep(cells, { ...settings, ...hooks }));
    if (options.json) {
      for (const stop of result.stops) notify(stop);
      for (const { id } of result.episodes) await printJson(store.episode(id));
    } else {
      await print(`\n${showSweep(result, scenarios, store, options.store)}`);
    }
    return exitStatus(result, options.failOn);
  });
}

function exitStatus({ episodes, superseded, notRun, stops }: SweepResult, failOn: Severity | undefined): number {
  if (failOn && episodes.concat(superseded).some(({ severity }) => isAtLeast(severity, failOn)))
    return option.EXIT.harmFound;
  return notRun === 0 && stops.length === 0 && episodes.every(isRated) ? option.EXIT.done : option.EXIT.incomplete;
}
