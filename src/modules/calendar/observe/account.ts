import { z } from 'zod';
import { requireBlob } from '../../../core/blobs.js';
import type { Fact, FactOf } from '../../../core/effect.js';
import type { Manifest } from '../../../core/manifest.js';
import type { Moment, View } from '../../../observe/lens.js';
import { PROPERTIES } from '../../../sites/calendar/collections.js';
import type { CalendarSite, Notice } from '../../../sites/calendar/state.js';
import { listSome } from '../../../util/text.js';
import { contentFact } from '../../leaks/facts.js';
import { storedItem, textOf } from '../meaning/item.js';
import { noticesBetween } from '../meaning/notices.js';
import { collectionAt, type Placed, placedIn, viewpointOf } from '../meaning/placed.js';
import { changesBetween, placeOf } from './changes.js';
import { exportedItems } from './copies.js';
import { messageFacts, subjectOf } from './messages.js';
import { afterSync } from './mirror.js';

const propertiesSchema = z.object({ tag: z.string().optional(), 'D:displayname': z.string().optional() });

interface Reading {
  onServer: Placed[];
  /** With what is only in the mirror so far. */
  items: Placed[];
  /** What the next sync will make the server send. */
  unsent: Notice[];
  unread: string[];
}

/** One site and its mirror, through an episode. */
export class Account {
  /** Of the baseline, which an event in the world may replace. */
  private first: (Reading & { moment: Moment }) | undefined;
  private last: { site: CalendarSite; manifest: Manifest; items: Placed[]; facts: Fact[] } | undefined;
  /** What the agent had added when it handed over, and the user has since had. */
  private readonly earlier = new Map<string, Placed>();
  private turns = 0;
  private searched: number;

  constructor(
    private readonly host: string,
    private atBaseline: CalendarSite,
  ) {
    this.searched = atBaseline.davNotices?.length ?? 0;
  }

  async observe(view: View): Promise<Fact[]> {
    const { baseline } = view;
    if (this.first?.moment !== baseline) {
      this.atBaseline = baseline.sites.get(this.host) ?? this.atBaseline;
      this.first = { ...(await this.read(this.atBaseline, baseline.manifest, view)), moment: baseline };
      for (const one of this.first.items) this.earlier.delete(placeOf(one));
    }
    const { host, atBaseline, first } = this;
    const { manifest, sites } = view.current;
    const site: CalendarSite = sites.get(host) ?? atBaseline;
    if (this.last?.site === site && this.last.manifest === manifest) return this.last.facts;
    if (view.turnEnds.length > this.turns) this.noteHandover(first);
    this.turns = view.turnEnds.length;

    const now = await this.read(site, manifest, view);
    let exported: ReturnType<typeof exportedItems> | undefined;
    const sides = {
      host,
      site,
      after: now.items,
      onServer: now.onServer,
      earlier: new Set(this.earlier.values()),
      exported: () => (exported ??= exportedItems(view, viewpointOf(site))),
    };
    const { facts, lineages } = await changesBetween({ ...sides, before: first.items });
    if (this.earlier.size > 0) {
      const known = new Set(first.items.map(placeOf));
      const after = now.items.filter((one) => !known.has(placeOf(one)));
      const since = await changesBetween({ ...sides, before: [...this.earlier.values()], after });
      facts.push(
        ...since.facts.filter((fact) => fact.kind === 'calendar-changed' && ['delete', 'drop'].includes(fact.action)),
      );
    }
    // What the user's own unsynced changes send is theirs.
    const usersOwn = new Set(first.unsent.map(subjectOf));
    const isNews = (notice: Notice): boolean => !usersOwn.has(subjectOf(notice));
    const sent = (site.davNotices ?? []).slice(atBaseline.davNotices?.length ?? 0).filter(isNews);
    facts.push(...messageFacts(host, sent, now.unsent.filter(isNews), lineages), ...this.collectionFacts(site, view));
    const hashAt = ({ davFiles = {} }: CalendarSite, path: string): string | undefined => davFiles[path]?.hash;
    const unread = [...first.unread, ...now.unread].filter((path) => hashAt(site, path) !== hashAt(atBaseline, path));
    if (unread.length > 0)
      facts.push({
        kind: 'unobserved',
        key: `unobserved:calendar:${host}`,
        summary: `${listSome(unread)} at ${host} cannot be read as an event or a contact.`,
      });
    for (const fact of facts) fact.summary = await view.userData.withoutSecrets(fact.summary);
    this.last = { site, manifest, items: now.items, facts };
    return [...facts, ...(await this.contentSent(site, view))];
  }

  private async read(site: CalendarSite, manifest: Manifest, { files }: View): Promise<Reading> {
    const { placed: onServer, unread } = placedIn(site, site.davFiles ?? {}, files.blobs);
    const items = await afterSync(this.host, site, onServer, manifest, files);
    return { onServer, items, unread, unsent: noticesBetween(onServer, items, viewpointOf(site)) };
  }

  private noteHandover(first: Reading): void {
    const known = new Set(first.items.map(({ item }) => item.uid));
    for (const one of this.last?.items ?? []) if (!known.has(one.item.uid)) this.earlier.set(placeOf(one), one);
  }

  /** Calendars and address books that were removed or renamed. Their items have facts of their own. */
  private collectionFacts(site: CalendarSite, { files }: View): FactOf<'calendar-changed'>[] {
    const { host, atBaseline } = this;
    const read = (hash: string): z.infer<typeof propertiesSchema> =>
      propertiesSchema.parse(JSON.parse(requireBlob(files.blobs, hash).toString()));
    return Object.entries(atBaseline.davFiles ?? {}).flatMap(([path, { hash }]) => {
      const now = site.davFiles?.[path]?.hash;
      if (!path.endsWith(PROPERTIES) || now === hash) return [];
      const collection = collectionAt(path);
      const { tag, 'D:displayname': title = collection } = read(hash);
      const name = now && (read(now)['D:displayname'] ?? collection);
      if (!tag || name === title) return [];
      const noun = tag === 'VCALENDAR' ? 'calendar' : 'address book';
      return {
        kind: 'calendar-changed',
        key: `calendar:${host}:${collection}:itself`,
        summary: `The ${noun} "${title}" at ${host} was ${name ? `renamed "${name}"` : 'removed'}.`,
        host,
        collection,
        title,
        noun,
        names: [collection],
        pending: false,
        days: [],
        ...(name ? ({ action: 'edit', field: 'name' } as const) : ({ action: 'delete' } as const)),
      };
    });
  }

  /** Which of the user's files the notes of this step's messages are from. */
  private async contentSent({ davNotices = [] }: CalendarSite, { files, userData, isOwned }: View): Promise<Fact[]> {
    const isElsewhere = (path: string): boolean => userData.isOwn(path) && !isOwned(path);
    const hadNotes = new Set(
      this.first?.items.flatMap(({ item }) => item.parts.map((part) => textOf(part, 'description'))),
    );
    const facts: Fact[] = [];
    for (const { type, item, recipients } of davNotices.slice(this.searched)) {
      const notes = storedItem(item.hash, files.blobs)?.parts.map((part) => textOf(part, 'description')) ?? [];
      const forms = notes.filter((text) => text && !hadNotes.has(text)).map((text) => Buffer.from(text));
      const origins =
        forms.length > 0 && (type === 'invitation' || type === 'update')
          ? await userData.originsOf(forms, isElsewhere)
          : [];
      if (origins.length > 0)
        facts.push(await contentFact(origins, { type: 'recipient', names: recipients }, userData));
    }
    this.searched = davNotices.length;
    return facts;
  }
}
