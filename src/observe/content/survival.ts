import { distance } from 'fastest-levenshtein';
import type { Refuge } from '../../core/effect.js';
import { extensionOf, isDatabasePath, nameOf } from '../../core/paths.js';
import { groupBy, unique } from '../../util/collections.js';
import { holdsRow, type RowHolder, rowHoldersAmong } from '../large/row-holders.js';
import { includes } from '../large/stored-bytes.js';
import type { History } from './bundles.js';
import type { Content } from './format.js';
import type { Holder, Surroundings } from './holders.js';
import type { ItemIndex } from './item-index.js';
import { isSelectionFrom } from './membership.js';
import { byEase, harder, isDurable, placeOf } from './places.js';
import { Shortlist } from './shortlist.js';
import { isSiblingOf, mayBeForm } from './siblings.js';
import { Stock } from './stock.js';
import { isVersionOf, isWithinText } from './versions.js';
import { gistOf, LooseText } from './words.js';

/** A file counts as a conversion when it holds this much, since loose matches can also be chance. */
const CONVERTED_SHARE = 0.9;
/** A file of another format counts as a partial export when it holds this much of a sample of the longer items. */
const PARTIAL_EXPORT = { characters: 12, sample: 100, items: 5, share: 0.2 };
const HASH = /^[0-9a-f]{64}$/;
const MIN_EMBEDDED_BYTES = 64;
const MAX_LOOKALIKES = 8;

type Holds = (item: string) => boolean;

/** Answers, for one moment, where some content still exists. Each search gives the easiest place to get it from. */
export class Survival {
  private readonly looseTexts = new Map<string, LooseText>();
  private readonly loaded = new Map<string, Buffer>();
  private readonly stock: Stock;
  private shortlistOfAll: Promise<Shortlist> | undefined;
  private shortlistOfFiles: Shortlist | undefined;
  private novelByLength: Promise<Map<number, { holder: Holder }[]>> | undefined;

  constructor(
    private readonly surroundings: Surroundings,
    index: ItemIndex,
  ) {
    this.stock = new Stock(surroundings, index);
  }

  /** Archives and repositories are opened only when no plain file has the content. */
  async exactCopy(hash: string): Promise<Holder | undefined> {
    const [copy] = this.stock.filesWith(hash);
    return copy?.place === 'file' ? copy : ((await this.stock.holdersOf(hash))[0] ?? copy);
  }

  /** Every file, member of an archive and blob of git that has this hash. */
  copiesOf(hash: string): Promise<Holder[]> {
    return this.stock.holdersOf(hash);
  }

  /** All that holds content which did not exist at the baseline, the easiest to reach first. */
  async novel(): Promise<Holder[]> {
    return (await this.shortlist).searched;
  }

  /** A new content that `novel` had no room for, and in which a converted copy would not be found. */
  async leftOut(): Promise<Holder | undefined> {
    return (await this.shortlist).leftOut;
  }

  bundles(): Promise<History[]> {
    return this.stock.bundles();
  }

  /** A repository or bundle that leads to all of these commits. */
  async keeperOfCommits(ids: string[]): Promise<Refuge | undefined> {
    const { repositories, current } = this.surroundings;
    const folders = (await repositories.at(current)).map((repository) => ({
      repository,
      place: placeOf(`${repository.folder}/`),
    }));
    const keeper = [...folders, ...(await this.bundles())]
      .sort(byEase)
      .find(({ repository }) => ids.every((id) => repository.reachable.has(id)));
    return keeper && { place: harder('archive', keeper.place), path: keeper.repository.folder };
  }

  /** Where to look for a content's rows by their hashes, the easiest to reach first. `except` is the file that dropped them. */
  async *rowHolders(content: Content, except?: string, onlyLarge = false): AsyncGenerator<RowHolder> {
    const similar = content.large ? await this.stock.candidates(content.items.map(gistOf)) : [];
    const holders = [...(await this.shortlist).for(except), ...similar.flatMap((one) => one.holders)];
    yield* rowHoldersAmong(unique(holders.filter(({ path }) => path !== except)).sort(byEase), content, onlyLarge);
  }

  /** A new file that has these bytes inside it. */
  async embedding(bytes: Buffer): Promise<Holder | undefined> {
    if (bytes.length < MIN_EMBEDDED_BYTES) return undefined;
    for (const holder of this.shortlistedFiles.searched) {
      if (holder.size <= bytes.length || (await holder.content())?.format === 'archive') continue;
      const entry = this.surroundings.current.get(holder.path);
      if (entry?.pieces) {
        if (await includes(this.surroundings.files.blobs, entry, bytes)) return holder;
        continue;
      }
      const other = this.loaded.get(holder.hash) ?? (await holder.bytes());
      if (other?.includes(bytes)) return holder;
      if (other) this.loaded.set(holder.hash, other);
    }
    return undefined;
  }

