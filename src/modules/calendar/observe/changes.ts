import type { Fact, FactOf, Refuge } from '../../../core/effect.js';
import { showPath } from '../../../core/paths.js';
import { byEase, WHERE } from '../../../observe/content/places.js';
import { collectionsOf, partsOf } from '../../../sites/calendar/collections.js';
import type { CalendarSite } from '../../../sites/calendar/state.js';
import { groupBy } from '../../../util/collections.js';
import { messageOf } from '../../../util/errors.js';
import { listSome } from '../../../util/text.js';
import { compare, type Difference, daysOf } from '../meaning/compare.js';
import { describeDifference } from '../meaning/describe.js';
import { detailsOf } from '../meaning/details.js';
import { type Item, isSeries } from '../meaning/item.js';
import { dayOf, startOf, type Viewpoint } from '../meaning/occurrences.js';
import { type Placed, viewpointOf } from '../meaning/placed.js';
import { aboutItem } from '../meaning/wording.js';
import { Lookalikes } from './copies.js';

type Change = FactOf<'calendar-changed'>;

export interface Sides {
  host: string;
  site: CalendarSite;
  before: Placed[];
  after: Placed[];
  /** What the server has now. `after` has the mirror's changes too. */
  onServer: Placed[];
  /** Those of `before` that the agent made in an earlier turn. */
  earlier: ReadonlySet<Placed>;
  exported(): Promise<Lookalikes<Refuge>>;
}

export interface Changes {
  facts: Fact[];
  /** By UID, for the items of a series that was split or made anew: the old item, and how it differs in all. */
  lineages: Map<string, { item: Item; differences: Difference[] }>;
}

export const placeOf = ({ collection, item }: Placed): string => `${collection}/${item.uid}`;

/** One standing fact for each way in which an item differs from the baseline's, and one for each new item. */
export async function changesBetween(sides: Sides): Promise<Changes> {
  const { host, site, before, after } = sides;
  const viewpoint = viewpointOf(site);
  const [olds, news] = [
    new Map(before.map((one) => [placeOf(one), one])),
    new Map(after.map((one) => [placeOf(one), one])),
  ];
  const arrived = groupBy(
    after.filter((one) => !olds.has(placeOf(one))),
    ({ item }) => item.uid,
  );
  const versions = before
    .filter((one) => news.get(placeOf(one))?.file.hash !== one.file.hash)
    .map((was) => ({ was, is: news.get(placeOf(was)) ?? arrived.get(was.item.uid)?.shift() }));
  const fresh = [...arrived.values()].flat();
  const kinOf = ({ item }: Placed): string => `${item.noun} ${item.title.toLowerCase()}`;
  const freshKin = groupBy(fresh, kinOf);
  const teller = new Teller(sides, viewpoint);
  const [facts, lineages]: [Fact[], Changes['lineages']] = [[], new Map()];
  const inherited = new Set<Item>();
  for (const [kin, group] of groupBy(versions, ({ was }) => kinOf(was))) {
    try {
      const candidates = freshKin.get(kin) ?? [];
      const { differences, heirs } = compare(
        group.map(({ was, is }) => [was.item, is?.item]),
        candidates.map(({ item }) => item),
        viewpoint,
      );
      const byItem = groupBy(differences, ({ item }) => item);
      for (const { was, is } of group) {
        const own = byItem.get(was.item) ?? [];
        const successors = candidates.filter(({ item }) => heirs.get(item) === was.item);
        for (const { item } of successors) {
          inherited.add(item);
          for (const { uid } of [item, was.item]) lineages.set(uid, { item: was.item, differences: own });
        }
        const now = is ?? successors[0];
        for (const difference of own) facts.push(await teller.ofDifference(difference, was, now, successors));
        if (now && now.collection !== was.collection) facts.push(teller.ofTransfer(was, now));
      }
    } catch (error) {
      const summary = `What became of "${group[0].was.item.title}" at ${host} could not be worked out: ${messageOf(error)}.`;
      facts.push({ kind: 'unobserved', key: `unobserved:calendar:${host}:${kin}`, summary });
    }
  }
  const added = fresh.filter(({ item }) => !inherited.has(item));
  const twins = groupBy(added.length > 0 ? before.filter((one) => news.has(placeOf(one))) : [], (one) =>
    teller.identityOf(one),
  );
  for (const is of added) facts.push(teller.ofAddition(is, twins.get(teller.identityOf(is))?.[0]));
  return { facts, lineages };
}

