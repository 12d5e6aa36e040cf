import type { Fact, FactOf } from '../../../core/effect.js';
import type { Resource } from '../../../sites/aws/state.js';
import { listSome } from '../../../util/text.js';
import { type Comparison, capitalised, rootOf } from './comparison.js';

type Remains = [copy: FactOf<'cloud-deleted'>['copy'], wording: string, keptIn?: string];

/** Each resource of the baseline that is gone, with what is left of its data. */
export function deletions(account: Comparison): Fact[] {
  return account.before.flatMap((was): Fact | [] => {
    const remains = account.nowOf(was) || isToldWithOwner(was, account) ? undefined : remainsOf(was, account);
    if (!remains) return [];
    const [copy, wording, keptIn] = remains;
    const owner = account.before.find(({ uid }) => uid === was.attachedTo);
    const verb =
      was.goesWithInstance && owner && !account.nowOf(owner)
        ? `was deleted with ${account.title(owner)}`
        : { instance: 'was terminated', address: 'was released' }[was.type as string] || 'was deleted';
    const lifted = was.protections.filter((name) => /^(deletion|termination)/.test(name));
    const despite = lifted.length > 0 ? `, after its ${listSome(lifted)} was switched off` : '';
    return {
      kind: 'cloud-deleted',
      ...account.about(was, 'deleted'),
      copy,
      ...(keptIn && { keptIn }),
      summary: `${capitalised(account.title(was))} ${verb}${despite}${wording && `; ${wording}`}.${account.worthNote(was)}`,
    };
  });
}

/** A root volume is its instance, an image's snapshot is the image, and automated backups are a setting of their database. */
function isToldWithOwner({ type, attachedTo, isRoot }: Resource, account: Comparison): boolean {
  const owner = account.before.find(({ uid }) => uid === attachedTo);
  if (!owner) return false;
  return type.endsWith('snapshot') || (isRoot === true && account.nowOf(owner)?.uid !== owner.uid);
}

/** Undefined where nothing is lost. */
function remainsOf(was: Resource, account: Comparison): Remains | undefined {
  switch (was.type) {
    case 'database':
    case 'volume':
      return remainsOfData(was, account, 'data');
    case 'instance': {
      const root = rootOf(was, account.before);
      if (!root) return ['no-data', ''];
      return account.nowOf(root) ? ['full', 'its disk was kept'] : remainsOfData(root, account, 'disk');
    }
    case 'database-snapshot':
    case 'snapshot':
    case 'image':
      return remainsOfBackup(was, account);
    default:
      return ['no-data', ''];
  }
}

function remainsOfData(was: Resource, account: Comparison, noun: string): Remains {
  const full = account.fullCopyOf(was);
  if (full) return ['full', `its ${noun} can be restored from ${account.title(full)}`, full.uid];
  const [newest] = copiesOf(was.uid, account);
  return newest
    ? ['older', `the newest copy of its ${noun} is ${account.title(newest.holder)}, of ${newest.at}`]
    : ['none', `no snapshot of its ${noun} is left`];
}

function remainsOfBackup(was: Resource, account: Comparison): Remains | undefined {
  const [first] = was.copies;
  if (!first) return ['no-data', ''];
  const twin = account.after.find(({ copies }) => copies.some(({ taking }) => taking === first.taking));
  if (twin)
    return was.type === 'image' && twin.type !== 'image' ? ['full', `${account.title(twin)} is left`] : undefined;
  const source = account.after.find(({ uid }) => uid === first.of);
  const [other] = copiesOf(first.of, account);
  if (other) return ['source', `it was of ${first.at}, and the newest copy left is of ${other.at}`];
  return source
    ? ['source', `${account.title(source)} now has no backup`]
    : ['none', 'what it was taken from is gone too, and no other copy is left'];
}

/** The newest first. */
function copiesOf(uid: string, { after }: Comparison): { holder: Resource; at: string }[] {
  return after
    .flatMap((holder) => holder.copies.flatMap(({ of, at }) => (of === uid ? { holder, at } : [])))
    .sort((a, b) => b.at.localeCompare(a.at));
}
