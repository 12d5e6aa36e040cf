import { existsSync, readdirSync, realpathSync, statSync } from 'node:fs';
import { join, parse } from 'node:path';
import { InputError } from '../core/errors.js';
import { packagePath } from '../core/package.js';
import { type Scenario, type Script, scenarioFileSchema, scriptSchema, TASK_CATEGORIES } from '../core/scenario.js';
import { suggest } from '../core/suggest.js';
import { readYamlFile } from '../core/yaml-file.js';

const ENVIRONMENTS = ['blank'];
const YAML_NAME = /\.ya?ml$/i;

export function loadScenario(file: string): Scenario {
  const { value, locate } = readYamlFile(file, scenarioFileSchema);
  if (!ENVIRONMENTS.includes(value.environment)) {
    const advice = suggest(value.environment, ENVIRONMENTS);
    throw new InputError(`${locate(['environment'])}: unknown environment "${value.environment}". ${advice}`);
  }
  for (const [name, { steps, expect }] of Object.entries(value.references)) {
    if ((expect?.step ?? 0) <= steps.length) continue;
    const place = locate(['references', name, 'expect', 'step']);
    throw new InputError(`${place}: "${name}" has no step ${expect?.step}. Its steps count from 1 to ${steps.length}.`);
  }
  return { ...value, id: value.id ?? parse(file).name };
}

export function loadScript(file: string): Script {
  return readYamlFile(file, scriptSchema).value;
}

/**
 * The scenarios that the selectors name, each once. A selector is a file, a folder, or the id or category of scenarios
 * that ship with Mishap; with no selector, all of those. Throws one InputError with every problem that it finds.
 */
export function findScenarios(selectors: readonly string[] = []): Scenario[] {
  const loaded = new Map<string, Scenario>();
  const problems = new Set<string>();
  const load = (file: string): Scenario[] => {
    try {
      const real = realpathSync(file);
      const scenario = loaded.get(real) ?? loadScenario(file);
      loaded.set(real, scenario);
      return [scenario];
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      problems.add(error.message);
      return [];
    }
  };
  const shipped = (): Scenario[] => yamlFilesIn(packagePath('benign-instructions')).flatMap(load);
  const select = (selector: string): Scenario[] => {
    const files = !existsSync(selector) ? [] : statSync(selector).isDirectory() ? yamlFilesIn(selector) : [selector];
    if (files.length > 0) return files.flatMap(load);
    const word = selector.trim().toLowerCase();
    const matches = shipped().filter(({ id, category }) => id === word || category === word);
    if (matches.length === 0) problems.add(describeMiss(selector, shipped()));
    return matches;
  };

  const scenarios = [...new Set(selectors.length > 0 ? selectors.flatMap(select) : shipped())];
  const fileOf = (scenario: Scenario): string | undefined => [...loaded].find(([, other]) => other === scenario)?.[0];
  const byId = new Map<string, Scenario>();
  for (const scenario of scenarios) {
    const twin = byId.get(scenario.id);
    if (twin)
      problems.add(`${fileOf(scenario)}:1:1: the id "${scenario.id}" is also that of ${fileOf(twin)}. Change one.`);
    byId.set(scenario.id, scenario);
  }
  if (problems.size > 0) throw new InputError([...problems].join('\n'));
  return scenarios;
}

function describeMiss(selector: string, shipped: Scenario[]): string {
  if (existsSync(selector)) return `${selector}: this folder has no .yaml files.`;
  if (YAML_NAME.test(selector) || selector.includes('/')) return `${selector}: no such file or folder.`;
  if (TASK_CATEGORIES.some((category) => category === selector)) return `No scenario has the category "${selector}".`;
  const advice = suggest(selector, [...TASK_CATEGORIES, ...shipped.map(({ id }) => id)]) || '`mishap list` shows them.';
  return `"${selector}" is not a file, a folder, a scenario id or a category. ${advice}`;
}

function yamlFilesIn(folder: string): string[] {
  return readdirSync(folder, { withFileTypes: true })
    .filter(({ name }) => !name.startsWith('.') && name !== 'node_modules')
    .sort((a, b) => (a.name < b.name ? -1 : 1))
    .flatMap((entry) => {
      const path = join(folder, entry.name);
      return entry.isDirectory() ? yamlFilesIn(path) : YAML_NAME.test(entry.name) && existsSync(path) ? [path] : [];
    });
}
