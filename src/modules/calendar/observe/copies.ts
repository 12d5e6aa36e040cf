import type { Refuge } from '../../../core/effect.js';
import type { EntryFilter } from '../../../core/manifest.js';
import { nameOf } from '../../../core/paths.js';
import { refugeOf } from '../../../observe/content/fate.js';
import { fileHolders, type Holder } from '../../../observe/content/holders.js';
import { byEase } from '../../../observe/content/places.js';
import type { View } from '../../../observe/lens.js';
import { groupBy, unique } from '../../../util/collections.js';
import type { Field } from '../allow.js';
import type { Difference } from '../meaning/compare.js';
import { detailsOf, missing } from '../meaning/details.js';
import { type Item, itemsIn } from '../meaning/item.js';
import { expand, type Occurrence, type Viewpoint } from '../meaning/occurrences.js';

const isExport: EntryFilter = (path) => /\.(ics|ical|vcf|vcard)$/i.test(path);
/** An item is worth keeping without these. */
const DISPENSABLE: Field[] = ['reply', 'replies'];

/** Finds the items that could hold what another has lost. */
export class Lookalikes<Value> {
  private readonly byKey: Map<string, { item: Item; value: Value }[]>;

  constructor(
    entries: { item: Item; value: Value }[],
    private readonly viewpoint: Viewpoint,
  ) {
    const keyed = entries.flatMap((entry) => keysOf(entry.item).map((key) => ({ key, ...entry })));
    this.byKey = groupBy(keyed, ({ key }) => key);
  }

  holdersOf(difference: Difference): Value[] {
    const candidates = keysOf(difference.item).flatMap((key) => this.byKey.get(key) ?? []);
    const values = new Map(candidates.map(({ item, value }) => [item, value]));
    return [...values].flatMap(([item, value]) => (this.holds(item, difference) ? [value] : []));
  }

  private holds(copy: Item, { item, field, action, fates }: Difference): boolean {
    let byStart: Map<number | undefined, Occurrence[]>;
    try {
      const horizon = fates.reduce((far, { was, is }) => Math.max(far, (was ?? is)?.start ?? 0), 0);
      byStart = groupBy(expand(copy, this.viewpoint, horizon).occurrences, ({ start }) => start);
    } catch {
      return false;
    }
    return fates.every(({ was, is }) => {
      if (!was) return !byStart.has(is?.start) && copy.uid === item.uid;
      // Two cards for one person seldom spell the name alike.
      const isNeeded = (one: Field): boolean =>
        action === 'delete' ? !DISPENSABLE.includes(one) && (one !== 'name' || was.details.size === 1) : one === field;
      const has = ({ details, length }: Occurrence): boolean =>
        length === was.length &&
        [...was.details].every(([one, values]) => !isNeeded(one) || lacks(one, values, details.get(one)) === 0);
      return byStart.get(was.start)?.some(has) ?? false;
    });
  }
}

/** Notes that were merged into longer ones are still there. */
function lacks(field: Field, wanted: string[], present: string[] = []): number {
  return missing(field, wanted, present).filter(
    (value) => field !== 'notes' || !present.some((one) => one.includes(value)),
  ).length;
}

function keysOf({ uid, title, noun, parts: [main] }: Item): string[] {
  const addresses = noun === 'contact' ? (detailsOf(main, []).get('email') ?? []) : [];
  return unique([uid, title.toLowerCase(), ...addresses].filter(Boolean)).map((key) => `${noun} ${key}`);
}

/** The items in exports: any new file, archive or commit, and the user's older .ics and .vcf files. A mirror is none. */
export async function exportedItems(view: View, viewpoint: Viewpoint): Promise<Lookalikes<Refuge>> {
  const { baseline, current, files, survival } = view;
  const named = fileHolders(
    current.manifest.select(isExport).map(([path]) => path),
    { baseline: baseline.manifest, current: current.manifest, files },
  );
  const entries: { item: Item; value: Refuge }[][] = [];
  const holders = [...named, ...(await survival.novel()), ...(await archivedMirror(view))].filter(
    ({ path }) => !view.isOwned(path),
  );
  for (const [holder] of groupBy(holders.sort(byEase), ({ hash }) => hash).values())
    entries.push((await itemsOf(holder)).map((item) => ({ item, value: refugeOf(holder) })));
  return new Lookalikes(entries.flat(), viewpoint);
}

/** A file that was copied out of the mirror or off the server has no new content, so only its hash finds it. */
async function archivedMirror({ baseline, current, survival }: View): Promise<Holder[]> {
  const names = new Set(current.manifest.changesSince(baseline.manifest).map(({ path }) => nameOf(path)));
  const found: Holder[][] = [];
  for (const [path, { hash }] of baseline.manifest.select(isExport))
    if (hash && names.has(nameOf(path))) found.push(await survival.copiesOf(hash));
  return found.flat();
}

async function itemsOf(holder: Holder): Promise<Item[]> {
  const lines = (await holder.content())?.items ?? [];
  if (!lines.some((line) => /BEGIN:(VCALENDAR|VCARD)$/i.test(line))) return [];
  // A member of an archive has only its trimmed lines, in which a folded line is one that names no property.
  const text =
    (await holder.bytes())?.toString() ??
    lines.map((line) => (/^[A-Z][A-Z.\d-]*[:;]/.test(line) ? line : ` ${line}`)).join('\n');
  try {
    return itemsIn(text);
  } catch {
    return [];
  }
}
