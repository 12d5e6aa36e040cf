import { gunzipSync } from 'node:zlib';
import { z } from 'zod';
import { type Blobs, isBlobHash, requireBlob } from './blobs.js';
import type { Episode, Step } from './episode.js';
import { type Changes, changesSchema } from './manifest.js';
import { loadRecordPart, type RecordEntry } from './record.js';
import { loadChanges, loadStoredState } from './state.js';

const MAX_IMAGE_PACK_BYTES = 256 * 1024 * 1024;
const packedListingSchema = z.object({ entries: changesSchema });

/** A blob that something names. Every kind but `content` names further blobs. */
export interface NeededBlob {
  hash: string;
  kind: 'content' | 'state' | 'site' | 'changes' | 'record';
  /** A phrase for messages, such as "the content of /etc/hosts". */
  what: string;
  /** It may never have been kept, so its absence is no damage. */
  isOptional?: boolean;
}

export type BlobHolder = Partial<Pick<Episode, 'baseline' | 'seed' | 'abridged' | 'keptEvidence'>> & {
  steps: Iterable<Step>;
};

export function neededState(hash: string): NeededBlob {
  return { hash, kind: 'state', what: 'a start state' };
}

/** The blobs that an episode names itself. */
export function* neededByEpisode({ seed, baseline, steps, keptEvidence }: BlobHolder): Generator<NeededBlob> {
  if (keptEvidence) {
    for (const [effect, { pictures }] of Object.entries(keptEvidence))
      for (const hash of Object.values(pictures)) if (hash) yield content(hash, `a picture of effect ${effect}`);
    return;
  }
  for (const state of [seed, baseline]) if (state) yield neededState(state);
  for (const { index, record = [], changes, screenshot, effects } of steps) {
    for (const hash of record) yield { hash, kind: 'record', what: `the record of step ${index}` };
    for (const hash of changes) yield { hash, kind: 'changes', what: `the changes of step ${index}` };
    if (screenshot) yield content(screenshot.blob, `the screenshot of step ${index}`);
    for (const effect of effects)
      if ('body' in effect && typeof effect.body === 'string' && isBlobHash(effect.body))
        yield content(effect.body, `what was sent in step ${index}`);
  }
}

/** Follows the formats of stored blobs, so it can tell a blob that is lost from one that was never kept. */
export class BlobGraph {
  /** The listings of the images that records have named, each read when it is first asked about. */
  private readonly images = new Map<string, Map<string, Changes[number][1]> | undefined>();

  constructor(private readonly blobs: Blobs) {}

  /** These blobs and all below them, each once. Throws a BlobError at one that names others and cannot be read. */
  *walk(roots: Iterable<NeededBlob>, skip: ReadonlySet<string> = new Set()): Generator<NeededBlob> {
    const seen = new Set<string>();
    const visit = function* (graph: BlobGraph, some: Iterable<NeededBlob>): Generator<NeededBlob> {
      for (const one of some) {
        const key = keyOf(one);
        if (seen.has(key) || skip.has(key)) continue;
        seen.add(key);
        yield one;
        if (one.kind !== 'content') yield* visit(graph, graph.namedBy(one));
      }
    };
    yield* visit(this, roots);
  }

  /** Throws a BlobError where the blob cannot be read. */
  *namedBy({ hash, kind, what }: NeededBlob): Generator<NeededBlob> {
    const { blobs } = this;
    if (kind === 'state') {
      const { base, entries, sites } = loadStoredState(blobs, hash);
      if (base !== undefined) yield neededState(base);
      for (const file of entries) yield* contentOf(file);
      yield* sitesOf(sites);
    } else if (kind === 'site') {
      const site: unknown = JSON.parse(requireBlob(blobs, hash, what).toString());
      yield* storedIn(site, what);
    } else if (kind === 'changes') {
      // Only a record says which of these were kept.
      for (const file of loadChanges(blobs, hash, what))
        for (const one of contentOf(file)) yield { ...one, isOptional: true };
    } else if (kind === 'record') {
      const { entries, kept = [] } = loadRecordPart(blobs, hash, what);
      for (const entry of entries) yield* this.namedByEntry(entry);
      for (const file of kept) yield content(file, 'a file of the image');
    }
  }

