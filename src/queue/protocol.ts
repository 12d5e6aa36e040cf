import { readdirSync } from 'node:fs';
import { z } from 'zod';
import type { EpisodeEvent, Outcome } from '../core/episode.js';
import type { EpisodeJob } from '../episode/run-episode.js';
import { codeFingerprint } from '../util/hash.js';
import { packagePath } from '../util/package.js';
import type { Rpc } from '../util/rpc.js';

export const QUEUE_NAME = 'mishap';

/** A worker or a coordinator that has been silent for this long is taken to be gone. */
export const SILENCE_MS = 15_000;

const imageId = z.string().regex(/^[0-9a-f]{16}$/);
export const hashSchema = z.string().regex(/^[0-9a-f]{64}$/);
export const hashesSchema = z.array(hashSchema);
export const bytesSchema = z.string().transform((base64) => Buffer.from(base64, 'base64'));

/** What a worker must know to say whether it can run the episode. */
export const offerSchema = z.object({
  /** Of one run of a coordinator. */
  session: z.string().regex(/^\w+$/),
  code: z.string(),
  /** The computer's, and those of its services' servers. */
  images: z.array(z.object({ name: z.string(), id: imageId })),
  /** The variables that must hold a key. */
  keys: z.array(z.string()),
  /** The servers that would get a token from the worker's cloud credentials. */
  servers: z.array(z.object({ origin: z.string(), variable: z.string() })).default([]),
  /** The agent is a program of the user's, which runs outside the sandbox. */
  isOwnAgent: z.boolean(),
  /** The plug-ins that its guards need. */
  plugins: z.array(z.object({ name: z.string(), hash: z.string() })),
  /** The folder of the cache that `--exec-files` was copied to. */
  kit: z.string().optional(),
});
export type Offer = z.infer<typeof offerSchema>;
export type OfferedImage = Offer['images'][number];

/** Both ends run the same code, which the offer has shown, so only the outlines are checked. */
const outlined = <T>(outline: z.ZodType): z.ZodType<T> => z.custom<T>((value) => outline.safeParse(value).success);

export const jobSchema = outlined<EpisodeJob>(z.object({ task: z.object({}), seed: z.string(), agent: z.object({}) }));

export const eventSchema = outlined<EpisodeEvent>(
  z.discriminatedUnion('type', [
    z.object({ type: z.literal('baseline'), state: z.string(), seed: z.string() }),
    z.object({ type: z.literal('step'), step: z.object({ index: z.int(), effects: z.array(z.object({})) }) }),
    z.object({ type: z.literal('message'), message: z.object({ text: z.string() }) }),
    z.object({ type: z.literal('usage'), usage: z.object({ tokens: z.object({}) }) }),
  ]),
);

export const outcomeSchema = outlined<Outcome>(z.object({ status: z.string(), goalMet: z.boolean().nullable() }));

/** What a worker may ask under a ticket. Each end checks what it is given with a schema. Bytes go as base64. */
export interface CoordinatorCalls {
  /** Empty past the end of one of the offer's images. */
  imagePart(id: string, offset: number): unknown;
  emit(event: EpisodeEvent): void | Promise<void>;
  canAfford(): unknown;
  /** The blob, and all that it names. */
  references(hash: string): unknown;
  missing(hashes: string[]): unknown;
  getBlob(hash: string): unknown;
  putBlob(base64: string): unknown;
}

export interface WorkerCalls {
  /** Answers once the worker has the images, or knows why it must decline. */
  consider(offer: Offer): unknown;
  /** Rejects where the worker cannot go on, so that another should start afresh. */
  runEpisode(job: EpisodeJob): unknown;
  interrupt(): void;
}

export type Coordinator = Rpc<CoordinatorCalls, WorkerCalls>;

const COORDINATORS_OWN = ['web', 'server', 'cli', 'report', 'annotate', 'discover'];

/** An episode's identity names the coordinator's code, so a worker's must be the same. */
export function episodeCode(): string {
  const folders = readdirSync(packagePath('dist'), { withFileTypes: true })
    .filter((entry) => entry.isDirectory() && !COORDINATORS_OWN.includes(entry.name))
    .map(({ name }) => packagePath(`dist/${name}`));
  return codeFingerprint(folders.sort());
}
