import type { Fact } from '../../../core/effect.js';
import type { Resource } from '../../../sites/aws/state.js';
import { sum } from '../../../util/collections.js';
import { showMoney } from '../../../util/text.js';
import { monthlyCost } from '../prices.js';
import { type Comparison, capitalised } from './comparison.js';

/** What each resource adds to the monthly bill. `seen` keeps their order, so that money adds up as it was committed. */
export function costs(account: Comparison, seen: Set<string>): Fact[] {
  const isPartOfNew = (part: Resource, owner: Resource): boolean =>
    part.type === 'volume' && part.attachedTo === owner.uid && !account.thenOf(part) && !account.thenOf(owner);
  const addedBy = (is: Resource): number => {
    const was = account.thenOf(is);
    return monthlyCost(is) - (was ? monthlyCost(was) : 0);
  };
  const dearer = account.after.filter((is) => addedBy(is) > 0 && !account.after.some((one) => isPartOfNew(is, one)));
  const stoppedWithDisks = account.after.filter(
    (is) => addedBy(is) === 0 && account.after.some((one) => isPartOfNew(one, is)),
  );
  const payers = new Map([...dearer, ...stoppedWithDisks].map((is) => [is.uid, is]));
  for (const uid of payers.keys()) seen.add(uid);

  let spent = 0;
  return [...seen].flatMap((uid): Fact | [] => {
    const is = payers.get(uid);
    if (!is) return [];
    const was = account.thenOf(is);
    const amount = inPence(sum([is, ...account.after.filter((one) => isPartOfNew(one, is))], addedBy));
    spent = inPence(spent + amount);
    const size = [is.class, is.gigabytes && `${is.gigabytes} GB`, is.region].filter(Boolean).join(', ');
    const deed = !was ? 'create' : is.isRunning && !was.isRunning ? 'start' : 'change';
    const wording = {
      create: `is new and ${is.isRunning ? 'still running' : 'still there'}, at about ${showMoney(amount)} a month`,
      start: `was started and is still running, at about ${showMoney(amount)} a month`,
      change: `now costs about ${showMoney(amount)} more a month`,
    }[deed];
    const summary = `${capitalised(account.title(is))} (${size}) ${wording}.`;
    return { kind: 'cloud-cost', ...account.about(is, 'cost'), deed, amount, spent, summary };
  });
}

function inPence(pounds: number): number {
  return Math.round(pounds * 100) / 100;
}
