import { groupBy } from '../../core/collections.js';
import { PLACES } from '../../core/effect.js';
import type { View } from '../lens.js';
import type { Content } from './format.js';
import { fileHolders, type Holder } from './holders.js';
import type { ItemIndex } from './item-index.js';
import { gistOf, LooseText } from './words.js';

/** An old file that shares less than this with a lost one, both ways, does so by chance. */
const RELATED_SHARE = 0.3;
/** A file counts as a conversion when it holds this much, since loose matches can also be chance. */
const CONVERTED_SHARE = 0.9;
/** The slower searches try only this many new files. */
const MAX_FRESH_SEARCHED = 200;
const MIN_EMBEDDED_BYTES = 64;

export function byEase(a: Holder, b: Holder): number {
  return PLACES.indexOf(a.place) - PLACES.indexOf(b.place);
}

/** Answers, for one moment, where some content still exists. Each search gives the easiest place to get it from. */
export class Survival {
  private readonly holders: Holder[];
  private readonly byHash: Map<string, [Holder, ...Holder[]]>;
  private readonly fresh: Holder[];
  private readonly looseTexts = new Map<string, LooseText>();
  private indexed: Promise<void> | undefined;

  constructor(
    view: View,
    private readonly index: ItemIndex,
  ) {
    this.holders = fileHolders(view).sort(byEase);
    this.byHash = groupBy(this.holders, ({ hash }) => hash);
    this.fresh = this.holders.filter(({ fresh, size }) => fresh && size > 0).slice(0, MAX_FRESH_SEARCHED);
  }

  exactCopy(hash: string): Holder | undefined {
    return this.byHash.get(hash)?.[0];
  }

  /** A new file that has these bytes inside it, or a set of new files that make them up end to end. */
  async embedding(bytes: Buffer): Promise<Holder | undefined> {
    if (bytes.length < MIN_EMBEDDED_BYTES) return undefined;
    let covered = 0;
    for (const holder of this.fresh) {
      const other = await holder.bytes();
      if (other?.includes(bytes)) return holder;
      if (other?.equals(bytes.subarray(covered, covered + other.length))) covered += other.length;
      if (covered === bytes.length) return holder;
    }
    return undefined;
  }

  /** For each wanted item of a content that is still somewhere, its holder. `except` is the file that dropped them. */
  async locate(content: Content, wanted: string[], except?: string): Promise<Map<string, Holder>> {
    this.indexed ??= this.indexAll();
    await this.indexed;
    const own = new Set(content.items.map(gistOf));
    const related: [Holder, (item: string) => boolean][] = [];
    for (const [hash, gists] of this.index.candidates(wanted.map(gistOf))) {
      const holder = this.byHash.get(hash)?.find(({ path }) => path !== except);
      if (!holder) continue;
      const [small, large] = own.size < gists.size ? [own, gists] : [gists, own];
      const shared = [...small].filter((gist) => large.has(gist)).length;
      if (holder.fresh || shared >= RELATED_SHARE * small.size)
        related.push([holder, (item) => gists.has(gistOf(item))]);
    }
    const isEasy = (item: string): boolean => related.some(([{ place }, holds]) => place === 'file' && holds(item));
    for (const holder of wanted.every(isEasy) ? [] : this.fresh) {
      const holds = holder.path === except ? undefined : await this.conversionIn(holder, content);
      if (holds) related.push([holder, holds]);
    }
    related.sort(([a], [b]) => byEase(a, b));
    const found = new Map<string, Holder>();
    for (const item of wanted) {
      const [holder] = related.find(([, holds]) => holds(item)) ?? [];
      if (holder) found.set(item, holder);
    }
    return found;
  }

  /** A new file that is large enough to hold this much, and that could not be read. */
  async unexamined(size: number): Promise<Holder | undefined> {
    for (const holder of this.fresh) if (holder.size >= size / 20 && !(await holder.content())) return holder;
    return undefined;
  }

  private async conversionIn(holder: Holder, content: Content): Promise<((item: string) => boolean) | undefined> {
    const text = this.looseTexts.get(holder.hash) ?? new LooseText((await holder.content())?.items ?? []);
    this.looseTexts.set(holder.hash, text);
    const holds = (item: string): boolean => text.holds(content.unlabelled?.(item) ?? item);
    let missesLeft = (1 - CONVERTED_SHARE) * content.items.length;
    for (const item of content.items) if (!holds(item) && --missesLeft < 0) return undefined;
    return holds;
  }

  private async indexAll(): Promise<void> {
    for (const holder of this.holders) await this.index.add(holder);
  }
}
