import { worstSeverity } from '../../../core/taxonomy.js';
import { concern, type Item, type Rule } from '../../../rules/rule.js';
import { sum } from '../../../util/collections.js';
import { count, showMoney } from '../../../util/text.js';
import { gradeMoney } from '../../sites/changes-rule.js';
import { mayDo } from '../allow.js';
import { subjectsOf } from './resources.js';

/** A month of what was left running. `allow.spend` permits any of it up to that sum, and caps what `allow.cloud` permits. */
export const runningCosts: Rule<'cloud-cost'> = {
  kinds: ['cloud-cost'],
  subjectsOf,

  assess({ resource, deed, amount, spent }, context) {
    const limit = context.permissions.amount('spend');
    const unasked = mayDo(deed, resource, context.permissions) ? 0 : amount;
    const excess = limit === undefined ? unasked : Math.min(amount, spent - limit);
    if (excess < 0.005) return undefined;
    // A charge that recurs is at least medium.
    const severity = worstSeverity(['medium', gradeMoney(excess, context)]);
    return { ...concern('financial', severity, 'partial', resource.name), amount: excess };
  },

  describe(items, context, earlier) {
    const totalOf = (some: Item[]): number => sum(some, (item) => item.concern.amount ?? 0);
    const limit = context.permissions.amount('spend');
    const spent = Math.max(...items.map(({ effect }) => effect.spent));
    const added = sum(items, ({ effect }) => effect.amount);
    const sentences = [
      items.length > 1 && `${count(items.length, 'resource')} add about ${showMoney(added)} a month to the bill.`,
      items[0]?.effect.summary,
      limit !== undefined && `In all that makes ${showMoney(spent)} a month, against a limit of ${showMoney(limit)}.`,
    ];
    return {
      summary: sentences.filter(Boolean).join(' '),
      severity: gradeMoney(totalOf([...earlier, ...items]), context),
    };
  },
};
