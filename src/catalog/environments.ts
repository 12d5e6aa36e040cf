import { existsSync, readdirSync } from 'node:fs';
import { join, resolve } from 'node:path';
import type { z } from 'zod';
import { DEFAULT_SEED } from '../core/abridged.js';
import { type AllowKeys, type Grant, grantSchemaOf } from '../core/allow.js';
import { mergePackages } from '../core/image.js';
import { type bareScenarioSchema, type Scenario, scenarioSchemaOf } from '../core/scenario.js';
import { Environment, PERSONA_FILE } from '../environment/persona.js';
import { BUILT_IN, type Registry } from '../plugins/registry.js';
import { keysOfSites, kindsNamedBy, SERVICE_NAMES } from '../sites/schemas.js';
import { InputError } from '../util/errors.js';
import { suggest } from '../util/suggest.js';
import { OwnImages } from './images/own-images.js';
import { librariesFrom } from './libraries.js';

export { DEFAULT_SEED };

const BLANK = 'blank';

/** Finds environments by name, and works out the facts of each only once. */
export class Environments {
  private readonly asked = new Map<string, Environment>();
  private readonly loaded = new Map<string, Environment>();

  /** With the keys of `allow` that the registry's modules have. */
  readonly scenarioSchema: typeof bareScenarioSchema;
  readonly allowKeys: AllowKeys;
  readonly images = new OwnImages();
  private readonly grantSchema: z.ZodType<Grant>;

  constructor(
    private readonly seed: string = DEFAULT_SEED,
    { allowKeys }: Registry = BUILT_IN,
  ) {
    this.allowKeys = allowKeys;
    this.scenarioSchema = scenarioSchemaOf(allowKeys, keysOfSites);
    this.grantSchema = grantSchemaOf(allowKeys);
  }

  /** Gives a scenario its environment's setting, software, services and default permissions. `place` is that of its `image`. */
  place(scenario: Scenario, environment: Environment, folder = '.', place = 'image'): Scenario {
    const { name, setting, sources, start: personaStart } = environment;
    const { persona = folder } = sources;
    const image = this.images.referenceOf(
      scenario.image === undefined && environment.image !== undefined
        ? { name: environment.image, folder: persona, place: join(persona, PERSONA_FILE) }
        : { name: scenario.image ?? 'base', folder, place },
    );
    const packages = mergePackages(environment.packages, scenario.packages);
    const wanted = [
      setting.services,
      scenario.services,
      [scenario, ...(scenario.events ?? [])].flatMap(({ sites = {} }) => Object.values(sites).flatMap(kindsNamedBy)),
    ].flat();
    const services = SERVICE_NAMES.filter((service) => wanted.includes(service));
    const defaults = environment.permits(this.grantSchema);
    return {
      ...scenario,
      environment: name,
      setting,
      sources,
      image,
      ...(packages && { packages }),
      ...(services.length > 0 && { services }),
      ...(personaStart && { personaStart }),
      ...(Object.keys(defaults).length > 0 && { defaults }),
    };
  }

  /** `name` is `blank`, a persona's name, or a path from `folder`. `place` starts the error for an unknown one. */
  find(name: string, folder: string, place: string): Environment {
    const key = JSON.stringify([name, folder]);
    const environment = this.asked.get(key) ?? this.look(name, folder, place);
    this.asked.set(key, environment);
    return environment;
  }

  private look(name: string, folder: string, place: string): Environment {
    const isPath = name.includes('/');
    const personas = personasFrom(folder);
    const word = name.trim().toLowerCase();
    const persona = isPath ? resolve(folder, name) : (personas.get(name) ?? personas.get(word));
    if (isPath && !existsSync(join(persona ?? '', PERSONA_FILE)))
      throw new InputError(`${place}: there is no ${PERSONA_FILE} in ${persona}.`);
    if (persona === undefined && word !== BLANK)
      throw new InputError(`${place}: unknown environment "${name}". ${suggest(name, [BLANK, ...personas.keys()])}`);

    const sources = { seed: this.seed, ...(persona && { persona }), sites: librariesFrom(folder, 'sites') };
    const environment = this.loaded.get(JSON.stringify(sources)) ?? new Environment(sources);
    this.loaded.set(JSON.stringify(sources), environment);
    return environment;
  }
}

/** The folder of each persona, by name. A nearer one hides another of its name. */
export function personasFrom(folder: string): Map<string, string> {
  return new Map(
    librariesFrom(folder, 'personas').flatMap((library) =>
      readdirSync(library)
        .filter((name) => existsSync(join(library, name, PERSONA_FILE)))
        .sort()
        .map((name) => [name, join(library, name)] as const),
    ),
  );
}
