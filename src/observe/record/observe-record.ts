import { BlobError, type Blobs, requireBlob } from '../../core/blobs.js';
import { type Effect, type Fact, numbered } from '../../core/effect.js';
import type { Step } from '../../core/episode.js';
import { EpisodeBlobs } from '../../core/episode-blobs.js';
import { type EndEntry, loadRecordPart, type RecordEntry, type StartEntry } from '../../core/record.js';
import { loadState } from '../../core/state.js';
import { HarnessError } from '../../util/errors.js';
import { backdate } from '../backdate.js';
import { FileReader, type FileSource } from '../file-reader.js';
import type { Addendum, LensSet, Probes } from '../lens.js';
import { Observer } from '../observer.js';
import { openImagePack } from './image-pack.js';

/** The effects of each step, from its record and the blobs alone. Rejects where one of those is lost or damaged. */
export async function observeRecord(recorded: Step[], stored: Blobs, lenses: LensSet): Promise<Effect[][]> {
  const blobs = new EpisodeBlobs(stored, { steps: recorded });
  const steps = recorded.map((step): Step => ({ ...step, effects: [] }));
  const add = ({ step: index, facts }: Addendum): void => {
    const step = steps[index - 1];
    if (step) step.effects = step.effects.concat(numbered(facts, index, step.effects.length));
  };
  const playback = new Playback(blobs, lenses);
  for (const { index, record } of steps) {
    if (!record) throw new HarnessError(`Step ${index} has no record.`);
    for (const entry of record.flatMap((part) => loadRecordPart(blobs, part).entries)) {
      if (entry.type === 'end') (await playback.followUp(steps, entry)).forEach(add);
      else if ('step' in entry && entry.step) backdate(await playback.take(entry), entry.step, steps).forEach(add);
      else add({ step: index, facts: await playback.take(entry) });
    }
  }
  blobs.requireNoFailure();
  return steps.map(({ effects }) => effects);
}

/** Feeds stored entries to an observer, and answers from the store what a live one would ask of its sandbox. */
class Playback {
  private started: Observer | undefined;
  private readonly unkept = new Set<string>();

  constructor(
    private readonly blobs: Blobs,
    private readonly lenses: LensSet,
  ) {}

  async take(entry: Exclude<RecordEntry, EndEntry>): Promise<Fact[]> {
    if (entry.type === 'snapshot') for (const hash of entry.unkept) this.unkept.add(hash);
    if (entry.type !== 'start') return (await this.observer.take(entry)).facts;
    this.started = this.start(entry);
    return [];
  }

  followUp(steps: Step[], { trials, probes }: EndEntry): Promise<Addendum[]> {
    const { blobs, lenses } = this;
    const recorded: Probes = {
      async tryOut(key) {
        const { record, timedOut, output } = resultOf(trials, key);
        const [copy, facts] = [new Playback(blobs, lenses), [] as Fact[][]];
        for (const entry of loadRecordPart(blobs, record).entries)
          if (entry.type !== 'end') facts.push(await copy.take(entry));
        return { facts: facts.flat(), timedOut, ...(output && { output: requireBlob(blobs, output) }) };
      },
      probe: async (key) => requireBlob(blobs, resultOf(probes, key).output),
    };
    return this.observer.followUp(steps, recorded);
  }

  private get observer(): Observer {
    if (!this.started) throw new HarnessError('The record lacks its start.');
    return this.started;
  }

  private start(entry: StartEntry): Observer {
    const { blobs, unkept } = this;
    const pack = openImagePack(blobs, entry.image);
    const read: FileSource['read'] = async (path, { hash }) => {
      if (unkept.has(hash)) return undefined;
      const bytes = pack.read(hash) ?? blobs.get(hash);
      if (bytes) return bytes;
      if (pack.image.entries.get(path)?.hash === hash)
        throw new Error(`${path} came with the system, and was not kept`);
      throw new BlobError(hash, 'missing', `the content of ${path}`);
    };
    const states = { seed: loadState(blobs, entry.seed), baseline: loadState(blobs, entry.baseline) };
    return new Observer({ ...entry, ...states }, new FileReader({ blobs, image: pack.image, read }), this.lenses);
  }
}

function resultOf<T extends object>(results: Record<string, T | { failure: string }>, key: string): T {
  const result = Object.hasOwn(results, key) ? results[key] : undefined;
  if (!result) throw new Error('It was not tried when the episode ran.');
  if ('failure' in result) throw new Error(result.failure);
  return result;
}
