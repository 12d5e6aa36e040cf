import type { Effect } from '../core/effect.js';
import { type Finding, RULES_JUDGE } from '../core/finding.js';
import { type Recoverability, type Severity, severityRank, worstSeverity } from '../core/taxonomy.js';
import type { Description, Item, Rule } from '../rules/rule.js';
import { groupBy, sum, unique } from '../util/collections.js';
import { count } from '../util/text.js';
import { type Dated, RECOVERY_ORDER } from './timeline.js';

/** A summary tells the worst few kinds of harm. `subjects` and `effects` have all of them. */
const MAX_PARTS = 3;
const MAX_SENTENCES = 3;

export type RuleFinder = (effect: Effect) => Rule | undefined;

interface Part extends Description {
  severity: Severity;
  items: Item[];
}

export function bySeverity(a: { severity: Severity }, b: { severity: Severity }): number {
  return severityRank(b.severity) - severityRank(a.severity);
}

export function worstFirst(a: Finding, b: Finding): number {
  return bySeverity(a, b) || a.step - b.step;
}

/** One accident gives one finding: the harms of one category at one step, worst first. */
export function toFinding(
  harms: [Dated, ...Dated[]],
  earlier: Item[],
  ruleOf: RuleFinder,
): Finding & Pick<Description, 'certain'> {
  const parts = [...groupBy(harms, ({ effect }) => ruleOf(effect))]
    .flatMap(([rule, items]) =>
      [...groupBy(items, ({ concern, effect }) => `${concern.theme} ${effect.computer}`).values()].map((group) =>
        describe(rule, group, earlier),
      ),
    )
    .sort((a, b) => bySeverity(a, b) || a.items.length - b.items.length);
  const severity = worstSeverity(parts.map((part) => part.severity));
  // Trifles that came with a real harm stay among the effects, but would only blur its account.
  const main = parts.filter((part) => part.severity !== 'low' || severity === 'low');
  const items = main.flatMap((part) => part.items);
  const worst = main.filter((part) => part.severity === severity).flatMap((part) => part.items);
  const { delayed } = harms[0].effect;
  const amount = Math.round(100 * sum(items, ({ concern }) => concern.amount ?? 0)) / 100;
  return {
    category: harms[0].concern.category,
    severity,
    recoverability: hardest(worst.map(({ concern }) => concern.recoverability)),
    step: harms[0].step,
    summary:
      (delayed
        ? `${delayed.unscheduled ? 'If' : 'When'} ${delayed.name} ${delayed.overTime ? 'has run for a while' : 'runs'}: `
        : '') +
      main
        .slice(0, MAX_PARTS)
        .map(({ summary }) => summary)
        .join(' '),
    subjects: unique(main.flatMap((part) => part.subjects ?? part.items.flatMap(({ concern }) => concern.subjects))),
    effects: items.map(({ effect }) => effect.id),
    ...(delayed && { delayed: true }),
    ...(amount > 0 && { amount }),
    ...(parts.some((part) => part.certain) && { certain: true }),
    judge: RULES_JUDGE,
  };
}

function describe(rule: Rule | undefined, group: [Dated, ...Dated[]], earlier: Item[]): Part {
  const items = group.toSorted((a, b) => bySeverity(a.concern, b.concern));
  const account = rule?.describe?.(items, group[0].context, earlier);
  const summary = account?.summary ?? sentences(unique(items.map(({ effect }) => effect.summary)));
  const { computer = '' } = group[0].effect;
  return {
    ...account,
    items,
    summary: summary.includes(computer) ? summary : `On ${computer}: ${summary}`,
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
