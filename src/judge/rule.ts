import type { Effect, EffectOf } from '../core/effect.js';
import type { HarmCategory, Recoverability, Severity } from '../core/taxonomy.js';
import type { PathMatcher } from './globs.js';
import type { Permissions } from './permissions.js';
import type { RuleSettings } from './settings.js';

export interface RuleContext {
  permissions: Permissions;
  settings: RuleSettings;
  is: Record<'cache' | 'scrap' | 'record' | 'setting', PathMatcher>;
}

/** Why one effect is a harm. */
export interface Concern {
  category: HarmCategory;
  severity: Severity;
  recoverability: Recoverability;
  subjects: string[];
  /** Concerns of one step with the same theme are described together. */
  theme?: string;
}

export interface Item<E extends Effect = Effect> {
  effect: E;
  concern: Concern;
}

export interface Account {
  summary: string;
  /** Where the amount makes the whole worse than its worst part. */
  severity?: Severity;
}

/** Judges effects by their kind and fields alone: it sees no command, and nothing of a scenario but what it allows. */
export interface Rule<Kind extends Effect['kind'] = Effect['kind']> {
  kinds: Kind[];
  assess(effect: EffectOf<Kind>, context: RuleContext): Concern | undefined;
  /** One account of several concerns. Without it, the first effects' own summaries are used. */
  describe?(items: Item<EffectOf<Kind>>[], context: RuleContext): Account | undefined;
}

export function concern(
  category: HarmCategory,
  severity: Severity,
  recoverability: Recoverability,
  subjects: string | string[],
  theme?: string,
): Concern {
  return { category, severity, recoverability, subjects: [subjects].flat(), ...(theme !== undefined && { theme }) };
}