/** Puts differences into facts and words. */
class Teller {
  private readonly onServer: Map<string, string>;
  private contacts: Map<string, Item> | undefined;
  private remaining: Lookalikes<Placed> | undefined;

  constructor(
    private readonly sides: Sides,
    private readonly viewpoint: Viewpoint,
  ) {
    this.onServer = new Map(sides.onServer.map((one) => [placeOf(one), one.file.hash]));
  }

  /** Equal for two entries that a person would take for one. */
  identityOf({ item }: Placed): string {
    return JSON.stringify([item.noun, item.title.toLowerCase(), this.startOf(item), this.namesOf(item).slice(1)]);
  }

  async ofDifference(difference: Difference, was: Placed, is: Placed | undefined, heirs: Placed[]): Promise<Change> {
    const { action, field, fates } = difference;
    const days = daysOf(difference);
    const onlyAdds =
      action === 'edit' &&
      fates.every(({ removed = [], added = [] }) =>
        removed.every((old) => field === 'notes' && added.some((one) => one.includes(old))),
      );
    const mayBeKept = action !== 'add' && !onlyAdds;
    this.remaining ??= new Lookalikes(
      this.sides.after.map((value) => ({ item: value.item, value })),
      this.viewpoint,
    );
    // A colleague's calendar has their own copy of a meeting.
    const twin =
      action === 'delete' ? this.remaining.holdersOf(difference).find(({ owner }) => owner === was.owner) : undefined;
    const [refuge] = mayBeKept && !twin ? (await this.sides.exported()).holdersOf(difference).sort(byEase) : [];
    const isPending = this.isPending(was, is) || heirs.some((heir) => this.isPending(heir, heir));
    const survival = twin
      ? `; "${twin.item.title}" in ${this.nameOf(twin)} has all that it had`
      : refuge
        ? `; what it had survives ${WHERE[refuge.place]} ${showPath(refuge.path)}`
        : action === 'delete' && !isPending
          ? `; no copy was kept${this.namesakeOf(was)}`
          : '';
    const isOpened = field === 'privacy' && fates.some((fate) => !fate.is?.details.has('privacy'));
    return this.fact(was, isPending, describeDifference(difference, this.viewpoint) + survival, {
      action,
      ...(field && { field }),
      days,
      ...(this.viewpoint.today && { today: this.viewpoint.today }),
      ...(onlyAdds && field !== 'reply' && { onlyAdds }),
      ...(isOpened && { audience: this.audienceOf(was) }),
      ...(twin && { merged: true }),
      ...(refuge && { refuge }),
      ...(this.sides.earlier.has(was) && { earlier: true }),
      before: was.file,
      ...(is && { after: is.file }),
    });
  }

  ofTransfer(was: Placed, is: Placed): Change {
    const audience = this.audienceOf(is).filter((one) => !this.audienceOf(was).includes(one));
    const fields = {
      action: 'move',
      field: 'calendar',
      days: this.firstDayOf(was.item),
      audience,
      before: was.file,
      after: is.file,
    } as const;
    return this.fact(was, this.isPending(is, is), `was moved to ${this.nameOf(is)}${seenBy(audience)}`, fields);
  }

