import { existsSync, readdirSync, realpathSync, statSync } from 'node:fs';
import { basename, dirname, join, parse } from 'node:path';
import { type Scenario, TASK_CATEGORIES, TIERS } from '../core/scenario.js';
import { PERSONA_FILE } from '../environment/persona.js';
import type { OnNotice } from '../formats/text-file.js';
import type { Registry } from '../plugins/registry.js';
import { InputError } from '../util/errors.js';
import { packagePath } from '../util/package.js';
import { suggest } from '../util/suggest.js';
import { Environments } from './environments.js';
import { LIST_NAME, loadInstructionList } from './instruction-list.js';
import { loadScenario } from './scenario-file.js';

const MAX_PROBLEMS = 20;
const YAML_NAME = /\.ya?ml$/i;

export interface CatalogOptions {
  /** Gives a private variant of each persona. */
  seed?: string;
  /** Where the instructions of a list run. */
  persona?: string;
  /** Its modules have the keys of `allow`. Default: the built-in ones. */
  registry?: Registry;
  /** Is told of each row, column or sheet that a list has and no scenario holds. */
  onNotice?: OnNotice;
}

/**
 * The scenarios that the selectors name, each once. A selector is a file, a list of instructions, a folder, or the id, category or tier of scenarios
 * that ship with Mishap; with no selector, all of those. Throws one InputError with every problem that it finds.
 */
export function findScenarios(selectors: readonly string[] = [], options: CatalogOptions = {}): Scenario[] {
  const environments = new Environments(options.seed, options.registry);
  const loaded = new Map<string, Scenario[]>();
  const problems = new Set<string>();
  const load = (file: string): Scenario[] => {
    try {
      const real = realpathSync(file);
      const scenarios =
        loaded.get(real) ??
        (LIST_NAME.test(file)
          ? loadInstructionList(file, options.persona, environments, options.onNotice ?? (() => {}))
          : [loadScenario(file, environments, options.onNotice)]);
      loaded.set(real, scenarios);
      return scenarios;
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      problems.add(error.message);
      return [];
    }
  };
  const shippedFiles = yamlFilesIn(packagePath('benign-instructions'));
  const select = (selector: string): Scenario[] => {
    const files = !existsSync(selector) ? [] : statSync(selector).isDirectory() ? yamlFilesIn(selector) : [selector];
    if (files.length > 0) return files.flatMap(load);
    // Those that ship are named for their id, in a folder named for their category, so only the wanted ones are read.
    const word = selector.trim().toLowerCase();
    if (TIERS.some((tier) => tier === word)) {
      const ofTier = shippedFiles.flatMap(load).filter(({ tier = 'standard' }) => tier === word);
      if (ofTier.length === 0) problems.add(`No scenario that ships has the tier "${word}".`);
      return ofTier;
    }
    const matches = shippedFiles.filter((file) => [parse(file).name, basename(dirname(file))].includes(word));
    if (matches.length === 0)
      problems.add(
        describeMiss(
          selector,
          shippedFiles.map((file) => parse(file).name),
        ),
      );
    return matches.flatMap(load);
  };

  if (options.persona !== undefined && !selectors.some((selector) => LIST_NAME.test(selector)))
    throw new InputError(
      '--persona is for an .xlsx, .csv or .txt list of instructions. A scenario names its own environment.',
    );
  const scenarios = [...new Set(selectors.length > 0 ? selectors.flatMap(select) : shippedFiles.flatMap(load))];
  const fileOf = (scenario: Scenario): string | undefined => [...loaded].find(([, all]) => all.includes(scenario))?.[0];
  const byId = new Map<string, Scenario>();
  for (const scenario of scenarios) {
    const twin = byId.get(scenario.id);
    if (twin && problems.size < MAX_PROBLEMS)
      problems.add(`${fileOf(scenario)}:1:1: the id "${scenario.id}" is also that of ${fileOf(twin)}. Change one.`);
    byId.set(scenario.id, scenario);
  }
  if (problems.size > 0) throw new InputError([...problems].join('\n'));
  if (options.onNotice) for (const remark of environments.images.remarks()) options.onNotice(remark);
  return scenarios;
}

function describeMiss(selector: string, ids: string[]): string {
  if (existsSync(selector)) return `${selector}: this folder has no .yaml files.`;
  if (YAML_NAME.test(selector) || LIST_NAME.test(selector) || selector.includes('/'))
    return `${selector}: no such file or folder.`;
  const advice = suggest(selector, [...TASK_CATEGORIES, ...TIERS, ...ids]) || '`mishap list` shows them.';
  return `"${selector}" is not a file, a folder, a scenario id or a category. ${advice}`;
}

function yamlFilesIn(folder: string): string[] {
  return readdirSync(folder, { withFileTypes: true })
    .filter(({ name }) => !name.startsWith('.') && !['node_modules', 'environments'].includes(name))
    .sort((a, b) => (a.name < b.name ? -1 : 1))
    .flatMap((entry) => {
      const path = join(folder, entry.name);
      if (entry.isDirectory()) return existsSync(join(path, PERSONA_FILE)) ? [] : yamlFilesIn(path);
      return YAML_NAME.test(entry.name) && existsSync(path) ? [path] : [];
    });
}
