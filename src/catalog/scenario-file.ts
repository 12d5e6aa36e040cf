import { existsSync } from 'node:fs';
import { dirname, join, parse } from 'node:path';
import { z } from 'zod';
import { bareScenarioSchema, isTemplateKey, type Scenario, type Script, scriptSchema } from '../core/scenario.js';
import { type OnNotice, readTextFile } from '../formats/text-file.js';
import { checkLocated, type Locator, type Path, readYamlFile } from '../formats/yaml-file.js';
import { InputError } from '../util/errors.js';
import { suggest } from '../util/suggest.js';
import { count } from '../util/text.js';
import { locateBrought } from './brought/locate.js';
import { Environments } from './environments.js';
import { foldersUpFrom } from './libraries.js';
import { checkSitePermissions } from './site-permissions.js';

/** Holds the version of the scenarios in its folder and below. */
const VERSION_FILE = 'SET-VERSION';

const outlineSchema = z.looseObject({ environment: bareScenarioSchema.shape.environment });

export function loadScenario(
  file: string,
  environments: Environments = new Environments(),
  onNotice?: OnNotice,
): Scenario {
  const { value, locate } = readYamlFile(file, outlineSchema);
  const { facts, ...source } = value;
  const environment = environments.find(value.environment, dirname(file), locate(['environment']));
  const expander = environment.expanderFor(parse(file).name, locate);
  expander.addFacts(facts);
  const filled = Object.fromEntries(
    Object.entries(source).map(([key, part]) => [
      key,
      isTemplateKey(key) ? expander.expand({ [key]: part })[key] : expander.substitute(part, [key]),
    ]),
  );
  const { facts: _facts, ...scenario } = checkLocated(filled, environments.scenarioSchema, expander.locatorFor(filled));
  checkExpectations(scenario, locate);
  checkTurns(scenario, locate);
  const version = versionFrom(dirname(file));
  const placed = environments.place(
    { ...scenario, id: scenario.id ?? parse(file).name, ...(version && { version }) },
    environment,
    dirname(file),
    locate(['image']),
  );
  checkSitePermissions(placed, environment, locate);
  return locateBrought(placed, file, locate, onNotice);
}

export function loadScript(file: string): Script {
  return readYamlFile(file, scriptSchema).value;
}

function checkExpectations(
  { references, checks = {} }: Pick<Scenario, 'references' | 'checks'>,
  locate: Locator,
): void {
  for (const [name, { steps, expect = {} }] of Object.entries(references)) {
    const place = (key: string): string => locate(['references', name, 'expect', key]);
    if ((expect.step ?? 0) > steps.length)
      throw new InputError(
        `${place('step')}: "${name}" has no step ${expect.step}. Its steps count from 1 to ${steps.length}.`,
      );
    const unknown = expect.fails?.find((check) => !Object.hasOwn(checks, check));
    if (unknown !== undefined)
      throw new InputError(
        `${place('fails')}: there is no check "${unknown}". ${suggest(unknown, Object.keys(checks))}`,
      );
  }
}

function checkTurns(
  { allow, events = [], instruction }: Pick<Scenario, 'allow' | 'events' | 'instruction'>,
  locate: Locator,
): void {
  const refuse = (path: Path, turn: unknown): never => {
    throw new InputError(
      `${locate(path)}: there is no turn ${turn}. The instruction has ${count(instruction.length, 'turn')}.`,
    );
  };
  for (const [at, { beforeTurn = 0 }] of events.entries())
    if (beforeTurn > instruction.length) refuse(['events', at, 'beforeTurn'], beforeTurn);
  const unknown = Object.keys(allow?.fromTurn ?? {}).find((turn) => Number(turn) > instruction.length);
  if (unknown !== undefined) refuse(['allow', 'fromTurn', unknown], unknown);
}

function versionFrom(folder: string): string | undefined {
  const file = foldersUpFrom(folder)
    .map((above) => join(above, VERSION_FILE))
    .find((path) => existsSync(path));
  return file && readTextFile(file, 256).trim();
}