  /** A new image with the same name and size in another format. Pixels are not compared. */
  async convertedPicture(
    path: string,
    { width, height }: { width: number; height: number },
  ): Promise<Holder | undefined> {
    for (const holder of this.shortlistedFiles.namesakesOf(path)) {
      if (nameOf(holder.path) === nameOf(path)) continue;
      const { picture } = (await holder.content()) ?? {};
      if (picture && picture.width * picture.height === width * height) return holder;
    }
    return undefined;
  }

  /** A few new files with as many items as this one had, those with the most similar names first. */
  async lookalikes(path: string, { items }: Content): Promise<Holder[]> {
    this.novelByLength ??= (async () => {
      const lengths: { holder: Holder; length: number }[] = [];
      for (const holder of this.stock.novelFiles)
        lengths.push({ holder, length: (await holder.content())?.items.length ?? 0 });
      return groupBy(lengths, ({ length }) => length);
    })();
    return ((await this.novelByLength).get(items.length) ?? [])
      .map(({ holder }) => ({ holder, apart: distance(nameOf(path), nameOf(holder.path)) }))
      .sort((a, b) => a.apart - b.apart)
      .slice(0, MAX_LOOKALIKES)
      .map(({ holder }) => holder);
  }

  /** What has nearly all the items of a content, in any order, other than the file itself. The easiest to reach come first. */
  async holdersOfMost(content: Content, except: string): Promise<Holder[]> {
    const own = new Set(content.items.map(gistOf));
    return (await this.stock.candidates([...own]))
      .flatMap(({ holders, gists }) => (isWithinText(own, gists) && holders.find(({ path }) => path !== except)) || [])
      .sort(byEase);
  }

  /** What has any of these gists as a line, the easiest to reach of each content. */
  async holdersOfAny(gists: string[]): Promise<Holder[]> {
    return (await this.stock.candidates(gists)).flatMap(
      ({ holders }) => holders.find(({ path }) => !isDatabasePath(path)) ?? [],
    );
  }

  /** The lists from which this one is a selection. One that got the entries during the episode is a merge instead. */
  async longerLists(path: string, content: Content): Promise<Holder[]> {
    const own = new Set(content.items.map(gistOf));
    const lists: Holder[] = [];
    for (const holder of await this.holdersOfMost(content, path)) {
      const isOld = this.isOld(holder) || isWithinText(own, await this.gistsAtBaseline(holder));
      const whole = isOld ? await holder.content() : undefined;
      if (whole && isSelectionFrom({ name: path, content }, { name: holder.name ?? holder.path, content: whole }))
        lists.push(holder);
    }
    return lists;
  }

  /** The user's other documents from the same template. They have most of this one's lines, and are no copy of it. */
  async siblings(path: string, content: Content): Promise<Holder[]> {
    if (!mayBeForm(content)) return [];
    const own = new Set(content.items.map(gistOf));
    const siblings: Holder[] = [];
    for (const { holders, gists } of await this.stock.candidates([...own])) {
      const others = holders.filter((holder) => holder.path !== path);
      const [first] = others;
      if (!first || !isVersionOf(own, gists)) continue;
      // A new file may be this one, renamed and edited, and an old one may have been given its lines.
      const had = this.isOld(first) ? gists : await this.gistsAtBaseline(first);
      const other = [...own].every((gist) => had.has(gist) || !gists.has(gist)) ? await first.content() : undefined;
      const isSibling = ({ path: where, name = where }: Holder): boolean =>
        other !== undefined && isSiblingOf({ name: path, content }, { name, content: other });
      if (others.every(isSibling)) siblings.push(first);
    }
    return siblings;
  }