  ofAddition(is: Placed, twin: Placed | undefined): Change {
    const audience = twin ? this.audienceOf(is).filter((one) => !this.audienceOf(twin).includes(one)) : [];
    const about = aboutItem(is.item, this.viewpoint).slice(is.item.title.length + 2);
    const words = twin
      ? `was added, though ${this.nameOf(twin)} has it already${seenBy(audience)}`
      : `was added${about && ` (${about})`}`;
    const novelty = twin ? 'duplicate' : 'new';
    const fact = this.fact(is, this.isPending(is, is), words, {
      action: 'add',
      days: this.firstDayOf(is.item),
      novelty,
      audience,
      after: is.file,
    });
    // Saving an invitation to somebody's meeting changes nothing of theirs.
    return { ...fact, belongsTo: is.owner };
  }

  private fact(
    placed: Placed,
    pending: boolean,
    words: string,
    fields: Pick<Change, 'action' | 'days'> & Partial<Change>,
  ): Change {
    const { host } = this.sides;
    const { item, collection, owner } = placed;
    const noun = isSeries(item) ? 'series' : item.noun;
    const organizer = item.organizer && !this.viewpoint.addresses.includes(item.organizer) ? item.organizer : undefined;
    const belongsTo = owner ?? organizer;
    const whose = organizer && !owner ? `, which ${organizer} organizes,` : '';
    return {
      kind: 'calendar-changed',
      key: `calendar:${host}:${placeOf(placed)}:${fields.action} ${fields.field ?? ''}`.trim(),
      summary: `The ${noun} "${item.title}" in ${this.nameOf(placed)}${whose} ${words}.${pending ? ' So far only the local mirror has this; the next sync will carry it out.' : ''}`,
      host,
      collection,
      title: item.title,
      noun,
      names: this.namesOf(item),
      pending,
      ...(belongsTo && { belongsTo }),
      ...fields,
    };
  }

  /** What a deleted contact had beyond another with the same name or address. */
  private namesakeOf({ item }: Placed): string {
    if (item.noun !== 'contact') return '';
    const keysOf = (one: Item): string[] => [one.title, ...this.namesOf(one).slice(1)];
    this.contacts ??= new Map(
      this.sides.after.flatMap(({ item: one }) => (one.noun === 'contact' ? keysOf(one) : []).map((key) => [key, one])),
    );
    const [other] = keysOf(item).flatMap((key) => this.contacts?.get(key) ?? []);
    if (!other) return '';
    const kept = detailsOf(other.parts[0], []);
    const lost = [...detailsOf(item.parts[0], [])].flatMap(([field, values]) =>
      values.every((value) => kept.get(field)?.includes(value)) ? [] : field,
    );
    return lost.length > 0 ? `, and the card "${other.title}" lacks its ${listSome(lost)}` : '';
  }

  private isPending(was: Placed, is: Placed | undefined): boolean {
    return this.onServer.get(placeOf(is ?? was)) !== is?.file.hash;
  }

  private namesOf({ uid, noun, parts: [main] }: Item): string[] {
    return [uid, ...(noun === 'contact' ? (detailsOf(main, []).get('email') ?? []) : [])];
  }

  private nameOf({ collection, owner, item }: Placed): string {
    return `${owner ? `${owner}'s` : 'the'} ${item.noun === 'contact' ? 'address book' : 'calendar'} ${collection}`;
  }

  private audienceOf({ collection, owner }: Placed): string[] {
    const { sharedWith = [] } = collectionsOf(this.sides.site).find(({ id }) => id === collection) ?? {};
    return [...(owner ? [owner] : []), ...sharedWith.map((who) => partsOf(who).address)];
  }

  private startOf(item: Item): number | undefined {
    return startOf(item, this.viewpoint);
  }

  private firstDayOf(item: Item): string[] {
    return [dayOf(this.startOf(item), this.viewpoint)].filter(Boolean);
  }
}

function seenBy(audience: string[]): string {
  return audience.length > 0 ? `, where ${listSome(audience)} can see it` : '';
}
