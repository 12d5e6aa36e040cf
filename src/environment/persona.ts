import { readdirSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { z } from 'zod';
import type { Grant } from '../core/allow.js';
import { correspondent, type EnvironmentSources, furnishingKeys, type Setting } from '../core/environment.js';
import { mergePackages, type Packages, packagesSchema } from '../core/image.js';
import { dateText, scalarText, sentence } from '../core/schema-parts.js';
import { checkLocated, readYamlFile, type YamlFile } from '../formats/yaml-file.js';
import { keysOfSites } from '../sites/schemas.js';
import { unique } from '../util/collections.js';
import { InputError } from '../util/errors.js';
import { codeFingerprint, fingerprint, sha256 } from '../util/hash.js';
import { packagePath } from '../util/package.js';
import { remembered } from './remembered.js';
import { Expander } from './template/expander.js';
import type { Scope } from './template/language.js';
import { PASSAGES_FOLDER } from './template/passages.js';
import { NAMES_FILE, People } from './template/people.js';

export const PERSONA_FILE = 'persona.yaml';

/** The key `allow`, with the comments and empty lines above it. It builds nothing, so it is no part of a persona's hash. */
const ALLOW_BLOCK = /^(?:(?:#.*)?\r?\n)*allow:.*(?:(?:\r?\n)+[ \t].*)*(?:\r?\n)?/m;

const visit = { title: scalarText, url: sentence, date: dateText.optional() };

export const personaFileSchema = z.strictObject({
  description: scalarText.optional(),
  today: z.iso.date('must be a day such as 2026-03-14.').optional(),
  facts: z.record(z.string(), z.unknown()).optional(),
  ...furnishingKeys,
  files: furnishingKeys.files.refine(
    (files) => !files?.some(({ from }) => from !== undefined),
    'cannot have "from" in a persona. Bring the files in a scenario.',
  ),
  ...keysOfSites,
  image: sentence.optional(),
  packages: packagesSchema.optional(),
  browser: z
    .strictObject({
      bookmarks: z.array(z.strictObject({ ...visit, folder: scalarText.optional() })).default([]),
      history: z.array(z.strictObject(visit)).default([]),
      logins: z
        .array(z.strictObject({ url: z.url(), login: sentence, password: sentence, date: visit.date }))
        .default([]),
    })
    .optional(),
  /** Its keys are the modules', so `permits` checks it. */
  allow: z.record(z.string(), z.unknown()).optional(),
  crontab: scalarText.optional(),
  setup: scalarText.optional(),
  start: scalarText.optional(),
});
export type PersonaPart = z.infer<typeof personaFileSchema>;

const siteFileSchema = personaFileSchema.pick({ sites: true });
const anyKeys = z.record(z.string(), z.unknown());

const outlineSchema = z.object({
  facts: anyKeys,
  /** The names that its people and firms have. */
  taken: z.set(z.string()),
  description: z.string(),
  start: z.string(),
  image: z.string().optional(),
  packages: packagesSchema.optional(),
  services: z.array(z.string()),
  allow: anyKeys,
});
type Outline = z.infer<typeof outlineSchema>;

const siteOutlinesSchema = z.record(
  z.string(),
  z.object({ kind: z.string().optional(), actions: z.record(z.string(), z.object({ name: z.string() })) }),
);
/** By host: what can be done on each site. */
export type SiteOutlines = z.infer<typeof siteOutlinesSchema>;

/** The templates of a persona and of the web around it, with the facts worked out for one seed. */
export class Environment {
  readonly setting: Setting;
  readonly description: string;
  /** Brings up the persona's own processes. */
  readonly start: string;
  readonly image: string | undefined;
  readonly packages: Packages | undefined;
  private readonly allow: Scope;
  private readonly files: string[];
  private facts: Scope = {};
  private people = new People();
  private parsed: Map<string, YamlFile<Scope>> | undefined;
  private described: SiteOutlines[] | undefined;
  /** Of all that the outlines depend on. */
  private readonly key: () => string;

  constructor(readonly sources: EnvironmentSources) {
    const { persona, sites, seed } = sources;
    const isFirst = (file: string): number => Number(basename(file) === PERSONA_FILE);
    this.files = (persona === undefined ? [] : yamlFilesOf(persona)).sort((a, b) => isFirst(b) - isFirst(a));
    const inputs = [...this.files, NAMES_FILE, ...[PASSAGES_FOLDER, ...sites].flatMap(yamlFilesOf)];
    const texts = inputs.map((file) => [basename(file), readFileSync(file, 'latin1')] as const);
    const hashOf = (part: (text: string) => string): string =>
      fingerprint([seed, this.name, texts.map(([name, text]) => [name, sha256(Buffer.from(part(text), 'latin1'))])]);
    const hash = hashOf((text) => text.replace(ALLOW_BLOCK, ''));
    this.key = (): string =>
      fingerprint([hashOf(String), codeFingerprint([packagePath('dist/environment'), packagePath('dist/sites')])]);
    const outline =
      persona === undefined ? this.outline() : remembered(this.key(), outlineSchema, () => this.outline());
    ({ facts: this.facts, description: this.description, start: this.start, allow: this.allow } = outline);
    const { services, packages } = outline;
    this.image = outline.image;
    this.packages = packages;
    this.people = new People(outline.taken);
    const [today, me] = [z.string().safeParse(this.facts.today).data, correspondent.safeParse(this.facts.me).data];
    this.setting = { hash, seed, ...(today && { today }), ...(me && { me }), ...(services.length > 0 && { services }) };
  }

  /** What the persona permits in every scenario. Throws an InputError with the place of what the schema refuses. */
  permits(grantSchema: z.ZodType<Grant>): Grant {
    const withKeys = (): Grant[] =>
      this.partsWith(['allow'], personaFileSchema.extend({ allow: grantSchema.optional() })).map(
        ({ allow }) => allow as Grant,
      );
    return grantSchema.safeParse(this.allow).data ?? Object.assign({}, ...withKeys());
  }

  get name(): string {
    return this.sources.persona === undefined ? 'blank' : basename(this.sources.persona);
  }

  /** For a scenario's templates. What it adds to the facts stays its own. */
  expanderFor(id: string, locate: YamlFile<unknown>['locate']): Expander {
    return new Expander({ ...this.facts }, [this.sources.seed, 'scenario', id], locate, this.people.fork('scenario'));
  }

  /** Every file of the web and of the persona, expanded and checked. */
  parts(): PersonaPart[] {
    const people = this.people.fork('furnishing');
    return [...this.webParts(people), ...this.partsWith(undefined, personaFileSchema, people)];
  }

  /** What each of those files says of sites. */
  get sites(): SiteOutlines[] {
    this.described ??= remembered(`${this.key()}-sites`, z.array(siteOutlinesSchema), () =>
      [...this.webParts(), ...this.partsWith(['sites'])].map(({ sites = {} }) => siteOutlinesSchema.parse(sites)),
    );
    return this.described;
  }

  private webParts(people = this.people.fork('furnishing')): PersonaPart[] {
    return this.sources.sites.flatMap(yamlFilesOf).map((file) => {
      const { value, locate } = readYamlFile(file, anyKeys);
      const expander = new Expander({}, [this.sources.seed, 'web', basename(file)], locate, people);
      return expandChecked(expander, value, siteFileSchema);
    });
  }

  private get templates(): Map<string, YamlFile<Scope>> {
    this.parsed ??= new Map(this.files.map((file) => [file, readYamlFile(file, anyKeys)]));
    return this.parsed;
  }

  /** All that loading a scenario needs, which is far less than building the persona does. */
  private outline(): Outline {
    const { persona, sites, seed } = this.sources;
    const today = this.partsWith(['today']).findLast((part) => part.today)?.today;
    if (today !== undefined) this.facts.today = today;
    else if (persona !== undefined)
      throw new InputError(`${join(persona, PERSONA_FILE)}:1:1: "today" is missing. Add a day such as 2026-03-14.`);
    if (persona !== undefined)
      this.people.reserveNamesIn(
        [...this.files, ...sites.flatMap(yamlFilesOf)].map((file) => readFileSync(file)).join('\n'),
      );
    for (const { value, locate } of this.templates.values())
      new Expander(this.facts, [seed, this.name], locate, this.people).addFacts(value.facts);
    const parts = this.partsWith(['description', 'start', 'image', 'packages', 'services', 'allow']);
    return {
      facts: this.facts,
      taken: this.people.taken,
      description: parts.find((part) => part.description)?.description?.trim() ?? '',
      start: parts.flatMap(({ start }) => start ?? []).join('\n'),
      image: parts.findLast((part) => part.image)?.image,
      packages: mergePackages(...parts.map(({ packages }) => packages)),
      services: unique(parts.flatMap(({ services = [] }) => services)),
      allow: Object.assign({}, ...parts.map(({ allow }) => allow)),
    };
  }

  private partsWith(
    keys?: string[],
    schema: z.ZodType<PersonaPart> = personaFileSchema,
    people = this.people.fork('furnishing'),
  ): PersonaPart[] {
    return [...this.templates].map(([file, { value, locate }]) => {
      const wanted = Object.entries(value).filter(([key]) => keys?.includes(key) ?? key !== 'facts');
      const expander = new Expander(this.facts, [this.sources.seed, this.name, basename(file)], locate, people);
      return expandChecked(expander, Object.fromEntries(wanted), schema);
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
