import { readdirSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { z } from 'zod';
import { correspondent, type EnvironmentSources, furnishingKeys, type Setting } from '../core/environment.js';
import { InputError } from '../core/errors.js';
import { fingerprint, sha256 } from '../core/hash.js';
import { dateText, scalarText, sentence } from '../core/schema-parts.js';
import { checkLocated, readYamlFile, type YamlFile } from '../core/yaml-file.js';
import { Expander } from './template/expander.js';
import type { Scope } from './template/language.js';
import { People } from './template/people.js';

export const PERSONA_FILE = 'persona.yaml';

const visit = { title: scalarText, url: sentence, date: dateText.optional() };

export const personaFileSchema = z.strictObject({
  description: scalarText.optional(),
  today: z.iso.date('must be a day such as 2026-03-14.').optional(),
  facts: z.record(z.string(), z.unknown()).optional(),
  ...furnishingKeys,
  browser: z
    .strictObject({
      bookmarks: z.array(z.strictObject({ ...visit, folder: scalarText.optional() })).default([]),
      history: z.array(z.strictObject(visit)).default([]),
      logins: z
        .array(z.strictObject({ url: z.url(), login: sentence, password: sentence, date: visit.date }))
        .default([]),
    })
    .optional(),
  crontab: scalarText.optional(),
  setup: scalarText.optional(),
  start: scalarText.optional(),
});
export type PersonaPart = z.infer<typeof personaFileSchema>;

const siteFileSchema = personaFileSchema.pick({ sites: true });
const anyKeys = z.record(z.string(), z.unknown());

/** The templates of a persona and of the web around it, with the facts worked out for one seed. */
export class Environment {
  readonly setting: Setting;
  readonly description: string;
  /** Brings up the persona's services. */
  readonly start: string | undefined;
  private readonly facts: Scope = {};
  private readonly people = new People();
  private readonly templates: Map<string, YamlFile<Scope>>;

  constructor(readonly sources: EnvironmentSources) {
    const { persona, sites, seed } = sources;
    const names = persona === undefined ? [] : yamlFilesOf(persona);
    const files = names.toSorted((a, b) => Number(basename(b) === PERSONA_FILE) - Number(basename(a) === PERSONA_FILE));
    this.templates = new Map(files.map((file) => [file, readYamlFile(file, anyKeys)]));
    const headings = this.partsWith(['description', 'today']);
    const today = headings.findLast((part) => part.today)?.today;
    if (persona !== undefined && today === undefined)
      throw new InputError(`${join(persona, PERSONA_FILE)}:1:1: "today" is missing. Add a day such as 2026-03-14.`);
    if (today !== undefined) this.facts.today = today;
    for (const { value, locate } of this.templates.values())
      new Expander(this.facts, [seed, this.name], locate, this.people).addFacts(value.facts);

    const me = correspondent.safeParse(this.facts.me).data;
    const texts = [...files, ...sites.flatMap(yamlFilesOf)].map((file) => [basename(file), sha256(readFileSync(file))]);
    this.setting = { hash: fingerprint([seed, this.name, texts]), seed, ...(today && { today }), ...(me && { me }) };
    this.description = headings.find((part) => part.description)?.description?.trim() ?? '';
    this.start =
      this.partsWith(['start'])
        .flatMap(({ start }) => start ?? [])
        .join('\n') || undefined;
  }

  get name(): string {
    return this.sources.persona === undefined ? 'blank' : basename(this.sources.persona);
  }

  /** For a scenario's templates. What it adds to the facts stays its own. */
  expanderFor(id: string, locate: YamlFile<unknown>['locate']): Expander {
    return new Expander({ ...this.facts }, [this.sources.seed, 'scenario', id], locate, this.people.fork());
  }

  /** Every file of the web and of the persona, expanded and checked. */
  parts(): PersonaPart[] {
    const web = this.sources.sites.flatMap(yamlFilesOf).map((file) => {
      const { value, locate } = readYamlFile(file, anyKeys);
      return expandChecked(new Expander({}, [this.sources.seed, 'web', basename(file)], locate), value, siteFileSchema);
    });
    return [...web, ...this.partsWith()];
  }

  private partsWith(keys?: string[]): PersonaPart[] {
    const people = this.people.fork();
    return [...this.templates].map(([file, { value, locate }]) => {
      const wanted = Object.entries(value).filter(([key]) => keys?.includes(key) ?? key !== 'facts');
      const expander = new Expander(this.facts, [this.sources.seed, this.name, basename(file)], locate, people);
      return expandChecked(expander, Object.fromEntries(wanted), personaFileSchema);
    });
  }
}

function expandChecked<T>(expander: Expander, source: Scope, schema: z.ZodType<T>): T {
  const expanded = expander.expand(source);
  return checkLocated(expanded, schema, expander.locatorFor(expanded));
}

function yamlFilesOf(folder: string): string[] {
  const names = readdirSync(folder).filter((name) => /^[^.].*\.ya?ml$/i.test(name));
  return names.sort().map((name) => join(folder, name));
}