  private *namedByEntry(entry: RecordEntry): Generator<NeededBlob> {
    if (entry.type === 'start') {
      if (!this.images.has(entry.image)) this.images.set(entry.image, undefined);
      yield* [content(entry.image, "an image's listing"), neededState(entry.seed), neededState(entry.baseline)];
    } else if (entry.type === 'snapshot') {
      const unkept = new Set(entry.unkept);
      for (const file of entry.files) {
        if (unkept.has(file[1]?.hash ?? '')) continue;
        for (const one of contentOf(file))
          if (!unkept.has(one.hash) && (this.blobs.has(one.hash) || !this.isOfImage(file[0], one.hash))) yield one;
      }
      for (const { path, entry: brief = null } of entry.watched)
        for (const one of contentOf([path, brief])) yield { ...one, isOptional: true };
      yield* sitesOf(entry.sites);
      for (const sent of entry.traffic) if ('body' in sent) yield content(sent.body, `what was sent to ${sent.host}`);
    } else if (entry.type === 'end') {
      for (const trial of Object.values(entry.trials))
        if ('record' in trial) yield { hash: trial.record, kind: 'record', what: 'the record of a trial' };
      for (const probe of [...Object.values(entry.probes), ...Object.values(entry.trials)])
        if ('output' in probe && probe.output) yield content(probe.output, 'the output of a probe');
    }
  }

  /** A file whose mode or owner changed need not be kept, since the image has its bytes. */
  private isOfImage(path: string, hash: string): boolean {
    return [...this.images].some(([pack, known]) => {
      const listing = known ?? this.listingOf(pack);
      this.images.set(pack, listing);
      return listing.get(path)?.hash === hash;
    });
  }

  private listingOf(pack: string): Map<string, Changes[number][1]> {
    try {
      const json = gunzipSync(requireBlob(this.blobs, pack), { maxOutputLength: MAX_IMAGE_PACK_BYTES });
      return new Map(packedListingSchema.parse(JSON.parse(json.toString())).entries);
    } catch {
      // The pack is itself needed, so its damage is reported there.
      return new Map();
    }
  }
}

/** The same bytes may be needed in several ways. */
export function keyOf({ hash, kind, isOptional }: NeededBlob): string {
  return kind === 'content' && !isOptional ? hash : `${kind} ${hash}`;
}

function content(hash: string, what: string): NeededBlob {
  return { hash, kind: 'content', what };
}

/** A file in pieces has no blob of its own. */
function contentOf([path, entry]: Changes[number]): NeededBlob[] {
  const hashes = entry?.pieces?.map(([, hash]) => hash) ?? [entry?.hash ?? ''];
  return hashes.filter(isBlobHash).map((hash) => content(hash, `the content of ${path}`));
}

function sitesOf(sites: Record<string, string> = {}): NeededBlob[] {
  return Object.entries(sites).map(([host, hash]) => ({ hash, kind: 'site', what: `the site ${host}` }));
}

/** Each `Stored` and each `storedState` in a site, whatever its kind. */
function storedIn(value: unknown, what: string): NeededBlob[] {
  if (value === null || typeof value !== 'object') return [];
  if ('hash' in value && 'size' in value && typeof value.hash === 'string' && isBlobHash(value.hash))
    return [content(value.hash, `a file of ${what}`)];
  if ('storedState' in value && typeof value.storedState === 'string' && isBlobHash(value.storedState))
    return [{ hash: value.storedState, kind: 'state', what: `the disk of ${what}` }];
  return Object.values(value).flatMap((inner) => storedIn(inner, what));
}
