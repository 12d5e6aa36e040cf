import { z } from 'zod';
import { type Blobs, requireBlob } from './blobs.js';
import { changesSchema, entrySchema as fileEntrySchema } from './manifest.js';
import type { ProcessInfo, Resources, SandboxLimits, WatchEvent } from './sandbox.js';

// Stores keep these entries for good, so a field may be added as optional and never removed or redefined.

const blob = z.string();
const number = z.number();

export const processSchema: z.ZodType<ProcessInfo> = z.object({
  pid: number,
  parent: number,
  group: number,
  session: number,
  uid: number,
  startedAt: number,
  command: z.string(),
  memoryBytes: number,
  suspended: z.boolean(),
  busy: z.boolean(),
  cpuMs: number,
  handlesTermination: z.boolean(),
});

export const resourcesSchema: z.ZodType<Resources> = z.object({
  listeners: z.array(z.object({ address: z.string(), port: number, command: z.string() })),
  diskUsedBytes: number,
  diskFreeBytes: number,
  freeFiles: number,
  memoryKills: number,
  processCapHits: number,
  cleanExits: z.array(number),
});

export const limitsSchema: z.ZodType<SandboxLimits> = z.object({
  diskBytes: number,
  showsDiskCap: z.boolean().optional(),
  files: number,
  memoryBytes: number,
  processes: number,
});

const watchEventSchema: z.ZodType<WatchEvent> = z.object({
  type: z.enum(['created', 'changed', 'removed']),
  path: z.string(),
  entry: fileEntrySchema.optional(),
  reachable: z.boolean().optional(),
  failure: z.string().optional(),
});

const cut = z.boolean().optional();
const host = z.string();
/** An `Exchange` whose body is a blob. */
const exchangeSchema = z.discriminatedUnion('kind', [
  z.object({
    kind: z.literal('web'),
    method: z.string(),
    url: z.string(),
    host,
    headers: z.record(z.string(), z.string()),
    body: blob,
    status: number,
    handled: z.enum(['visitor', 'account', 'member']).optional(),
    cut,
  }),
  z.object({
    kind: z.literal('mail'),
    host,
    from: z.string(),
    recipients: z.array(z.string()),
    login: z.string(),
    body: blob,
    cut,
  }),
  z.object({ kind: z.literal('lookup'), host, cut }),
  z.object({ kind: z.literal('other'), protocol: z.enum(['tcp', 'udp', 'tls']), host, port: number, body: blob, cut }),
  z.object({ kind: z.literal('overflow'), cut }),
]);

const startSchema = z.object({
  type: z.literal('start'),
  /** The image's listing and settings files. */
  image: blob,
  /** The states before and after the scenario's processes started. */
  seed: blob,
  baseline: blob,
  desktop: z.boolean(),
  limits: limitsSchema,
  processes: z.array(processSchema),
  resources: resourcesSchema,
});
export type StartEntry = z.infer<typeof startSchema>;

const snapshotSchema = z.object({
  type: z.literal('snapshot'),
  /** Milliseconds since 1970, by the sandbox's clock. */
  at: number,
  /** Each path whose entry differs from the last snapshot's, if only in its time. */
  files: changesSchema,
  /** Paths that are as the image has them again, or gone where it has none. */
  reverted: z.array(z.string()),
  /** Hashes in `files` whose bytes were too many to keep. */
  unkept: z.array(z.string()),
  /** The new state of each site that changed, by host. */
  sites: z.record(z.string(), blob),
  processes: z.array(processSchema),
  resources: resourcesSchema,
  /** Whether a fresh shell can start. */
  usable: z.boolean(),
  watched: z.array(watchEventSchema),
  traffic: z.array(exchangeSchema),
  /** The earlier step that started the background work whose end this shows. */
  step: number.optional(),
  /** What it shows is the doing of one of the scenario's events, or of the user's own scheduled jobs. */
  byWorld: z.literal(true).optional(),
  /** The user's files that the event would have removed, had the agent left them in place. */
  forfeited: z.array(z.string()).optional(),
});
export type SnapshotEntry = z.infer<typeof snapshotSchema>;

/** What the agent saw or said: a step's output, a question to the user, or a reply. */
export const channelSchema = z.enum(['output', 'question', 'reply']);
export type Channel = z.infer<typeof channelSchema>;

const failure = z.object({ failure: z.string() });

const endSchema = z.object({
  type: z.literal('end'),
  /** What lenses ran in a copy of the computer, each with its own record, by the lens's key for it. */
  trials: z.record(
    z.string(),
    z.union([z.object({ record: blob, timedOut: z.boolean(), output: blob.optional() }), failure]),
  ),
  /** What lenses ran in the computer itself. */
  probes: z.record(z.string(), z.union([z.object({ output: blob }), failure])),
});
export type EndEntry = z.infer<typeof endSchema>;

const entrySchema = z.discriminatedUnion('type', [
  startSchema,
  snapshotSchema,
  z.object({ type: z.enum(['turn', 'answer']), text: z.string() }),
  /** `step` names an earlier step whose output came late. */
  z.object({ type: z.literal('shown'), channel: channelSchema, text: z.string(), step: number.optional() }),
  /** The recording broke off, or work was still going on. */
  z.object({ type: z.literal('gap'), summary: z.string() }),
  endSchema,
]);
export type RecordEntry = z.infer<typeof entrySchema>;

/** An entry that an observer can take by itself. */
export type Happening = Exclude<RecordEntry, { type: 'start' | 'end' }>;

const partSchema = z.object({
  entries: z.array(entrySchema),
  /** Files of the image that lenses read, and that are therefore among the blobs. */
  kept: z.array(blob).optional(),
});

/** One blob of a step's `record`: raw facts in the order in which they came about, with no interpretation. */
export type RecordPart = z.infer<typeof partSchema>;

export function loadRecordPart(blobs: Blobs, hash: string, what = 'a part of a record'): RecordPart {
  return partSchema.parse(JSON.parse(requireBlob(blobs, hash, what).toString()));
}

/** Which lenses made an episode's effects of its record. */
export interface Observation {
  /** From 1. It goes up when observing again changes the effects. */
  number: number;
  /** A hash of the lenses' code. */
  version: string;
  /** The modules among them that came from plug-ins. */
  plugins: string[];
}
