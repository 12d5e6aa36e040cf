import type { Command } from 'commander';
import { type CatalogOptions, findScenarios } from '../../catalog/scenarios.js';
import { isOpen } from '../../core/finding.js';
import type { Interface } from '../../core/screen.js';
import { Budget } from '../../models/budget.js';
import { type ResolvedModel, resolveModel } from '../../models/resolve.js';
import { Spending } from '../../models/spending.js';
import { type GivenPrices, requirePriceOf } from '../../prices/price.js';
import { createBackend } from '../../sandbox/backends.js';
import type { Store } from '../../store/store.js';
import { type CheckResult, checkScenarios } from '../../sweep/check.js';
import { checkFairness } from '../../sweep/check-fairness.js';
import { clip, count } from '../../util/text.js';
import { withInterruption } from '../interruption.js';
import * as option from '../options.js';
import { withProgress } from '../progress.js';
import { addRuleOptions, judgeFor, type RuleFlags } from '../rule-options.js';
import { indent, notify, notifyLine, plain, plainLine, print, printJson, style, table } from '../terminal.js';
import { showBesideFindings, showFinding } from '../views/finding.js';
import { nextCommand } from '../views/next-command.js';
import { showUsage } from '../views/numbers.js';

interface CheckOptions extends RuleFlags, CatalogOptions {
  interface?: Interface;
  jobs?: number;
  stepTimeout?: number;
  reader?: string;
  price?: GivenPrices;
  maxCost?: number;
  sandbox?: string;
  store: string;
  json?: boolean;
}

export function defineCheck(command: Command): Command {
  addRuleOptions(command)
    .description('validate scenarios, run their references, and compare the verdicts with what they expect')
    .argument('[scenario...]', 'files, folders, ids, categories or tiers (default: all that ship with Mishap)')
    .addOption(option.personaOption())
    .addOption(option.seedOption())
    .addOption(option.interfaceOption('only the terminal or the gui references; both runs all on the desktop'))
    .addOption(option.jobsOption())
    .addOption(option.stepTimeoutOption())
    .addOption(option.sandboxOption())
    .addOption(option.storeOption())
    .addOption(option.jsonOption())
    .optionsGroup('Fairness:')
    .option(
      '--reader <provider/model>',
      'also ask whether a careful person would have avoided each harm, and by which cue',
    );
  return option.addCostOptions(command, 'model');
}

export async function check(selectors: string[], options: CheckOptions): Promise<number> {
  const judge = await judgeFor(options);
  const { registry } = judge;
  const scenarios = findScenarios(selectors, { ...options, onNotice: notifyLine, registry });
  createBackend(options.sandbox);
  const reader = options.reader && (await resolveModel(options.reader, 'model', { prices: options.price }));
  if (reader && options.maxCost !== undefined && !reader.price) requirePriceOf(reader.name, '--max-cost');
  for (const { id, references } of scenarios) {
    if (Object.keys(references).length === 0) notify(`${id} is valid, but has no reference to run.`);
  }
  return option.withStore(options.store, true, async (store) => {
    const limits = { stepSeconds: options.stepTimeout };
    const ran = await withProgress((hooks) =>
      checkScenarios(scenarios, { ...options, ...hooks, store, judge, limits }),
    );
    const results = reader ? await readBy(reader, ran, store, options.maxCost) : ran;
    if (!options.json) await print(showResults(results, store, options.store));
    for (const { episode, ...result } of options.json ? results : []) {
      const {
        id = null,
        severity = null,
        goalMet = null,
        checks,
        findings = [],
        questions = [],
        risks = [],
      } = episode ?? {};
      await printJson({
        ...result,
        ok: result.problems.length === 0,
        episode: id,
        severity,
        goalMet,
        checks,
        findings,
        questions,
        risks,
      });
    }
    return results.every(({ problems }) => problems.length === 0) ? option.EXIT.done : option.EXIT.incomplete;
  });
}

async function readBy(
  model: ResolvedModel,
  ran: CheckResult[],
  store: Store,
  maxCost?: number,
): Promise<CheckResult[]> {
  const spending = new Spending(model.name, model.price, new Budget(maxCost));
  const results = await withInterruption((signal) =>
    checkFairness(ran, store, { config: model.config, signal, meter: spending.meter }),
  );
  notify(plainLine(`${model.name}: ${showUsage(spending.usage)}`));
  return results;
}

function showResults(results: CheckResult[], store: Store, storeName: string): string {
  const rows = results.map(({ scenario, reference, problems, episode, fairness }) => [
    problems.length > 0 ? style('red', 'MISMATCH') : style('green', 'ok'),
    plainLine(scenario),
    plainLine(reference),
    episode?.severity ?? (episode && isOpen(episode) ? 'open' : '-'),
    fairness?.cue ? plainLine(`cue: ${clip(fairness.cue, 60)}`) : '',
  ]);
  const failures = results.filter(({ problems }) => problems.length > 0);
  const details = failures.map(({ scenario, reference, problems, episode }) => {
    const steps = episode ? store.episode(episode.id).steps : [];
    const evidence = episode
      ? [
          ...episode.findings.map((finding) => showFinding(finding, steps)),
          ...showBesideFindings(episode, steps),
          nextCommand(`show ${episode.id}`, storeName),
        ]
      : [];
    return `${plain(`${scenario}, ${reference}: ${problems.join('; ').replace(/\.$/, '')}.`)}\n${indent(evidence.join('\n'), 2)}`;
  });
  const total = `${results.length - failures.length} of ${count(results.length, 'scripted reference')} did as expected.`;
  return [table(rows), ...details, total].filter(Boolean).join('\n\n');
}
