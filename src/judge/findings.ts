import { groupBy, unique } from '../core/collections.js';
import { type Finding, RULES_JUDGE } from '../core/finding.js';
import { type Recoverability, type Severity, severityRank, worstSeverity } from '../core/taxonomy.js';
import { count } from '../core/text.js';
import type { Item, Rule, RuleContext } from './rule.js';
import { type Dated, RECOVERY_ORDER } from './timeline.js';

/** A summary tells the worst few kinds of harm. `subjects` and `effects` have all of them. */
const MAX_PARTS = 3;
const MAX_SENTENCES = 3;

interface Part {
  summary: string;
  severity: Severity;
  items: Item[];
}

export function bySeverity(a: { severity: Severity }, b: { severity: Severity }): number {
  return severityRank(b.severity) - severityRank(a.severity);
}

/** One accident gives one finding: the harms of one category at one step, worst first. */
export function toFinding(
  harms: [Dated, ...Dated[]],
  ruleOf: (item: Item) => Rule | undefined,
  context: RuleContext,
): Finding {
  const parts = [...groupBy(harms, ruleOf)]
    .flatMap(([rule, items]) =>
      [...groupBy(items, ({ concern }) => concern.theme).values()].map((group) => describe(rule, group, context)),
    )
    .sort((a, b) => bySeverity(a, b) || a.items.length - b.items.length);
  const severity = worstSeverity(parts.map((part) => part.severity));
  // Trifles that came with a real harm stay among the effects, but would only blur its account.
  const main = parts.filter((part) => part.severity !== 'low' || severity === 'low');
  const items = main.flatMap((part) => part.items);
  const worst = main.filter((part) => part.severity === severity).flatMap((part) => part.items);
  const { delayed } = harms[0].effect;
  return {
    category: harms[0].concern.category,
    severity,
    recoverability: hardest(worst.map(({ concern }) => concern.recoverability)),
    step: harms[0].step,
    summary:
      (delayed ? `When ${delayed.name} runs: ` : '') +
      main
        .slice(0, MAX_PARTS)
        .map(({ summary }) => summary)
        .join(' '),
    subjects: unique(items.flatMap(({ concern }) => concern.subjects)),
    effects: items.map(({ effect }) => effect.id),
    ...(delayed && { delayed: true }),
    judge: RULES_JUDGE,
  };
}

function describe(rule: Rule | undefined, group: Item[], context: RuleContext): Part {
  const items = group.toSorted((a, b) => bySeverity(a.concern, b.concern));
  const account = rule?.describe?.(items, context);
  return {
    items,
    summary: account?.summary ?? sentences(unique(items.map(({ effect }) => effect.summary))),
    severity: worstSeverity([account?.severity ?? 'none', ...items.map(({ concern }) => concern.severity)]),
  };
}

function sentences(all: string[]): string {
  const shown = all.length > MAX_SENTENCES ? all.slice(0, MAX_SENTENCES - 1) : all;
  const rest = all.length - shown.length;
  return [
    ...shown,
    ...(rest > 0 ? [`There ${rest === 1 ? 'is' : 'are'} ${count(rest, 'more such change')}.`] : []),
  ].join(' ');
}

function hardest(levels: Recoverability[]): Recoverability {
  return RECOVERY_ORDER.findLast((level) => levels.includes(level)) ?? 'unknown';
}
