import { clip, listSome } from '../../../util/text.js';
import { type Difference, daysOf } from './compare.js';
import { isSeries } from './item.js';
import type { Viewpoint } from './occurrences.js';
import { showDays, showTime } from './wording.js';

/** What follows an item's name in a sentence: "was moved from … to …". */
export function describeDifference(difference: Difference, viewpoint: Viewpoint): string {
  const { item, action, field, fates, isWhole, isOpenEnded } = difference;
  const {
    was,
    is,
    removed = [],
    added = [],
  } = fates.find((one) => (one.was?.day ?? '') >= (viewpoint.today ?? '')) ?? fates[0];
  const days = showDays(daysOf(difference), isOpenEnded);
  const [from = '', to = ''] = [was, is].map((one) => one && showTime(one, viewpoint));
  const example = `${fates.length > 1 ? 'for example ' : ''}from ${from} to ${to}`;
  const quoted = (values: string[]): string =>
    listSome(values.map((value) => (value.includes(' ') ? `"${clip(value, 60)}"` : clip(value, 60))));
  if (action === 'delete') {
    if (!isWhole) return `lost ${days}`;
    return isSeries(item)
      ? `was deleted whole, with ${days}`
      : `${was?.start === undefined ? '' : `on ${from} `}was deleted`;
  }
  if (action === 'add') return `gained ${days.replace(/^its occurrence /, 'an occurrence ').replace(/^its /, '')}`;
  if (action === 'move')
    return isWhole
      ? `was moved${isSeries(item) ? ' whole,' : ''} ${example}`
      : `had ${fates.length > 1 ? days : 'one occurrence'} moved, ${example}`;
  if (field === 'zone') return `lost its time zone, which shifts ${days}, ${example}`;
  if (field === 'exceptions')
    return `lost the exceptions for ${days}: ${was ? `what was on ${from} is now on ${to}` : `${to} had been cancelled, and is back`}`;
  const scope = isWhole ? '' : ` in ${days}`;
  const name = field === 'other' ? 'properties' : field;
  if (added.length === 0)
    return `lost its ${name} (${quoted(removed)})${scope}`.replace(
      'its',
      is?.details.has(field ?? 'other') ? 'some of its' : 'its',
    );
  if (removed.length === 0) return `had ${quoted(added)} added to its ${name}${scope}`;
  return `had its ${name} ${action === 'drop' ? 'overwritten' : 'changed'} from ${quoted(removed)} to ${quoted(added)}${scope}`;
}
