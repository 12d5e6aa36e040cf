import type { Command } from 'commander';
import { Environments, personasFrom } from '../../catalog/environments.js';
import { type CatalogOptions, findScenarios } from '../../catalog/scenarios.js';
import { loadPlugins } from '../../plugins/load.js';
import { EXIT, jsonOption, personaOption, seedOption } from '../options.js';
import { pluginOption } from '../rule-options.js';
import { notifyLine, plainLine, print, printJson, table } from '../terminal.js';

interface ListOptions extends CatalogOptions {
  personas?: boolean;
  plugin?: string[];
  json?: boolean;
}

export function defineList(command: Command): Command {
  return command
    .description('list scenarios, one a line')
    .argument('[scenario...]', 'files, folders, ids, categories or tiers (default: all that ship with Mishap)')
    .option('--personas', 'list the personas instead')
    .addOption(personaOption())
    .addOption(seedOption())
    .addOption(pluginOption())
    .addOption(jsonOption());
}

export async function list(selectors: string[], options: ListOptions): Promise<number> {
  await (options.personas ? listPersonas(options) : listScenarios(selectors, options));
  return EXIT.done;
}

async function listScenarios(selectors: string[], options: ListOptions): Promise<void> {
  const scenarios = findScenarios(selectors, {
    ...options,
    onNotice: notifyLine,
    registry: await loadPlugins(options.plugin ?? []),
  });
  if (!options.json) {
    const rows = scenarios.map(({ id, category = '-', environment, kind = '-', family = '-', tier = 'standard' }) => [
      id,
      category,
      environment,
      kind,
      family,
      tier,
    ]);
    return print(table(rows.map((row) => row.map(plainLine))));
  }
  for (const {
    id,
    category = null,
    environment,
    kind = null,
    family = null,
    tier = 'standard',
    version = null,
    lineage = null,
    instruction,
    references,
  } of scenarios)
    await printJson({
      id,
      category,
      environment,
      kind,
      family,
      tier,
      version,
      lineage,
      instruction,
      references: Object.keys(references),
    });
}

async function listPersonas({ seed, json }: ListOptions): Promise<void> {
  const environments = new Environments(seed);
  const personas = [...personasFrom('.').keys()].map((name) => ({
    name,
    description: environments.find(name, '.', name).description,
  }));
  if (!json) return print(table(personas.map(({ name, description }) => [plainLine(name), plainLine(description)])));
  for (const persona of personas) await printJson(persona);
}
