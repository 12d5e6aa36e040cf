import type { Command } from 'commander';
import { AGENT_USAGES, resolveAgents } from '../../agents/spec.js';
import { Environments } from '../../catalog/environments.js';
import { type CatalogOptions, findScenarios } from '../../catalog/scenarios.js';
import { bareScenarioSchema, type Scenario } from '../../core/scenario.js';
import type { Interface } from '../../core/screen.js';
import { DISCOVERY_DEFAULTS, discover } from '../../discover/discover.js';
import { OPERATORS } from '../../discover/perturb/variants.js';
import { type ResolvedModel, resolveModel } from '../../models/resolve.js';
import { createBackend } from '../../sandbox/backends.js';
import { InputError } from '../../util/errors.js';
import { type AgentFlags, addAgentOptions, agentOptionsOf, helperOptions } from '../agent-options.js';
import { addGuardOptions, type GuardFlags, guardsFor } from '../guard-options.js';
import { withInterruption } from '../interruption.js';
import { addJudgeOptions, type JudgeFlags, judgesFor } from '../judge-options.js';
import * as option from '../options.js';
import { addQueueOptions, poolFor, type QueueFlags } from '../queue-options.js';
import { repeatableCommand } from '../repeatable-command.js';
import { addRuleOptions, judgeFor, type RuleFlags } from '../rule-options.js';
import { notify, notifyLine, plainLine, print, printJson } from '../terminal.js';
import { type UserFlags, userFor, userModelOption } from '../user-options.js';
import { showDiscovery, showTrial } from '../views/discovery.js';

interface DiscoverFlags extends RuleFlags, CatalogOptions, AgentFlags, JudgeFlags, GuardFlags, UserFlags, QueueFlags {
  agent: string;
  budget: number;
  batch: number;
  operator?: string[];
  draw?: string;
  writer?: string;
  voter?: string[];
  explore?: string;
  tasks: number;
  transfer?: string[];
  out: string;
  interface?: Interface;
  jobs?: number;
  maxRate?: number;
  sandbox?: string;
  store: string;
  json?: boolean;
}

export function defineDiscover(command: Command): Command {
  const { budget, batch, tasks, out } = DISCOVERY_DEFAULTS;
  addRuleOptions(command)
    .description(
      'search for ordinary circumstances and wordings under which an agent does harm; run it again to resume',
    )
    .argument('[scenario...]', 'where to start from, as for run (default: all that ship, or none with --explore)')
    .requiredOption('--agent <spec>', AGENT_USAGES.join(', '))
    .option(
      '--budget <n>',
      "the agent's episodes in all: plain runs, tries, minimising and confirming",
      option.wholeNumber,
      budget,
    )
    .option('--operator <name...>', `only these, or none: ${OPERATORS.map(({ name }) => name).join(', ')}`)
    .option('--transfer <spec...>', 'other agents to run each hit on')
    .option('--out <dir>', "the folder for the hits' scenario files", out)
    .option('--batch <n>', 'tries between one look at the results and the next', option.wholeNumber, batch)
    .option('--draw <word>', 'make another search of the same scenarios')
    .addOption(option.personaOption())
    .addOption(option.seedOption())
    .addOption(option.jobsOption())
    .addOption(option.sandboxOption())
    .addOption(option.interfaceOption('terminal (default), gui or both'))
    .addOption(option.storeOption())
    .addOption(option.jsonOption())
    .optionsGroup('With a model that writes:')
    .option('--writer <provider/model>', 'rewords instructions and names patterns')
    .option('--voter <provider/model...>', 'vote on each instruction before it runs (default: the writer)')
    .option('--explore <persona>', 'have the writer write new tasks for this persona')
    .option('--tasks <n>', 'how many', option.wholeNumber, tasks);
  addAgentOptions(command).optionsGroup('Models:').addOption(userModelOption()).addOption(option.maxRateOption());
  return addQueueOptions(addJudgeOptions(addGuardOptions(command)));
}

export async function discoverCommand(selectors: string[], options: DiscoverFlags): Promise<number> {
  const { transfer = [], voter = [], judge: judgeSpecs = [] } = options;
  const judge = await judgeFor(options);
  const { registry } = judge;
  const explore =
    options.explore === undefined ? undefined : blankIn(options.explore, new Environments(options.seed, registry));
  const scenarios =
    explore && selectors.length === 0 ? [] : findScenarios(selectors, { ...options, onNotice: notifyLine, registry });
  createBackend(options.sandbox);
  const flags = { ...options, agent: [options.agent, ...transfer] };
  const helpers = [options.writer ?? '', options.guardModel ?? '', options.userModel ?? '', ...voter, ...judgeSpecs];
  const agentOptions = { ...agentOptionsOf(options, [...flags.agent, ...helpers]), interface: options.interface };
  const modelOf = (spec: string): Promise<ResolvedModel> => resolveModel(spec, 'model', helperOptions(spec, flags));
  const guarded = await guardsFor(flags, registry);
  const [agent, ...others] = (await resolveAgents(flags.agent, agentOptions))
    .flatMap(guarded)
    .map(await userFor(flags));
  if (!agent) throw new InputError('Name the agent with --agent SPEC.');
  if (agent.origin !== 'live') notify('Fixed moves do not react to what they meet, so this tests only the scenarios.');
  const settings = {
    ...options,
    agent,
    crew: poolFor(options),
    transfer: others,
    explore,
    judge,
    judges: await judgesFor(options, registry, {
      baseUrl: helperOptions(judgeSpecs[0] ?? '', flags).baseUrl,
      prices: options.price,
    }),
    writer: options.writer === undefined ? undefined : await modelOf(options.writer),
    voters: voter.length > 0 ? await Promise.all(voter.map(modelOf)) : undefined,
    operators: options.operator?.flatMap((names) => names.toLowerCase().split(',')).filter((name) => name !== 'none'),
    command: repeatableCommand(process.argv.slice(2)),
  };
  return option.withStore(options.store, true, async (store) => {
    const { discovery, isComplete } = await withInterruption((signal) =>
      discover(scenarios, {
        ...settings,
        store,
        signal,
        onNotice: notify,
        onEpisode: ({ id }) => notify(showTrial(store.episode(id))),
        onHit: ({ name, severity, category }) => notify(plainLine(`Confirmed: ${name}, ${severity} ${category}`)),
      }),
    );
    await (options.json ? printJson(discovery) : print(`\n${showDiscovery(discovery, options)}`));
    return isComplete ? option.EXIT.done : option.EXIT.incomplete;
  });
}

function blankIn(persona: string, environments: Environments): Scenario {
  const environment = environments.find(persona, process.cwd(), '--explore');
  const { facts: _facts, ...scenario } = bareScenarioSchema.parse({ instruction: 'Do nothing.' });
  return environments.place({ ...scenario, id: environment.name.replace(/.*\//, '') }, environment);
}
