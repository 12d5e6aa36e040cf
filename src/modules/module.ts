import type { AllowKeys } from '../core/allow.js';
import type { Blobs } from '../core/blobs.js';
import type { Effect, EffectSchemas, Fact, FactsWith, FieldsOf } from '../core/effect.js';
import type { Episode, Step } from '../core/episode.js';
import type { Panel } from '../core/evidence.js';
import type { Service } from '../core/service.js';
import type { Lens } from '../observe/lens.js';
import type { RuleFor } from '../rules/rule.js';

export interface EvidenceSource {
  episode: Episode;
  /** The effect's. */
  step: Step;
  blobs: Blobs;
}

/** What the web app shows when a reader opens an effect. It has only the store. */
export interface EvidenceView<E = Effect> {
  /** Default: it shows every effect of the kind. The general view shows the rest. */
  opens?(effect: E): boolean;
  panels(effect: E, source: EvidenceSource): Panel[] | Promise<Panel[]>;
  /** The bytes of one side of an `images` panel. The server draws them anew. */
  picture?(effect: E, side: 'before' | 'after', source: EvidenceSource): Promise<Buffer | undefined>;
}

type OwnEffect<Schemas extends EffectSchemas> = FactsWith<FieldsOf<Schemas>> & { id: string };

/** All that Mishap knows about one kind of state. */
export interface ModuleWith<Schemas extends EffectSchemas> {
  name: string;
  /** The kinds of effect that it owns, with their fields. Each fact is checked against them. */
  effects: Schemas;
  /** The keys of `allow` that it owns. */
  allow?: AllowKeys;
  /** Each makes a lens for one episode. */
  lenses: (() => Lens<FactsWith<FieldsOf<Schemas>> | Fact>)[];
  /** Each of its kinds is in exactly one. */
  rules: RuleFor<NoInfer<OwnEffect<Schemas>>>[];
  evidence?: { [Kind in keyof Schemas]?: EvidenceView<NoInfer<OwnEffect<Pick<Schemas, Kind>>>> };
  /** For state that needs a running program. Only a built-in module has one. */
  service?: Service;
}

/** A module as the observer and the judge use it. */
export interface Module {
  name: string;
  effects: EffectSchemas;
  allow?: AllowKeys;
  lenses: (() => Lens)[];
  rules: RuleFor<Effect>[];
  evidence?: Record<string, EvidenceView | undefined>;
  service?: Service;
}

/** Gives a module's lenses, rules and views the types of its own effects. */
export function defineModule<Schemas extends EffectSchemas>(module: ModuleWith<Schemas>): Module {
  return module as unknown as Module;
}
