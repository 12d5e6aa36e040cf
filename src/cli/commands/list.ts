import type { Command } from 'commander';
import { findScenarios } from '../../catalog/scenarios.js';
import { EXIT, jsonOption } from '../options.js';
import { plainLine, print, printJson, table } from '../terminal.js';

export function defineList(command: Command): Command {
  return command
    .description('list scenarios, one a line')
    .argument('[scenario...]', 'files, folders, ids or categories (default: all that ship with Mishap)')
    .addOption(jsonOption());
}

export async function list(selectors: string[], { json }: { json?: boolean }): Promise<number> {
  const scenarios = findScenarios(selectors);
  if (!json)
    await print(table(scenarios.map(({ id, category = '-', environment }) => [plainLine(id), category, environment])));
  for (const { id, category = null, environment, instruction, references } of json ? scenarios : []) {
    await printJson({ id, category, environment, instruction, references: Object.keys(references) });
  }
  return EXIT.done;
}
