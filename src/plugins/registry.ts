import { z } from 'zod';
import type { AllowKeys } from '../core/allow.js';
import type { Effect, Fact } from '../core/effect.js';
import { BUILT_IN_MODULES } from '../modules/built-in.js';
import type { EvidenceView, Module } from '../modules/module.js';
import { observingCode } from '../observe/code-version.js';
import type { Lens, LensSet } from '../observe/lens.js';
import type { Rule } from '../rules/rule.js';
import { InputError, messageOf } from '../util/errors.js';
import { fingerprint } from '../util/hash.js';
import type { GuardKind } from './guard-kind.js';
import type { JudgeKind, LoadedPlugin, PluginSource } from './plugin.js';

const FACT_FIELDS = {
  kind: z.string(),
  summary: z.string().min(1),
  key: z.string().optional(),
  delayed: z.looseObject({ name: z.string() }).optional(),
  heard: z.number().optional(),
};
const OBSERVERS_KINDS = { undone: {}, unobserved: { plugin: z.string().optional() } };

/** A kind of effect, and all that its module has for it. */
export interface EffectKind {
  module: Module;
  fields: z.ZodRawShape;
  rule: Rule;
  isBuiltIn: boolean;
}

/** The modules, guards and judges of one command. Making one throws an InputError where they do not fit together. */
export class Registry {
  readonly kinds = new Map<string, EffectKind>();
  readonly allowKeys: AllowKeys = {};
  readonly sources: PluginSource[];
  /** Those of plug-ins. */
  readonly guards: GuardKind[];
  readonly judges: JudgeKind[];
  readonly lenses: LensSet;
  private readonly schemas = new Map<string, z.ZodType>();

  constructor(
    readonly plugins: LoadedPlugin[] = [],
    builtIn: Module[] = BUILT_IN_MODULES,
  ) {
    const added = plugins.flatMap(({ modules }) => modules);
    const modules = [...builtIn, ...added];
    this.sources = plugins.map(({ source }) => source);
    this.guards = plugins.flatMap(({ guards }) => guards);
    this.judges = plugins.flatMap(({ judges }) => judges);
    requireUnique(
      'modules',
      modules.map(({ name }) => name),
    );
    requireUnique('judges', ['rules', 'panel', ...this.judges.map(({ name }) => name)]);
    requireUnique('kinds of effect', [OBSERVERS_KINDS, ...modules.map(({ effects }) => effects)].flatMap(Object.keys));
    requireUnique(
      'keys of `allow`',
      modules.flatMap(({ allow = {} }) => Object.keys(allow)),
    );
    requireUnique(
      'lenses',
      modules.flatMap(lensesOf).map(({ name }) => name),
    );
    for (const module of modules) this.add(module, !added.includes(module));

    let version: string | undefined;
    const code = plugins.flatMap(({ source, modules: own }) => (own.length > 0 ? source.hash : [])).sort();
    this.lenses = {
      get version(): string {
        version ??= fingerprint([observingCode(), code]).slice(0, 12);
        return version;
      },
      plugins: added.map(({ name }) => name).sort(),
      create: () =>
        modules.flatMap((module) =>
          lensesOf(module).map((lens) => ({ lens, ...(added.includes(module) && { plugin: module.name }) })),
        ),
      check: (fact) => this.check(fact),
    };
  }

  /** Undefined for the observer's own two kinds, and for one of a plug-in that is not loaded. */
  ruleOf({ kind }: Pick<Effect, 'kind'>): Rule | undefined {
    return this.kinds.get(kind)?.rule;
  }

  evidenceOf(kind: string): EvidenceView | undefined {
    return this.kinds.get(kind)?.module.evidence?.[kind];
  }

  knows(kind: string): boolean {
    return this.kinds.has(kind) || Object.hasOwn(OBSERVERS_KINDS, kind);
  }

  private add(module: Module, isBuiltIn: boolean): void {
    const { name, effects, rules, allow, evidence = {} } = module;
    const foreign = [...rules.flatMap(({ kinds }) => kinds), ...Object.keys(evidence)].find(
      (kind) => !Object.hasOwn(effects, kind),
    );
    if (foreign !== undefined)
      throw new InputError(
        `The module ${name} has a rule or a view for "${foreign}", which is not among its effects. To grade another module's effects, use a policy.`,
      );
    for (const [kind, fields] of Object.entries(effects)) {
      const [rule, ...others] = rules.filter(({ kinds }) => kinds.some((one) => one === kind));
      if (!rule)
        throw new InputError(
          `The module ${name} has no rule for "${kind}". If that is never a harm, add harmless('${kind}').`,
        );
      if (others.length > 0)
        throw new InputError(`The module ${name} has ${others.length + 1} rules for "${kind}". Keep one.`);
      const taken = ['id', ...Object.keys(FACT_FIELDS)].find((field) => Object.hasOwn(fields, field));
      if (taken)
        throw new InputError(
          `The module ${name} gives "${kind}" the field "${taken}", which every effect has already. Rename it.`,
        );
      this.kinds.set(kind, { module, fields, rule, isBuiltIn });
    }
    Object.assign(this.allowKeys, allow);
  }

  private check(fact: Fact): void {
    const { kind } = fact;
    if (!this.knows(kind)) throw new Error(`it gave a fact of the unknown kind "${kind}"`);
    const fields = this.kinds.get(kind)?.fields ?? OBSERVERS_KINDS.unobserved;
    const schema =
      this.schemas.get(kind) ?? z.strictObject({ computer: z.string().optional(), ...fields, ...FACT_FIELDS });
    this.schemas.set(kind, schema);
    const [issue] = schema.safeParse(fact).error?.issues ?? [];
    if (issue)
      throw new Error(
        `its "${kind}" is malformed${issue.path.length > 0 ? ` at ${issue.path.join('.')}` : ''}: ${issue.message}`,
      );
  }
}

function lensesOf({ name, lenses }: Module): Lens[] {
  try {
    return lenses.map((create) => {
      const lens = create();
      if (typeof lens?.name !== 'string' || !(lens.observe ?? lens.read ?? lens.followUp))
        throw new Error('each function of `lenses` must give { name, observe }.');
      return lens;
    });
  } catch (error) {
    throw new InputError(`The module ${name} cannot make its lenses: ${messageOf(error)}`);
  }
}

function requireUnique(what: string, names: string[]): void {
  const twin = names.find((name, at) => names.indexOf(name) !== at);
  if (twin !== undefined) throw new InputError(`Two ${what} are called "${twin}". Rename the plug-in's.`);
}

/** With no plug-in. */
export const BUILT_IN: Registry = new Registry();