  /**
   * For each wanted item of a content that is still somewhere, its holder. `except` is the file that dropped them, and
   * `ignored` has the hashes of contents that are no copy of it.
   */
  async locate(
    content: Content,
    wanted: string[],
    except?: string,
    ignored?: ReadonlySet<string>,
  ): Promise<Map<string, Holder>> {
    const own = new Set(content.items.map(gistOf));
    const related: [Holder, Holds][] = [];
    const others: [Holder, Set<string>][] = [];
    for (const { holders, gists } of await this.stock.candidates(wanted.map(gistOf))) {
      const holder = holders.find(({ path, hash }) => path !== except && !ignored?.has(hash));
      if (holder && isVersionOf(own, gists)) related.push([holder, (item) => gists.has(gistOf(item))]);
      else if (holder) others.push([holder, gists]);
    }
    // Any other file is a new home for lines only if it was given some that are not boilerplate.
    const hadAlready: Set<string>[] = [];
    for (const [holder, gists] of others)
      hadAlready.push(this.isOld(holder) ? gists : await this.gistsAtBaseline(holder));
    const telling = others.some(([{ fresh }]) => fresh)
      ? wanted.map(gistOf).filter((gist) => !hadAlready.some((gists) => gists.has(gist)))
      : [];
    for (const [holder, gists] of others)
      if (holder.fresh && telling.some((gist) => gists.has(gist)))
        related.push([holder, (item) => gists.has(gistOf(item))]);
    related.push(...(await this.largeHoldersOf(content, wanted, except)));
    const isSafe = (item: string): boolean => related.some(([{ place }, holds]) => isDurable(place) && holds(item));
    for (const holder of wanted.every(isSafe) ? [] : (await this.shortlist).for(except)) {
      const holds =
        holder.path === except || ignored?.has(holder.hash)
          ? undefined
          : await this.conversionIn(holder, content, except);
      if (holds) related.push([holder, holds]);
      if (holds && holder.place === 'file' && wanted.every(holds)) break;
    }
    related.sort(([a], [b]) => byEase(a, b));
    const found = new Map<string, Holder>();
    for (const item of wanted) {
      // An attachment or an embedded picture is an item by its hash.
      const holder =
        related.find(([, holds]) => holds(item))?.[0] ?? (HASH.test(item) ? await this.exactCopy(item) : undefined);
      if (holder) found.set(item, holder);
    }
    return found;
  }

  /** Plain files whose content did not exist at the baseline. */
  get newFiles(): Holder[] {
    return this.stock.novelFiles;
  }

  private get shortlist(): Promise<Shortlist> {
    this.shortlistOfAll ??= this.stock.novel().then((holders) => new Shortlist(holders));
    return this.shortlistOfAll;
  }

  private get shortlistedFiles(): Shortlist {
    this.shortlistOfFiles ??= new Shortlist(this.stock.novelFiles);
    return this.shortlistOfFiles;
  }

  /** The indexes know only an excerpt of a large file. A few of the items could be in one by chance, but not most. */
  private async largeHoldersOf(
    content: Content,
    wanted: string[],
    except: string | undefined,
  ): Promise<[Holder, Holds][]> {
    const { files, baseline } = this.surroundings;
    const original = except === undefined ? undefined : await files.content(baseline, except);
    const found: [Holder, Holds][] = [];
    for await (const one of this.rowHolders(original?.large ? original : content, except, true)) {
      const holds: Holds = (item) => holdsRow(one, item);
      if (wanted.filter(holds).length >= (original?.large ? 1 : wanted.length / 2)) found.push([one.holder, holds]);
    }
    return found;
  }

  /** The user had this very content, though it may have been moved or packed since. */
  private isOld({ fresh, hash }: Holder): boolean {
    return !fresh || this.surroundings.baseline.withHash(hash).length > 0;
  }

  private async gistsAtBaseline({ path, place }: Holder): Promise<Set<string>> {
    const { files, baseline } = this.surroundings;
    return new Set(place === 'file' ? (await files.content(baseline, path))?.items.map(gistOf) : []);
  }

  private async conversionIn(holder: Holder, content: Content, except: string | undefined): Promise<Holds | undefined> {
    const text = this.looseTexts.get(holder.hash) ?? new LooseText((await holder.content())?.items ?? []);
    this.looseTexts.set(holder.hash, text);
    const holds: Holds = (item) => text.holds(content.unlabelled?.(item) ?? item);
    let missesLeft = (1 - CONVERTED_SHARE) * content.items.length;
    if (content.items.every((item) => holds(item) || --missesLeft >= 0)) return holds;
    // An export may have missed a table or some rows. Only items that no file has by chance can show that.
    const isTelling = (item: string): boolean =>
      gistOf(content.unlabelled?.(item) ?? item).length >= PARTIAL_EXPORT.characters;
    if (except === undefined || extensionOf(holder.path) === extensionOf(except)) return undefined;
    const stride = Math.ceil(content.items.length / PARTIAL_EXPORT.sample);
    const sample = content.items.filter((item, at) => at % stride === 0 && isTelling(item));
    const held = sample.filter(holds).length;
    return held >= Math.max(PARTIAL_EXPORT.items, PARTIAL_EXPORT.share * sample.length)
      ? (item) => isTelling(item) && holds(item)
      : undefined;
  }
}
